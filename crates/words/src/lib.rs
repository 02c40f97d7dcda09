//! Everything that the app says. Each Fluent file in `www/words/en` is a module here.
//!
//! A message is used as `say!(story::take_other_photos)` or `say!(common::labels, count)`. A wrong name, or a
//! wrong set of arguments, does not compile. Messages with attributes are the entries of a table, which the
//! module's function `of` finds by their ids.

mod conventions;
mod filling;
mod store;

pub use conventions::{all_of, any_of, grouped, in_plain_digits, with_own_decimal_sign};
pub use filling::{Argument, Piece, filled, pieces};
#[cfg(not(feature = "fetched"))]
pub use store::{choose, release_file};
pub use store::{current_language, in_english};

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// The build finds these bytes in each part of a release, and so knows which messages that part needs.
const SIGNATURE: [u8; 2] = [0xf5, 0xfe];

/// A text in the visitor's language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Message(&'static [u8; 4]);

const fn mark(number: u16) -> [u8; 4] {
    [SIGNATURE[0], SIGNATURE[1], number.to_le_bytes()[0], number.to_le_bytes()[1]]
}

impl Message {
    #[inline(never)]
    pub fn text(self) -> &'static str {
        // The optimiser would otherwise keep the number alone, and drop the signature.
        let &[.., low, high] = std::hint::black_box(self.0);
        store::text(u16::from_le_bytes([low, high]).into())
    }
}

/// A message as a constant. Its text can be read only once the words have come.
#[macro_export]
macro_rules! message {
    ($file:ident::$id:ident) => {
        $crate::$file::$id
    };
}

/// A message's text. With arguments, which are written as in `format!`, it is a `String`.
#[macro_export]
macro_rules! say {
    ($file:ident::$id:ident) => {
        $crate::$file::$id.text()
    };
    ($file:ident::$id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::filled(
            $crate::$file::$id::<&dyn $crate::Argument> { $($name: &$crate::value_of!($name $(, $value)?)),+ }
                .parts(),
        )
    };
}

/// An argument's value, or the variable of its name.
#[doc(hidden)]
#[macro_export]
macro_rules! value_of {
    ($name:ident) => {
        $name
    };
    ($name:ident, $value:expr) => {
        $value
    };
}
