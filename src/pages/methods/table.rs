use multilabel::methods::{Dependence, Method};
use tiny_sort::stable::sort_by_key;

use super::ToPlayground;
use super::map::{scene, scene_kind};
use crate::pages::prelude::*;

/// The methods that the paper lists.
const TABLE_1: &[&str] = &[
    "br",
    "sbr",
    "cc",
    "pcc",
    "ecc",
    "rakel",
    "lp",
    "lp-softmax",
    "cw",
    "rrr",
    "ficyreg",
    "kde",
    "cs",
];

pub fn view(link: ToPlayground) -> Html {
    let group = |title: &'static str, is_in_table_1: bool| {
        let mut methods: Vec<_> = Method::all()
            .filter(|method| TABLE_1.contains(&method.about().id) == is_in_table_1)
            .collect();
        sort_by_key(&mut methods, |method| method.about().dependence);
        let heading =
            Row::plain(vec![Cell::text(title).heading("rowgroup").span(5)]).class("group");
        [heading].into_iter().chain(methods.into_iter().map(|method| row(method, link)))
    };
    let table = Table::new("Methods")
        .class("catalogue")
        .head([
            Cell::text("Method"),
            Cell::term("Marginal", terms::MARGINAL_DEPENDENCE),
            Cell::term("Conditional", terms::CONDITIONAL_DEPENDENCE),
            Cell::text("Aims at"),
            Cell::text("See it in the playground"),
        ])
        .body(group("The paper's Table 1", true))
        .body(group("Other approaches, classed by us", false));
    html! {
        <Card name="table" title="Which kind of dependence does each method use?" is_folded=true>
            { table.view() }
            <p class="hint">
                { "BR and stacking suit any loss that judges labels one by one, and rank by their \
                   probabilities. A target loss is one that you choose: a method that estimates the \
                   probability of every label set can search for that loss's best prediction. A dash \
                   means that the paper does not say." }
            </p>
        </Card>
    }
}

fn row(method: Method, link: ToPlayground) -> Row {
    let about = method.about();
    let uses = |kind| match about.dependence {
        Dependence::Ranking => Cell::text("–").within(
            |dash| html! { <Term class="plain" means={terms::UNCLASSIFIED}>{ dash }</Term> },
        ),
        used => {
            let answer = if used == kind { "yes" } else { "no" };
            Cell::text(answer).class(answer)
        }
    };
    let story = Cell::text(format!("{} {}", scene_kind(method), method.words().story))
        .class("example")
        .shown_as(scene(method, link));
    let name = Cell::text(about.name)
        .shown_as(html! { <MethodTerm {method} text={about.name} /> })
        .after(swatch(colours::of_method(method)));
    let cells = [
        uses(Dependence::Marginal),
        uses(Dependence::Conditional),
        Cell::text(aim_of(method)).class("aim"),
        story,
    ];
    Row::new(name, cells).attribute("data-method", about.id)
}
