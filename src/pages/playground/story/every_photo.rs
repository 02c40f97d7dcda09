//! The scenes that carry the limit of one photo over to a method's score on all photos.

use multilabel::{LabelSet, Risks};
use tasks::Patch;

use super::answers_plot::{at, circle, grey, in_the_grey, marks, plot, risks_at};
use super::machines::{standing_by, without_mist};
use super::one_photo::{TAG_COUNT, all_answers, said_by, usual_crowd};
use super::stage::{Context, Scene, Tagger, cell, path, placed};
use crate::pages::crowd::SIZE;
use crate::pages::playground::pareto_card::stem;
use crate::pages::prelude::*;

const PHOTOS: usize = 5;
const FIRST_ROW: f64 = 12.0;
const ROW_HEIGHT: f64 = 19.6;

/// The hundred in five groups, each before another photo, and the plot that each group gives.
pub fn all_alike(Context { choices, .. }: &Context) -> Scene {
    let answers: Vec<LabelSet> = all_answers().collect();
    // Every fifth of the usual crowd, whose photo shows all three things.
    let group: Vec<LabelSet> = said_by(&usual_crowd()).into_iter().step_by(PHOTOS).collect();
    let right = group.iter().filter(|said| said.size() == TAG_COUNT).count();
    let (mut taggers, mut props, mut plots) = (Vec::new(), Vec::new(), Vec::new());
    for row in 0..PHOTOS {
        let shown = &answers[(choices.seed as usize + 3 * row) % answers.len()];
        let top = FIRST_ROW + ROW_HEIGHT * row as f64;
        taggers.extend(group.iter().enumerate().map(|(number, said)| {
            // Whoever missed a thing there is wrong about that thing here.
            let own = LabelSet::from_fn(TAG_COUNT, |tag| said.contains(tag) == shown.contains(tag));
            let left = if number < right { 29.5 } else { 37.5 };
            Tagger {
                at: cell([left, top + 3.0], 2, 3.9, number),
                width: 3.5,
                colour: Some(colours::of_set(&own)),
                is_faded: false,
            }
        }));
        props.push(placed("", [0.0, top, 23.0], Photo::clear(shown, [0.0, 0.0]).view()));
        let transform = format!("translate(77 {:.1})scale(.23)", top - 6.0);
        plots.push(html! { <g class="small-plot" {transform}>{ grey() }{ marks(7.0) }</g> });
    }
    let props = html! {
        <>
            { placed("centred", [21.5, 0.0, 19.5], rich!(story::count_are_right, count = right)) }
            { placed("centred", [42.0, 0.0, 34.0], rich!(story::count_one_tag_off, count = group.len() - right)) }
            { placed("centred", [78.0, 0.0, 22.0], say!(story::their_plot)) }
            { for props }
            <svg viewBox="0 0 100 110" aria-hidden="true">{ for plots }</svg>
        </>
    };
    Scene { taggers, props }
}

/// The taggers shrink into the dots of their photos, which gather by the answer that the method gives for them.
/// A ring marks the average.
pub fn averaged(Context { choices, machines, .. }: &Context) -> Scene {
    /// For the two best answers and for all others: the corner of the dots, and their lines.
    const BLOCKS: [([f64; 2], usize); 3] =
        [([35.0, 21.5], 8), ([70.0, 54.0], 8), ([70.0, 21.5], 3)];
    let world = &machines.settings().world;
    let method = world.compared()[choices.method];
    let scene = || {
        let (truth, map, clear) = (machines.truth()?, machines.map(method)?, without_mist(world));
        let (mut taggers, mut dots, mut counts) = (Vec::new(), Vec::new(), [0; 3]);
        let mut mean = Risks { hamming: 0.0, subset: 0.0 };
        for point in truth.sample.iter().take(SIZE) {
            let shown = clear.clean_labels(point.place());
            let distance = match map.partition.value_at(point.place().map(|part| part as f32)) {
                Some(Patch::Set(answer)) => answer.distance(&shown),
                _ => TAG_COUNT,
            };
            let (block, Risks { hamming, subset }) = (distance.min(2), risks_at(distance));
            mean.hamming += hamming / SIZE as f64;
            mean.subset += subset / SIZE as f64;
            let at = cell(BLOCKS[block].0, BLOCKS[block].1, 2.3, counts[block]);
            taggers.push(Tagger { at, width: 0.0, colour: None, is_faded: false });
            dots.push(circle("photo-dot", [at[0] + 1.0, at[1] + 1.5], "0.9"));
            counts[block] += 1;
        }
        let (colour, [x, y]) = (colours::of_method(method), at(mean));
        let over = html! {
            <g style={format!("--accent:{}", colours::css(colour))}>{ for dots }{ circle("ring", [x, y], "2.4") }</g>
        };
        let below_worse = if counts[2] > 0 { 31.0 } else { 21.5 };
        let ends = [[35.0, 45.5], [69.0, 75.0], [73.0, below_worse], [78.0, below_worse]];
        let leaders =
            (0..).zip(ends).map(|(distance, end)| path("axis", [at(risks_at(distance)), end]));
        let props = html! {
            <>
                { placed("", [0.0, 0.0, 100.0], rich!(story::method_on_count_photos, method = coloured(colour, stem(method)), count = SIZE)) }
                { plot(html! { <>{ grey() }{ for leaders }</> }, over) }
                { placed("", [35.0, 15.0, 30.0], rich!(story::count_photos, count = counts[0])) }
                { placed("", [70.0, 47.5, 30.0], rich!(story::count_photos, count = counts[1])) }
                { placed("", [70.0, 15.0, 30.0], rich!(story::count_worse, count = counts[2])) }
                { placed("unbroken", [x + 3.2, y - 5.0, 18.0], coloured(colour, say!(story::average))) }
                { in_the_grey(rich!(story::impossible_on_each_photo)) }
            </>
        };
        Ok(Scene { taggers, props })
    };
    scene().unwrap_or_else(standing_by)
}
