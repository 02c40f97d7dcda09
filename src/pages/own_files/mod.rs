//! A visitor's files: opening them, keeping them open, and saying what each is for. The Data and Text pages share them.

mod columns_card;
mod dropping;
mod open_data;

mod files;
mod files_card;
mod opening;
pub mod problems;
pub mod remarks;

pub use columns_card::ColumnsCard;
pub use dropping::{file_input, use_drop};
pub use files::{Choice, Intake};
pub use files_card::FilesCard;
pub use open_data::Loaded;
pub use opening::{Actions, Opening, attachment, use_opening};
