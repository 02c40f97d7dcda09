//! The two forms of a joint table: the paper's 2 × 2 with margins, and a list for more labels.

use multilabel::LabelSet;
use tasks::{Column, Entry};
use yew::prelude::*;

use super::terms;
use crate::charts::colours;
use crate::format::{decimal, probability};
use crate::tags::Tags;
use crate::widgets::{SetName, Term, chip, icon};

/// More marginals than this are drawn as bars.
const MOST_WRITTEN_MARGINALS: usize = 3;

/// One distribution in a table.
pub struct Shown<'a> {
    /// What `data-column` says.
    pub id: &'static str,
    pub heading: Html,
    /// Its heading in a download.
    pub in_file: &'static str,
    /// The answers of the taggers who are counted beside its numbers.
    pub said: &'a [LabelSet],
    /// The numbers, or why there are none.
    pub column: Result<&'a Column, String>,
    pub prediction: Option<&'a LabelSet>,
    pub marks_modes: bool,
}

#[derive(Clone, Copy)]
pub enum Badge {
    JointMode,
    MarginalModes,
    Prediction,
}

impl Badge {
    /// Its class, its term, its plain name and its explanation.
    pub fn words(self) -> [&'static str; 4] {
        match self {
            Self::JointMode => ["joint-mode", "joint mode", "commonest", terms::JOINT_MODE],
            Self::MarginalModes => {
                ["marginal-modes", "marginal modes", "best tag by tag", terms::MARGINAL_MODES]
            }
            Self::Prediction => ["prediction", "predicts", "its answer", terms::PREDICTION],
        }
    }
}

impl Shown<'_> {
    fn badges(&self, set: &LabelSet, entry: Option<&Entry>) -> Html {
        let modes = entry.zip(self.column.as_ref().ok()).filter(|_| self.marks_modes);
        let badges = [
            modes
                .filter(|(entry, _)| entry.is_joint_mode)
                .map(|(_, column)| (Badge::JointMode, column.has_tied_joint_modes)),
            modes
                .filter(|(entry, _)| entry.is_marginal_modes)
                .map(|(_, column)| (Badge::MarginalModes, column.has_tied_marginal_modes)),
            (self.prediction == Some(set)).then_some((Badge::Prediction, false)),
        ];
        let badge = |(badge, is_tied): (Badge, bool)| {
            let [class, name, ..] = badge.words();
            let name = format!(" {name}{}", if is_tied { " (tie)" } else { "" });
            html! {
                <span class={classes!("badge", class)} title={name.clone()}>
                    <span>{ name }</span>
                </span>
            }
        };
        badges.into_iter().flatten().map(badge).collect()
    }

    fn is_exact(&self) -> bool {
        self.column
            .as_ref()
            .map_or(true, |column| column.has_exact_mode && column.has_exact_marginals)
    }

    /// A figure for each tagger who gave such an answer.
    fn people(&self, is_counted: impl Fn(&LabelSet) -> bool) -> Html {
        let count = self.said.iter().filter(|set| is_counted(set)).count();
        html! { if !self.said.is_empty() { <span class="people" style={format!("--count:{count}")} /> } }
    }
}

/// Rows are the first label's values, and columns the second's.
pub fn square(name: &str, shown: &Shown, tags: &Tags) -> Html {
    let column = match &shown.column {
        Ok(column) => column,
        Err(reason) => {
            return html! {
                <div class="square" data-column={shown.id}>
                    <h3>{ shown.heading.clone() }</h3>
                    <p class="hint">{ reason }</p>
                    if let Some(set) = shown.prediction {
                        <p><SetName set={set.clone()} />{ " " }{ shown.badges(set, None) }</p>
                    }
                </div>
            };
        }
    };
    let margin = |label: usize, value: usize| {
        let p = if value == 1 { column.marginals[label] } else { 1.0 - column.marginals[label] };
        html! { <td class="margin">{ probability(p, 2) }</td> }
    };
    let cell = |entry: &Entry| {
        html! {
            <td
                data-set={entry.set.to_string()}
                style={colours::cell_style(&entry.set, entry.probability)}
            >
                { probability(entry.probability, 2) }
                <span class="badges">{ shown.badges(&entry.set, Some(entry)) }</span>
                { shown.people(|set| *set == entry.set) }
            </td>
        }
    };
    html! {
        <div class="square" data-column={shown.id}>
            <h3>{ shown.heading.clone() }</h3>
            <table aria-label={name.to_string()}>
                <thead>
                    <tr><td /><th scope="colgroup" colspan="2">{ chip(tags, 1) }</th><td /></tr>
                    <tr>
                        <th scope="col" abbr="y1">{ chip(tags, 0) }</th>
                        <th scope="col" abbr="y2 = 0">{ "no" }</th>
                        <th scope="col" abbr="y2 = 1">{ "yes" }</th>
                        <th scope="col">{ "sum" }</th>
                    </tr>
                </thead>
                <tbody>
                    for (value, entries) in column.entries.chunks(2).enumerate() {
                        <tr>
                            <th scope="row" abbr={value.to_string()}>{ ["no", "yes"][value] }</th>
                            { for entries.iter().map(cell) }
                            { margin(0, value) }
                        </tr>
                    }
                    <tr>
                        <th scope="row">{ "sum" }</th>
                        { margin(1, 0) }
                        { margin(1, 1) }
                        <td class="margin">{ "1" }</td>
                    </tr>
                </tbody>
            </table>
        </div>
    }
}

/// A row for each entry of `rows`, and a column for each of `shown`. All bars share one scale.
pub fn list(name: &'static str, rows: &Column, shown: &[Shown], tags: &Tags) -> Html {
    let label_count = rows.marginals.len();
    let columns = || shown.iter().filter_map(|shown| shown.column.as_ref().ok());
    let highest = columns()
        .flat_map(|column| &column.entries)
        .map(|entry| entry.probability)
        .fold(f64::MIN_POSITIVE, f64::max);
    let cell = |shown: &Shown, row: usize| {
        let entry = shown.column.as_ref().ok().map(|column| &column.entries[row]);
        html! {
            <td data-column={shown.id}>
                <div class="entry">
                    <span class="number">
                        { entry.map_or_else(|| "–".into(), |entry| probability(entry.probability, 3)) }
                    </span>
                    { shown.people(|set| *set == rows.entries[row].set) }
                    <span
                        class="bar"
                        hidden={entry.is_none() || !shown.said.is_empty()}
                        style={format!("background-size:{:.0}%", entry.map_or(0.0, |entry| 100.0 * entry.probability / highest))}
                    />
                    <span class="badges">{ shown.badges(&rows.entries[row].set, entry) }</span>
                </div>
            </td>
        }
    };
    let remainder = |shown: &Shown| {
        shown
            .column
            .as_ref()
            .ok()
            .and_then(|column| column.remainder)
            .map_or_else(|| "–".into(), |p| probability(p, 3))
    };
    html! {
        <table
            class={classes!("joint", if tags.are_brief(label_count) { "worded" } else if label_count > 8 { "dense" } else { "iconic" })}
            style={format!("--labels:{label_count}")}
            aria-label={name}
        >
            <thead>
                <tr>
                    <th scope="col" abbr="Set y">
                        <Term means={terms::label_set(label_count)}>{ "Whole answer" }</Term>
                    </th>
                    for shown in shown {
                        <th scope="col" abbr={format!("{}{}", shown.in_file, if shown.is_exact() { "" } else { " ≈" })}>
                            { shown.heading.clone() }
                            if !shown.is_exact() { <>{ " " }<Term means={terms::APPROXIMATE}>{ "≈" }</Term></> }
                        </th>
                    }
                </tr>
            </thead>
            <tbody>
                for (row, entry) in rows.entries.iter().enumerate() {
                    <tr
                        data-set={entry.set.to_string()}
                        class={classes!((entry.probability == 0.0).then_some("never"))}
                        style={format!("--set:{}", colours::css(colours::of_set(&entry.set)))}
                    >
                        <th scope="row"><SetName set={entry.set.clone()} /></th>
                        for shown in shown { { cell(shown, row) } }
                    </tr>
                }
                if rows.remainder.is_some() {
                    <tr class="remainder">
                        <th scope="row">{ "all others" }</th>
                        for shown in shown {
                            <td data-column={shown.id}>
                                <div class="entry">
                                    <span class="number">{ remainder(shown) }</span>
                                    { shown.people(|set| rows.entries.iter().all(|entry| entry.set != *set)) }
                                </div>
                            </td>
                        }
                    </tr>
                }
            </tbody>
            <tfoot>
                <tr>
                    <th scope="row" abbr="P(yi=1)"><Term means={terms::MARGINALS}>{ "Each tag by itself" }</Term></th>
                    for shown in shown {
                        <td data-column={shown.id}>
                            { shown.column.as_ref().map_or_else(|reason| reason.into(), |column| marginals(&column.marginals, shown.in_file == "Truth")) }
                        </td>
                    }
                </tr>
            </tfoot>
        </table>
    }
}

fn marginals(values: &[f64], has_room: bool) -> Html {
    let text = values.iter().map(|&p| decimal(p, 2)).collect::<Vec<_>>().join(" · ");
    if values.len() <= MOST_WRITTEN_MARGINALS {
        if !has_room {
            return text.into();
        }
        let share = |(label, &p): (usize, &f64)| {
            html! { <span class="share-of">{ icon(label) }<span hidden=true>{ (label > 0).then_some(" · ") }</span>{ decimal(p, 2) }</span> }
        };
        return values.iter().enumerate().map(share).collect();
    }
    let bars: String =
        values.iter().enumerate().map(|(label, p)| format!("M{label} 1h.8v-{p:.2}h-.8z")).collect();
    html! {
        <Term class="marginals" means={text}>
            <svg
                viewBox={format!("0 0 {} 1", values.len())}
                preserveAspectRatio="none"
                role="img"
                aria-label="Marginals"
            >
                <path d={bars} />
                <path class="half" d={format!("M0 .5H{}", values.len())} />
            </svg>
        </Term>
    }
}
