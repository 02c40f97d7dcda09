//! How people write that a label applies, or does not.

use super::values::{is_missing, number};

/// What one cell of a label's column says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Yes,
    No,
    /// A tick, unless there are real ticks beside it.
    Cross,
    /// No, unless there is a 0 beside it.
    MinusOne,
    Blank,
    Unknown,
}

/// Yes and no in English, and as numbers.
const CLASSIC: [[&str; 2]; 7] = [
    ["1", "0"],
    ["1.0", "0.0"],
    ["1,0", "0,0"],
    ["yes", "no"],
    ["y", "n"],
    ["true", "false"],
    ["t", "f"],
];

/// Spreadsheets' booleans in other languages, then their yes and no, then forms' words and signs.
const YES: &str = "wahr vrai verdadero vero verdadeiro waar sant sand sann tosi prawda pravda igaz doğru adevărat \
    истина істина αληθές αληθεσ ja j oui sí si sì sim tak ano igen evet kyllä da да так ναι 是 真 はい 예 \
    on checked selected present positive pos +1 + ✓ ✔ ✔️ ☑ ☑️ ☒ ✅ √ ● ○ 〇";
const NO: &str = "falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanliş yanlış fals \
    ложь хибність ψευδές ψευδεσ nein nee nej nei non não nao nie ne nem hayır ei nu нет ні όχι 否 假 いいえ 아니오 \
    off unchecked unselected absent negative neg ☐ o";
const CROSSES: &str = "x × ✗ ✘ ✕ ✖ ❌";

pub(crate) fn is_classic(text: &str) -> bool {
    text.len() <= 5 && CLASSIC.as_flattened().iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// The yes or no that a text says in a word, as `yes (mild)` does, and not as a number or a sign.
pub(crate) fn answer_in(text: &str) -> Option<bool> {
    let word = text.split('(').next().filter(|word| word.starts_with(char::is_alphabetic))?;
    match Mark::of(word)? {
        Mark::Yes => Some(true),
        Mark::No => Some(false),
        _ => None,
    }
}

impl Mark {
    pub fn of(text: &str) -> Option<Self> {
        const LONGEST: usize = 20;
        let text = text.trim();
        // A single letter with a full stop is an initial.
        let is_word = |word: &&str| word.len() > 1 && word.ends_with(char::is_alphabetic);
        let text = text.strip_suffix('.').filter(is_word).unwrap_or(text);
        let is = |side: usize| CLASSIC.iter().any(|words| text.eq_ignore_ascii_case(words[side]));
        match text {
            "" => Some(Self::Blank),
            _ if text.len() > LONGEST => None,
            _ if is(0) => Some(Self::Yes),
            _ if is(1) => Some(Self::No),
            _ if is_missing(text) => Some(Self::Unknown),
            _ if text.starts_with(|first: char| first.is_ascii_digit() || "-−".contains(first)) =>
            {
                let value = ['.', ','].into_iter().find_map(|mark| number(text, mark));
                value.and_then(Self::of_number)
            }
            _ => {
                let text = text.to_lowercase();
                let lists = [(YES, Self::Yes), (NO, Self::No), (CROSSES, Self::Cross)];
                let found =
                    lists.into_iter().find(|(words, _)| words.split(' ').any(|word| word == text));
                found.map(|(_, mark)| mark)
            }
        }
    }

    /// Forms tick an option by repeating its name.
    pub fn under(heading: &str, text: &str) -> Option<Self> {
        Self::of(text).or_else(|| (heading == text).then_some(Self::Yes))
    }

    pub fn of_number(value: f64) -> Option<Self> {
        match value {
            1.0 => Some(Self::Yes),
            0.0 => Some(Self::No),
            -1.0 => Some(Self::MinusOne),
            // PyTorch's mark for a target that is to be ignored.
            -100.0 => Some(Self::Unknown),
            _ => value.is_nan().then_some(Self::Unknown),
        }
    }
}
