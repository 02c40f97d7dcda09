//! Problems and doubts of files. The library says what is the matter, and the app adds where to mend it.

use multilabel::formats::{Doubt, FileError, Problem};

pub fn fault(error: &FileError) -> String {
    let remedy = match *error.problem {
        Problem::BlankFeature(_) | Problem::OnlyNewValues { .. } => {
            " under “Check or change the columns”"
        }
        Problem::NotALabel { .. } => ", or say which word means yes",
        _ => "",
    };
    format!("{error}{remedy}")
}

pub fn doubt(doubt: &Doubt) -> String {
    let remedy = if matches!(doubt, Doubt::RepeatedLabels(_)) {
        " You can do so under “Check or change the columns”."
    } else {
        ""
    };
    format!("{doubt}{remedy}")
}
