//! A small picture of how each family works, on the playground's photo and tags. Its numbers are only examples.

use multilabel::LabelSet;
use multilabel::methods::Family;

use crate::pages::prelude::*;

const SUN: usize = 0;
const BOAT: usize = 1;
const TREE: usize = 2;

fn text([x, y]: [i32; 2], words: &'static str) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{ words }</text> }
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

fn arrow([x, y]: [i32; 2], length: i32) -> Html {
    path("line", format!("M{x} {y}h{length}m-4 -3l4 3l-4 3"))
}

/// Their icons side by side, around a point.
fn tags([x, y]: [i32; 2], labels: &[usize]) -> Html {
    let tag = |(place, &label): (usize, &usize)| {
        let left = x + 16 * place as i32 - 8 * labels.len() as i32;
        html! { <svg x={left.to_string()} y={(y - 8).to_string()} width="16" height="16">{ icon(label) }</svg> }
    };
    labels.iter().enumerate().map(tag).collect()
}

fn frame(class: &'static str, [x, y]: [i32; 2], [width, height]: [i32; 2]) -> Html {
    let [x, y, width, height] =
        [x - width / 2, y - height / 2, width, height].map(|part| part.to_string());
    html! { <rect {class} {x} {y} {width} {height} rx="4" /> }
}

fn bar([x, y]: [i32; 2], length: i32, is_chosen: bool) -> Html {
    frame(if is_chosen { "chosen" } else { "bar" }, [x + length / 2, y], [length, 11])
}

fn photo() -> Html {
    html! {
        <>
            <svg x="0" y="29" width="44" height="30">
                { Photo::clear(&LabelSet::from_fn(3, |label| label != TREE), [0.0; 2]).view() }
            </svg>
            { arrow([47, 44], 13) }
        </>
    }
}

fn answer(labels: &[usize]) -> Html {
    html! { <>{ arrow([213, 44], 13) }{ frame("answer", [253, 44], [46, 26]) }{ tags([253, 44], labels) }</> }
}

fn marginals() -> Html {
    let row = |(label, y, length)| html! { <>{ tags([74, y], &[label]) }{ bar([88, y], length, length > 58) }</> };
    html! {
        <>
            { for [(SUN, 20, 98), (BOAT, 42, 70), (TREE, 64, 35)].map(row) }
            { path("line dashed", "M146 8v66".into()) }
            { text([146, 83], say!(common::half)) }
            { answer(&[SUN, BOAT]) }
        </>
    }
}

fn joint() -> Html {
    let rows: [(&[usize], i32, i32); 4] = [
        (&[SUN], 14, 88),
        (&[SUN, BOAT], 34, 50),
        (&[BOAT, TREE], 54, 62),
        (&[SUN, BOAT, TREE], 74, 22),
    ];
    let row = |(labels, y, length)| html! { <>{ tags([88, y], labels) }{ bar([117, y], length, y == 14) }</> };
    html! { <>{ for rows.map(row) }{ answer(&[SUN]) }</> }
}

fn mode() -> Html {
    let fork = |(label, x, taken, words)| {
        html! {
            <>
                { tags([x, 44], &[label]) }
                { path("line taken", format!("M{} 44q12 {} 30 0", x + 10, 22 * taken)) }
                { path("line dashed", format!("M{} 44l18 {}", x + 10, -26 * taken)) }
                { text([x + 25, 44 + 21 * taken], words) }
            </>
        }
    };
    html! {
        <>
            { for [(SUN, 72, -1, say!(common::yes)), (BOAT, 122, 1, say!(common::no)), (TREE, 172, -1, say!(common::yes))].map(fork) }
            { answer(&[SUN, TREE]) }
        </>
    }
}

fn votes() -> Html {
    let voters: [(&[usize], i32); 3] = [(&[SUN, BOAT], 17), (&[SUN], 44), (&[BOAT, TREE], 71)];
    let voter =
        |(labels, y)| html! { <>{ frame("box", [88, y], [46, 22]) }{ tags([88, y], labels) }</> };
    let tally = |(label, y, count)| {
        html! {
            <>{ tags([148, y], &[label]) }{ for (0..count).map(|vote| bar([161 + 18 * vote, y], 15, count > 1)) }</>
        }
    };
    html! {
        <>
            { for voters.map(voter) }
            { arrow([117, 44], 13) }
            { for [(SUN, 22, 2), (BOAT, 44, 2), (TREE, 66, 1)].map(tally) }
            { answer(&[SUN, BOAT]) }
        </>
    }
}

fn projection() -> Html {
    let link = |(from, to)| path("line", format!("M118 {from}L184 {to}"));
    let links = [28, 60].into_iter().flat_map(|from| [18, 44, 70].map(|to| (from, to)));
    html! {
        <>
            { for links.map(link) }
            { for [(28, say!(methods_page::mix_1)), (60, say!(methods_page::mix_2))].map(|(y, name)| html! { <>{ frame("box", [94, y], [48, 22]) }{ text([94, y], name) }</> }) }
            { for [(SUN, 18), (BOAT, 44), (TREE, 70)].map(|(label, y)| tags([195, y], &[label])) }
            { answer(&[SUN, BOAT]) }
        </>
    }
}

fn margin() -> Html {
    let rows: [(&[usize], i32, i32); 3] =
        [(&[SUN, BOAT], 18, 104), (&[SUN], 44, 66), (&[TREE], 70, 18)];
    let row = |(labels, y, length)| html! { <>{ tags([80, y], labels) }{ bar([101, y], length, y == 18) }</> };
    html! {
        <>
            { for rows.map(row) }
            { path("line dashed", "M205 10v64M169 44h36M121 70h84".into()) }
            { text([150, 84], say!(methods_page::worse_so_wider_gap)) }
            { answer(&[SUN, BOAT]) }
        </>
    }
}

fn ranking() -> Html {
    html! {
        <>
            { for [(BOAT, 82), (SUN, 132), (TREE, 190)].map(|(label, x)| tags([x, 44], &[label])) }
            { for [107, 154].map(|x| text([x, 44], "›")) }
            { path("line dashed", "M168 18v50".into()) }
            { text([168, 78], say!(methods_page::cut_off)) }
            { answer(&[SUN, BOAT]) }
        </>
    }
}

pub fn diagram(family: Family) -> Html {
    let picture = match family {
        Family::Marginals => marginals(),
        Family::Joint => joint(),
        Family::Mode => mode(),
        Family::Votes => votes(),
        Family::Projection => projection(),
        Family::Margin => margin(),
        Family::Ranking => ranking(),
    };
    html! {
        <svg class="diagram" viewBox="0 0 280 92" role="img" aria-label={family.words().idea()}>
            { photo() }
            { picture }
        </svg>
    }
}
