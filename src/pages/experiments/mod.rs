//! The Experiments page: one of the paper's studies, rerun, with a verdict on each of its claims.

mod charts;
mod claims_card;
mod controls;
mod results_card;
mod rows;
mod run;

use multilabel::experiments::{Picture, Study};

use self::charts::{BothAtOnce, Curves};
use self::claims_card::{ClaimsCard, verdict};
use self::controls::{Controls, Departure, protocol};
use self::results_card::ResultsCard;
pub use self::rows::to_csv;
use self::run::{Run, Shared};
use super::page::shell;
use super::stage::use_page_framing;
use crate::charts::study_data::StudyData;
use crate::jobs::use_job;
use crate::pages::prelude::*;
use crate::settings::go_to;
use crate::settings::{Experiments, Framing, Tour, use_settings};

type OnEdit = Callback<Edit<Experiments>>;

#[component]
pub fn ExperimentsPage() -> Html {
    let (visit, on_edit) = use_settings::<Experiments>();
    let (settings, on_edit, framing) =
        (&visit.settings, &on_edit, &use_page_framing::<Experiments>());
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
    let is_presented = framing.present && framing.names("verdict");
    let content = html! {
        <>
            <div class="first-screen">
                <Opening
                    question={run.settings.study.words().question()}
                    answer={Html::from(run.settings.study.words().answer())}
                >
                    <p>{ run.settings.study.words().reason() }</p>
                    <p><b>{ verdict(&current, status.is_busy) }</b></p>
                    <Departure {settings} {on_edit} />
                </Opening>
                <div class="opening-controls">
                    if framing.shows("studies") && !framing.hides_control("buttons") {
                        { study_picker(settings, framing) }
                    }
                    <Drawer>
                        <Controls {settings} {on_edit} />
                    </Drawer>
                </div>
                if let Err(reason) = &run.results {
                    <p class="banner error" role="alert">{ say!(experiments::this_cannot_run_reason, reason) }</p>
                } else if framing.shows("charts") {
                    <Curves run={run.clone()} at={settings.at} {on_edit} />
                }
            </div>
            <ClaimsCard run={current} is_running={status.is_busy} />
            if !framing.hides("pareto") && !is_presented { <BothAtOnce run={run.clone()} at={settings.at} {on_edit} /> }
            <Card name="question" title={say!(experiments::which_data_methods_tested)} class="question">
                <div>{ question(&run.settings, framing) }<p class="hint">{ protocol(settings) }</p></div>
                <figure>{ run.picture.as_ref().map(|data| picture(data, &settings.names)) }</figure>
            </Card>
            <ResultsCard {run} />
        </>
    };
    shell(&visit, on_edit, framing, &status, content)
}

impl Tour for Experiments {
    const PRESENTED: &[&str] = &["verdict", "charts"];

    fn names(&self) -> &str {
        &self.names
    }

    fn stops(&self) -> Vec<&'static str> {
        Study::all().map(|study| study.words().name()).collect()
    }

    fn current_stop(&self) -> Option<usize> {
        Study::all().position(|study| study == self.study)
    }

    fn go_to_stop(&mut self, index: usize) {
        *self = self.for_study(Study::all().nth(index).unwrap_or(self.study));
    }
}

fn study_picker(current: &Experiments, framing: &Framing) -> Html {
    let links: Vec<String> =
        Study::all().map(|study| framing.carry(current.for_study(study).to_link())).collect();
    let options: Vec<AttrValue> = Study::all().map(|study| study.words().name().into()).collect();
    html! {
        <label class="picker">
            <b>{ say!(experiments::experiment) }</b>
            <Picker
                name={say!(experiments::experiment)}
                {options}
                chosen={current.current_stop().unwrap_or(0)}
                on_pick={move |picked: usize| go_to(&links[picked])}
            />
        </label>
    }
}

fn question(settings: &Experiments, framing: &Framing) -> Html {
    let about = settings.study.words();
    let has_other_noise = settings.noise != Experiments::of(settings.study).noise;
    html! {
        <>
            <h3 hidden={framing.shows("verdict")}>{ about.question() }</h3>
            <p>
                { has_other_noise.then_some(and_space(say!(experiments::with_source_noise_which))) }
                { about.data() }
                { " " }
                <span class="hint">{ about.source() }</span>
            </p>
        </>
    }
}

fn picture(picture: &Rc<Picture>, names: &str) -> Html {
    let (description, legend) = match **picture {
        Picture::Sample(..) => (
            say!(experiments::one_training_set_with),
            html! {
                <>
                    <span>
                        <i class="key dot relevant" />
                        { say!(common::has_the_tag) }
                        <i class="key dot hollow irrelevant" />
                        { say!(common::lacks_it) }
                    </span>
                    <span><i class="key ring thin" />{ say!(common::flipped_by_noise) }</span>
                    <span><i class="key dashed" />{ say!(common::true_boundary) }</span>
                </>
            },
        ),
        Picture::Distribution(_) => (
            say!(experiments::one_random_distribution_as),
            html! { say!(experiments::one_random_distributions) },
        ),
    };
    html! {
        <>
            <Figure<StudyData>
                class="study-data"
                chart={Rc::new(StudyData(picture.clone(), Tags::new(names)))}
                title={say!(experiments::the_study_data)}
                {description}
            />
            <figcaption class="legend">{ legend }</figcaption>
        </>
    }
}
