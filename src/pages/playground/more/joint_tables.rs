//! The two forms of a joint table: the paper's 2 × 2 with margins, and a list for more labels.

use multilabel::LabelSet;
use tasks::{Column, Entry};

use super::terms;
use crate::pages::prelude::*;
use crate::table::Annex;

/// More marginals than this are drawn as bars.
const MOST_WRITTEN_MARGINALS: usize = 3;

/// One distribution in a table.
pub struct Shown<'a> {
    /// What `data-column` says.
    pub id: &'static str,
    pub heading: Html,
    /// Its heading in a download.
    pub in_file: &'static str,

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
            Self::JointMode => [
                "joint-mode",
                say!(playground::joint_mode),
                say!(common::commonest),
                say!(glossary::joint_mode),
            ],
            Self::MarginalModes => [
                "marginal-modes",
                say!(playground::marginal_modes),
                say!(playground::best_tag_by_tag),
                say!(glossary::marginal_modes),
            ],
            Self::Prediction => [
                "prediction",
                say!(playground::predicts),
                say!(playground::its_answer),
                say!(terms::prediction),
            ],
        }
    }
}

impl Shown<'_> {
    /// As they are shown, and as text.
    fn badges(&self, set: &LabelSet, entry: Option<&Entry>) -> (Html, String) {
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
        let mut text = String::new();
        let badge = |(badge, is_tied): (Badge, bool)| {
            let [class, name, ..] = badge.words();
            let name = spaced(if is_tied { say!(playground::name_tie, name) } else { name.into() });
            text += &name;
            html! {
                <span class={classes!("badge", class)} title={name.clone()}><span class="unseen">{ name }</span></span>
            }
        };
        (badges.into_iter().flatten().map(badge).collect(), text)
    }

    fn is_exact(&self) -> bool {
        self.column
            .as_ref()
            .map_or(true, |column| column.has_exact_mode && column.has_exact_marginals)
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
                        <p><SetName set={set.clone()} />{ " " }{ shown.badges(set, None).0 }</p>
                    }
                </div>
            };
        }
    };
    let margin = |label: usize, value: usize| {
        let p = if value == 1 { column.marginals[label] } else { 1.0 - column.marginals[label] };
        Cell::figure(probability(p, 2)).class("margin")
    };
    let cell = |entry: &Entry| {
        let (badges, marks) = shown.badges(&entry.set, Some(entry));
        Cell::figure(probability(entry.probability, 2))
            .and(html! { <span class="badges">{ badges }</span> })
            .annex(Annex::Marks, Cell::text(marks))
            .attribute("data-set", entry.set.to_string())
            .attribute("style", colours::cell_style(&entry.set, entry.probability))
    };
    let answer = |value: usize| Cell::text([say!(common::no), say!(common::yes)][value]);
    let row = |(value, entries): (usize, &[Entry])| {
        let heading = Cell::figure(["0", "1"][value])
            .shown_as([say!(common::no), say!(common::yes)][value].into());
        Row::new(heading, entries.iter().map(cell).chain([margin(0, value)]))
    };
    let second = Cell::default().shown_as(chip(tags, 1)).heading("colgroup").span(2);
    let headings = [
        Cell::default().shown_as(chip(tags, 0)).saved_as("y1"),
        answer(0).saved_as("y2 = 0"),
        answer(1).saved_as("y2 = 1"),
        Cell::text(say!(playground::sum)),
    ];
    let sums = Row::new(
        Cell::text(say!(playground::sum)),
        [margin(1, 0), margin(1, 1), Cell::figure("1").class("margin")],
    );
    let table = Table::new(name.to_string())
        .head_rows(vec![
            Row::plain(vec![Cell::default(), second, Cell::default()]).only_shown(),
            Row::plain(headings.map(|cell| cell.heading("col")).into()),
        ])
        .body(column.entries.chunks(2).enumerate().map(row).chain([sums]));
    html! { <div class="square" data-column={shown.id}><h3>{ shown.heading.clone() }</h3>{ table.view() }</div> }
}

/// A row for each entry of `rows`, and a column for each of `shown`.
pub fn list(name: &'static str, rows: &Column, shown: &[Shown]) -> Html {
    let label_count = rows.marginals.len();

    let cell = |shown: &Shown, row: usize| {
        let entry = shown.column.as_ref().ok().map(|column| &column.entries[row]);
        let (badges, marks) = shown.badges(&rows.entries[row].set, entry);
        let beside = html! { <span class="badges">{ badges }</span> };
        share_cell(shown, entry.map(|entry| entry.probability), beside)
            .annex(Annex::Marks, Cell::text(marks))
    };
    let row = |(row, entry): (usize, &Entry)| {
        Row::new(Cell::set(&entry.set), shown.iter().map(|shown| cell(shown, row)))
            .attribute("data-set", entry.set.to_string())
            .class_if(entry.probability == 0.0, "never")
    };
    let remainder = |shown: &Shown| {
        share_cell(
            shown,
            shown.column.as_ref().ok().and_then(|column| column.remainder),
            Html::default(),
        )
    };
    let others = rows.remainder.map(|_| {
        Row::new(Cell::text(say!(playground::all_others)), shown.iter().map(remainder))
            .class("remainder")
    });
    let heading = |shown: &Shown| {
        let cell = Cell::default().shown_as(shown.heading.clone());
        if shown.is_exact() {
            return cell.saved_as(shown.in_file);
        }
        cell.saved_as(format!("{} ≈", shown.in_file))
            .and(html! { <>{ " " }<Term means={say!(terms::approximate)}>{ "≈" }</Term></> })
    };
    let by_itself = |shown: &Shown| {
        let cell = match &shown.column {
            Ok(column) => {
                let text =
                    column.marginals.iter().map(|&p| decimal(p, 2)).collect::<Vec<_>>().join(" · ");
                Cell::text(text.clone()).shown_as(marginals(&column.marginals, text))
            }
            Err(reason) => Cell::text(reason.clone()),
        };
        cell.attribute("data-column", shown.id)
    };
    Table::new(name)
        .class("joint-table")
        .head(
            [Cell::term(say!(playground::whole_answer), terms::label_set(label_count))
                .saved_as("Set y")]
            .into_iter()
            .chain(shown.iter().map(heading)),
        )
        .body(rows.entries.iter().enumerate().map(row).chain(others))
        .foot(Row::new(
            Cell::term(say!(playground::each_tag_by_itself), say!(glossary::marginals))
                .saved_as("P(yi=1)"),
            shown.iter().map(by_itself),
        ))
        .in_box("long-table", say!(playground::shares_answers))
}

fn share_cell(shown: &Shown, p: Option<f64>, beside: Html) -> Cell {
    Cell::figure(p.map_or_else(|| "–".into(), |p| probability(p, 3)))
        .within(|number| html! { <div class="entry"><span class="number">{ number }</span>{ beside }</div> })
        .attribute("data-column", shown.id)
}

fn marginals(values: &[f64], text: String) -> Html {
    if values.len() <= MOST_WRITTEN_MARGINALS {
        let share = |(label, &p): (usize, &f64)| {
            html! {
                <span class="share-of">
                    { icon(label) }
                    <span hidden=true>{ (label > 0).then_some(" · ") }</span>
                    { decimal(p, 2) }
                </span>
            }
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
                aria-label={say!(playground::marginals)}
            >
                <path d={bars} />
                <path class="half" d={format!("M0 .5H{}", values.len())} />
            </svg>
        </Term>
    }
}
