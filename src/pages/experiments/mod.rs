//! The Experiments page: one of the paper's studies, rerun, with a verdict on each of its claims.

mod charts;
mod claims_card;
mod controls;
mod results_card;
mod rows;
mod run;

use multilabel::experiments::{Picture, Study};

use self::charts::Charts;
use self::claims_card::ClaimsCard;
use self::controls::{Controls, Protocol};
use self::results_card::ResultsCard;
pub use self::rows::to_csv;
use self::run::{Run, Shared};
use super::page::shell;
use super::stage::use_framing;
use crate::charts::study_data::StudyData;
use crate::jobs::use_job;
use crate::pages::prelude::*;
use crate::settings::{Experiments, Framing, Tour, use_settings};

type OnEdit = Callback<Edit<Experiments>>;

#[component]
pub fn ExperimentsPage() -> Html {
    let (visit, on_edit) = use_settings::<Experiments>();
    let (settings, on_edit, framing) = (&visit.settings, &on_edit, &use_framing::<Experiments>());
    // Which number of labels is in view, and their names, make no difference to the work.
    let request = Experiments {
        at: Experiments::default().at,
        names: String::new(),
        ..Experiments::clone(settings)
    };
    let request = Rc::new(request);
    let (run, status) = use_job::<Run>(request.clone(), false);
    let run = Shared(run);
    run.keep();
    let current = if run.settings == *request { run.clone() } else { Shared::at_once(&request) };
    // The old picture stays up for new settings. Its verdicts do not, nor does another study's picture, or a refusal.
    let may_stay = run.settings.study == request.study && run.results.is_ok();
    let run = if may_stay { run } else { current.clone() };
    let findings = match &run.results {
        Ok(_) => html! {
            <>
                { framing.keep("charts", html! { <Charts run={run.clone()} at={settings.at} {on_edit} /> }) }
                { framing.keep("claims", html! { <ClaimsCard run={current} is_running={status.is_busy} /> }) }
                { framing.keep("results", html! { <ResultsCard run={run.clone()} /> }) }
            </>
        },
        Err(reason) => {
            html! {
                <p class="banner error" role="alert">{ format!("This cannot run: {reason}.") }</p>
            }
        }
    };
    let content = html! {
        <>
            <aside>
                { framing.keep("studies", study_links(settings, framing)) }
                { framing.keep("settings", html! { <Controls {settings} {on_edit} /> }) }
            </aside>
            <div class="findings">
                if framing.shows("question") {
                    <section class="card question">
                        <div>{ question(&run.settings) }<Protocol {settings} {on_edit} /></div>
                        <figure>{ run.picture.as_ref().map(|data| picture(data, &settings.names)) }</figure>
                        { card_menu("question") }
                    </section>
                }
                { findings }
            </div>
        </>
    };
    shell(&visit, on_edit, framing, &status, classes!("with-sidebar"), content)
}

impl Tour for Experiments {
    const PRESENTED: &[&str] = &["question", "charts"];

    fn names(&self) -> &str {
        &self.names
    }

    fn stops(&self) -> Vec<&'static str> {
        Study::all().map(|study| study.words().name).collect()
    }

    fn current_stop(&self) -> Option<usize> {
        Study::all().position(|study| study == self.study)
    }

    fn go_to_stop(&mut self, index: usize) {
        *self = self.for_study(Study::all().nth(index).unwrap_or(self.study));
    }
}

fn study_links(current: &Experiments, framing: &Framing) -> Html {
    html! {
        <nav class="card studies" aria-label="Experiments">
            for study in Study::all() {
                <a
                    href={framing.carry(current.for_study(study).to_link())}
                    aria-current={(study == current.study).then_some("page")}
                >
                    { study.words().name }
                </a>
            }
        </nav>
    }
}

fn question(settings: &Experiments) -> Html {
    let about = settings.study.words();
    let has_other_noise = settings.noise != Experiments::of(settings.study).noise;
    html! {
        <>
            <h2>{ about.question }</h2>
            <p>
                { has_other_noise.then_some("With the source's noise, which you have changed: ") }
                { about.data }
                { " " }
                <span class="hint">{ about.source }</span>
            </p>
        </>
    }
}

fn picture(picture: &Rc<Picture>, names: &str) -> Html {
    let (description, legend) = match **picture {
        Picture::Sample(..) => (
            "One training set, with a picture for each of its first labels",
            html! {
                <>
                    <span>
                        <i class="key dot relevant" />
                        { "has the tag" }
                        <i class="key dot hollow irrelevant" />
                        { "lacks it" }
                    </span>
                    <span><i class="key ring thin" />{ "flipped by noise" }</span>
                    <span><i class="key dashed" />{ "true boundary" }</span>
                </>
            },
        ),
        Picture::Distribution(_) => (
            "One random distribution, as a bar for each label set",
            html! { "One of the random distributions" },
        ),
    };
    html! {
        <>
            <Figure<StudyData>
                class="study-data"
                chart={Rc::new(StudyData(picture.clone(), Tags::new(names)))}
                title="The study's data"
                {description}
            />
            <figcaption class="legend">{ legend }</figcaption>
        </>
    }
}
