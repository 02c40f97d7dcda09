//! The pages. Each but the playground is a part, so its code, words and styles come only when it is opened.

use parts::part;
use words::Message;
use yew::prelude::*;

use crate::loading::add_styles;
use crate::pages::data::DataPage;
use crate::pages::decisions::DecisionsPage;
use crate::pages::exercises::ExercisesPage;
use crate::pages::experiments::ExperimentsPage;
use crate::pages::lessons::{GlossaryPage, LessonsPage};
use crate::pages::losses::{GamePage, LossesPage};
use crate::pages::methods::MethodsPage;
use crate::pages::playground::PlaygroundPage;
use crate::pages::text::TextPage;
use crate::pages::write::WritePage;
use crate::routing::Route;
use crate::settings::{
    Data, Decisions, EXERCISES_PAGE, Experiments, LESSONS_PAGE, Losses, Playground, Settings, Text,
    WRITE_PAGE,
};

const LEARN: Message = message!(frame::learn);
const YOUR_DATA: Message = message!(frame::your_data);

/// A page's id and name, then its part's name, its component and its style sheets.
macro_rules! route {
    ($id:expr, $name:expr, $part:ident, $page:ident, $($sheet:literal),*) => {{
        part! {
            fn $part() -> Html {
                add_styles(stringify!($part), concat!($(include_str!(concat!("../www/styles/", $sheet))),*));
                html! { <$page /> }
            }
        }
        Route { id: $id, name: $name, place: LEARN, under: None, has_names: false, part: Some(stringify!($part)), view: $part, lone_card: None }
    }};
}

/// The first lesson opens on it, often on a slow line.
static GAME: Route =
    route!("game", message!(frame::losses), game_card, GamePage, "losses.css", "game.css");

pub static ROUTES: [Route; 11] = [
    Route {
        id: Playground::PAGE,
        name: message!(frame::playground),
        place: message!(frame::playground),
        under: None,
        has_names: true,
        part: None,
        view: || html! { <PlaygroundPage /> },
        lone_card: None,
    },
    route!(
        LESSONS_PAGE,
        message!(common::lessons),
        lessons_page,
        LessonsPage,
        "file-input.css",
        "lessons.css"
    ),
    Route {
        has_names: true,
        lone_card: Some(&GAME),
        ..route!(
            Losses::PAGE,
            message!(frame::losses),
            losses_page,
            LossesPage,
            "file-input.css",
            "squares.css",
            "losses.css",
            "game.css"
        )
    },
    route!(
        Text::PAGE,
        message!(common::text),
        text_page,
        TextPage,
        "file-input.css",
        "data.css",
        "chips.css",
        "text.css"
    ),
    Route {
        has_names: true,
        ..route!("methods", message!(common::methods), methods_page, MethodsPage, "methods.css")
    },
    Route {
        has_names: true,
        ..route!(
            Experiments::PAGE,
            message!(frame::experiments),
            experiments_page,
            ExperimentsPage,
            "experiments.css"
        )
    },
    Route {
        place: YOUR_DATA,
        ..route!(
            Data::PAGE,
            message!(frame::data),
            data_page,
            DataPage,
            "file-input.css",
            "data.css"
        )
    },
    Route {
        place: YOUR_DATA,
        ..route!(
            Decisions::PAGE,
            message!(frame::decisions),
            decisions_page,
            DecisionsPage,
            "file-input.css",
            "data.css",
            "chips.css",
            "decisions.css"
        )
    },
    Route {
        under: Some(LESSONS_PAGE),
        ..route!("glossary", message!(common::glossary), glossary_page, GlossaryPage, "lessons.css")
    },
    Route {
        under: Some(LESSONS_PAGE),
        ..route!(
            WRITE_PAGE,
            message!(common::write_a_lesson),
            write_page,
            WritePage,
            "lessons.css",
            "write.css"
        )
    },
    Route {
        under: Some(LESSONS_PAGE),
        ..route!(
            EXERCISES_PAGE,
            message!(common::exercises),
            exercises_page,
            ExercisesPage,
            "lessons.css",
            "exercises.css"
        )
    },
];
