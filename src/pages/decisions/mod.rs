//! The Decisions page: any model's scores, and the rule that is best for a measure.

mod calibration_card;
mod columns_card;
mod costs_card;
mod guide;
mod inquiry;
mod labels_card;
mod measures;
mod open_scores;
mod promise_card;
mod ranking_card;
mod rule_bars;
mod rules_card;
mod sources;
mod take_home;
mod threshold_card;
mod verdict;
mod votes;

use multilabel::corpus::Question;
use multilabel::decision::NamedRule;
use multilabel::rules::Description;
use multilabel::rules::Verdict;
use multilabel::votes::Vote;
use tasks::{ScoreFiles, ScoreSource};

use self::inquiry::{Inquiry, View};
use self::labels_card::LabelsCard;
pub(super) use self::open_scores::OpenScores;
use self::open_scores::{Setback, source_of};
use super::example_messages::{ExampleFiles, credit, use_example};
use super::frame::{Frame, Missing};
use super::page::shell;
use super::stage::use_page_framing;
use crate::jobs::{Answers, use_job};
use crate::keeping::Shelf;
use crate::pages::prelude::*;
use crate::settings::Model;
use crate::settings::{Decisions, Gesture, use_settings};

type OnEdit = Callback<Edit<Decisions>>;

/// What a card needs. The settings are the controls', and may be newer than the view's.
#[derive(Clone, Copy)]
struct Inputs<'a> {
    view: &'a View,
    description: &'a Rc<Description>,
    settings: &'a Decisions,
    on_edit: &'a OnEdit,
}

impl Inputs<'_> {
    fn control(self, field: &'static crate::settings::Field<Decisions>) -> Html {
        crate::widgets::setting_control(field, self.settings, self.on_edit)
    }
}

#[hook]
fn use_open_scores() -> OpenScores {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let own = Callback::from(move |()| redraw.force_update());
        OpenScores::change(|state| state.watchers.push(own.clone()));
        Shelf::Scores.has_earlier_work().then(OpenScores::restore);
        move || OpenScores::change(|state| state.watchers.retain(|other| *other != own))
    });
    OpenScores::now()
}

#[component]
pub fn DecisionsPage() -> Html {
    let (visit, on_edit) = use_settings::<Decisions>();
    let (settings, on_edit, framing) =
        (&visit.settings, &on_edit, &use_page_framing::<Decisions>());
    let (state, is_own) = (use_open_scores(), settings.set.is_none());
    let example = use_example(settings.set);
    use_dropped(sources::on_drop(is_own));
    let (recommended, page_of_rows, wants_labels) =
        (use_state_eq(|| None), use_state(|| 0), use_state_eq(|| false));
    let voted = use_state_eq(|| None);
    let source = match settings.set {
        Some(_) if settings.model == Model::Language => {
            example.opened.as_ref().map(|opened| ScoreSource::Recording(opened.set))
        }
        Some(_) => {
            example.opened.as_ref().map(|opened| ScoreSource::Example(opened.set, settings.ridge))
        }
        None => (state.open != ScoreFiles::default())
            .then(|| source_of(state.open.clone(), state.rule.clone())),
    };
    let inquiry = Inquiry {
        settings: settings.clone(),
        source: source.clone(),
        trial: state.trial().cloned(),
        saved: state.rule.clone(),
        recommended: *recommended,
        page_of_rows: *page_of_rows,
        wants_labels: *wants_labels,
        vote: *voted,
        copies: attachment(&state, example.opened.as_deref()),
    };
    let (run, mut status) =
        use_job::<Answers<Inquiry>>(Rc::new(inquiry), visit.gesture != Gesture::Jump);
    let view = Frame(run);

    let tried = view.trial_outcome().filter(|_| view.settings().trial.as_ref() == state.trial());
    use_effect_with((tried, on_edit.clone()), move |(tried, on_edit)| {
        let Some(outcome) = tried.clone() else { return };
        if outcome.is_ok() && !is_own {
            on_edit.emit(Edit::jump(|settings: &mut Decisions| settings.set = None));
        }
        OpenScores::change(|state| state.settle(outcome));
    });

    // The old results stay up for a moment after a change, but never under a link to other scores.
    let set_of = |source: &ScoreSource| match *source {
        ScoreSource::Example(set, _) => Some((set, Model::Words)),
        ScoreSource::Recording(set) => Some((set, Model::Language)),
        ScoreSource::Files(..) => None,
    };
    let is_current = view.settings().source.as_ref().map(set_of) == source.as_ref().map(set_of);
    let description = view
        .description()
        .and_then(|found| if is_current { Ok(found) } else { Err(Missing::Pending) });
    let doubt = match &state.refusal {
        Some(Setback::Doubt(question)) => Some(Question::clone(question)),
        Some(Setback::Fault(_)) => None,
        None => view.doubt().filter(|_| is_current && state.trial().is_none()),
    };
    let has_answers = description.as_ref().is_ok_and(|found| found.has_answers);
    let is_rule_refused = view.settings().saved == state.rule
        && description.is_ok()
        && !has_answers
        && matches!(view.recipe(), Err(Missing::Refused(_)));
    use_effect_with((is_rule_refused, state.rule.clone()), |&(is_refused, _)| {
        OpenScores::change(|state| state.is_rule_refused = is_refused)
    });
    let has_labels = description.as_ref().is_ok_and(|found| found.judged_rows > 0);
    let advised = if has_labels {
        view.verdict().ok().map(Verdict::rule)
    } else {
        description.is_ok().then_some(NamedRule::HALF)
    };
    use_effect_with((advised, recommended.setter()), |(advised, recommended)| {
        recommended.set(*advised)
    });

    let report = view.votes().ok().filter(|_| has_answers);
    let vote = report
        .as_ref()
        .map(|report| settings.vote.unwrap_or(Vote::ALL[report.advised(settings.measure)]));
    use_effect_with((vote, voted.setter()), |(vote, voted)| voted.set(*vote));

    let decided = (*wants_labels && view.settings().wants_labels)
        .then(|| view.decided())
        .filter(|found| !matches!(found, Err(Missing::Pending)));
    let done = wants_labels.setter();
    use_effect_with(decided.is_some(), move |_| {
        let Some(decided) = decided else { return };
        decided.ok().and_then(|decided| take_home::download_labels(&decided));
        done.set(false);
    });
    let on_download = Callback::from(move |()| wants_labels.set(true));
    let on_more_rows = Callback::from(move |()| page_of_rows.set(*page_of_rows + 1));

    let shown = description.as_ref().ok().filter(|found| found.rows > 0 && doubt.is_none());
    let inputs = shown.map(|description| Inputs { view: &view, description, settings, on_edit });
    let voting = inputs
        .zip(report.as_deref())
        .map(|(inputs, report)| votes::Inputs { page: inputs, report });
    let inputs = inputs.filter(|_| !has_answers);
    let judged = inputs.filter(|_| has_labels);
    let content = html! {
        <>
            { example.notice() }
            <div class="problems">
                { sources::problem(&state, doubt.clone(), is_own, description.as_ref().is_ok_and(|found| found.rows > 0)) }
            </div>
            <div class="first-screen">
                { voting.map_or_else(|| verdict::view(judged, !is_own), votes::verdict) }
                <div class="opening-controls">
                    if framing.shows("sources") || shown.is_none() && is_own {
                        { sources::view(&state, settings, source.as_ref().map(|_| &description), doubt.is_some(), on_edit) }
                    }
                </div>
                if let (Some(voting), true) = (voting, framing.shows("bars")) {
                    { votes::bars(voting, framing) }
                } else if framing.shows("bars") && settings.recorded_set().is_none() {
                    { judged.map_or_else(rule_bars::what_a_rule_does, |inputs| rule_bars::view(inputs, framing)) }
                }
            </div>
            // Nothing after this comes or goes at this level, so the card keeps its state.
            { columns_card::view(&state, is_own, shown.map(|found| (&found.first_items[..], found.has_answers))) }
            <>
                { voting.map(|voting| votes::cards(voting, framing, &on_download)) }
                if let (Err(missing @ Missing::Refused(_)), false) = (description.clone(), is_own) { { missing.view() } }
                if let Some(inputs) = judged {
                    <>
                        { rules_card::view(inputs) }
                        { threshold_card::view(inputs, on_more_rows) }
                        { costs_card::view(inputs) }
                        { promise_card::view(inputs) }
                        <LabelsCard
                            description={inputs.description.clone()}
                            judged={view.judged(view.page_settings().labels_by)}
                            rule={settings.labels_by}
                            {on_edit}
                        />
                        { calibration_card::view(inputs) }
                        { ranking_card::view(inputs) }
                    </>
                }
                { inputs.map(|inputs| take_home::view(inputs, on_download.clone())) }
                { (!has_answers).then(|| guide::view(settings, on_edit)) }
                { (!framing.is_focused()).then(sources::formats) }
                if let Some(set) = example.set() {
                    <p class="hint credit">
                        { if settings.model == Model::Language { votes::credit(set, framing) } else { credit(set) } }
                    </p>
                }
            </>
        </>
    };
    status.is_busy |= example.is_waiting()
        || state.copying > 0
        || Shelf::Scores.has_earlier_work()
        || !status.is_stopped
            && (state.trial().is_some() || advised != *recommended || vote != *voted);
    // The tasks differ too much in length for a guess at the time left.
    status.seconds_left = None;
    shell(&visit, on_edit, framing, &status, content)
}

/// All files that the worker may need, and a number that changes with them.
fn attachment(own: &OpenScores, example: Option<&ExampleFiles>) -> (u32, Vec<web_sys::File>) {
    let (set, files) =
        example.map_or((0, &[][..]), |example| (1 + example.set as u32, &example.files));
    (3 * own.last_number + set, [&own.copies, files].concat())
}
