//! Which intents go together, and whether they still do once the words are known.

use multilabel::corpus::{DependenceMatrix, PairTest};
use multilabel::extend::grouped;
use tiny_sort::stable::sort_by;

use crate::pages::chips;
use crate::pages::prelude::*;

type Tests = Result<Rc<DependenceMatrix>, Missing>;

#[autoprops]
#[component]
pub fn PairsCard(names: &Vec<String>, marginal: &Tests, conditional: &Tests) -> Html {
    let body = |marginal: Rc<DependenceMatrix>| {
        // Both test the same pairs, in the same order.
        let given = |index: usize| conditional.as_ref().map(|tests| &tests.pairs[index]);
        let stays = |index: usize| given(index).is_ok_and(PairTest::is_dependent);
        let mut listed: Vec<(usize, &PairTest)> = marginal
            .pairs
            .iter()
            .enumerate()
            .filter(|&(index, pair)| pair.is_dependent() || stays(index))
            .collect();
        sort_by(&mut listed, |&(i, a), &(j, b)| {
            stays(j).cmp(&stays(i)).then(b.correlation.abs().total_cmp(&a.correlation.abs()))
        });
        let row = |&(index, pair): &(usize, &PairTest)| {
            let [a, b] = pair.places.map(|place| &names[marginal.labels[place]]);
            let shown = chips::row(
                [a, b]
                    .into_iter()
                    .map(|name| html! { <span class="tag"><bdi>{ name }</bdi></span> }),
            );
            let later = given(index).map_or_else(
                |missing| Cell::text(if *missing == Missing::Pending { "…" } else { "–" }),
                finding,
            );
            Row::new(Cell::text(format!("{a} and {b}")).shown_as(shown), [finding(pair), later])
        };
        let overall = listed.iter().filter(|(_, pair)| pair.is_dependent()).count();
        let staying =
            listed.iter().filter(|&&(index, pair)| pair.is_dependent() && stays(index)).count();
        let afterwards = match (conditional, listed.len() - overall) {
            (Err(Missing::Pending), _) => "Testing whether the words explain that…".into(),
            (Err(missing), _) => format!("The test given the words is missing. {missing}"),
            (Ok(_), 0) if overall == 0 => "Nor does any once the words are known.".into(),
            (Ok(_), 0) => format!("Once the words are known, that holds for {staying} of them."),
            (Ok(_), new) => format!(
                "Once the words are known, that holds for {staying} of them, and for {new} more."
            ),
        };
        let headings = [
            Cell::text("Intents"),
            Cell::term("Over all messages", terms::MARGINAL_TEST),
            Cell::term("Given the words", terms::CONDITIONAL_TEST),
        ];
        html! {
            <>
                <p>
                    { format!("Over all messages, {overall} of {} pairs go together or avoid each other. {afterwards}", grouped(marginal.pairs.len() as u64)) }
                </p>
                if !listed.is_empty() {
                    { Table::new("Dependent intents").head(headings).body(listed.iter().map(row)).in_box("long-table", "All dependent pairs") }
                }
                <p
                    class="hint"
                >
                    { "The numbers are correlations. Only dependence that is left given the words can make the two best answers differ. A model that misses what a word means can fake it." }
                    if marginal.labels.len() < names.len() {
                        { format!(" Only the {} commonest intents are tested.", marginal.labels.len()) }
                    }
                </p>
            </>
        }
    };
    html! {
        <Card name="dependence" title="Which intents go together?" class="intent-pairs" is_folded=true>
            { marginal.clone().map_or_else(Missing::view, body) }
        </Card>
    }
}

fn finding(pair: &PairTest) -> Cell {
    let kind = match () {
        () if !pair.is_dependent() => return Cell::text("no evidence").class("hint"),
        () if pair.varies_with_x => "varies",
        () if pair.correlation > 0.0 => "together",
        () => "apart",
    };
    Cell::text(format!("{kind} {}", signed(pair.correlation, 2)))
}
