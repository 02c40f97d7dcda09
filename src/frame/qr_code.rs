use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::format::and_space;
use crate::settings::Link;

/// The light border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;
/// Version 13, whose modules are still four pixels wide on a small phone.
const MOST_MODULES: i32 = 69;

/// Names what makes most of the link.
fn advice(link: &Link) -> &'static str {
    match link.pairs.iter().max_by_key(|(_, value)| value.len()).map_or("", |(key, _)| key) {
        "paint" => say!(frame::most_painting_send_link),
        "pins" => say!(frame::most_pinned_runs_send),
        "p" | "a" | "b" => say!(frame::most_table_send_link),
        "lesson" => {
            say!(frame::mostly_the_lesson)
        }
        "names" => say!(frame::most_tags_names_send),
        "message" => say!(frame::most_your_message_send),
        _ => say!(frame::send_the_link_instead),
    }
}

pub fn view(site: &str, link: &Link) -> Html {
    let code = QrCode::encode_binary(format!("{site}{link}").as_bytes(), QrCodeEcc::Low);
    let Some(code) = code.ok().filter(|code| code.size() <= MOST_MODULES) else {
        return html! { <p class="missing">{ and_space(say!(frame::link_too_long_qr)) }{ advice(link) }</p> };
    };
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = places
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg
            class="qr-code"
            role="img"
            aria-label={say!(frame::qr_code_link)}
            viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")}
        >
            <path d={dark} />
        </svg>
    }
}
