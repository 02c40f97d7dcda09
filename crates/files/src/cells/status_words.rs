//! The words with which labelling tools say whether an answer was given.

pub(crate) const GIVEN: [&str; 7] =
    ["submitted", "completed", "done", "accepted", "approved", "validated", "final"];

const NOT_GIVEN: [&str; 8] =
    ["pending", "draft", "discarded", "skipped", "cancelled", "canceled", "rejected", "missing"];

pub(crate) fn is_among(list: &[&str], status: &str) -> bool {
    list.iter().any(|known| status.eq_ignore_ascii_case(known))
}

pub(crate) fn is_not_given(status: &str) -> bool {
    is_among(&NOT_GIVEN, status)
}
