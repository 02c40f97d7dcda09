//! How much the files may hold.

/// The most that the files may hold together, once they are unpacked.
pub const MAX_FILE_BYTES: usize = 100_000_000;
/// The same for a file of scores or of their true labels, which is not trained on.
pub const MAX_SCORE_FILE_BYTES: usize = 200_000_000;
pub(super) const MAX_SCORES: usize = 20_000_000;
pub(super) const MAX_ROWS: usize = 200_000;
pub(crate) const MAX_FEATURES: usize = 20_000;
pub(crate) const MAX_LABELS: usize = 1000;
pub(super) const MAX_COLUMNS: usize = MAX_FEATURES + MAX_LABELS;
pub(crate) const MAX_VALUES: usize = 50_000_000;

pub(super) const TOO_MANY_BYTES: &str = "the files hold more than 100 MB, which is the limit";
pub(super) const UNPACKS_TOO_FAR: &str =
    "once it is unpacked, the files hold more than 100 MB, which is the limit";
pub(super) const SCORE_FILE_TOO_LARGE: &str = "it holds more than 200 MB, which is the limit";
pub(super) const TOO_MANY_SCORES: &str =
    "there are more than 20 million scores, which is the limit";
pub(super) const TOO_MANY_ROWS: &str = "there are more than 200,000 rows, which is the limit";
pub(super) const TOO_MANY_COLUMNS: &str =
    "there are too many columns: the limits are 20,000 features and 1,000 labels";
pub(super) const TOO_MANY_VALUES: &str =
    "there are more than 50 million stored values, which is the limit";

/// Refuses a table that would hold more than a CSV file may.
pub(super) fn check_table(rows: usize, columns: usize, bytes: usize) -> Result<(), &'static str> {
    if rows > MAX_ROWS {
        Err(TOO_MANY_ROWS)
    } else if columns > MAX_COLUMNS {
        Err(TOO_MANY_COLUMNS)
    } else if rows.saturating_mul(columns).max(bytes) > MAX_FILE_BYTES {
        Err("written out as a table it holds more than 100 MB, which is the limit")
    } else {
        Ok(())
    }
}
