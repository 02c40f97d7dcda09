//! The names, counts and places that a remark on a file mentions.

use multilabel::formats::{CellPlace, Count, Heading, Listed, Quoted, RowPlace, Side};
use words::Argument;

use super::{InWords, tell};
use crate::format::grouped;
use crate::format::quoted;
use crate::format::with_own_decimal_sign;

macro_rules! as_arguments { ($($type:ty),*) => {$( impl InWords for $type { fn in_words(&self) -> String { self.shown() } } )*}; }

as_arguments!(String, bool, char, u32, usize, i64, f64);

impl InWords for f32 {
    fn in_words(&self) -> String {
        with_own_decimal_sign(self.to_string())
    }
}

impl InWords for Quoted {
    fn in_words(&self) -> String {
        quoted(&self.0)
    }
}

impl InWords for Heading {
    fn in_words(&self) -> String {
        if self.0.is_empty() { say!(notices::column_with_no_name).into() } else { quoted(&self.0) }
    }
}

impl InWords for Count {
    fn in_words(&self) -> String {
        grouped(self.0 as u64)
    }
}

impl<T: InWords> InWords for Listed<T> {
    fn in_words(&self) -> String {
        let names =
            self.first.iter().map(T::in_words).collect::<Vec<_>>().join(say!(language::comma));
        if self.more == 0 {
            names
        } else {
            say!(notices::names_and_count_more, names, count = self.more)
        }
    }
}

impl InWords for RowPlace {
    fn in_words(&self) -> String {
        match self {
            Self::Line(line) => say!(notices::line, line),
            Self::Index(index) => say!(notices::row, row = index + 1),
        }
    }
}

impl InWords for CellPlace {
    fn in_words(&self) -> String {
        let Self { row, column, label } = self;
        let label = label
            .as_ref()
            .map_or(say!(notices::column_number, number = column + 1), Quoted::in_words);
        match row {
            RowPlace::Line(_) => tell!(notices::cell_on_line, row, label),
            RowPlace::Index(index) => tell!(notices::cell_in_array, row, label, index, column),
        }
    }
}

impl InWords for Side {
    fn in_words(&self) -> String {
        match self {
            Self::Scores => say!(notices::side_scores).into(),
            Self::Truth => say!(notices::side_truth).into(),
        }
    }
}
