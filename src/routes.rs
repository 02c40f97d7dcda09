//! The pages. Each but the playground is a part, so its code, text and styles come only when it is opened.

use parts::part;
use yew::prelude::*;

use crate::loading::add_styles;
use crate::pages::data::DataPage;
use crate::pages::decisions::DecisionsPage;
use crate::pages::exercises::ExercisesPage;
use crate::pages::experiments::ExperimentsPage;
use crate::pages::lessons::{GlossaryPage, LessonsPage};
use crate::pages::losses::LossesPage;
use crate::pages::methods::MethodsPage;
use crate::pages::playground::PlaygroundPage;
use crate::pages::text::TextPage;
use crate::pages::write::WritePage;
use crate::routing::Route;
use crate::settings::{
    Data, Decisions, EXERCISES_PAGE, Experiments, LESSONS_PAGE, Losses, Playground, Settings, Text,
    WRITE_PAGE,
};

const LEARN: &str = "Learn";
const YOUR_DATA: &str = "Your data";

/// A page's id and name, then its part's name, its component and its style sheets.
macro_rules! route {
    ($id:expr, $name:literal, $part:ident, $page:ident, $($sheet:literal),*) => {{
        part! {
            fn $part() -> Html {
                add_styles(stringify!($part), concat!($(include_str!(concat!("../www/styles/", $sheet))),*));
                html! { <$page /> }
            }
        }
        Route { id: $id, name: $name, place: LEARN, under: None, has_names: false, part: Some(stringify!($part)), view: $part }
    }};
}

pub static ROUTES: [Route; 11] = [
    Route {
        id: Playground::PAGE,
        name: "Playground",
        place: "Playground",
        under: None,
        has_names: true,
        part: None,
        view: || html! { <PlaygroundPage /> },
    },
    route!(LESSONS_PAGE, "Lessons", lessons_page, LessonsPage, "file-input.css", "lessons.css"),
    Route {
        has_names: true,
        ..route!(
            Losses::PAGE,
            "Losses",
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
        "Text",
        text_page,
        TextPage,
        "file-input.css",
        "data.css",
        "chips.css",
        "text.css"
    ),
    Route {
        has_names: true,
        ..route!("methods", "Methods", methods_page, MethodsPage, "methods.css")
    },
    Route {
        has_names: true,
        ..route!(
            Experiments::PAGE,
            "Experiments",
            experiments_page,
            ExperimentsPage,
            "experiments.css"
        )
    },
    Route {
        place: YOUR_DATA,
        ..route!(Data::PAGE, "Data", data_page, DataPage, "file-input.css", "data.css")
    },
    Route {
        place: YOUR_DATA,
        ..route!(
            Decisions::PAGE,
            "Decisions",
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
        ..route!("glossary", "Glossary", glossary_page, GlossaryPage, "lessons.css")
    },
    Route {
        under: Some(LESSONS_PAGE),
        ..route!(WRITE_PAGE, "Write a lesson", write_page, WritePage, "lessons.css", "write.css")
    },
    Route {
        under: Some(LESSONS_PAGE),
        ..route!(
            EXERCISES_PAGE,
            "Exercises",
            exercises_page,
            ExercisesPage,
            "lessons.css",
            "exercises.css"
        )
    },
];
