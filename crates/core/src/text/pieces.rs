//! Character n-grams. They run on from one word into the next, so they also tell `how long` from `long ago`.

use unicode_normalization::UnicodeNormalization;

/// On held-out folds of the banking training messages, this did better than three or four, and as well as all three together.
const LENGTH: usize = 5;
/// It keeps a piece apart from the word of the same letters.
const MARK: char = '~';

pub(super) fn is_piece(term: &str) -> bool {
    term.strip_prefix(MARK).is_some_and(|rest| rest.len() >= LENGTH)
}

/// The text is put in lower case, with one space around each word and each other sign.
pub(super) fn for_each_piece(text: &str, mut visit: impl FnMut(&str)) {
    let (mut signs, mut piece) = (vec![' '], String::new());
    for sign in text.nfkc().flat_map(char::to_lowercase).chain([' ']) {
        if sign.is_alphanumeric() || sign == '_' {
            signs.push(sign);
            continue;
        }
        signs.extend((signs.last() != Some(&' ')).then_some(' '));
        signs.extend([sign, ' '].into_iter().filter(|_| !sign.is_whitespace()));
    }
    for window in signs.windows(LENGTH) {
        piece.clear();
        piece.extend([MARK].iter().chain(window));
        visit(&piece);
    }
}
