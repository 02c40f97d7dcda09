//! One distribution, read in two ways: the paper's point, on the message in the box.

use multilabel::LabelSet;
use multilabel::methods::Method;
use tasks::{Overview, Tagged};
use tiny_sort::stable::sort_by;

use super::OnEdit;
use super::message_card::sureness;
use super::view::View;
use crate::pages::chips;
use crate::pages::prelude::*;
use crate::settings::Text;

const LISTED: usize = 5;

#[autoprops]
#[component]
pub fn SetsCard(view: &View, on_offer: &Callback<String>, on_edit: &OnEdit) -> Html {
    let settings = &view.subject().settings;
    let (offered, method) = (settings.joint_methods(), settings.joint_method());
    let options: Vec<AttrValue> =
        offered.iter().map(|method| method.words().short_name().into()).collect();
    let chosen = offered.iter().position(|&known| Some(known) == method).unwrap_or(0);
    let on_pick = on_edit.reform(move |picked: usize| {
        let method = offered[picked];
        Edit::jump(move |settings: &mut Text| settings.joint = method)
    });
    let body = |method: Method| {
        let (overview, reading) = (view.overview()?, view.reading(method)?);
        Ok(html! { <>{ readings(&overview, &reading) }{ offer(view, &overview, on_offer) }</> })
    };
    let tools = html! { if method.is_some() { <Picker name={say!(common::whole_sets_by)} {options} {chosen} {on_pick} /> } };
    html! {
        <Card name="sets" title={say!(text::can_one_model_two)} class="whole-sets" {tools}>
            { method.map_or_else(
                || html! { <p class="missing">{ say!(text::needs_method_weighs_whole) }</p> },
                |method| body(method).unwrap_or_else(Missing::view),
            ) }
        </Card>
    }
}

fn bar(p: f64) -> Cell {
    Cell::exact(p, 3)
        .shown_as(html! { <div class="entry"><span class="number">{ sureness(p) }</span>{ meter(&[(p, None)]) }</div> })
}

fn readings(Overview { names, .. }: &Overview, reading: &Tagged) -> Html {
    let (Some((by_label, its_chance)), Some((whole, chance))) =
        (&reading.by_label, reading.likeliest.first())
    else {
        return Missing::Stopped.view();
    };
    let mut labels: Vec<usize> = (0..names.len()).collect();
    sort_by(&mut labels, |&a, &b| reading.probabilities[b].total_cmp(&reading.probabilities[a]));
    let of_label = |&label: &usize| {
        let alone = LabelSet::from_fn(names.len(), |other| other == label);
        Row::new(chips::cell(names, &alone), [bar(reading.probabilities[label])])
            .class_if(by_label.contains(label), "taken")
    };
    let of_set = |(set, p): &(LabelSet, f64)| {
        Row::new(chips::cell(names, set), [bar(*p)]).class_if(set == whole, "taken")
    };
    let verdict = if by_label == whole {
        html! { say!(text::message_two_agree) }
    } else {
        let its_chance = if *its_chance == 0.0 {
            say!(text::no_chance).into()
        } else {
            say!(text::a_chance_of_share, share = sureness(*its_chance))
        };
        rich!(
            text::they_differ_intent_by,
            answer = chips::plain(names, by_label),
            its_chance,
            chance = sureness(*chance)
        )
    };
    html! {
        <>
            <div class="side-by-side two-ways">
                <div>
                    <h3>{ say!(text::intent_by_intent) }</h3>
                    <p class="hint">{ say!(text::taking_each_intent_above) }</p>
                    { Table::new(say!(text::likeliest_intents)).body(labels.iter().take(LISTED.max(by_label.size())).map(of_label)).view() }
                </div>
                <div>
                    <h3>{ say!(text::as_a_whole) }</h3>
                    <p class="hint">{ say!(text::taking_likeliest_whole_answer) }</p>
                    { Table::new(say!(text::likeliest_sets)).body(reading.likeliest.iter().map(of_set)).view() }
                </div>
            </div>
            <p class="sets-verdict">{ verdict }</p>
        </>
    }
}

/// Steps through the test messages on which the two differ.
fn offer(view: &View, overview: &Overview, on_offer: &Callback<String>) -> Html {
    let rows = match view.splits() {
        Ok(rows) => rows,
        Err(Missing::Pending) => {
            return html! { <p class="hint">{ say!(text::looking_test_messages_which) }</p> };
        }
        Err(_) => return crate::widgets::nothing(),
    };
    let is_in_box =
        |&row: &usize| Some(&*overview.test[row].text) == view.subject().message.as_deref();
    let place = rows.iter().rposition(is_in_box);
    let next = rows
        .get(place.map_or(0, |place| (place + 1) % rows.len()))
        .map(|&row| overview.test[row].text.clone());
    let [count, all] = [rows.len(), overview.test.len()].map(|count| grouped(count as u64));
    html! {
        <div class="tools">
            if let Some(text) = next {
                <button type="button" onclick={on_offer.reform(move |_| text.clone())}>
                    { if place.is_some() { say!(text::show_the_next) } else { say!(text::show_one_where_they) } }
                </button>
            }
            if let Some(place) = place {
                <span class="offered-message">
                    { rich!(text::number_count_message_labelled, number = place + 1, count, message = html! { <q dir="auto">{ &overview.test[rows[place]].text }</q> }, intents = chips::plain(&overview.names, &overview.test[rows[place]].truth)) }
                </span>
            } else {
                <span class="hint">{ say!(text::they_differ_count_all, count, all) }</span>
            }
        </div>
    }
}
