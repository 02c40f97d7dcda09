use regions::Partition;

fn traced(value: impl Fn([f64; 2]) -> u8) -> Partition<u8> {
    Partition::trace(
        |points| Ok::<_, ()>(points.iter().map(|&point| value(point)).collect()),
        |_| true,
    )
    .unwrap()
}

fn area(partition: &Partition<u8>, value: u8) -> f32 {
    let rings = partition
        .regions
        .iter()
        .filter(|region| region.value == value)
        .flat_map(|region| &region.rings);
    let edges = rings.flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    edges.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f32>().abs() / 2.0
}

#[test]
fn a_border_moves_in_proportion() {
    let [from, to] = [-0.5, 0.5].map(|cut| traced(|[x, _]| u8::from(x > cut)));
    for (share, left_area) in [(0.0, 1.0), (0.25, 1.5), (1.0, 3.0)] {
        assert!((area(&from.toward(&to, share), 0) - left_area).abs() < 0.05, "{share}");
    }
}

#[test]
fn the_regions_fill_the_square_all_the_way_also_if_one_has_no_twin() {
    let from = traced(|[x, y]| if y > 0.2 { 2 } else { u8::from(x > -0.3) });
    let to = traced(|[x, y]| u8::from(x + 0.3 * y > 0.4));
    for share in [0.3, 0.7, 1.0] {
        let moved = from.toward(&to, share);
        let total: f32 = (0..3).map(|value| area(&moved, value)).sum();
        assert!((total - 4.0).abs() < 0.06, "{total} at {share}");
        assert!(area(&moved, 0) > area(&from, 0));
    }
}
