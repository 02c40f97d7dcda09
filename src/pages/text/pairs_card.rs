//! Which intents go together, and whether they still do once the words are known.

use multilabel::corpus::{DependenceMatrix, PairTest};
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
            Row::new(Cell::text(all_of(&[a, b])).shown_as(shown), [finding(pair), later])
        };
        let overall = listed.iter().filter(|(_, pair)| pair.is_dependent()).count();
        let staying =
            listed.iter().filter(|&&(index, pair)| pair.is_dependent() && stays(index)).count();
        let afterwards = match (conditional, listed.len() - overall) {
            (Err(Missing::Pending), _) => say!(text::testing_whether_words_explain).into(),
            (Err(missing), _) => {
                say!(text::test_given_words_missing, missing = missing.to_string())
            }
            (Ok(_), 0) if overall == 0 => say!(text::nor_does_any_once).into(),
            (Ok(_), 0) => say!(text::once_words_known_holds, staying),
            (Ok(_), new) => say!(text::once_words_known_holds_staying, staying, new),
        };
        let headings = [
            Cell::text(say!(text::intents)),
            Cell::term(say!(text::over_all_messages), say!(terms::marginal_test)),
            Cell::term(say!(text::given_the_words), say!(terms::conditional_test)),
        ];
        html! {
            <>
                <p>
                    { say!(text::over_all_messages_overall, overall, all = grouped(marginal.pairs.len() as u64), afterwards) }
                </p>
                if !listed.is_empty() {
                    { Table::new(say!(text::dependent_intents)).head(headings).body(listed.iter().map(row)).in_box("long-table", say!(text::all_dependent_pairs)) }
                }
                <p
                    class="hint"
                >
                    { say!(text::numbers_correlations_only_dependence) }
                    if marginal.labels.len() < names.len() {
                        { spaced(say!(text::only_commonest_intents_tested, count = marginal.labels.len())) }
                    }
                </p>
            </>
        }
    };
    html! {
        <Card name="dependence" title={say!(text::which_intents_go_together)} class="intent-pairs" is_folded=true>
            { marginal.clone().map_or_else(Missing::view, body) }
        </Card>
    }
}

fn finding(pair: &PairTest) -> Cell {
    let kind = match () {
        () if !pair.is_dependent() => return Cell::text(say!(common::no_evidence)).class("hint"),
        () if pair.varies_with_x => say!(text::varies),
        () if pair.correlation > 0.0 => say!(text::together),
        () => say!(text::apart),
    };
    Cell::text(format!("{kind} {}", signed(pair.correlation, 2)))
}
