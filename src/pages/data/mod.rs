//! The Data page: the paper's benchmarks, and the same questions asked of the visitor's own files.

mod analysis;
mod conditions;
mod controls;
mod dependence_card;
mod first_screen;
mod label_results;
mod paper_card;
mod predicting;
mod predictions_card;
mod results_card;
mod saved_tagger_card;
mod sending;
mod single_task;
mod summary_card;
mod summary_lines;
mod take_home_card;
mod talk_card;
mod workload;

use self::analysis::{Analysis, View};
use self::controls::{Controls, Sources};
use self::dependence_card::DependenceCard;
use self::paper_card::PaperCard;
use self::predicting::use_predictions;
use self::predictions_card::PredictionsCard;
use self::results_card::{AdviceCard, ResultsCard};
use self::summary_card::SummaryCard;
use self::talk_card::TalkCard;
use super::page::shell;
use super::stage::use_page_framing;
use crate::jobs::use_job;
use crate::pages::own_files::problems::Asking;
use crate::pages::own_files::{
    Choice, ColumnsCard, FilesCard, Loaded, problems, remarks, use_drop, use_opening,
};
use crate::pages::prelude::*;
use crate::settings::{Data, use_settings};

type OnEdit = Callback<Edit<Data>>;

/// What a card needs.
#[derive(PartialEq, Properties)]
pub struct CardProps {
    view: View,
    on_edit: OnEdit,
    choose: Callback<Choice>,
}

#[component]
pub fn DataPage() -> Html {
    let (visit, on_edit) = use_settings::<Data>();
    let (settings, on_edit, framing) = (&visit.settings, &on_edit, &use_page_framing::<Data>());
    let go_to = on_edit.reform(|set| {
        Edit::jump(move |settings: &mut Data| (settings.set, settings.talk) = (set, false))
    });
    let opening = use_opening(settings.set, go_to);
    let (run, status) =
        use_job::<Analysis>((opening.loaded.clone(), settings.clone()).into(), false);
    let (actions, choose) = (&opening.actions, &opening.actions.choose);
    use_drop(actions.open.clone());

    // The old results stay up for a moment after a change, but never under a link to other data.
    let is_current =
        |loaded: &Rc<Loaded>| opening.loaded.is_some() && loaded.choice.files.set == settings.set;
    let view =
        run.job.loaded.clone().filter(is_current).map(|loaded| View { run: run.clone(), loaded });
    let (predicted, predicting) = use_predictions(view.as_ref());
    let (to_decisions, sending) = sending::use_sending(view.as_ref(), framing);
    let is_draft = opening.attempt.as_ref().is_some_and(|attempt| attempt.draft.is_some());
    let content = html! {
        <>
            <div class="problems">{ problems::view(&opening, false) }</div>
            <div class="problems">
                { view.as_ref().filter(|_| !is_draft).map(|view| doubt_on_features(&view.loaded, choose)) }
            </div>
            <div class="first-screen">
                <first_screen::Question view={view.clone()} is_opening={opening.is_waiting} {is_draft} />
                <div class="opening-controls">
                    if framing.shows("sources") {
                        <Sources set={settings.set} has_own={opening.has_own} open={&actions.open} {on_edit} />
                    }
                    <Drawer>
                        <Controls {settings} {on_edit} />
                    </Drawer>
                </div>
                <first_screen::Picture view={view.clone()} />
            </div>
            <div class="cards">if let Some(view) = view.clone().filter(|_| !is_draft) { <AdviceCard {view} /> }</div>
            <div class="cards">
                if let Some((choice, inspection)) = opening.shown.clone() {
                    <FilesCard {choice} {inspection} actions={actions.clone()} />
                } else {
                    { first_screen::formats() }
                }
            </div>
            <div class="cards">
                if let Some((choice, inspection)) = opening.shown.clone() {
                    <ColumnsCard key={choice.files.id} choice={choice.clone()} {inspection} {choose} />
                }
            </div>
            if let Some(view) = view {
                <>
                    <SummaryCard view={view.clone()} {on_edit} {choose} />
                    <DependenceCard view={view.clone()} {on_edit} {choose} />
                    <PaperCard view={view.clone()} {on_edit} {choose} />
                    <TalkCard view={view.clone()} {on_edit} {choose} />
                    <ResultsCard view={view.clone()} {to_decisions} />
                    <PredictionsCard
                        view={view.clone()}
                        {predicted}
                        problem={problems::view(&opening, true)}
                        actions={actions.clone()}
                        {on_edit}
                    />
                    <take_home_card::TakeHomeCard {view} {on_edit} />
                </>
            }
            <saved_tagger_card::SavedTaggerCard/>
        </>
    };
    let mut status = opening.status.and(status).and(predicting).and(sending);
    status.is_busy |= opening.is_waiting;
    shell(&visit, on_edit, framing, &status, content)
}

fn doubt_on_features(loaded: &Loaded, choose: &Callback<Choice>) -> Html {
    let Some(question) = loaded.summary.doubt.clone() else { return nothing() };
    let key = question.text.in_words();
    html! { <Asking {key} {question} on_answer={remarks::on_answer(&loaded.choice, choose)} /> }
}
