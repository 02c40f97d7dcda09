//! The scenes in which everybody tags the same photo.

use multilabel::synthetic::Noise;
use multilabel::{LabelSet, Risks};

use super::Choices;
use super::stage::{Context, Scene, TALL, Tagger, cell, placed};
use crate::pages::crowd::{Crowd, SIZE, shuffled};
use crate::pages::prelude::*;
use crate::settings::Playground;

pub const TAG_COUNT: usize = 3;

/// From the fullest to the empty one.
pub fn all_answers() -> impl Iterator<Item = LabelSet> {
    [7, 6, 5, 3, 4, 2, 1, 0]
        .into_iter()
        .map(|digits: u8| LabelSet::from_fn(TAG_COUNT, |label| digits & 4 >> label != 0))
}

/// The playground's taggers, before a photo that holds all three things.
fn crowd_with(noise: f64, coupling: f64) -> Crowd {
    let noise = Noise::new(TAG_COUNT, noise, coupling).expect("the sliders' ranges are valid");
    Crowd::new(
        &all_answers()
            .map(|answer| (answer.clone(), noise.probability(TAG_COUNT - answer.size())))
            .collect::<Vec<_>>(),
    )
}

pub fn usual_crowd() -> Crowd {
    let Playground { noise, coupling, .. } = Playground::default();
    crowd_with(noise, coupling)
}

/// What each tagger says. The order of the answers is fixed, so a small change in the crowd moves only a few of them.
pub fn said_by(crowd: &Crowd) -> Vec<LabelSet> {
    all_answers().flat_map(|answer| vec![answer.clone(); crowd.count(&answer)]).collect()
}

/// The mist hides the second thing from the reader.
fn readers_glance() -> LabelSet {
    LabelSet::from_fn(TAG_COUNT, |label| label != 1)
}

impl Choices {
    /// A reader who has given none is taken to say what they saw.
    pub fn own_answer(&self) -> LabelSet {
        self.answer.clone().unwrap_or_else(readers_glance)
    }

    /// The best answer for each count. Of the tied commonest ones, it is the reader's if that is among them.
    pub fn champions(&self, crowd: &Crowd) -> [LabelSet; 2] {
        let ([by_tag, commonest], own) = (crowd.champions(), self.own_answer());
        [by_tag, if crowd.count(&own) == crowd.count(&commonest) { own } else { commonest }]
    }
}

/// All of them side by side, in no order.
pub fn in_a_block(corner: [f64; 2], lines: usize, pitch: f64, said: &[LabelSet]) -> Vec<Tagger> {
    let tagger = |(number, answer)| Tagger {
        at: cell(corner, lines, pitch, shuffled(number)),
        width: 0.9 * pitch,
        colour: Some(colours::of_set(answer)),
        is_faded: false,
    };
    said.iter().enumerate().map(tagger).collect()
}

/// A row of figures for each answer.
struct Rows {
    answers: Vec<LabelSet>,
    /// The corner of the first row's figures.
    corner: [f64; 2],
    height: f64,
    lines: usize,
    pitch: f64,
}

impl Rows {
    /// `beside` takes an answer, how many give it, and the top of its figures.
    fn scene(
        &self,
        crowd: &Crowd,
        is_faded: impl Fn(&LabelSet) -> bool,
        beside: impl Fn(&LabelSet, usize, f64) -> Html,
        others: Html,
    ) -> Scene {
        let (mut taggers, mut props) = (Vec::new(), vec![others]);
        for (row, answer) in self.answers.iter().enumerate() {
            let (count, top) = (crowd.count(answer), self.corner[1] + self.height * row as f64);
            let at = |number| cell([self.corner[0], top], self.lines, self.pitch, number);
            taggers.extend((0..count).map(|number| Tagger {
                at: at(number),
                width: 0.9 * self.pitch,
                colour: Some(colours::of_set(answer)),
                is_faded: is_faded(answer),
            }));
            props.push(beside(answer, count, top));
        }
        Scene { taggers, props: props.into_iter().collect() }
    }
}

fn usual_answers() -> Vec<LabelSet> {
    all_answers().take(4).collect()
}

fn title(plain: &'static str, name: &'static str) -> Html {
    placed(
        "",
        [0.0, 0.0, 100.0],
        html! { <><b>{ plain }</b><span class="hint">{ format!(" ({name})") }</span></> },
    )
}

fn glance_of(seen: &LabelSet, caption: Html) -> Html {
    let photo = Photo {
        description: Some(say!(story::photo_shore_which_mist).into()),
        ..Photo::glance(seen)
    };
    html! { <>{ placed("", [4.0, 0.0, 92.0], photo.view()) }{ placed("centred", [0.0, 66.0, 100.0], caption) }</> }
}

pub fn your_glance(Context { choices, tags, .. }: &Context) -> Scene {
    let waiting = in_a_block([4.0, 78.0], 5, 4.6, &said_by(&usual_crowd()))
        .into_iter()
        .map(|tagger| Tagger { colour: None, is_faded: true, ..tagger });
    let answer = choices.answer.as_ref().map_or("…".into(), |answer| answer_chips(answer, tags));
    Scene {
        taggers: waiting.collect(),
        props: glance_of(&readers_glance(), rich!(story::you_say_answer, answer)),
    }
}

pub fn their_glances(Context { choices, tags, .. }: &Context) -> Scene {
    let said = said_by(&usual_crowd());
    let (mut taggers, met) = (in_a_block([4.0, 78.0], 5, 4.6, &said), choices.met % SIZE);
    taggers[met] = Tagger { at: [6.0, 64.5], width: 7.5, ..taggers[met] };
    Scene {
        taggers,
        props: glance_of(
            &said[met],
            rich!(story::this_tagger_says_answer, answer = answer_chips(&said[met], tags)),
        ),
    }
}

pub fn by_answer(Context { choices, tags, .. }: &Context) -> Scene {
    let crowd = usual_crowd();
    if !choices.is_sorted {
        return Scene {
            taggers: in_a_block([13.0, 8.0], 10, 7.4, &said_by(&crowd)),
            props: Html::default(),
        };
    }
    let beside = |answer: &LabelSet, count: usize, top: f64| {
        html! {
            <>
                { placed("", [0.0, top - 8.5, 30.0], Photo::glance(answer).view()) }
                { placed("", [34.0, top - 8.5, 66.0], rich!(story::count_say_answer, count, answer = answer_icons(answer, tags))) }
            </>
        }
    };
    let rows =
        Rows { answers: usual_answers(), corner: [34.0, 18.5], height: 25.0, lines: 2, pitch: 4.4 };
    rows.scene(
        &crowd,
        |_| false,
        beside,
        title(say!(story::by_whole_answer), say!(story::the_joint_distribution)),
    )
}

pub fn by_tag(Context { choices, tags, framing, .. }: &Context) -> Scene {
    let (crowd, tag) = (usual_crowd(), choices.tag);
    let mut counts = [0, 0];
    let tagger = |answer: &LabelSet| {
        let side = usize::from(!answer.contains(tag));
        counts[side] += 1;
        Tagger {
            at: cell([[0.0, 72.0][side], 19.0], 5, 4.6, counts[side] - 1),
            width: 4.1,
            colour: Some(colours::of_set(answer)),
            is_faded: side == 1,
        }
    };
    let taggers = said_by(&crowd).iter().map(tagger).collect();
    let bar = |label: usize| Bar {
        name: chip(tags, label),
        parts: usual_answers()
            .iter()
            .filter(|answer| answer.contains(label))
            .map(|answer| (crowd.count(answer) as f64 / SIZE as f64, Some(colours::of_set(answer))))
            .collect(),
        value: crowd.votes(label).to_string(),
        ..Bar::default()
    };
    let props = html! {
        <>
            { title(say!(story::tag_by_tag), say!(story::the_marginals)) }
            { placed("", [0.0, 10.0, 70.0], rich!(story::count_say_answer, count = counts[0], answer = chip(tags, tag))) }
            { placed("", [72.0, 10.0, 28.0], rich!(story::count_do_not, count = counts[1])) }
            { placed("hint half", [0.0, 51.0, 100.0], say!(common::half)) }
            { placed("", [0.0, 57.0, 100.0], bar_chart("halved thick", (0..TAG_COUNT).map(bar).collect(), framing)) }
            { placed("centred", [0.0, 94.0, 100.0], rich!(story::more_than_half_say, answer = answer_icons(&crowd.champions()[0], tags))) }
        </>
    };
    Scene { taggers, props }
}

fn loss_bar(name: &'static str, share: f64, is_best: bool, note: String) -> Bar {
    Bar {
        name: name.into(),
        parts: vec![(share, None)],
        value: percent(share, 0),
        is_best,
        note: note.into(),
        ..Bar::default()
    }
}

/// The crowd by whole answer, each row with what `own` gets wrong of it. `fades` those who do not match it.
fn held_against(
    own: &LabelSet,
    tags: &Tags,
    verdict: fn(usize) -> String,
    fades: bool,
    others: Html,
) -> Scene {
    let beside = |answer: &LabelSet, count: usize, top: f64| {
        let wrong = answer.distance(own);
        html! {
            <>
                { placed("unbroken", [0.0, top + 1.0, 34.0], rich!(story::count_say_answer, count, answer = answer_icons(answer, tags))) }
                { placed(if wrong == 0 { "right matches" } else { "right differs" }, [72.0, top + 1.0, 28.0], verdict(wrong)) }
            </>
        }
    };
    let rows = Rows {
        answers: usual_answers(),
        corner: [35.0, 2.0],
        height: 6.0 + 2.0 * TALL * 2.7,
        lines: 2,
        pitch: 2.45,
    };
    rows.scene(&usual_crowd(), |answer| fades && answer != own, beside, others)
}

fn your_score(own: &LabelSet, bars: Vec<Bar>, Context { tags, framing, .. }: &Context) -> Html {
    placed(
        "score",
        [0.0, 58.0, 100.0],
        html! {
            <>
                <p><b>{ and_space(say!(story::your_answer)) }</b>{ answer_chips(own, tags) }</p>
                { bar_chart("thick", bars, framing) }
            </>
        },
    )
}

fn both_counts(own: &LabelSet) -> [Bar; 2] {
    let Risks { hamming, subset } = usual_crowd().risks(own);
    let note = |share: f64, all: usize, name: &str| {
        say!(story::count_all_called_name, count = decimal(share * all as f64, 0), all, name)
    };
    [
        loss_bar(
            say!(common::tags_wrong),
            hamming,
            false,
            note(hamming, SIZE * TAG_COUNT, say!(common::hamming_loss)),
        ),
        loss_bar(
            say!(common::answers_wrong),
            subset,
            false,
            note(subset, SIZE, say!(story::subset_loss)),
        ),
    ]
}

fn match_or_not(wrong: usize) -> String {
    if wrong == 0 { say!(story::you_match) } else { say!(story::you_differ) }.into()
}

fn tags_off(wrong: usize) -> String {
    match wrong {
        0 => match_or_not(0),
        _ => say!(story::wrong_tags_off, wrong),
    }
}

pub fn tags_wrong(context: &Context) -> Scene {
    let own = context.choices.own_answer();
    let [tags, _] = both_counts(&own);
    held_against(&own, context.tags, tags_off, false, your_score(&own, vec![tags], context))
}

pub fn answers_wrong(context: &Context) -> Scene {
    let own = context.choices.own_answer();
    held_against(
        &own,
        context.tags,
        match_or_not,
        true,
        your_score(&own, both_counts(&own).into(), context),
    )
}

pub fn two_winners(Context { choices, tags, framing, .. }: &Context) -> Scene {
    let crowd = usual_crowd();
    let champions = choices.champions(&crowd);
    let score = |side: usize| {
        let Risks { hamming, subset } = crowd.risks(&champions[side]);
        let bars = vec![
            loss_bar(say!(common::tags_wrong), hamming, side == 0, String::new()),
            loss_bar(say!(common::answers_wrong), subset, side == 1, String::new()),
        ];
        let name = &[
            and_space(say!(story::majority_each_tag)),
            and_space(say!(story::a_most_common_answer)),
        ][side];
        let class = if side == choices.champion { "score chosen" } else { "score" };
        placed(
            class,
            [0.0, 54.0 + 28.5 * side as f64, 100.0],
            html! { <><p><b>{ name }</b>{ answer_icons(&champions[side], tags) }</p>{ bar_chart("", bars, framing) }</> },
        )
    };
    held_against(&champions[choices.champion], tags, tags_off, true, (0..2).map(score).collect())
}

/// A glance, its answer and its count beside each row. An answer that nobody gives is faint.
fn with_glances(tags: &Tags, width: f64) -> impl Fn(&LabelSet, usize, f64) -> Html {
    move |answer, count, top| {
        html! {
            <>
                { placed(if count == 0 { "faded" } else { "" }, [0.0, top, width], Photo::glance(answer).view()) }
                { placed("", [width + 2.0, top + 0.25 * width - 2.5, 18.0], answer_icons(answer, tags)) }
                { placed("right", [90.0, top + 0.25 * width - 2.5, 10.0], html! { <b>{ count }</b> }) }
            </>
        }
    }
}

pub fn thinner_mist(Context { choices, tags, framing, .. }: &Context) -> Scene {
    let crowd = crowd_with(choices.noise, Playground::default().coupling);
    let [_, best] = choices.champions(&crowd);
    let bar =
        loss_bar(say!(common::answers_wrong), crowd.risks(&best).subset, false, String::new());
    let score = html! {
        <>
            <p><b>{ and_space(say!(common::fewest_answers_wrong)) }</b>{ answer_icons(&best, tags) }</p>
            { bar_chart("thick", vec![bar], framing) }
        </>
    };
    let rows =
        Rows { answers: usual_answers(), corner: [41.0, 2.0], height: 19.5, lines: 5, pitch: 2.45 };
    rows.scene(
        &crowd,
        |answer| *answer != best,
        with_glances(tags, 22.0),
        placed("score", [0.0, 84.0, 100.0], score),
    )
}

pub fn coupled_mist(Context { choices, tags, .. }: &Context) -> Scene {
    let crowd = crowd_with(Playground::default().noise, choices.coupling);
    let champions = choices.champions(&crowd);
    let winners = html! {
        for (name, answer) in [and_space(say!(common::fewest_tags_wrong)), and_space(say!(common::fewest_answers_wrong))].into_iter().zip(&champions) { <p><b>{ name }</b>{ answer_icons(answer, tags) }</p> }
    };
    let rows = Rows {
        answers: all_answers().collect(),
        corner: [33.0, 0.0],
        height: 11.4,
        lines: 3,
        pitch: 2.4,
    };
    rows.scene(
        &crowd,
        |_| false,
        with_glances(tags, 15.0),
        placed("score", [0.0, 92.5, 100.0], winners),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(crowd: &Crowd) -> Vec<usize> {
        all_answers().map(|answer| crowd.count(&answer)).collect()
    }

    #[test]
    fn the_crowd_is_that_of_the_playground() {
        // With a noise of 0.3, nine in ten miss one of three tags at coupling −1, and three in ten miss all at coupling 1.
        assert_eq!(counts(&usual_crowd()), [10, 30, 30, 30, 0, 0, 0, 0]);
        assert_eq!(counts(&crowd_with(0.3, 1.0)), [70, 0, 0, 0, 0, 0, 0, 30]);
        let risks =
            Choices::default().champions(&usual_crowd()).map(|answer| usual_crowd().risks(&answer));
        assert_eq!(
            risks.map(|risks| [risks.hamming, risks.subset].map(|risk| decimal(risk, 3))),
            [["0.300", "0.900"], ["0.433", "0.700"]]
        );
    }

    #[test]
    fn the_counts_choose_different_answers_only_below_a_coupling_of_minus_0_495() {
        for tenths in -10..=10 {
            let crowd = crowd_with(0.3, f64::from(tenths) / 10.0);
            let [by_tag, commonest] = crowd.champions();
            assert_eq!(said_by(&crowd).len(), SIZE);
            // At −0.5 the two differ by less than one tagger in a hundred.
            assert!(tenths == -5 || (by_tag != commonest) == (tenths < -5), "{tenths}");
        }
    }
}
