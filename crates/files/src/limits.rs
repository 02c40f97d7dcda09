//! How much the files may hold.

use crate::remarks::Limit;

/// The most that the files may hold together, once they are unpacked.
pub const MAX_FILE_BYTES: usize = 100_000_000;
/// The same for a file of scores or of their true labels, which is not trained on.
pub const MAX_SCORE_FILE_BYTES: usize = 200_000_000;
pub(crate) const MAX_SCORES: usize = 20_000_000;
pub(crate) const MAX_ROWS: usize = 200_000;
/// The most features, also once they are encoded.
pub const MAX_FEATURES: usize = 20_000;
pub(crate) const MAX_LABELS: usize = 1000;
pub(crate) const MAX_COLUMNS: usize = MAX_FEATURES + MAX_LABELS;
/// The most values that are stored.
pub const MAX_VALUES: usize = 50_000_000;

/// Refuses a table that would hold more than a CSV file may.
pub(crate) fn check_table(rows: usize, columns: usize, bytes: usize) -> Result<(), Limit> {
    if rows > MAX_ROWS {
        Err(Limit::Rows)
    } else if columns > MAX_COLUMNS {
        Err(Limit::Columns)
    } else if rows.saturating_mul(columns).max(bytes) > MAX_FILE_BYTES {
        Err(Limit::TableBytes)
    } else {
        Ok(())
    }
}
