//! The scenes with many photos, and the two methods that learn from them.

use multilabel::methods::Method;
use multilabel::synthetic::{Noise, World};
use tasks::{Answer, Task, TrainingPoint};

use super::Choices;
use super::one_photo::{TAG_COUNT, in_a_block, said_by, usual_crowd};
use super::stage::{Context, Scene, TALL, Tagger, placed};
use crate::browser::sin_cos;
use crate::charts::decision_map::MapChart;
use crate::jobs::Plan;
use crate::pages::crowd::SIZE;
use crate::pages::frame::{Frame, answer};
use crate::pages::prelude::*;
use crate::settings::Playground;

const CENTRE: [f64; 2] = [50.0, 55.0];
const RADIUS: f64 = 34.0;
/// A narrower slice has no room for its photo.
const LEAST_DEGREES: f64 = 22.0;

/// The playground's defaults, at the story's own angle and sample.
#[derive(Clone, PartialEq)]
pub struct Machines {
    world: Playground,
    is_wanted: bool,
}

impl Machines {
    pub fn new(&Choices { angle, seed, .. }: &Choices, is_wanted: bool) -> Self {
        Self { world: Playground { angle, seed, ..Playground::default() }, is_wanted }
    }
}

impl Plan for Machines {
    type Task = Task;

    fn leading_tasks(&self) -> Vec<Task> {
        let of_methods = self
            .world
            .compared()
            .into_iter()
            .flat_map(|method| [self.world.score_task(method), self.world.map_task(method)]);
        [self.world.truth_task()].into_iter().chain(of_methods).filter(|_| self.is_wanted).collect()
    }

    fn other_tasks(&self) -> Vec<Task> {
        Vec::new()
    }
}

impl Frame<Machines> {
    fn truth(&self) -> Result<Rc<tasks::Truth>, Missing> {
        answer!(self, self.settings().world.truth_task(), Answer::Truth)
    }

    fn map(&self, method: Method) -> Result<Rc<tasks::DecisionMap>, Missing> {
        answer!(self, self.settings().world.map_task(method), Answer::Map)
    }

    fn score(&self, method: Method) -> Result<Rc<tasks::Score>, Missing> {
        answer!(self, self.settings().world.score_task(method), Answer::Score)
    }
}

fn standing_by(props: Html) -> Scene {
    Scene { taggers: in_a_block([12.5, 93.0], 4, 3.0, &said_by(&usual_crowd())), props }
}

/// The disk in slices by what its photos really show, with one such photo beside each slice.
fn slices(&Playground { angle, shape, domain, .. }: &Playground) -> Html {
    let world = Noise::new(TAG_COUNT, 0.0, 0.0)
        .and_then(|noise| World::new(angle, shape, domain, noise))
        .expect("the slider's range is valid");
    // As the style sheet counts degrees: clockwise from the top.
    let mut edges: Vec<f64> = (0..2 * TAG_COUNT)
        .map(|edge| {
            (180.0 * (edge % 2) as f64 - angle * (edge / 2) as f64 / (TAG_COUNT - 1) as f64)
                .rem_euclid(360.0)
        })
        .collect();
    tiny_sort::stable::sort_by(&mut edges, f64::total_cmp);
    edges.push(360.0);
    let (mut stops, mut photos) = (Vec::new(), Vec::new());
    for ends in edges.windows(2) {
        let (right, up) = sin_cos(f64::midpoint(ends[0], ends[1]).to_radians());
        let shown = world.clean_labels([right, up]);
        stops.push(format!(
            "{} {}deg {}deg",
            colours::css(colours::of_set(&shown)),
            ends[0],
            ends[1]
        ));
        let corner = [CENTRE[0] + 42.0 * right - 8.0, CENTRE[1] - 45.0 * up - 5.5, 16.0];
        photos.extend(
            (ends[1] - ends[0] >= LEAST_DEGREES)
                .then(|| placed("", corner, Photo::clear(&shown, [right, up]).view())),
        );
    }
    let disk = html! { <div class="disk" style={format!("background:conic-gradient({})", stops.join(","))} /> };
    html! { <>{ placed("", [CENTRE[0] - RADIUS, CENTRE[1] - RADIUS, 2.0 * RADIUS], disk) }{ for photos }</> }
}

pub fn many_photos(Context { machines, .. }: &Context) -> Scene {
    let truth = match machines.truth() {
        Ok(truth) => truth,
        Err(missing) => return standing_by(missing.view()),
    };
    let tagger = |TrainingPoint { x, set, .. }: &TrainingPoint| Tagger {
        at: [
            CENTRE[0] + (RADIUS - 1.5) * x[0] - 1.5,
            CENTRE[1] - (RADIUS - 1.5) * x[1] - 1.5 * TALL,
        ],
        width: 3.0,
        colour: Some(colours::of_set(set)),
        is_faded: false,
    };
    Scene {
        taggers: truth.sample.iter().take(SIZE).map(tagger).collect(),
        props: slices(&machines.settings().world),
    }
}

pub fn two_machines(Context { machines, tags, framing, .. }: &Context) -> Scene {
    let world = &machines.settings().world;
    let side = |side: usize| {
        let [method, other] = [side, 1 - side].map(|side| world.compared()[side]);
        let chart = MapChart {
            truth: machines.truth()?,
            map: machines.map(method)?,
            domain: world.domain,
            tags: Rc::clone(tags),
            has_scores: true,
            has_true_boundaries: false,
            fading: None,
        };
        let (own, other, colour) = (
            machines.score(method)?.evaluation.risks,
            machines.score(other)?.evaluation.risks,
            colours::of_method(method),
        );
        let bar = |(name, own, other): (&'static str, f64, f64)| Bar {
            name: name.into(),
            parts: vec![(own, (own < other).then_some(colour))],
            value: percent(own, 0),
            is_best: own < other,
            ..Bar::default()
        };
        let bars = [
            ("Tags wrong", own.hamming, other.hamming),
            ("Answers wrong", own.subset, other.subset),
        ]
        .map(bar);
        let description = chart.description();
        let content = html! {
            <>
                <p>{ coloured(colour, method.about().family.words().gist) }</p>
                <Figure<MapChart> class="round" chart={Rc::new(chart)} title={format!("The story's map of {}", method.words().short_name)} {description} />
                { bar_chart("stacked", bars.into(), framing) }
            </>
        };
        Ok(placed("machine", [52.0 * side as f64, 2.0, 48.0], content))
    };
    standing_by((0..2).map(side).collect::<Result<Html, Missing>>().unwrap_or_else(Missing::view))
}
