//! Test messages on which two methods disagree.

use std::cmp::Ordering;

use multilabel::LabelSet;
use multilabel::methods::Method;
use tasks::TestMessage;

use super::view::Trials;
use crate::pages::chips;
use crate::pages::prelude::*;

const PAGE: usize = 3;

#[derive(Clone, Default, PartialEq)]
struct Selection {
    methods: [Option<Method>; 2],
    intent: Option<String>,
    first: usize,
}

/// What picking the option with that number does.
type Change = Box<dyn Fn(&mut Selection, usize)>;

struct Dispute<'a> {
    message: &'a TestMessage,
    sets: [&'a LabelSet; 2],
}

impl Dispute<'_> {
    fn mistakes(&self) -> [usize; 2] {
        self.sets.map(|set| set.distance(&self.message.truth))
    }

    fn concerns(&self, label: usize) -> bool {
        self.message.truth.contains(label) || self.sets.iter().any(|set| set.contains(label))
    }
}

#[autoprops]
#[component]
pub fn DisputesCard(
    trials: &Trials,
    /// Whether the labels are the visitor's.
    on_try: &Callback<String>,
) -> Html {
    // A presented step has room for only one.
    let shown = if use_framing().present { 1 } else { PAGE };
    let selection = use_state(Selection::default);
    let (done, labels) = (trials.done(), &trials.overview.names);
    if done.len() < 2 {
        return nothing();
    }
    let place = |side: usize| {
        done.iter().position(|(contender, _)| Some(contender.method) == selection.methods[side])
    };
    let places = [place(0).unwrap_or(0), place(1).unwrap_or(done.len() - 1)];
    let names = places.map(|place| done[place].0.name());
    let intent = labels.iter().position(|name| Some(name) == selection.intent.as_ref());
    let dispute =
        |(row, message)| Dispute { message, sets: places.map(|place| &done[place].1.0.sets[row]) };
    let disputes: Vec<Dispute> = (trials.overview.test.iter().enumerate().map(dispute))
        .filter(|dispute| {
            dispute.sets[0] != dispute.sets[1] && intent.is_none_or(|label| dispute.concerns(label))
        })
        .collect();
    let first = if selection.first < disputes.len() { selection.first } else { 0 };

    let edit = |change: Change| {
        let selection = selection.clone();
        Callback::from(move |picked: usize| {
            let mut next = Selection { first: 0, ..Selection::clone(&selection) };
            change(&mut next, picked);
            selection.set(next);
        })
    };
    let method_picker = |side: usize, name: &'static str| {
        let methods: Vec<Method> = done.iter().map(|(contender, _)| contender.method).collect();
        let options: Vec<AttrValue> =
            done.iter().map(|(contender, _)| contender.name().into()).collect();
        let on_pick =
            edit(Box::new(move |next, picked| next.methods[side] = Some(methods[picked])));
        html! { <Picker {name} {options} chosen={places[side]} {on_pick} /> }
    };
    let options: Vec<AttrValue> = [say!(text::any_intent).into()]
        .into_iter()
        .chain(labels.iter().cloned().map(AttrValue::from))
        .collect();
    let overview = trials.overview.clone();
    let on_pick = edit(Box::new(move |next, picked| {
        next.intent = picked.checked_sub(1).map(|label| overview.names[label].clone())
    }));
    let turn = |name: &'static str, to: Option<usize>| {
        let go = edit(Box::new(|next, first| next.first = first));
        html! {
            <button
                type="button"
                aria-disabled={to.is_none().to_string()}
                onclick={move |_| to.into_iter().for_each(|to| go.emit(to))}
            >
                { name }
            </button>
        }
    };
    let truth = say!(text::given_labels);
    let end = disputes.len().min(first + shown);
    html! {
        <Card name="disagreements" title={say!(text::where_do_two_methods)} class="disputes" is_folded=true>
            <div class="buttons">
                { rich!(text::dispute_pickers, first = method_picker(0, say!(text::first_method)), second = method_picker(1, say!(text::second_method)), intent = html! { <Picker name={say!(text::intent)} {options} chosen={intent.map_or(0, |label| label + 1)} {on_pick} /> }) }
            </div>
            <p>{ totals(&disputes, &names) }</p>
            <ol>{ for disputes[first..end].iter().map(|dispute| item(dispute, labels, truth, &names, on_try)) }</ol>
            if !disputes.is_empty() {
                <div class="tools">
                    <span class="hint spacer">{ say!(text::intent_too_many_one) }</span>
                    <span>{ say!(text::first_end_all, first = first + 1, end, all = disputes.len()) }</span>
                    { turn(say!(common::previous), first.checked_sub(shown)) }
                    { turn(say!(common::next), (end < disputes.len()).then_some(end)) }
                </div>
            }
        </Card>
    }
}

fn totals(disputes: &[Dispute], [first, second]: &[String; 2]) -> String {
    let of_side = |side: usize| {
        let mistakes = || disputes.iter().map(|dispute| dispute.mistakes()[side]);
        [mistakes().sum(), mistakes().filter(|&count| count == 0).count()]
            .map(|count: usize| grouped(count as u64))
    };
    let [[wrong, right], [other_wrong, other_right]] = [0, 1].map(of_side);
    match disputes.len() {
        0 => say!(text::they_disagree_no_such).into(),
        1 => say!(text::they_disagree_one_test).into(),
        count => say!(
            text::they_disagree_count_test,
            count = grouped(count as u64),
            first,
            wrong,
            right,
            second,
            other_wrong,
            other_right
        ),
    }
}

fn item(
    dispute: &Dispute,
    labels: &[String],
    truth: &'static str,
    names: &[String; 2],
    on_try: &Callback<String>,
) -> Html {
    let (message, text) = (dispute.message, dispute.message.text.clone());
    html! {
        <li>
            <p>
                <q dir="auto">{ &message.text }</q>
                { " " }
                <button type="button" class="quiet" onclick={on_try.reform(move |_| text.clone())}>
                    { say!(text::put_box) }
                </button>
            </p>
            <dl>
                <dt>{ truth }</dt>
                <dd>
                    { chips::plain(labels, &message.truth) }
                    if message.is_unseen { <span class="hint">{ say!(text::a_new_set) }</span> }
                </dd>
                for (name, set) in names.iter().zip(dispute.sets) {
                    <><dt>{ name }</dt><dd>{ chips::marked(labels, set, &message.truth) }</dd></>
                }
            </dl>
            <p class="hint">{ judgement(dispute.mistakes(), names) }</p>
        </li>
    }
}

/// Of two different answers with so many mistakes.
fn judgement([first, second]: [usize; 2], names: &[String; 2]) -> String {
    let (better, fewer, more) =
        (&names[usize::from(second < first)], first.min(second), first.max(second));
    match (first.cmp(&second), fewer) {
        (Ordering::Equal, _) => say!(text::both_losses_call_tie, first),
        (_, 0) => say!(text::both_losses_prefer_better, better),
        _ => say!(text::hamming_loss_prefers_better, better, fewer, more),
    }
}

#[test]
fn each_loss_judges_a_dispute_by_its_own_count() {
    let judge = |mistakes| judgement(mistakes, &["A", "B"].map(String::from));
    assert_eq!(judge([2, 0]), "Both losses prefer B, which is exactly right.");
    assert_eq!(judge([2, 2]), "Both losses call it a tie: each has 2 wrong.");
    assert!(judge([1, 3]).starts_with(
        "Hamming loss prefers A, with 1 wrong against 3. Subset 0/1 loss calls it a tie"
    ));
}
