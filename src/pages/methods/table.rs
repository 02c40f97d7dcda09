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
    let table = Table::new(say!(common::methods))
        .class("catalogue")
        .head([
            Cell::text(say!(common::method)),
            Cell::term(say!(methods_page::marginal), say!(glossary::marginal_dependence)),
            Cell::term(say!(methods_page::conditional), say!(glossary::conditional_dependence)),
            Cell::text(say!(common::aims_at)),
            Cell::text(say!(methods_page::see_playground)),
        ])
        .body(group(say!(methods_page::the_paper_table_1), true))
        .body(group(say!(methods_page::other_approaches_classed_by), false));
    html! {
        <Card name="table" title={say!(methods_page::which_kind_dependence_does)} is_folded=true>
            { table.view() }
            <p class="hint">{ say!(methods_page::br_stacking_suit_any) }</p>
        </Card>
    }
}

fn row(method: Method, link: ToPlayground) -> Row {
    let about = method.about();
    let uses = |kind| match about.dependence {
        Dependence::Ranking => Cell::text("–").within(
            |dash| html! { <Term class="plain" means={say!(terms::unclassified)}>{ dash }</Term> },
        ),
        used => {
            if used == kind {
                Cell::text(say!(common::yes)).class("yes")
            } else {
                Cell::text(say!(common::no)).class("no")
            }
        }
    };
    let story = Cell::text(format!("{} {}", scene_kind(method), method.words().story()))
        .class("example")
        .shown_as(scene(method, link));
    let name = Cell::text(method.words().name())
        .shown_as(html! { <MethodTerm {method} text={method.words().name()} /> })
        .after(swatch(colours::of_method(method)));
    let cells = [
        uses(Dependence::Marginal),
        uses(Dependence::Conditional),
        Cell::text(aim_of(method)).class("aim").attribute("data-heading", say!(common::aims_at)),
        story,
    ];
    Row::new(name, cells).attribute("data-method", about.id)
}
