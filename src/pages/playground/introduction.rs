//! What a newcomer reads first, and the way to the game.

use yew::prelude::*;

use crate::settings::Link;
use crate::widgets::{Photo, Term, chip, use_address, use_tags};

/// Tag by tag its best answer is one that no tagger gives.
const GAME: &str = "losses?p=000:48,110:26,101:26&show=game";
const MOST_CHIPS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct PremiseProps {
    pub label_count: usize,
}

#[component]
pub fn Premise(&PremiseProps { label_count }: &PremiseProps) -> Html {
    let tags = use_tags();
    let is_cut = label_count > MOST_CHIPS;
    html! {
        <p class="premise">
            { "Each dot is a photo. A simulated tagger, who makes mistakes, said which of " }
            for label in 0..if is_cut { 2 } else { label_count } {
                <>{ chip(&tags, label) }{ " " }</>
            }
            if is_cut {
                <Term means={format!("In the order of a set's digits: {}.", tags.list(0..label_count, ", "))}>
                    { format!("and {} more", label_count - 2) }
                </Term>
            }
            { " it shows. Methods learn to do the same." }
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct GameLinkProps {
    pub names: AttrValue,
}

#[component]
pub fn GameLink(GameLinkProps { names }: &GameLinkProps) -> Html {
    let address = use_address();
    let link = if names.is_empty() { Link::parse(GAME) } else { Link::parse(GAME).with("names", names) };
    html! {
        <a class="game-link" data-part="game" href={address.framing.carry(link)}>
            <Photo things={vec![0.7, 0.5, 0.5]} />
            <span><b>{ "Play the game" }</b>{ " One photo, 100 taggers" }</span>
        </a>
    }
}
