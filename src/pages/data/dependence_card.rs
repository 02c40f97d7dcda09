use multilabel::corpus::{DependenceMatrix, PairTest, Summary};
use tiny_sort::stable::sort_by;

use super::CardProps;
use crate::charts::dependence::DependenceChart;
use crate::pages::prelude::*;

fn dependent(matrix: &DependenceMatrix) -> Vec<&PairTest> {
    let mut pairs: Vec<_> = matrix.pairs.iter().filter(|pair| pair.is_dependent()).collect();
    sort_by(&mut pairs, |a, b| a.p_value.total_cmp(&b.p_value));
    pairs
}

#[component]
pub fn DependenceCard(CardProps { view, .. }: &CardProps) -> Html {
    let (summary, framing) = (&view.loaded.summary, use_framing());
    if summary.labels.len() < 2
        || summary.distinct_sets == 0
        || summary.questions.iter().any(|question| question.taken.is_none())
    {
        return nothing();
    }
    let (marginal, conditional) = (view.marginal(), view.conditional());
    let [found_marginal, found_conditional] =
        [&marginal, &conditional].map(|matrix| Some(dependent(matrix.as_ref().ok()?).len()));
    let headline = match (found_marginal, found_conditional) {
        (Some(0), Some(0)) => {
            say!(data::no_pair_shows_dependence)
        }
        (Some(_), Some(0)) => {
            say!(data::some_labels_go_together)
        }
        (_, Some(1..)) => {
            say!(data::some_labels_seem_go)
        }
        _ => "",
    };
    let cut = marginal.as_ref().ok().filter(|matrix| matrix.labels.len() < summary.labels.len());
    html! {
        <Card name="dependence" title={say!(data::are_the_labels_dependent)}>
            <p class="numbers">
                { headline }
                if summary.partly_known_rows > 0 {
                    { spaced(say!(data::only_count_rows_whose, count = summary.training_rows + summary.test_rows - summary.partly_known_rows)) }
                }
                { cut.map(|matrix| spaced(say!(data::only_commonest_labels_tested, count = matrix.labels.len()))) }
            </p>
            <div class="side-by-side">
                if !framing.hides("marginal") {
                    { side(say!(data::marginal_dependence), say!(data::over_all_rows), say!(terms::marginal_test), marginal.clone(), summary) }
                }
                { side(say!(data::conditional_dependence), say!(data::given_the_features), say!(terms::conditional_test), conditional, summary) }
            </div>
            <p class="legend">
                <span>{ say!(common::together) }</span>
                <span>{ say!(common::apart) }</span>
                <span>{ say!(common::changes_with_the_features) }</span>
                <span>{ say!(data::grey_no_evidence) }</span>
            </p>
            <p class="hint numbers">{ rich!(data::weak_base_learner_can) }</p>
        </Card>
    }
}

fn side(
    title: &'static str,
    sense: &str,
    means: &'static str,
    matrix: Result<Rc<DependenceMatrix>, Missing>,
    summary: &Summary,
) -> Html {
    let body = |matrix: Rc<DependenceMatrix>| {
        let names: Vec<String> =
            matrix.labels.iter().map(|&label| summary.labels[label].0.clone()).collect();
        let (pairs, count) = (dependent(&matrix), matrix.pairs.len());
        let row = |pair: &&PairTest| {
            let correlation =
                signed(pair.correlation, 2) + if pair.varies_with_x { " ~" } else { "" };
            let p_value = probability(pair.p_value.max(f64::MIN_POSITIVE), 3);
            Row::new(
                Cell::text(all_of(&pair.places.map(|place| &*names[place]))),
                [correlation, p_value].map(Cell::figure),
            )
        };
        let chart = DependenceChart { matrix: matrix.clone(), names: names.clone() };
        let table = Table::new(title)
            .columns([say!(common::labels), say!(data::correlation), say!(data::adjusted_p)])
            .body(pairs.iter().map(row));
        html! {
            <>
                <div
                    class="scroller"
                    tabindex="0"
                    role="group"
                    aria-label={say!(data::the_matrix_of, title = lower_first(title))}
                >
                    <div class="matrix" style={format!("--least:{:.1}rem", chart.least_side() / BASE_TYPE_SIZE)}>
                        <Figure<DependenceChart>
                            class="fills"
                            chart={Rc::new(chart)}
                            {title}
                            description={say!(data::matrix_all_pairs_labels)}
                        />
                    </div>
                </div>
                <details>
                    <summary>{ say!(data::dependent_count_pairs_dependent, dependent = pairs.len(), count) }</summary>
                    { table.in_box("long-table pairs", say!(data::dependent_pairs)) }
                </details>
            </>
        }
    };
    html! {
        <div>
            <h3>{ title }<span class="hint">{ " " }{ sense }</span><Help about={title} text={means} /></h3>
            { matrix.map_or_else(Missing::view, body) }
        </div>
    }
}
