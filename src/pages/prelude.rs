//! What nearly every card is made of.

pub use std::rc::Rc;

pub use yew::prelude::*;
pub use yew_autoprops::autoprops;

pub(super) use super::frame::Missing;
pub(super) use super::terms;
pub use crate::charts::colours;
pub use crate::format::*;
pub(crate) use crate::markup;
pub use crate::settings::{Edit, Settings};
pub use crate::table::{Cell, Row, Table};
pub use crate::tags::Tags;
pub use crate::widgets::*;
pub use crate::words::kinds::{abbreviation, loss_phrase};
pub use crate::words::{InWords, Worded};
