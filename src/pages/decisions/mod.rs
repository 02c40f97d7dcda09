//! The Decisions page: any model's scores, and the rule that is best for a measure.

mod calibration_card;
mod costs_card;
mod desk;
mod guide;
mod inquiry;
mod labels_card;
mod measures;
mod ranking_card;
mod rules_card;
mod sources;
mod take_home;
mod threshold_card;
mod verdict;

use std::mem::discriminant;
use std::rc::Rc;

use multilabel::corpus::{Question, Refusal};
use multilabel::decision::NamedRule;
use tasks::{ScoreFiles, ScoreSource, Verdict};
use yew::prelude::*;

pub(super) use self::desk::Desk;
use self::inquiry::{Inquiry, View};
use self::labels_card::LabelsCard;
use super::comparing::banking_credit;
use super::frame::{Frame, Missing};
use super::page::shell;
use super::stage::use_framing;
use crate::jobs::{Answers, use_job};
use crate::settings::{Decisions, Edit, Gesture, Scores, use_settings};
use crate::widgets::use_dropped;

type OnEdit = Callback<Edit<Decisions>>;

/// What a card needs. The settings are the controls', and may be newer than the view's.
#[derive(Clone, Copy)]
struct Card<'a> {
    view: &'a View,
    description: &'a Rc<tasks::Description>,
    settings: &'a Decisions,
    on_edit: &'a OnEdit,
}

impl Card<'_> {
    fn control(self, field: &'static crate::settings::Field<Decisions>) -> Html {
        crate::widgets::setting_control(field, self.settings, self.on_edit)
    }
}

#[hook]
fn use_desk() -> Desk {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        Desk::change(|desk| desk.on_change = Callback::from(move |()| redraw.force_update()));
        || Desk::change(|desk| desk.on_change = Callback::noop())
    });
    Desk::now()
}

#[component]
pub fn DecisionsPage() -> Html {
    let (visit, on_edit) = use_settings::<Decisions>();
    let (settings, on_edit, framing) = (&visit.settings, &on_edit, &use_framing::<Decisions>());
    let (desk, is_own) = (use_desk(), settings.set == Scores::Own);
    use_dropped(sources::on_drop(is_own));
    let (recommended, page_of_rows, wants_labels) =
        (use_state_eq(|| None), use_state(|| 0), use_state_eq(|| false));
    let source = match settings.set {
        Scores::Banking => Some(ScoreSource::Banking(settings.ridge)),
        Scores::Own => (desk.open != ScoreFiles::default())
            .then(|| ScoreSource::Files(desk.open.clone(), desk.rule.clone())),
    };
    let inquiry = Inquiry {
        settings: settings.clone(),
        source: source.clone(),
        trial: desk.trial().cloned(),
        saved: desk.rule.clone(),
        recommended: *recommended,
        page_of_rows: *page_of_rows,
        wants_labels: *wants_labels,
        copies: (desk.last_number, desk.copies.clone()),
    };
    let (run, mut status) =
        use_job::<Answers<Inquiry>>(Rc::new(inquiry), visit.gesture != Gesture::Jump);
    let view = Frame(run);

    let tried = view.trial_outcome().filter(|_| view.settings().trial.as_ref() == desk.trial());
    use_effect_with((tried, on_edit.clone()), move |(tried, on_edit)| {
        let Some(outcome) = tried.clone() else { return };
        if outcome.is_ok() && !is_own {
            on_edit.emit(Edit::jump(|settings: &mut Decisions| settings.set = Scores::Own));
        }
        Desk::change(|desk| desk.settle(outcome));
    });

    // The old results stay up for a moment after a change, but never under a link to other scores.
    let is_current =
        view.settings().source.as_ref().map(discriminant) == source.as_ref().map(discriminant);
    let description = view
        .description()
        .and_then(|found| if is_current { Ok(found) } else { Err(Missing::Pending) });
    let doubt = match &desk.refusal {
        Some(Refusal::Doubt(question)) => Some(Question::clone(question)),
        Some(Refusal::Fault(_)) => None,
        None => view.doubt().filter(|_| is_current && desk.trial().is_none()),
    };
    let is_rule_refused = view.settings().saved == desk.rule
        && description.is_ok()
        && matches!(view.recipe(), Err(Missing::Refused(_)));
    use_effect_with((is_rule_refused, desk.rule.clone()), |&(is_refused, _)| {
        Desk::change(|desk| desk.is_rule_refused = is_refused)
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

    let findings = description.as_ref().ok().filter(|found| found.rows > 0 && doubt.is_none()).map(
        |description| {
            let card = Card { view: &view, description, settings, on_edit };
            let labels = html! {
                <LabelsCard
                    description={description.clone()}
                    judged={view.judged(view.page_settings().labels_by)}
                    rule={settings.labels_by}
                    {on_edit}
                />
            };
            html! {
                <>
                    if has_labels {
                        <>
                            { framing.keep("verdict", verdict::view(card)) }
                            { framing.keep("rules", rules_card::view(card)) }
                            { framing.keep("curves", threshold_card::view(card, on_more_rows)) }
                            { framing.keep("costs", costs_card::view(card)) }
                            { framing.keep("labels", labels) }
                            { framing.keep("calibration", calibration_card::view(card)) }
                            { framing.keep("ranking", ranking_card::view(card)) }
                        </>
                    }
                    { framing.keep("export", take_home::view(card, on_download)) }
                </>
            }
        },
    );
    let is_bare = findings.is_none();
    let content = html! {
        <>
            <div class="problems">{ sources::problem(&desk, doubt.clone(), is_own, description.as_ref().is_ok_and(|found| found.rows > 0)) }</div>
            if framing.shows("sources") || is_bare && is_own { { sources::view(&desk, settings, source.as_ref().map(|_| &description), doubt.is_some(), on_edit) } }
            if let Some(findings) = findings { { findings } } else if !is_own { if let Err(missing) = description { { missing.view() } } }
            { framing.keep("guide", guide::view(settings, on_edit)) }
            if !is_own { <p class="hint credit">{ banking_credit() }</p> }
        </>
    };
    status.is_busy |= desk.copying > 0
        || !status.is_stopped && (desk.trial().is_some() || advised != *recommended);
    // The tasks differ too much in length for a guess at the time left.
    status.seconds_left = None;
    shell(&visit, on_edit, framing, &status, Classes::new(), content)
}
