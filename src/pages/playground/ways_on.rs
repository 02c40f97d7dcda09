//! Where to go from the playground.

use crate::pages::prelude::*;
use crate::settings::Link;

/// Tag by tag its best answer is one that no tagger gives.
const GAME: &str = "losses?p=000:48,110:26,101:26&show=game";

#[autoprops]
#[component]
pub fn WaysOn(names: &AttrValue) -> Html {
    let address = use_address();
    let link =
        if names.is_empty() { Link::parse(GAME) } else { Link::parse(GAME).with("names", names) };
    let to = |page, words: &'static str| html! { <a href={address.framing.carry(Link::parse(page))}>{ words }</a> };
    html! {
        <div class="ways-on" data-part="game">
            <a class="game-link" href={address.framing.carry(link)}>
                <Photo things={vec![0.85, 0.7, 0.7]} />
                <span><b>{ "Play the game" }</b>{ " Can you agree with 100 taggers?" }</span>
            </a>
            <p>
                { "Go on to " }{ to("text", "text messages") }{ ", " }{ to("data", "your own data") }
                { " or " }{ to("decisions", "your model's scores") }{ "." }
            </p>
        </div>
    }
}
