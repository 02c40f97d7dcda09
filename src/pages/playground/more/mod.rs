//! All of the playground that its first screen does without. It is a part of its own.

mod controls;
mod joint_tables;
pub mod map_tools;
mod plane_card;
mod probe_card;

use parts::part;

use self::map_tools::MapTools;
use self::plane_card::PlaneCard;
use self::probe_card::ProbeCard;
use super::story::Story;
use super::{CardProps, Frame, OnEdit, terms};
use crate::loading::add_styles;
use crate::pages::prelude::*;
use crate::settings::Playground;

pub const PART: &str = "playground_more";

pub enum Piece {
    Settings(Rc<Playground>, OnEdit),
    MapTools(map_tools::MapToolsProps),
    Story,
    Tables(Frame),
}

part! {
    pub fn playground_more(piece: Piece) -> Html {
        add_styles(PART, concat!(include_str!("../../../../www/styles/playground-more.css"), include_str!("../../../../www/styles/squares.css"), include_str!("../../../../www/styles/story.css")));
        match piece {
            Piece::Settings(settings, on_edit) => html! { <controls::Controls {settings} {on_edit} /> },
            Piece::MapTools(props) => html! { <MapTools ..props /> },
            Piece::Story => html! { <Story /> },
            Piece::Tables(frame) => html! { <><ProbeCard frame={frame.clone()} /><PlaneCard {frame} /></> },
        }
    }
}
