//! The decided labels, and the rule for new rows.

use multilabel::decision::{Fitted, Rule, Scale, Trust};
use multilabel::rules::{Decided, DecidedRow, Recipe};

use super::Inputs;
use super::inquiry::Inquiry;
use super::measures::{level, rule_name};
use super::open_scores::{OpenScores, Side};
use super::sources::file_item;
use crate::export::{csv_line, download, download_csv, text_field};
use crate::pages::prelude::*;
use crate::pages::python_lines;
use crate::settings::{Decisions, dials_of};
use multilabel::decision::NamedRule;
use tasks::ScoreSource;

pub fn view(Inputs { view, settings, on_edit, .. }: Inputs, on_download: Callback<()>) -> Html {
    let (inquiry, is_own) = (view.settings(), settings.set.is_none());
    let what = match (&inquiry.saved, inquiry.settings.rule.or(inquiry.recommended)) {
        (Some(file), _) => say!(decisions::the_rule_in_file, file = file.name),
        (None, rule) => {
            let named = |rule| match (rule_name(rule, &inquiry.settings), inquiry.settings.trust) {
                (rule, Trust::Calibrated) => say!(decisions::rule_after_the_repair, rule),
                (rule, _) => quoted(&rule),
            };
            rule.map(named).unwrap_or_default()
        }
    };
    // Without true labels no other card has the dials.
    let is_wanted = |key: &str| {
        let has_dials = view.description().is_ok_and(|found| found.judged_rows == 0);
        inquiry.saved.is_none()
            && (key == "rule"
                || has_dials && settings.rule.is_some_and(|rule| dials_of(rule).contains(&key)))
    };
    let outcome = match view.recipe() {
        Ok(recipe) => downloads(&what, &recipe, on_download),
        Err(Missing::Refused(reason)) => {
            html! { <p class="banner error" role="alert">{ say!(decisions::cannot_use_rule_reason, reason) }</p> }
        }
        Err(missing) => html! { <p class="hint">{ missing.to_string() }</p> },
    };
    html! {
        <Card name="export" title={say!(decisions::take_the_rule_home)} class="take-home">
            <div class="side-by-side">
                <div>
                    { setting_controls(Decisions::fields(), |field| is_wanted(field.key), settings, on_edit) }
                    <div class="of-rule">
                        { file_button(say!(decisions::saved_rule), say!(decisions::open_a_rule_file), Callback::from(move |chosen| OpenScores::take(chosen, Side::Rule, is_own))) }
                        { inquiry.saved.as_ref().map(|file| file_item(&file.name, || OpenScores::change(OpenScores::remove_rule))) }
                    </div>
                </div>
                <div>{ outcome }</div>
            </div>
            { python(inquiry).map(python_lines::view) }
        </Card>
    }
}

/// The lines that repeat the table of rules, if the visitor has both files on disk.
fn python(Inquiry { source, settings, .. }: &Inquiry) -> Option<String> {
    let Some(ScoreSource::Files(files, _)) = source else { return None };
    let scores = files.scores.as_ref().filter(|_| !files.is_packed)?;
    let paths = [scores].into_iter().chain(&files.truths).map(|file| &*file.name);
    let dials = Decisions::fields().iter().filter(|field| {
        NamedRule::ALL.iter().any(|&rule| dials_of(rule).contains(&field.key))
            || ["seed", "trust"].contains(&field.key)
    });
    let arguments = python_lines::arguments(dials.map(|field| (field.key, field.write(settings))));
    Some(python_lines::of("read_scores", paths, &files.reading, &format!("compare({arguments})")))
}

fn downloads(
    what: &str,
    recipe @ Recipe { json, numpy, .. }: &Recipe,
    on_download: Callback<()>,
) -> Html {
    let save = |name: &'static str, text: &String| {
        let text = text.clone();
        move |_| download(name, &text).unwrap_or_default()
    };
    html! {
        <>
            <p>{ rich!(decisions::rule_can_decide_all, rule = what) }</p>
            { contents(recipe) }
            <div class="buttons">
                <button type="button" onclick={on_download.reform(drop)}>{ say!(decisions::download_labels) }</button>
                <button type="button" onclick={save("rule.json", json)}>{ say!(decisions::download_rule) }</button>
                <button type="button" onclick={save("decide.py", numpy)}>{ say!(decisions::download_python) }</button>
            </div>
            <details>
                <summary>{ say!(decisions::numpy_lines_apply) }</summary>
                <pre tabindex="0" role="group" aria-label={say!(decisions::numpy_lines)}><code>{ numpy }</code></pre>
            </details>
        </>
    }
}

/// What a rule holds.
fn contents(Recipe { labels, scale, decider, .. }: &Recipe) -> Html {
    let scores = match scale {
        Scale::Logits => say!(decisions::logits),
        Scale::Percentages => say!(decisions::percentages),
        Scale::LogProbabilities => say!(decisions::log_probabilities),
        _ => say!(decisions::probabilities),
    };
    let decision = match &decider.fitted {
        Fitted::Rule(Rule::Threshold(threshold)) => {
            say!(decisions::labels_whose_probability_above, threshold = level(*threshold))
        }
        Fitted::Rule(Rule::AtLeastOne) => say!(decisions::labels_above_half_always).into(),
        Fitted::Rule(Rule::TopK(0)) => say!(decisions::no_label).into(),
        Fitted::Rule(Rule::TopK(1)) => say!(decisions::the_top_label).into(),
        Fitted::Rule(Rule::TopK(count)) => say!(decisions::the_top_count_labels, count),
        Fitted::Rule(Rule::ExpectedF1) => say!(decisions::set_with_highest_expected).into(),
        Fitted::Constant(set) if set.size() == 0 => say!(decisions::no_label).into(),
        Fitted::Constant(set) => {
            say!(
                decisions::always_labels,
                labels = set
                    .relevant()
                    .map(|label| &*labels[label])
                    .collect::<Vec<_>>()
                    .join(say!(language::comma))
            )
        }
        Fitted::Thresholds(_) => say!(decisions::each_label_whose_probability).into(),
        _ => say!(decisions::the_labels_above_half).into(),
    };

    let thresholds =
        if let Fitted::Thresholds(levels) = &decider.fitted { &levels[..] } else { &[] };
    let row = |(name, &threshold): (&String, &f64)| {
        Row::new(Cell::text(name.clone()), [Cell::figure(level(threshold))])
    };
    let table = Table::new(say!(decisions::thresholds))
        .columns([say!(common::label), say!(common::threshold)])
        .body(labels.iter().zip(thresholds).map(row));
    html! {
        <>
            <p class="rule-contents">
                { say!(decisions::rule_contents, is_repaired = decider.calibration.is_some(), scores, count = labels.len(), decision) }
            </p>
            if !thresholds.is_empty() {
                <details>
                    <summary>{ say!(decisions::the_thresholds) }</summary>
                    { table.in_box("long-table", say!(decisions::all_thresholds)) }
                </details>
            }
        </>
    }
}

/// Rows are numbered from 1, in the order of the scores.
pub fn download_labels(Decided { names, rows }: &Decided) -> Option<()> {
    let mut text =
        csv_line(["row", "identifier"].into_iter().chain(names.iter().map(String::as_str)));
    for (number, DecidedRow { identifier, labels }) in (1..).zip(rows) {
        text += &format!("{number},{}", text_field(identifier));
        let mut labels = labels.iter().peekable();
        text.extend(
            (0..names.len())
                .map(|label| if labels.next_if_eq(&&label).is_some() { ",1" } else { ",0" }),
        );
        text.push('\n');
    }
    download_csv(say!(decisions::decided_labels), &text)
}
