//! Small drawings for the pages that list things. Their numbers are only examples.

use multilabel::LabelSet;

use crate::pages::prelude::*;

fn set(digits: &str) -> LabelSet {
    digits.parse().expect("these are digits")
}

/// One answer against one tagger's, on both counts.
pub fn scoring_example() -> Html {
    let (tags, [truth, own]) = (Tags::new(""), ["110", "100"].map(set));
    let bar = |(name, share, all): (&'static str, f64, usize)| Bar {
        name: name.into(),
        parts: vec![(share, None)],
        value: say!(common::count_of_all, count = 1, all),
        ..Bar::default()
    };
    let bars =
        [(say!(common::tags_wrong), 1.0 / 3.0, 3), (say!(common::answers_wrong), 1.0, 1)].map(bar);
    html! {
        <div class="card scoring-example">
            { Photo::clear(&truth, [0.0; 2]).view() }
            <div>
                <p>{ rich!(lessons_page::a_tagger_answers_answer, answer = answer_chips(&truth, &tags)) }</p>
                <p>{ rich!(lessons_page::a_method_answers_answer, answer = answer_chips(&own, &tags)) }</p>
                { bar_chart("stacked thick", bars.into(), &Default::default()) }
            </div>
        </div>
    }
}

fn tags_at([x, y]: [usize; 2], digits: &str) -> Html {
    let place = |(place, label): (usize, usize)| {
        html! { <svg x={(x + 18 * place).to_string()} y={y.to_string()} width="18" height="18">{ icon(label) }</svg> }
    };
    set(digits).relevant().enumerate().map(place).collect()
}

fn shape(class: &'static str, d: impl Into<AttrValue>) -> Html {
    html! { <path {class} d={d.into()} /> }
}

fn tinted(digits: &str, d: String) -> Html {
    html! { <path {d} fill={colours::css(colours::of_set(&set(digits)))} /> }
}

fn dots(class: &'static str, points: impl IntoIterator<Item = [usize; 2]>) -> Html {
    shape(class, points.into_iter().map(|[x, y]| format!("M{x} {y}h0")).collect::<String>())
}

fn front() -> Html {
    html! { <>{ shape("impossible", "M22 12H48V30L112 78H140V100H22z") }{ shape("line", "M48 30L112 78") }</> }
}

/// The picture of a lesson on the core path.
pub fn thumbnail(slug: &str) -> Html {
    let bars = |rows: [(&'static str, usize); 3]| -> Html {
        let row = |(row, (digits, length)): (usize, (&str, usize))| {
            html! {
                <>
                    { tags_at([14, 18 + 28 * row], digits) }
                    { tinted(digits, format!("M56 {}h{length}v16h-{length}z", 19 + 28 * row)) }
                </>
            }
        };
        rows.into_iter().enumerate().map(row).collect()
    };
    let drawing = match slug {
        "several-labels" => {
            return Photo { description: None, ..Photo::glance(&set("101")) }.view();
        }
        "the-loss-picks" => bars([("010", 88), ("100", 66), ("101", 66)]),
        "two-kinds-of-dependence" => html! {
            <>
                <g opacity="0.4">
                    { tinted("110", "M80 55L64 12A46 46 0 1 1 80 101z".into()) }
                    { tinted("000", "M80 55L80 101A46 46 0 0 1 64 12z".into()) }
                </g>
                { tags_at([85, 44], "110") }
            </>
        },
        "greedy-chains" => html! {
            <>
                { shape("line", "M36 38v17h28M80 68v17h28") }
                { tags_at([27, 15], "100") }
                { tags_at([71, 45], "010") }
                { tags_at([115, 75], "001") }
            </>
        },
        "networks" => {
            let layers = [(28, vec![40, 70]), (72, vec![19, 43, 67, 91]), (116, vec![25, 55, 85])];
            let links = layers.windows(2).flat_map(|pair| {
                pair[0].1.iter().flat_map(move |from| {
                    pair[1]
                        .1
                        .iter()
                        .map(move |to| format!("M{} {from}L{} {to}", pair[0].0, pair[1].0))
                })
            });
            html! {
                <>
                    { shape("line faint", links.collect::<String>()) }
                    { dots("points", layers[..2].iter().flat_map(|(x, heights)| heights.iter().map(|&y| [*x, y]))) }
                    { for [(16, "100"), (46, "010"), (76, "001")].map(|(y, digits)| tags_at([118, y], digits)) }
                </>
            }
        }
        "real-data" => {
            html! {
                <>
                    { shape("line faint", "M22 12V98H142") }
                    { dots("points", [[48, 30], [66, 46], [92, 52], [116, 78]]) }
                </>
            }
        }
        _ => {
            html! {
                <>
                    { front() }
                    { dots("points", [[48, 30], [112, 78]]) }
                    { tags_at([60, 12], "111") }
                    { tags_at([112, 50], "110") }
                </>
            }
        }
    };
    html! { <svg class="thumbnail" viewBox="0 0 160 110" aria-hidden="true">{ drawing }</svg> }
}
