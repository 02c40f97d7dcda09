//! Which method to use, in words. The Data and Text pages both say it so.

use multilabel::corpus::{Advice, Recommendation};
use multilabel::decision::Objective;
use multilabel::text::Terms;
use multilabel::{AnyLoss, Estimate};

use crate::export::{download, download_csv};
use crate::pages::prelude::*;
use crate::settings::{Contender, loss_name};
use crate::table::{Annex, tabular};

/// Its id, its name and its meaning.
fn about(objective: Objective<AnyLoss>) -> [&'static str; 3] {
    match objective {
        Objective::Loss(loss) => [loss.about().id, loss_name(loss), terms::loss(loss)],
        Objective::MicroF1 => ["micro-f1", say!(common::micro_f1), say!(glossary::micro_f1)],
        Objective::MacroF1 => ["macro-f1", say!(common::macro_f1), say!(glossary::macro_f1)],
    }
}

pub fn objective_phrase(objective: Objective<AnyLoss>) -> String {
    match objective {
        Objective::Loss(loss) => loss_phrase(loss).to_string(),
        other => lower_first(about(other)[1]),
    }
}

/// The advice under each of `objectives`. It is partial while some methods are still to come.
pub fn view(
    advice: &Advice,
    objectives: impl Iterator<Item = Objective<AnyLoss>>,
    contenders: &[&Contender],
    [is_partial, has_text]: [bool; 2],
) -> Html {
    if advice.first().is_none() {
        return html! {
            <p class="banner" role="status">
                <span>
                    <b>
                        { if is_partial { say!(data::so_far_no_method) } else { say!(data::no_method_is_recommended) } }
                    </b>
                    { spaced(say!(data::none_beats_baselines_by)) }
                </span>
            </p>
        };
    }
    let objectives: Vec<_> = objectives.collect();
    let headings: Vec<AttrValue> = [
        say!(data::for_this_measure),
        if is_partial { say!(data::use_so_far) } else { say!(data::use_word) },
    ]
    .into_iter()
    .map(AttrValue::Static)
    .chain(contenders.iter().map(|contender| contender.name().into()))
    .collect();
    let in_words = |&objective: &Objective<AnyLoss>| {
        let found = advice.under(objective);
        let gaps = found
            .into_iter()
            .flat_map(|found| (0..contenders.len()).map(|method| standing(found, method)));
        let best =
            found.map_or(say!(data::no_method).into(), |found| contenders[found.best].name());
        [about(objective)[1].into(), best].into_iter().chain(gaps).collect::<Vec<String>>()
    };
    let latex = tabular(
        &[headings.iter().map(AttrValue::to_string).collect()]
            .into_iter()
            .chain(objectives.iter().map(in_words))
            .collect::<Vec<_>>(),
    );
    let table =
        Table::new(say!(data::recommendations)).head(headings.into_iter().map(Cell::text)).body(
            objectives.iter().map(|&objective| row(contenders, objective, advice.under(objective))),
        );
    let (csv, on_words) =
        (table.to_csv(), contenders.iter().filter(|own| own.options.terms() == Terms::Words));
    let on_words: Vec<String> = on_words.filter(|_| has_text).map(|own| own.name()).collect();
    let are_unequal = (1..contenders.len()).contains(&on_words.len());
    html! {
        <div class="paired">
            { table.in_box("long-table", say!(data::the_paired_differences)) }
            <div class="tools">
                <span class="hint">
                    { and_space(say!(data::each_figure_how_much)) }
                    if are_unequal { { and_space(say!(data::others_also_see_pieces, methods = any_of(&on_words))) } }
                    <Help about={say!(data::the_advice)} text={say!(terms::advice)} />
                </span>
                <span class="spacer" />
                <button
                    type="button"
                    onclick={move |_| download_csv(say!(data::paired_differences), &csv).unwrap_or_default()}
                >
                    { say!(data::as_csv) }
                </button>
                <button
                    type="button"
                    onclick={move |_| download("paired-differences.tex", &latex).unwrap_or_default()}
                >
                    { say!(data::as_latex) }
                </button>
            </div>
        </div>
    }
}

fn p_value(gap: Estimate) -> String {
    let chance = gap.p_value(0.0);
    if chance < 0.001 {
        format!("p < {}", decimal(0.001, 3))
    } else {
        format!("p = {}", decimal(chance, 3))
    }
}

fn standing(found: &Recommendation, method: usize) -> String {
    match found.gaps[method] {
        _ if method == found.best => say!(common::best).into(),
        Some(gap) if !found.tied.contains(&method) => {
            let error = gap.error.map(|error| format!(" ± {}", decimal(error, 4)));
            format!("{}{} ({})", decimal(gap.mean, 4), error.unwrap_or_default(), p_value(gap))
        }
        _ => say!(data::tied).into(),
    }
}

fn row(
    contenders: &[&Contender],
    objective: Objective<AnyLoss>,
    found: Option<&Recommendation>,
) -> Row {
    let [id, name, means] = about(objective);
    let name =
        Cell::text(name).within(|name| html! { <Term class="plain" {means}>{ name }</Term> });
    let Some(found) = found else {
        return Row::new(name, [Cell::reason(say!(data::no_method), contenders.len() + 1)])
            .attribute("data-loss", id);
    };
    let cell = |method: usize| {
        let cell = match found.gaps[method]
            .filter(|_| method != found.best && !found.tied.contains(&method))
        {
            Some(gap) => Cell::estimate(gap)
                .annex(Annex::Note, Cell::text(p_value(gap)))
                .shown_as(standing(found, method).into()),
            None => Cell::text(standing(found, method)),
        };
        if found.level.contains(&method) { cell.class("hint") } else { cell }
    };
    let best =
        Cell::text(contenders[found.best].spelled_out()).within(|name| html! { <b>{ name }</b> });
    Row::new(name, [best].into_iter().chain((0..contenders.len()).map(cell)))
        .attribute("data-loss", id)
}

#[test]
fn a_tie_is_no_lead_and_a_gap_has_its_error_and_its_chance() {
    // The mean of these is 2, with a standard error of 1. Student's t with one degree of freedom then gives 0.295.
    let gap = Estimate::of_groups(&[1.0, 3.0], 2);
    let found =
        Recommendation { best: 0, tied: vec![1], level: vec![2], gaps: vec![None, gap, gap] };
    assert_eq!(
        [0, 1, 2].map(|method| standing(&found, method)),
        ["best", "tied", "2.0000 ± 1.0000 (p = 0.295)"]
    );
}
