//! Parts that any page can use.

mod bars;
mod canvas;
mod card;
mod control;
mod dialog;
mod drawer;
mod figure;
mod file_input;
mod glide;
mod help;
mod label_set;
mod listening;
mod main_part;
pub mod math;
mod messages;
mod method_card;
mod names_input;
mod next_move;
mod nothing;
mod photo;
mod picker;
mod size;
mod slider;
mod steady_axes;
mod stepper;
mod sweep;
mod tag;
mod theme;

pub use bars::{Bar, bar_chart, coloured, large_bar_chart, longest, meter};
pub use canvas::Canvas;
pub use card::{Card, Opening};
pub use control::{
    Segments, SettingControl, method_options, on_select, select_options, setting_control,
    setting_controls, use_value,
};
pub use dialog::Dialog;
pub use drawer::{Drawer, WatchedDrawer};
pub use figure::Figure;
pub use file_input::{Dropped, copy_of, file_button, file_of, text_of, use_dropped};
pub use glide::use_gliding;
pub use help::{Help, Term};
pub use label_set::{
    SetName, answer_chips, answer_icons, picture as set_picture, swatch, title as set_title,
};
pub use listening::use_window_event;
pub use main_part::{Main, use_framing};
pub use messages::{Notices, Problem, Progress};
pub use method_card::{MethodTerm, aim_of, method_facts};
pub use next_move::{use_next_move, use_reset_on_link};
pub use nothing::nothing;
pub use photo::Photo;
pub use picker::Picker;
pub use size::{BASE_TYPE_SIZE, pointer_share, use_size, use_size_or};
pub use slider::SliderControl;
pub use steady_axes::use_steady_axes;
pub use stepper::Stepper;
pub use tag::{TagProvider, chip, icon, use_tags, with_icons};
pub use theme::{read_theme, use_theme};

pub use crate::settings::use_address;
