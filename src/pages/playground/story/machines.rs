//! The scenes with many photos, and the two methods that learn from them.

use multilabel::LabelSet;
use multilabel::methods::Method;
use multilabel::synthetic::{Noise, World};
use tasks::{Answer, DrawnPoint, Task};

use super::Choices;
use super::one_photo::{TAG_COUNT, all_answers, in_a_block, said_by, usual_crowd};
use super::stage::{Context, Scene, TALL, Tagger, path, placed};
use crate::browser::sin_cos;
use crate::charts::decision_map::MapChart;
use crate::jobs::Plan;
use crate::pages::crowd::SIZE;
use crate::pages::frame::{Frame, answer};
use crate::pages::playground::pareto_card::stem;
use crate::pages::prelude::*;
use crate::settings::Playground;

const CENTRE: [f64; 2] = [50.0, 55.0];
const RADIUS: f64 = 34.0;
/// The style sheet leaves this much room for the names above the two maps.
const MAPS_TOP: f64 = 12.0;
/// A narrower slice has no room for its photo.
const LEAST_DEGREES: f64 = 22.0;

/// The playground's defaults, at the story's own angle and sample.
#[derive(Clone, PartialEq)]
pub struct Machines {
    pub world: Playground,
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
}

impl Frame<Machines> {
    pub(super) fn truth(&self) -> Result<Rc<tasks::Truth>, Missing> {
        answer!(self, self.settings().world.truth_task(), Answer::Truth)
    }

    pub(super) fn map(&self, method: Method) -> Result<Rc<tasks::DecisionMap>, Missing> {
        answer!(self, self.settings().world.map_task(method), Answer::Map)
    }

    fn score(&self, method: Method) -> Result<Rc<tasks::Score>, Missing> {
        answer!(self, self.settings().world.score_task(method), Answer::Score)
    }
}

pub fn standing_by(missing: Missing) -> Scene {
    let taggers = in_a_block([12.5, 93.0], 4, 3.0, &said_by(&usual_crowd()));
    Scene { taggers, props: missing.view() }
}

/// A tagger who stands on their photo, in a map with this centre and radius.
fn on_map(point: &DrawnPoint, centre: [f64; 2], radius: f64, width: f64) -> Tagger {
    let ([right, up], half) = (point.place(), width / 2.0);
    Tagger {
        at: [
            centre[0] + (radius - half) * right - half,
            centre[1] - (radius - half) * up - half * TALL,
        ],
        width,
        colour: Some(colours::of_set(&point.set)),
        is_faded: false,
    }
}

/// The place at this distance from the disk's centre, so many degrees clockwise from the top.
fn around(degrees: f64, distance: f64) -> [f64; 2] {
    let (right, up) = sin_cos(degrees.to_radians());
    [CENTRE[0] + distance * right, CENTRE[1] - distance * up]
}

/// Where a tag's boundary leaves the disk, in degrees clockwise from the top.
fn boundary(angle: f64, label: usize) -> f64 {
    -angle * label as f64 / (TAG_COUNT - 1) as f64
}

/// The world in which taggers say what a photo really shows.
pub fn without_mist(&Playground { angle, shape, domain, .. }: &Playground) -> World {
    Noise::new(TAG_COUNT, 0.0, 0.0)
        .and_then(|noise| World::new(angle, shape, domain, noise))
        .expect("the slider's range is valid")
}

/// The disk in slices by what its photos really show. `name` takes that, and the middle of its slice in degrees.
fn slices(settings: &Playground, name: impl Fn(&LabelSet, f64) -> Html) -> Html {
    let (world, angle) = (without_mist(settings), settings.angle);
    let mut edges: Vec<f64> = (0..2 * TAG_COUNT)
        .map(|edge| (180.0 * (edge % 2) as f64 + boundary(angle, edge / 2)).rem_euclid(360.0))
        .collect();
    tiny_sort::stable::sort_by(&mut edges, f64::total_cmp);
    edges.push(360.0);
    let (mut stops, mut names) = (Vec::new(), Vec::new());
    for ends in edges.windows(2) {
        let middle = f64::midpoint(ends[0], ends[1]);
        let shown = world.clean_labels(sin_cos(middle.to_radians()).into());
        stops.push(format!(
            "{} {}deg {}deg",
            colours::css(colours::of_set(&shown)),
            ends[0],
            ends[1]
        ));
        names.extend((ends[1] - ends[0] >= LEAST_DEGREES).then(|| name(&shown, middle)));
    }
    let disk = html! { <div class="disk" style={format!("background:conic-gradient({})", stops.join(","))} /> };
    html! { <>{ placed("", [CENTRE[0] - RADIUS, CENTRE[1] - RADIUS, 2.0 * RADIUS], disk) }{ for names }</> }
}

fn photo_of_slice(shown: &LabelSet, degrees: f64) -> Html {
    let (right, up) = sin_cos(degrees.to_radians());
    let corner = [CENTRE[0] + 42.0 * right - 8.0, CENTRE[1] - 45.0 * up - 5.5, 16.0];
    placed("", corner, Photo::clear(shown, [right, up]).view())
}

/// Each tagger on their own photo, changed by `look`.
fn on_the_disk(machines: &Frame<Machines>, look: fn(Tagger) -> Tagger, props: Html) -> Scene {
    machines.truth().map_or_else(standing_by, |truth| {
        let taggers =
            truth.sample.iter().take(SIZE).map(|point| on_map(point, CENTRE, RADIUS, 3.0));
        Scene { taggers: taggers.map(look).collect(), props }
    })
}

pub fn many_photos(Context { machines, .. }: &Context) -> Scene {
    let props = html! {
        <>
            { slices(&machines.settings().world, photo_of_slice) }
            { placed("hint", [0.0, 0.0, 28.0], say!(story::slice_shows_what_really)) }
        </>
    };
    on_the_disk(machines, |tagger| Tagger { colour: None, ..tagger }, props)
}

pub fn three_lines(Context { machines, tags, .. }: &Context) -> Scene {
    let world = &machines.settings().world;
    let ends = |label| [0.0, 180.0].map(|end| around(boundary(world.angle, label) + end, RADIUS));
    let [[x1, y1], [x2, y2]] = [0.0, -world.angle].map(|degrees| around(degrees, 22.0));
    let [x, y] = around(-world.angle / 2.0, 22.0);
    let side_with = |label: usize| {
        let turn = boundary(world.angle, label);
        // The icons stand at different distances, since the lines can coincide.
        let [x, y] = around(turn + 180.0, RADIUS - 4.0 - 7.5 * label as f64);
        let alone = LabelSet::from_fn(TAG_COUNT, |other| other == label);
        let sign = html! {
            <b class="tags" style={format!("rotate:{turn}deg")}>{ answer_icons(&alone, tags) }{ "→" }</b>
        };
        placed("pills centred", [x - 8.0, y - 2.8, 16.0], sign)
    };
    let props = html! {
        <>
            { slices(world, photo_of_slice) }
            <svg viewBox="0 0 100 110" aria-hidden="true">
                { for (0..TAG_COUNT).map(|label| path("front", ends(label))) }
                <path class="ring" d={format!("M{x1:.1} {y1:.1}A22 22 0 0 0 {x2:.1} {y2:.1}")} />
            </svg>
            { for (0..TAG_COUNT).map(side_with) }
            { placed("pills centred", [x - 7.0, y - 3.0, 14.0], html! { <b class="tags">{ format!("{}°", world.angle) }</b> }) }
        </>
    };
    on_the_disk(machines, |tagger| Tagger { colour: None, is_faded: true, ..tagger }, props)
}

pub fn their_answers(Context { machines, tags, .. }: &Context) -> Scene {
    let key = html! {
        for answer in all_answers() {
            <span>{ swatch(colours::of_set(&answer)) }{ answer_icons(&answer, tags) }</span>
        }
    };
    let mirage = Photo {
        things: vec![0.0, 0.45],
        mist: vec![0.0, 0.6],
        ..Photo::glance(&LabelSet::none(TAG_COUNT))
    };
    let content = |shown: &LabelSet, degrees| {
        let [x, y] = around(degrees, RADIUS + 7.0);
        placed("pills centred", [x - 9.0, y - 2.8, 18.0], answer_icons(shown, tags))
    };
    let props = html! {
        <>
            { slices(&machines.settings().world, content) }
            { placed("", [0.0, 0.0, 20.0], mirage.view()) }
            { placed("", [22.0, 0.0, 78.0], rich!(story::mist_can_look_like, tag = chip(tags, 1))) }
            { placed("colour-key", [2.0, 100.0, 96.0], key) }
        </>
    };
    on_the_disk(machines, |tagger| tagger, props)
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
            (say!(common::tags_wrong), own.hamming, other.hamming),
            (say!(common::answers_wrong), own.subset, other.subset),
        ]
        .map(bar);
        let description = chart.description();
        let content = html! {
            <>
                <p>{ coloured(colour, stem(method)) }</p>
                <p class="hint">{ method.about().family.words().gist() }</p>
                <Figure<MapChart>
                    class="round"
                    chart={Rc::new(chart)}
                    title={say!(story::story_map_method, method = method.words().short_name())}
                    {description}
                />
                { bar_chart("stacked", bars.into(), framing) }
            </>
        };
        Ok(placed("machine", [52.0 * side as f64, 0.0, 48.0], content))
    };
    let scene = || {
        let tagger = |(number, point)| {
            // They shrink into the dots of the maps.
            on_map(point, [24.0 + 52.0 * (number % 2) as f64, MAPS_TOP + 24.0], 24.0, 0.0)
        };
        let props = html! {
            <>{ side(0)? }{ side(1)? }{ placed("centred", [0.0, 92.0, 100.0], say!(story::dot_photo_colour_tagger)) }</>
        };
        let taggers = machines.truth()?.sample.iter().take(SIZE).enumerate().map(tagger).collect();
        Ok(Scene { taggers, props })
    };
    scene().unwrap_or_else(standing_by)
}
