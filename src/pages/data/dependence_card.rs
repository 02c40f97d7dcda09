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
            "No pair shows dependence. With few rows or rare labels the tests can miss it, so see below whether any method beats learning each label alone."
        }
        (Some(_), Some(0)) => {
            "Some labels go together, which stacking or shrinkage may use. Given the features no dependence shows: either they explain it, or there are too few rows to tell."
        }
        (_, Some(1..)) => {
            "Some labels seem to go together even for the same features. If so, the best method may depend on the loss."
        }
        _ => "",
    };
    let cut = marginal.as_ref().ok().filter(|matrix| matrix.labels.len() < summary.labels.len());
    html! {
        <Card name="dependence" title="Are the labels dependent?">
            <p class="numbers">
                { headline }
                if summary.partly_known_rows > 0 {
                    { format!(" Only the {} rows whose labels are all known are used.", summary.training_rows + summary.test_rows - summary.partly_known_rows) }
                }
                { cut.map(|matrix| format!(" Only the {} commonest labels are tested.", matrix.labels.len())) }
            </p>
            <div class="side-by-side">
                if !framing.hides("marginal") {
                    { side("Marginal dependence", "over all rows", terms::MARGINAL_TEST, marginal.clone(), summary) }
                }
                { side("Conditional dependence", "given the features", terms::CONDITIONAL_TEST, conditional, summary) }
            </div>
            <p class="legend">
                <span>{ "+ together" }</span>
                <span>{ "− apart" }</span>
                <span>{ "~ changes with the features" }</span>
                <span>{ "grey: no evidence" }</span>
            </p>
            <p class="hint numbers">
                <b>{ "A weak base learner can fake conditional dependence:" }</b>
                { " what it fails to learn from the features stays in both labels' errors. Mend any outliers, and try another base learner, before you trust the second matrix." }
            </p>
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
                Cell::text(pair.places.map(|place| &*names[place]).join(" and ")),
                [correlation, p_value].map(Cell::figure),
            )
        };
        let chart = DependenceChart { matrix: matrix.clone(), names: names.clone() };
        let table = Table::new(title)
            .columns(["Labels", "Correlation", "Adjusted p"])
            .body(pairs.iter().map(row));
        html! {
            <>
                <div
                    class="scroller"
                    tabindex="0"
                    role="group"
                    aria-label={format!("The matrix of {}", lower_first(title))}
                >
                    <div class="matrix" style={format!("--least:{:.1}rem", chart.least_side() / BASE_TYPE_SIZE)}>
                        <Figure<DependenceChart>
                            class="fills"
                            chart={Rc::new(chart)}
                            {title}
                            description="A matrix of all pairs of labels. The dependent pairs are listed below."
                        />
                    </div>
                </div>
                <details>
                    <summary>
                        { format!("{} of {count} pair{} dependent", pairs.len(), if count == 1 { "" } else { "s" }) }
                    </summary>
                    { table.in_box("long-table pairs", "Dependent pairs") }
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
