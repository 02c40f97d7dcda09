//! Puts values into a compiled message.
//!
//! Such a message has a line for each variant. A line starts with its conditions, each of which is an argument's
//! digit, a value or a plural category, and a tab. In the text after them, U+0001 and a digit stand for an argument.

use crate::Message;
use crate::conventions::{plural_category, with_own_decimal_sign};

/// What can stand in a sentence. `Display` will not do, since the library's types write English with it.
pub trait Argument {
    fn shown(&self) -> String;
}

macro_rules! shown_as_they_are {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn shown(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

shown_as_they_are!(str, String, char, bool, u16, u32, u64, usize, i32, i64);

impl Argument for f64 {
    fn shown(&self) -> String {
        with_own_decimal_sign(self.to_string())
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn shown(&self) -> String {
        T::shown(self)
    }
}

pub enum Piece {
    Text(&'static str),
    /// By its place among the message's arguments.
    Argument(usize),
}

fn split_digit(text: &'static str) -> (usize, &'static str) {
    let digit = char::from(text.as_bytes()[0]).to_digit(36).expect("the build wrote a digit");
    (digit as usize, &text[1..])
}

/// The variant that suits the arguments' `values`.
pub fn pieces(message: Message, values: &[String]) -> Vec<Piece> {
    let holds = |condition| {
        let (place, key) = split_digit(condition);
        values[place] == key || plural_category(&values[place]).is_some_and(|own| own == key)
    };
    let suitable = |line: &'static str| match line.rsplit_once('\t') {
        Some((conditions, text)) => conditions.split('\t').all(holds).then_some(text),
        None => Some(line),
    };
    let mut runs = message.text().split('\n').find_map(suitable).unwrap_or_default().split('\u{1}');
    let mut pieces: Vec<_> = runs.next().map(Piece::Text).into_iter().collect();
    for (place, text) in runs.map(split_digit) {
        pieces.extend([Piece::Argument(place), Piece::Text(text)]);
    }
    pieces
}

#[inline(always)]
pub fn filled<const N: usize>((message, arguments): (Message, [&dyn Argument; N])) -> String {
    filled_with(message, &arguments)
}

#[inline(never)]
fn filled_with(message: Message, arguments: &[&dyn Argument]) -> String {
    let values: Vec<String> = arguments.iter().map(|argument| argument.shown()).collect();
    let text = |piece| match piece {
        Piece::Text(text) => text,
        Piece::Argument(place) => &values[place],
    };
    pieces(message, &values).into_iter().map(text).collect()
}
