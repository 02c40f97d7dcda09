//! The Data page: the paper's benchmarks, and the same questions asked of the visitor's own files.

mod analysis;
mod columns_card;
mod controls;
mod dependence_card;
mod dropping;
mod files;
mod opening;
mod paper_card;
mod predictions_card;
mod problems;
mod results_card;
mod summary_card;

use yew::prelude::*;

use self::analysis::{Analysis, View};
use self::columns_card::ColumnsCard;
use self::controls::{Controls, Sources};
use self::dependence_card::DependenceCard;
use self::dropping::{files_in, use_drop};
use self::opening::use_opening;
use self::paper_card::PaperCard;
use self::predictions_card::PredictionsCard;
use self::results_card::ResultsCard;
use self::summary_card::SummaryCard;
use super::page::shell;
use super::stage::use_framing;
use crate::jobs::use_job;
use crate::settings::{Data, Edit, use_settings};

type OnEdit = Callback<Edit<Data>>;

/// What a card needs.
#[derive(PartialEq, Properties)]
pub struct CardProps {
    view: View,
    on_edit: OnEdit,
}

#[component]
pub fn DataPage() -> Html {
    let (visit, on_edit) = use_settings::<Data>();
    let (settings, on_edit, framing) = (&visit.settings, &on_edit, &use_framing::<Data>());
    let opening = use_opening(settings.set, on_edit);
    let (run, status) =
        use_job::<Analysis>((opening.inspector.loaded.clone(), settings.clone()).into(), false);
    use_drop(opening.open.reform(|files| (files, false)));

    let view = run.job.loaded.clone().map(|loaded| View { run: run.clone(), loaded });
    let inspector = &opening.inspector;
    let columns = inspector.choice.clone().zip(inspector.outcome.clone().and_then(Result::ok));
    let columns = columns.or_else(|| {
        inspector.loaded.as_ref().map(|loaded| (loaded.choice.clone(), loaded.inspection.clone()))
    });
    let content = html! {
        <>
            <aside>
                { framing.keep("sources", html! { <Sources set={settings.set} open={&opening.open} {on_edit} /> }) }
                { framing.keep("settings", html! { <Controls {settings} {on_edit} /> }) }
            </aside>
            <div class="findings">
                <div class="problems">{ problems::view(&opening) }</div>
                <div class="findings">
                    if let Some(view) = view.clone() {
                        { framing.keep("summary", html! { <SummaryCard {view} {on_edit} /> }) }
                    } else if columns.is_none() {
                        { introduction(opening.is_waiting || opening.status.is_busy) }
                    }
                </div>
                <div class="findings">
                    if let Some((choice, inspection)) = columns {
                        { framing.keep("columns", html! { <ColumnsCard
                            key={choice.files.id}
                            choice={choice.clone()}
                            {inspection}
                            choose={&opening.choose}
                        /> }) }
                    }
                </div>
                if let Some(view) = view {
                    <>
                        { framing.keep("dependence", html! { <DependenceCard view={view.clone()} {on_edit} /> }) }
                        { framing.keep("paper", html! { <PaperCard view={view.clone()} {on_edit} /> }) }
                        { framing.keep("results", html! { <ResultsCard view={view.clone()} {on_edit} /> }) }
                        { framing.keep("predictions", html! { <PredictionsCard {view} open={&opening.open} {on_edit} /> }) }
                    </>
                }
            </div>
        </>
    };
    let mut status = opening.status.and(status);
    status.is_busy |= opening.is_waiting;
    // The tasks differ too much in length for a guess at the time left.
    status.seconds_left = None;
    shell(&visit, on_edit, framing, &status, classes!("with-sidebar"), content)
}

fn introduction(is_loading: bool) -> Html {
    html! {
        <section class="card introduction">
            <h2>
                { if is_loading { "Opening…" } else { "Are your labels dependent, and which method should you use?" } }
            </h2>
            <p>
                { "Drop a file anywhere on this page. You learn which labels go together over all rows, which \
                   do so even for the same features, and which method does best for each loss. The file \
                   never leaves your browser." }
            </p>
            <ul>
                <li>
                    { "CSV or TSV, with a column for each label (0/1, yes/no, true/false) or one column of tags" }
                </li>
                <li>{ "ARFF, dense or sparse, with MULAN's XML file or MEKA's -C" }</li>
                <li>{ "LIBSVM's multi-label format" }</li>
            </ul>
            <p class="hint">
                { "One file, or a training and a test file. Up to 100 MB, 200,000 rows, 20,000 features and 1,000 \
                   labels. No file at hand? Try the example, or one of the paper's four benchmarks." }
            </p>
        </section>
    }
}
