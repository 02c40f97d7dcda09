//! What parts the tags in plain cells, such as `sea, sun` or `sea#sun`.

use std::collections::{HashMap, HashSet};

use unicode_normalization::char::is_combining_mark;

use super::values::folded;

/// These part tags wherever they occur, unless one of them is within the tags that another parts.
const STRONG: [&str; 11] = [",", ";#", ";", "|", "\n", "\t", "、", "，", "；", "｜", "┋"];
/// These also occur within names, so the pieces must prove to be tags.
const WEAK: [&str; 8] = ["#", " and ", " ", "/", "+", "&", "::", "·"];
/// What people put between tags when they type them, often in several ways in one column.
pub(crate) const JOINERS: [&str; 12] =
    [",", ";", "|", "/", "&", "+", " and ", " or ", " und ", " et ", " y ", " e "];
/// Fewer words before the first `#` may be a tag of their own.
const FEWEST_WORDS: usize = 3;
/// A pair of pieces that is seen less often may be together by chance.
const FEWEST_TOGETHER: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Splitter {
    pub separator: Option<&'static str>,
    /// The pieces that `separator` gives, folded.
    pieces: HashSet<String>,
    /// Pieces that never come but after one same piece, which never comes alone: `light` in `Rain, light`.
    tails: HashMap<String, String>,
    /// Whether such pairs are single tags that hold a comma.
    pub joins_tails: bool,
    /// Whether the tags are the hashtags in a text.
    takes_hashtags: bool,
}

/// As in `#c++`, `#r&d` and `#node.js`. The last one stands within Persian words.
const WITHIN_HASHTAGS: [char; 8] = ['_', '-', '+', '/', '&', '.', '\'', '\u{200c}'];

/// `sea` of `Off we go #sea!`. A number such as `#12` is none.
pub(crate) fn hashtags(text: &str) -> impl Iterator<Item = &str> {
    let starts =
        text.split_whitespace().filter_map(|word| word.trim_start_matches('(').strip_prefix('#'));
    let ends_a_tag = |sign: char| {
        !(sign.is_alphanumeric() || is_combining_mark(sign) || WITHIN_HASHTAGS.contains(&sign))
    };
    (starts.flat_map(|word| word.split('#')))
        .filter_map(move |rest| rest.split(ends_a_tag).next())
        .map(|tag| tag.trim_end_matches(|sign| sign != '+' && WITHIN_HASHTAGS.contains(&sign)))
        .filter(|tag| tag.contains(char::is_alphabetic))
}

/// Splits outside of quotes and brackets.
fn pieces<'a>(cell: &'a str, separator: &'a str) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(cell);
    let next = move || {
        let text = rest?.trim_start_matches(' ');
        let closing = |quote: char| Some(text.strip_prefix(quote)?.find(quote)? + 2);
        let bracketed = || {
            let (open, first) = (text.find('(')?, text.find(separator)?);
            Some(open + text[open..].find(')')?).filter(|&close| open < first && first < close)
        };
        let kept = closing('"')
            .or_else(|| {
                closing('\'').filter(|&end| text[end..].starts_with(separator) || end == text.len())
            })
            .or_else(bracketed)
            .unwrap_or(0);
        let end = text[kept..].find(separator).map(|place| kept + place);
        rest = end.map(|end| &text[end + separator.len()..]);
        Some(unquoted(&text[..end.unwrap_or(text.len())]))
    };
    std::iter::from_fn(next).filter(|piece| !piece.is_empty())
}

fn unquoted(piece: &str) -> &str {
    let piece = piece.trim();
    let within = |quote: char| piece.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or_else(|| within('\'')).map_or(piece, str::trim)
}

fn names_by(cells: &[&str], separator: &str) -> HashSet<String> {
    cells.iter().flat_map(|cell| pieces(cell, separator)).map(folded).collect()
}

/// Whether the pieces combine in more ways than there are of them, or most cells that split have one that also
/// stands alone.
fn is_proven(cells: &[&str], separator: &str, names: &HashSet<String>) -> bool {
    let split: Vec<Vec<String>> =
        cells.iter().map(|cell| pieces(cell, separator).map(folded).collect()).collect();
    let alone: HashSet<&String> =
        split.iter().filter(|pieces| pieces.len() == 1).flatten().collect();
    let lists = || split.iter().filter(|pieces| pieces.len() > 1);
    let anchored =
        lists().filter(|pieces| pieces.iter().any(|piece| alone.contains(piece))).count();
    let is_marked = separator == "#" && cells.iter().all(|cell| cell.starts_with('#'));
    is_marked
        || lists().next().is_some() && (names.len() < cells.len() || 2 * anchored > lists().count())
}

impl Splitter {
    /// `cells` all differ. The right separator gives the fewest names.
    pub fn of(cells: &[&str]) -> Self {
        let is_tagged_text = |cell: &&&str| {
            let words = cell.split('#').next().unwrap_or_default().split_whitespace();
            words.count() >= FEWEST_WORDS && hashtags(cell).next().is_some()
        };
        if 2 * cells.iter().filter(is_tagged_text).count() > cells.len() {
            return Self { takes_hashtags: true, ..Self::default() };
        }
        let occurs = |separator: &&str| cells.iter().any(|cell| cell.contains(separator));
        let with_names = |separator: &'static str| (separator, names_by(cells, separator));
        let fewest = |(_, names): &(&str, HashSet<String>)| names.len();
        let strong = STRONG.into_iter().filter(occurs).map(with_names).min_by_key(fewest);
        // A space is within too many names to win against a strong one.
        let weak = (WEAK.into_iter().filter(occurs))
            .filter(|&separator| separator == "#" || strong.is_none())
            .map(with_names)
            .filter(|(separator, names)| is_proven(cells, separator, names));
        let Some((separator, pieces)) = strong.clone().into_iter().chain(weak).min_by_key(fewest)
        else {
            return Self::default();
        };
        let mut splitter = Self { separator: Some(separator), pieces, ..Self::default() };
        if separator == "," {
            splitter.find_tails(cells);
        }
        splitter
    }

    fn find_tails(&mut self, cells: &[&str]) {
        let lists: Vec<Vec<&str>> = cells.iter().map(|cell| pieces(cell, ",").collect()).collect();
        // Each piece's one predecessor and how often it has it, or none if that varies.
        let mut before = HashMap::<&str, Option<(&str, usize)>>::new();
        for list in &lists {
            for (place, &piece) in list.iter().enumerate() {
                let head = place.checked_sub(1).map(|place| list[place]);
                let seen = before.entry(piece).or_insert(head.map(|head| (head, 0)));
                *seen = seen
                    .filter(|&(known, _)| Some(known) == head)
                    .map(|(head, count)| (head, count + 1));
            }
        }
        let is_tail = |piece: &str| before.get(piece).is_some_and(Option::is_some);
        let alone: HashSet<&str> = (lists.iter())
            .flat_map(|list| {
                list.iter().enumerate().map(move |(place, &piece)| (piece, list.get(place + 1)))
            })
            .filter(|(_, next)| !next.is_some_and(|next| is_tail(next)))
            .map(|(piece, _)| piece)
            .collect();
        let pairs = before.iter().filter_map(|(&tail, seen)| Some((tail, (*seen)?)));
        let pairs: Vec<_> = pairs.filter(|(_, (head, _))| !alone.contains(head)).collect();
        let is_lower = |piece: &str| piece.starts_with(char::is_lowercase);
        let is_plain =
            |piece: &str| !is_lower(piece) || pairs.iter().any(|&(tail, _)| tail == piece);
        self.joins_tails = !pairs.is_empty()
            && pairs.iter().all(|&(tail, (head, _))| is_lower(tail) && !is_lower(head))
            && before.keys().all(|piece| is_plain(piece));
        let is_kept = |&&(_, (_, count)): &&(&str, (&str, usize))| {
            self.joins_tails || count >= FEWEST_TOGETHER
        };
        self.tails = pairs
            .iter()
            .filter(is_kept)
            .map(|&(tail, (head, _))| (tail.into(), head.into()))
            .collect();
    }

    /// Two pieces that may be one tag.
    pub fn doubtful_pair(&self) -> Option<String> {
        self.tails.iter().map(|(tail, head)| format!("{head}, {tail}")).min()
    }

    /// Letter case may show that they are. A head with several tails, as in `animal, dog` and `animal, cat`, is
    /// otherwise a tag above others.
    pub fn are_pairs_single_tags(&self) -> Option<bool> {
        let heads: HashSet<&String> = self.tails.values().collect();
        (self.joins_tails || heads.len() < self.tails.len()).then_some(self.joins_tails)
    }

    pub fn split(&self, cell: &str) -> Vec<String> {
        if self.takes_hashtags {
            return hashtags(cell).map(Into::into).collect();
        }
        let Some(separator) = self.separator else { return vec![unquoted(cell).into()] };
        let mut tags: Vec<String> = Vec::new();
        // SharePoint writes each name with its number: `Finance;#11;#Legal;#13`.
        let is_number = |piece: &str| piece.bytes().all(|byte| byte.is_ascii_digit());
        let has_lookups = separator == ";#" && !pieces(cell, separator).all(is_number);
        for piece in pieces(cell, separator).filter(|piece| !(has_lookups && is_number(piece))) {
            let parts =
                || piece.split([',', ';', '|']).map(str::trim).filter(|part| !part.is_empty());
            match tags.last_mut() {
                Some(head) if self.joins_tails && self.tails.contains_key(piece) => {
                    *head += &format!(", {piece}")
                }
                _ if parts().all(|part| self.pieces.contains(&folded(part))) => {
                    tags.extend(parts().map(Into::into))
                }
                _ => tags.push(piece.into()),
            }
        }
        tags
    }
}
