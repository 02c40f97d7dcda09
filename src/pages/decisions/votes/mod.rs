//! The page for many answers in place of scores: the votes under every measure, and where they differ.

mod advice;
mod splits_card;
mod tree_card;

use multilabel::decision::Objective;
use multilabel::votes::{Standing, Vote, VoteReport};
use multilabel::{Estimate, Loss};

pub use self::advice::verdict;
use super::measures::{loss_title, meaning};
use crate::charts::curves::{Curve, CurvesChart};
use crate::pages::example_messages;
use crate::pages::prelude::*;
use crate::settings::{Decisions, Framing, measure_name};
use tasks::MessageSet;

/// The places of the first answer, of the two votes that the paper is about, and of the language model's rivals.
const FIRST: usize = 0;
const BY_TAG: usize = 1;
const BY_SET: usize = 2;
const GREEDY: usize = Vote::ALL.len();
const SIGMOIDS: usize = GREEDY + 1;

#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub page: super::Inputs<'a>,
    pub report: &'a VoteReport,
}

impl Inputs<'_> {
    fn measure(self) -> Objective {
        self.page.settings.measure
    }

    /// As the measure is usually given.
    fn figure(self, way: usize, measure: Objective) -> Estimate {
        let loss = self.report.standings[way].losses[measure.index()];
        Estimate { mean: measure.figure(loss.mean), ..loss }
    }

    fn name(self, way: usize) -> &'static str {
        if way == FIRST && self.has_rivals() {
            say!(decisions::one_sample)
        } else {
            words_of(way).name()
        }
    }

    fn has_rivals(self) -> bool {
        self.report.standings.len() > GREEDY
    }
}

/// The ways stand in the order of a report's standings.
fn words_of(way: usize) -> words::votes::Words {
    words::votes::all().nth(way).expect("every way has an entry")
}

fn colour_of(way: usize) -> plotters::style::RGBColor {
    colours::rgb([0x8a93a6, 0x2f6fe4, 0xe8542c, 0x14a37f, 0x8b5cf6, 0xb8860b, 0xd6336c][way])
}

/// The vote that is advised has colour, and so have its rivals. Grey would pass for worse.
fn bars_of(card: Inputs, ways: &[usize], measure: Objective, framing: &Framing) -> Html {
    let advised = card.report.advised(measure);
    let longest = longest(ways.iter().map(|&way| card.figure(way, measure).mean));
    let bar = |&way: &usize| {
        let figure = card.figure(way, measure).mean;
        Bar {
            id: words_of(way).id().into(),
            name: card.name(way).into(),
            parts: vec![(
                figure / longest,
                [advised, GREEDY, SIGMOIDS].contains(&way).then(|| colour_of(way)),
            )],
            value: percent(figure, 1 + usize::from(longest < 0.1)),
            note: (way == advised && !card.has_rivals())
                .then_some(say!(decisions::recommended))
                .into_iter()
                .collect(),
            ..Bar::default()
        }
    };
    large_bar_chart("worded", ways.iter().map(bar).collect(), framing)
}

/// The votes under the chosen measure. Without true labels, it shows how far the answers agree.
pub fn bars(card @ Inputs { report, .. }: Inputs, framing: &Framing) -> Html {
    if report.standings.is_empty() {
        return agreement(card, framing);
    }
    let measure = card.measure();
    let ways = match card.has_rivals() {
        true => [FIRST, BY_TAG, report.advised(measure).max(BY_SET), GREEDY, SIGMOIDS],
        false => std::array::from_fn(|way| way),
    };
    let title = match measure {
        Objective::Loss(Loss::Hamming) => say!(common::tags_wrong),
        Objective::Loss(Loss::Subset) => say!(common::answers_wrong),
        _ => measure_name(measure),
    };
    let direction = if measure.figure(0.0) == 0.0 {
        spaced(say!(decisions::lower_is_better))
    } else {
        spaced(say!(decisions::higher_is_better))
    };
    html! {
        <section class="card" aria-label={say!(decisions::votes_under_your_measure)} data-card="bars">
            <h3>{ title }<span class="hint">{ direction }</span></h3>
            { bars_of(card, &ways, measure, framing) }
        </section>
    }
}

fn agreement(Inputs { page, report }: Inputs, framing: &Framing) -> Html {
    let split = report.split_counts[1] as f64 / page.description.rows as f64;
    let shares = [
        (say!(decisions::two_answers_one_item), report.agreement.unwrap_or(1.0)),
        (say!(decisions::vote_by_tag_vote), 1.0 - split),
        (say!(decisions::somebody_gave_just_what), 1.0 - report.invented_share),
    ];
    let bar = |(name, share): (&'static str, f64)| Bar {
        name: name.into(),
        parts: vec![(share, None)],
        value: percent(share, 0),
        ..Bar::default()
    };
    html! {
        <section class="card" aria-label={say!(decisions::how_far_answers_agree)} data-card="bars">
            <h3>{ say!(decisions::how_far_answers_agree) }</h3>
            { large_bar_chart("worded of-a-whole", shares.map(bar).into(), framing) }
        </section>
    }
}

fn table_card(card @ Inputs { report, .. }: Inputs) -> Html {
    let chosen = |cell: Cell, measure: Objective| {
        if measure == card.measure() { cell.class("chosen") } else { cell }
    };
    let row = |(way, Standing { empty_share, .. }): (usize, &Standing)| {
        let figures = Objective::all()
            .map(|measure| chosen(Cell::estimate(card.figure(way, measure)), measure));
        Row::new(
            Cell::term(card.name(way), words_of(way).means()),
            figures.chain([Cell::exact(*empty_share, 3)]),
        )
        .attribute("data-rule", words_of(way).id())
        .class_if(way == report.advised(card.measure()), "advised")
    };
    let headings = Objective::all()
        .map(|measure| chosen(Cell::term(measure_name(measure), meaning(measure)), measure));
    let table = Table::new(say!(decisions::rules))
        .head(
            [Cell::text(say!(decisions::rule))]
                .into_iter()
                .chain(headings)
                .chain([Cell::text(say!(decisions::empty))]),
        )
        .body(report.standings.iter().enumerate().map(row));
    let agreement = report
        .agreement
        .map(|share| spaced(say!(decisions::two_answers_one_item_same, share = percent(share, 0))));
    html! {
        <Card name="rules" title={say!(decisions::every_vote_under_every)}>
            { table.in_box("long-table whole", say!(decisions::all_votes)) }
            <p class="hint">{ say!(decisions::each_figure_mean_one_standard) }{ agreement }</p>
        </Card>
    }
}

fn growth_card(card @ Inputs { report, .. }: Inputs) -> Html {
    let (measure, advised) = (card.measure(), report.advised(card.measure()));
    let curve = |way: usize| Curve {
        name: words_of(way).short_name().unwrap_or_default().into(),
        colour: Some(colour_of(way)),
        points: report
            .growth
            .iter()
            .map(|(count, losses)| [*count as f64, losses[way][measure.index()], 0.0])
            .collect(),
        is_level: false,
    };
    let chart = CurvesChart {
        curves: (BY_TAG..GREEDY)
            .filter(|&way| way <= BY_SET || way == advised)
            .map(curve)
            .collect(),
        places: report.growth.iter().map(|(count, _)| *count as f64).collect(),
        titles: [say!(decisions::answers_for_each_item), loss_title(measure)],
    };
    let row = |(count, losses): &(usize, Vec<Vec<f64>>)| {
        Row::new(
            Cell::figure(count.to_string()),
            losses[BY_TAG..].iter().map(|losses| Cell::exact(losses[measure.index()], 4)),
        )
    };
    let table = Table::new(say!(decisions::loss_by_number_answers))
        .head(
            [say!(common::answers)]
                .into_iter()
                .chain((BY_TAG..GREEDY).map(|way| words_of(way).name()))
                .map(Cell::text),
        )
        .body(report.growth.iter().map(row));
    html! {
        <Card name="growth" title={say!(decisions::how_many_answers_worth)}>
            <Figure<CurvesChart>
                class="curves"
                chart={Rc::new(chart)}
                title={say!(decisions::loss_by_number_answers_heading)}
                description={say!(decisions::table_under_numbers)}
            />
            <div class="numbers"><p class="hint">{ say!(decisions::each_point_votes_over) }</p>{ table.folded() }</div>
        </Card>
    }
}

pub fn cards(
    card @ Inputs { page, report }: Inputs,
    framing: &Framing,
    on_download: &Callback<()>,
) -> Html {
    let is_recorded = page.settings.recorded_set().is_some();
    html! {
        <>
            if is_recorded { { tree_card::view(page, framing) } }
            if !report.standings.is_empty() { { table_card(card) } }
            if report.growth.len() > 1 { { growth_card(card) } }
            { splits_card::view(card) }
            if is_recorded { { advice::what_to_change(card, framing) } }
            <Card name="export" title={say!(decisions::take_the_labels_home)}>
                <div class="inline-controls">
                    { page.control(Decisions::vote()) }
                    <button type="button" class="primary" onclick={on_download.reform(drop)}>
                        { say!(decisions::download_labels) }
                    </button>
                </div>
            </Card>
        </>
    }
}

/// Only the list of items quotes the messages that people wrote.
pub fn credit(set: MessageSet, framing: &Framing) -> Html {
    html! {
        <>
            if framing.shows("tree") { { and_space(say!(decisions::tree_messages_model_written)) } }
            if set == MessageSet::Banking && framing.shows("splits") {
                { example_messages::credit(set) }
            } else {
                { say!(decisions::model_learnt_from_polyai) }
            }
        </>
    }
}

#[test]
fn the_ways_have_their_words_in_the_order_of_a_report() {
    let ids = Vote::ALL.map(Vote::id).into_iter().chain(["greedy", "sigmoids"]);
    assert!(ids.eq(words::votes::all().map(|words| words.id())));
}
