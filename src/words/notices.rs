//! What the page says about how a file was read.

use multilabel::formats::{LabelPlace, Leak, LeftOut, Notice, Overlap, Reason};

use super::{InWords, tell};
use crate::format::sentences;

impl InWords for Notice {
    fn in_words(&self) -> String {
        match self {
            Self::Labels(place) => tell!(notices::labels, place),
            Self::LeftOut(names) => tell!(notices::left_out, names),
            Self::ReadAsText(names) => tell!(notices::read_as_text, names),
            Self::NoHeader { file } => tell!(notices::no_header, file),
            Self::Note { file, line } => tell!(notices::note, file, line),
            Self::HeaderRows { file, count } => tell!(notices::header_rows, count, file),
            Self::TotalRow { file, line } => tell!(notices::total_row, line, file),
            Self::EmptyLines { file, count } => tell!(notices::empty_lines, file, count),
            Self::BlankMeansNo(column) => tell!(notices::blank_means_no, column),
            Self::NotAccepted { file, count } => tell!(notices::not_accepted, file, count),
            Self::OneLabelALine { file } => tell!(notices::one_label_a_line, file),
            Self::JoinedByPosition { file, labels } => {
                tell!(notices::joined_by_position, file, labels)
            }
            Self::Joined { file, labels, column } => tell!(notices::joined, file, labels, column),
            Self::RowsWithoutLabels { labels, count } => {
                tell!(notices::rows_without_labels, labels, count)
            }
            Self::LabelsWithoutRows { labels, count } => {
                tell!(notices::labels_without_rows, labels, count)
            }
            Self::Unanswered(count) => tell!(notices::unanswered, count),
            Self::Votes(count) => tell!(notices::votes, count),
            Self::InventedTags(names) => tell!(notices::invented_tags, names),
            Self::Answers { columns, counts: [least, most], truth } => {
                let counts = if least == most {
                    most.to_string()
                } else {
                    say!(common::low_to_high, low = least, high = most)
                };
                let truth = truth.as_ref().map(|column| tell!(notices::column_of_truth, column));
                sentences([&tell!(notices::answers, columns, counts), &truth.unwrap_or_default()])
            }
            Self::UnknownInArray(count) => tell!(notices::unknown_in_array, count),
            Self::SkippedArray(name, problem) => tell!(notices::skipped_array, name, problem),
            Self::UnusedArrays(names) => tell!(notices::unused_arrays, names),
            Self::NoAnswer(count) => tell!(notices::no_answer, count),
            Self::Repeats(count) => tell!(notices::repeats, count),
            Self::Leak(own) => own.in_words(),
            Self::Overlap(own) => own.in_words(),
            Self::TrueLabels { place, file } => tell!(notices::true_labels, place, file),
            Self::ChosenArray(name, side) => tell!(notices::chosen_array, name, side),
            Self::NamesBesideScores { file, column } => {
                tell!(notices::names_beside_scores, file, column)
            }
            Self::Swapped { scores, truth } => tell!(notices::swapped, scores, truth),
            Self::Transposed { file } => tell!(notices::transposed, file),
            Self::RowsPairedBy(column) if column.0.is_empty() => {
                say!(notices::rows_paired_by_number).into()
            }
            Self::RowsPairedBy(column) => tell!(notices::rows_paired_by, column),
            Self::RowsPairedByPosition => say!(notices::rows_paired_by_position).into(),
            Self::Unpaired { file, count, first, place } => {
                tell!(notices::unpaired, file, count, first, place)
            }
            Self::ColumnsPairedByPosition(names) => {
                tell!(notices::columns_paired_by_position, names)
            }
            Self::TagsAreNumbers { first } => tell!(notices::tags_are_numbers, first),
            Self::NotJudged(count) => tell!(notices::not_judged, count),
            Self::UnknownCells(count) => tell!(notices::unknown_cells, count),
            Self::ScoresAreDecisions => say!(notices::scores_are_decisions).into(),
            Self::ContinuedItems(column, count) => tell!(notices::continued_items, column, count),
            Self::Softmax => say!(notices::softmax).into(),
        }
    }
}

impl InWords for LabelPlace {
    fn in_words(&self) -> String {
        match self {
            Self::Columns(names) => names.in_words(),
            Self::Tags(names) => tell!(notices::place_tags, names),
            Self::TagALine { tags, item } => {
                tell!(notices::place_tag_a_line, tags, item)
            }
        }
    }
}

impl InWords for Reason {
    fn in_words(&self) -> String {
        match self {
            Self::Empty => say!(notices::reason_empty).into(),
            Self::Identifier => say!(notices::reason_identifier).into(),
            Self::FreeText => say!(notices::reason_free_text).into(),
            Self::Lists => say!(notices::reason_lists).into(),
            Self::Dates => say!(notices::reason_dates).into(),
            Self::Bookkeeping => say!(notices::reason_bookkeeping).into(),
            Self::Extra => say!(notices::reason_extra).into(),
        }
    }
}

impl InWords for Leak {
    fn in_words(&self) -> String {
        match self {
            Self::CountsLabels(column) => {
                tell!(notices::counts_labels, column)
            }
            Self::GivesAway { column, label, others } => {
                let more = (!others.is_empty()).then(|| tell!(notices::others_give_away, others));
                sentences([&tell!(notices::gives_away, column, label), &more.unwrap_or_default()])
            }
        }
    }
}

impl InWords for LeftOut {
    fn in_words(&self) -> String {
        format!("{} ({})", self.0.in_words(), self.1.in_words())
    }
}

impl InWords for Overlap {
    fn in_words(&self) -> String {
        let Self { test_rows, seen, file, line } = self;
        tell!(notices::overlap, test_rows, seen, line, file)
    }
}
