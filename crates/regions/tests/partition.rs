use std::convert::Infallible;
use std::f32::consts::PI;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use regions::{Partition, Point, Region};

fn trace(function: impl Fn([f64; 2]) -> usize) -> Partition<usize> {
    let batch =
        |points: &[[f64; 2]]| Ok::<_, Infallible>(points.iter().copied().map(&function).collect());
    Partition::trace(batch, |_| true).unwrap()
}

fn edges(region: &Region<usize>) -> impl Iterator<Item = (&Point, &Point)> {
    region.rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)))
}

fn area(region: &Region<usize>) -> f32 {
    edges(region).map(|(a, b)| (a[0] * b[1] - a[1] * b[0]) / 2.0).sum()
}

fn contains(region: &Region<usize>, [x, y]: Point) -> bool {
    let crosses = |(a, b): &(&Point, &Point)| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    };
    edges(region).filter(crosses).count() % 2 == 1
}

#[test]
fn a_disk_leaves_a_hole_in_its_surroundings() {
    let partition = trace(|[x, y]| usize::from(x.hypot(y) < 0.5));
    let [outside, disk] = &partition.regions[..] else { panic!("expected two regions") };
    // The circumference times one pixel.
    assert!((area(disk) - PI / 4.0).abs() < PI / 256.0);
    assert!((area(outside) + area(disk) - 4.0).abs() < 1e-3);
    assert_eq!((outside.rings.len(), partition.borders.len()), (2, 1));
    assert_eq!((partition.anchors[0].region, partition.anchors[0].centre), (1, [0.0, 0.0]));
}

#[test]
fn a_straight_border_has_two_points() {
    assert_eq!(trace(|[x, y]| usize::from(y > 0.3 * x + 0.1)).borders[0].path.len(), 2);
}

#[test]
fn pure_noise_ends_within_the_budget() {
    let calls = std::cell::Cell::new(0);
    let partition = trace(|[x, y]| {
        calls.set(calls.get() + 1);
        ((x * 9173.3 + y * 571.7).sin() * 1e4).abs() as usize % 5
    });
    assert!(calls.get() <= 60_000);
    assert!((partition.regions.iter().map(area).sum::<f32>() - 4.0).abs() < 0.05);
}

proptest! {
    #![proptest_config(Config { cases: 30, rng_seed: RngSeed::Fixed(2012), failure_persistence: None, ..Config::default() })]

    #[test]
    fn polygons_agree_with_the_function(
        lines in prop::collection::vec((0.0..6.3_f64, -0.5..0.5), 1..6),
        points in prop::collection::vec([-0.99..0.99_f32, -0.99..0.99_f32], 200),
    ) {
        let sides = |[x, y]: [f64; 2]| {
            lines.iter().map(move |(turn, offset)| x * turn.cos() + y * turn.sin() - offset)
        };
        let value = |point| sides(point).fold(0, |bits, side| 2 * bits + usize::from(side > 0.0));
        let partition = trace(value);
        for point in points {
            let exact = point.map(f64::from);
            // Within two pixels of a line, either side will do.
            if sides(exact).all(|side| side.abs() > 2.0 / 256.0) {
                let holders: Vec<_> = partition
                    .regions
                    .iter()
                    .filter(|region| contains(region, point))
                    .map(|region| region.value)
                    .collect();
                prop_assert_eq!(holders, [value(exact)]);
            }
        }
        for anchor in &partition.anchors {
            prop_assert_eq!(
                partition.regions[anchor.region].value,
                value(anchor.centre.map(f64::from))
            );
        }
    }
}

#[test]
fn a_point_has_the_value_of_its_region_also_in_a_hole() {
    let partition = trace(|[x, y]| usize::from(x.hypot(y) > 0.3) + usize::from(x.hypot(y) > 0.7));
    for (point, value) in [([0.1, -0.1], 0), ([-0.5, 0.1], 1), ([0.0, 0.5], 1), ([0.8, 0.8], 2)] {
        assert_eq!(partition.value_at(point), Some(&value));
    }
    assert_eq!(partition.value_at([1.5, 0.0]), None);
}
