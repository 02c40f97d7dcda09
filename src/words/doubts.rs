//! The questions that a file can raise, and their answers.

use multilabel::Loss;
use multilabel::decision::Scale;
use multilabel::formats::{Answer, Doubt};

use super::{InWords, tell};
use crate::format::lower_first;
use crate::format::sentences;

impl InWords for Doubt {
    fn in_words(&self) -> String {
        match self {
            Self::TrainingFile => say!(doubts::training_file).into(),
            Self::Worksheet { file, .. } => tell!(doubts::worksheet, file),
            Self::RowWeights { file } => tell!(doubts::row_weights, file),
            Self::TotalRow { file, line, name } => tell!(doubts::total_row, line, file, name),
            Self::DecimalMark { file, line, column, cell, sign } => {
                tell!(doubts::decimal_mark, line, file, cell, column, is_point = *sign == '.')
            }
            Self::Shape => say!(doubts::shape).into(),
            Self::MinusOne(names) => tell!(doubts::minus_one, names),
            Self::BlankLabels(count) => tell!(doubts::blank_labels, count),
            Self::BlankTags { columns, rows, are_at_the_end } => {
                tell!(doubts::blank_tags, are_at_the_end, columns, rows)
            }
            Self::Placeholder(name) => tell!(doubts::placeholder, name),
            Self::TagWithComma(name) => tell!(doubts::tag_with_comma, name),
            Self::ColumnsOfAnswers(names) => tell!(doubts::columns_of_answers, names),
            Self::TiedVotes => say!(doubts::tied_votes).into(),
            Self::Vote => say!(doubts::vote).into(),
            Self::BlankAnswers => say!(doubts::blank_answers).into(),
            Self::PollQuestion => say!(doubts::poll_question).into(),
            Self::NothingTicked(count) => tell!(doubts::nothing_ticked, count),
            Self::OnlyZeros { file } => tell!(doubts::only_zeros, file),
            Self::OneLabelARow(names) => tell!(doubts::one_label_a_row, names),
            Self::FewItems { rows, labels } => tell!(doubts::few_items, rows, labels),
            Self::StraySigns(names) => tell!(doubts::stray_signs, names),
            Self::JoinedLabels(names) => tell!(doubts::joined_labels, names),
            Self::VerdictsInTags(names) => tell!(doubts::verdicts_in_tags, names),
            Self::ColumnOfVerdicts(column) => tell!(doubts::column_of_verdicts, column),
            Self::NumbersAsLabels(names) => tell!(doubts::numbers_as_labels, names),
            Self::WordsAsTags(column) => tell!(doubts::words_as_tags, column),
            Self::NoLabelApplies => say!(doubts::no_label_applies).into(),
            Self::RepeatedLabels(names) => tell!(doubts::repeated_labels, names),
            Self::RenamedLabel { file, lost, new } => tell!(doubts::renamed_label, file, lost, new),
            Self::NewValues { file, column, rows: [rows, all], new, known } => {
                tell!(doubts::new_values, rows, all, file, column, new, known)
            }
            Self::OtherUnit { file, column, sizes: [low, high], learnt: [least, most] } => {
                tell!(doubts::other_unit, file, column, low, high, least, most)
            }
            Self::Outlier { file, line, column, value, others: [low, high] } => {
                tell!(doubts::outlier, column, value, line, file, low, high)
            }
            Self::HiddenIdentifier(column) => tell!(doubts::hidden_identifier, column),
            Self::Leak(leak) => tell!(doubts::leak, leak),
            Self::Overlap(own) => own.in_words(),
            Self::SheetOf { file, side } => tell!(doubts::sheet_of, file, side),
            Self::OwnLabels { scores, truth } => tell!(doubts::own_labels, scores, truth),
            Self::NamedAsPredictions { file, column } => {
                tell!(doubts::named_as_predictions, column, file)
            }
            Self::ModelsOwnLabels { file } => tell!(doubts::models_own_labels, file),
            Self::UnseenLabels { scores, labels, truth } => {
                tell!(doubts::unseen_labels, scores, labels, truth)
            }
            Self::OrderOfColumns { file, by_order, by_fit } => {
                tell!(doubts::order_of_columns, file, by_order, by_fit)
            }
            Self::FirstColumn => say!(doubts::first_column).into(),
            Self::OrderOfRows => say!(doubts::order_of_rows).into(),
            Self::Scale { low, high, first_outside, expected } => {
                let range = match first_outside {
                    Some(place) => tell!(doubts::range_with_place, low, high, place),
                    None => tell!(doubts::range_of_scores, low, high),
                };
                let saved = expected.map(|scale| {
                    say!(doubts::scale_of_saved_rule, scale = lower_first(name_of(scale)))
                });
                sentences([&range, &saved.unwrap_or_default(), say!(doubts::scale)])
            }
            Self::Mismatch { file, problem } => tell!(doubts::mismatch, file, problem),
        }
    }
}

impl InWords for Answer {
    fn in_words(&self) -> String {
        match self {
            Self::Yes => say!(common::answer_yes).into(),
            Self::No => say!(common::answer_no).into(),
            Self::Unknown => say!(doubts::answer_unknown).into(),
            Self::Named(name) => name.clone(),
            Self::Labels(own) => own.in_words(),
            Self::Scale(scale) => name_of(*scale).into(),
            Self::CountRowsOnce => say!(doubts::answer_count_rows_once).into(),
            Self::SumsUp => say!(doubts::answer_sums_up).into(),
            Self::IsAnItem => say!(doubts::answer_is_an_item).into(),
            Self::Thousands => say!(doubts::answer_thousands).into(),
            Self::Decimals => say!(doubts::answer_decimals).into(),
            Self::NoTags => say!(doubts::answer_no_tags).into(),
            Self::NoAnswer => say!(doubts::answer_no_answer).into(),
            Self::NotLabelledYet => say!(doubts::answer_not_labelled_yet).into(),
            Self::TickedNone => say!(doubts::answer_ticked_none).into(),
            Self::Skipped => say!(doubts::answer_skipped).into(),
            Self::NoTag => say!(doubts::answer_no_tag).into(),
            Self::ATag => say!(doubts::answer_a_tag).into(),
            Self::OneTag => say!(common::one_tag).into(),
            Self::TwoTags => say!(doubts::answer_two_tags).into(),
            Self::TakeMajority => say!(doubts::answer_take_majority).into(),
            Self::TakeAllTags => say!(doubts::answer_take_all_tags).into(),
            Self::Vote(loss) => name_of_vote(*loss).into(),
            Self::PredictRows => say!(doubts::answer_predict_rows).into(),
            Self::TestOnRows => say!(doubts::answer_test_on_rows).into(),
            Self::OneLabelARow => say!(doubts::answer_one_label_a_row).into(),
            Self::ReadRightly => say!(doubts::answer_read_rightly).into(),
            Self::LinesAreOneItem(column) => {
                tell!(doubts::answer_lines_are_one_item, column)
            }
            Self::SplitThem => say!(doubts::answer_split_them).into(),
            Self::DifferentLabels => say!(doubts::answer_different_labels).into(),
            Self::NewValues => say!(doubts::answer_new_values).into(),
            Self::SameUnit => say!(doubts::answer_same_unit).into(),
            Self::TakeAsMissing => say!(doubts::answer_take_as_missing).into(),
            Self::IsReal => say!(doubts::answer_is_real).into(),
            Self::NamesItems => say!(doubts::answer_names_items).into(),
            Self::IsAFeature => say!(doubts::answer_is_a_feature).into(),
            Self::LeaveOut => say!(doubts::answer_leave_out).into(),
            Self::Keep => say!(doubts::answer_keep).into(),
            Self::LeaveOutOfTest => say!(doubts::answer_leave_out_of_test).into(),
            Self::DifferentItems => say!(doubts::answer_different_items).into(),
            Self::OtherFile => say!(doubts::answer_other_file).into(),
            Self::OwnLabels => say!(doubts::answer_own_labels).into(),
            Self::AreTrueLabels => say!(doubts::answer_are_true_labels).into(),
            Self::UnseenLabels => say!(doubts::answer_unseen_labels).into(),
            Self::NotLabels => say!(doubts::answer_not_labels).into(),
            Self::TheirOrder => say!(doubts::answer_their_order).into(),
            Self::BestFit => say!(doubts::answer_best_fit).into(),
            Self::Alphabetical => say!(doubts::answer_alphabetical).into(),
            Self::ByNumber => say!(doubts::answer_by_number).into(),
            Self::ByPosition => say!(doubts::answer_by_position).into(),
            Self::PairLabelsByPosition => say!(doubts::answer_pair_labels_by_position).into(),
            Self::PairRowsByPosition => say!(doubts::answer_pair_rows_by_position).into(),
            Self::SameOrder => say!(doubts::answer_same_order).into(),
            Self::LeaveLabelsOut => say!(doubts::answer_leave_labels_out).into(),
            Self::LeaveScoresOut => say!(doubts::answer_leave_scores_out).into(),
            Self::TakeAsZero => say!(doubts::answer_take_as_zero).into(),
        }
    }
}

fn name_of_vote(loss: Loss) -> &'static str {
    match loss {
        Loss::Hamming => say!(doubts::majority_each_tag),
        Loss::Subset => say!(doubts::the_commonest_whole_answer),
        Loss::F1 => say!(doubts::best_answer_f1),
        Loss::Jaccard => say!(doubts::best_answer_jaccard),
    }
}

fn name_of(scale: Scale) -> &'static str {
    match scale {
        Scale::Probabilities => say!(common::probabilities),
        Scale::Logits => say!(doubts::logits),
        Scale::Percentages => say!(doubts::percentages),
        Scale::LogProbabilities => say!(doubts::log_probabilities),
    }
}
