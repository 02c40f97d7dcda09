//! The message as the model reads it: which words it knows, and which spoke for an intent.

use tasks::{Effect, Piece};

use super::inquiry::Subject;
use super::view::View;
use crate::pages::prelude::*;

const LISTED: usize = 6;
/// A word that moves the log-odds by less is not worth naming.
const FAINTEST: f64 = 0.05;
/// One that moves them by this much gets the full colour.
const STRONGEST: f64 = 4.0;

pub fn view(view: &View, can_ask: bool) -> Html {
    let (Some(message), Ok(pieces)) = (&view.subject().message, view.pieces()) else {
        return nothing();
    };
    let effects = view.effects().unwrap_or_default();
    let words = || pieces.iter().filter(|piece| !is_pair(piece, &pieces));
    let note = match (words().count(), words().filter(|piece| !piece.is_known).count()) {
        (0, _) => {
            say!(text::no_word_two_letters)
        }
        (all, unknown) if all == unknown && view.subject().own.is_none() => {
            say!(text::examples_are_in_english)
        }
        (all, unknown) if all == unknown => {
            say!(text::no_training_message_any)
        }
        (_, 0) => "",
        _ => say!(text::no_training_message_words),
    };
    html! {
        <>
            <p class="as-read" dir="auto" hidden={note.is_empty() && view.subject().explained.is_none()}>
                { marked(message, &pieces, &effects) }
            </p>
            <p class="hint">
                { note }
                { (can_ask && view.subject().explained.is_none()).then_some(spaced(say!(text::tap_intent_see_which))) }
            </p>
            { explanation(view) }
        </>
    }
}

/// In a script without spaces, two characters that are also words by themselves. It comes right after the second.
fn is_pair(piece: &Piece, all: &[Piece]) -> bool {
    let place = all.partition_point(|other| other.span.end < piece.span.end);
    all[place].span != piece.span
}

fn marked(message: &str, pieces: &[Piece], effects: &[Effect]) -> Html {
    let effect = |piece: &Piece| {
        effects
            .iter()
            .find(|effect| effect.term == piece.term)
            .map_or(0.0, |effect| effect.log_odds)
    };
    let (mut parts, mut end) = (Vec::new(), 0);
    for (place, piece) in pieces.iter().enumerate().filter(|(_, piece)| !is_pair(piece, pieces)) {
        // Each character of a pair gets half of its effect.
        let pairs =
            pieces[place + 1..].iter().take(3).filter(|later| later.span.start <= piece.span.start);
        let total = effect(piece) + pairs.map(effect).sum::<f64>() / 2.0;
        let class = match total {
            _ if !piece.is_known => Some("unknown"),
            FAINTEST.. => Some("for"),
            _ => (total <= -FAINTEST).then_some("against"),
        };
        let style = format!("--strength:{:.2}", (total.abs() / STRONGEST).min(1.0).sqrt());
        let title = (!piece.is_known).then_some(say!(text::never_seen_in_training));
        parts.push(html! {
            <>
                { &message[end..piece.span.start] }
                <span {class} {style} {title}>{ &message[piece.span.clone()] }</span>
            </>
        });
        end = piece.span.end;
    }
    html! { <>{ for parts }{ &message[end..] }</> }
}

fn explanation(view: &View) -> Html {
    let (Some((method, label)), Ok(overview)) = (view.subject().explained, view.overview()) else {
        return nothing();
    };
    let list = |name: &'static str,
                class: &'static str,
                effects: &mut dyn Iterator<Item = &Effect>| {
        let word = |Effect { term, log_odds }: &Effect| {
            html! { <><span {class}><bdi>{ term }</bdi>{ " " }{ signed(*log_odds, 1) }</span>{ " " }</> }
        };
        let words: Vec<Html> = effects.take(LISTED).map(word).collect();
        html! { <><dt>{ name }</dt><dd>if words.is_empty() { { say!(text::no_word) } } else { <>{ for words }</> }</dd></> }
    };
    let lists = view.effects().map(|effects| {
        html! {
            <dl>
                { list(say!(text::for_word), "for", &mut effects.iter().filter(|effect| effect.log_odds >= FAINTEST)) }
                { list(say!(text::against), "against", &mut effects.iter().rev().filter(|effect| effect.log_odds <= -FAINTEST)) }
            </dl>
        }
    });
    let explainer = Subject::explainer(method);
    html! {
        <section class="why" aria-label={say!(text::words_for_and_against)}>
            <p>
                { rich!(text::according_to, is_own = explainer == method, intent = html! { <bdi>{ overview.names.get(label) }</bdi> }, explainer = explainer.words().short_name(), method = method.words().short_name()) }
                <Help about={say!(text::the_words_numbers)} text={say!(text::each_number_what_word)} />
            </p>
            { lists.unwrap_or_else(Missing::view) }
        </section>
    }
}
