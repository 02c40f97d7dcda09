//! What counts as a word.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// One word of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// In lower case, and in one of Unicode's spellings.
    pub term: String,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

/// Two or more letters, digits or underscores, as in scikit-learn. Beyond that, accents stay with their letters and an
/// emoji is a word. In a script without spaces each character is a word, and so is each pair of neighbours.
///
/// ```
/// let terms = |text| multilabel_core::text::words(text).into_iter().map(|word| word.term).collect::<Vec<_>>();
/// assert_eq!(terms("I can't pay 👍"), ["can", "pay", "👍"]);
/// assert_eq!(terms("退款"), ["退", "款", "退款"]);
/// ```
pub fn words(text: &str) -> Vec<Word> {
    let mut all = Vec::new();
    for_each_word(text, |term, span| all.push(Word { term: term.into(), span }));
    all
}

/// Whether it is a letter of a script that has no spaces between words: Chinese, Japanese, Thai, Lao, Tibetan, Burmese
/// or Khmer.
pub fn is_unspaced(sign: char) -> bool {
    matches!(
        u32::from(sign),
        0x0e00..=0x109f | 0x1780..=0x17ff | 0x3005..=0x30ff | 0x31f0..=0x31ff | 0x3400..=0x9fff
            | 0xf900..=0xfaff | 0xff66..=0xff9f | 0x2_0000..=0x3_ffff
    ) && sign.is_alphanumeric()
}

const AS_EMOJI: char = '\u{fe0f}';

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Letter,
    Unspaced,
    Emoji,
    Gap,
}

impl Kind {
    fn of(grapheme: &str) -> Self {
        let first = grapheme.chars().next().unwrap_or(' ');
        match u32::from(first) {
            0x2300..=0x23ff | 0x2600..=0x27bf | 0x2b00..=0x2bff | 0x1_f000..=0x1_faff => {
                Self::Emoji
            }
            _ if grapheme.len() > 1 && grapheme.contains(AS_EMOJI) => Self::Emoji,
            _ if is_unspaced(first) => Self::Unspaced,
            _ if first.is_alphanumeric() || first == '_' => Self::Letter,
            _ => Self::Gap,
        }
    }
}

pub(super) fn for_each_word(text: &str, mut visit: impl FnMut(&str, Range<usize>)) {
    let mut term = String::new();
    let mut found = |span: Range<usize>, shortest: usize| {
        spell(&text[span.clone()], &mut term);
        if term.chars().nth(shortest - 1).is_some() {
            visit(&term, span);
        }
    };
    // Where the letters began, or the character before.
    let (mut start, mut before) = (0, Kind::Gap);
    for (place, grapheme) in text.grapheme_indices(true).chain([(text.len(), " ")]) {
        let (kind, end) = (Kind::of(grapheme), place + grapheme.len());
        match (before, kind) {
            (Kind::Letter, Kind::Letter) => continue,
            (Kind::Letter, _) => found(start..place, 2),
            _ => {}
        }
        if matches!(kind, Kind::Unspaced | Kind::Emoji) {
            found(place..end, 1);
        }
        if [before, kind] == [Kind::Unspaced; 2] {
            found(start..end, 1);
        }
        (start, before) = (place, kind);
    }
}

fn spell(word: &str, term: &mut String) {
    term.clear();
    if word.is_ascii() {
        term.push_str(word);
        term.make_ascii_lowercase();
    } else {
        // Skin tones and joiners change how a word looks, and not what it says.
        let counts =
            |sign: &char| !matches!(*sign, AS_EMOJI | '\u{1f3fb}'..='\u{1f3ff}' | '\u{200c}');
        term.push_str(&word.nfkc().filter(counts).collect::<String>().to_lowercase());
    }
}
