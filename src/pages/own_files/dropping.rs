//! Where files are given, and so what they are for.

use web_sys::File;

use super::files::Intake;
use crate::pages::prelude::*;

/// A button that chooses files.
pub fn file_input(intake: Intake, open: &Callback<(Vec<File>, Intake)>) -> Html {
    let (name, hint) = match intake {
        Intake::Replace | Intake::Drop => {
            (say!(own_files::data_files), say!(common::choose_or_drop_page))
        }
        Intake::Add => (say!(own_files::add_a_file), ""),
        Intake::Predict => (say!(own_files::rows_to_predict), say!(own_files::choose_or_drop_file)),
    };
    file_button(name, hint, open.reform(move |files| (files, intake)))
}

#[hook]
pub fn use_drop(on_drop: Callback<(Vec<File>, Intake)>) {
    use_dropped(on_drop.reform(|dropped: Dropped| {
        let places = [(".predicting", Intake::Predict), (".open-files", Intake::Add)];
        let found = places.into_iter().find(|(selector, _)| dropped.is_within(selector));
        (dropped.files, found.map_or(Intake::Drop, |(_, intake)| intake))
    }));
}
