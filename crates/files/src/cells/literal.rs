//! Lists and maps as programs print them into a cell: JSON, Python, NumPy, R, Java and databases.

use std::borrow::Cow;

/// Deeper than any tool's export, and shallow enough for the stack.
const DEEPEST: usize = 40;
/// What may stand before a bracket.
const WRAPPERS: [&str; 16] = [
    "c",
    "list",
    "set",
    "frozenset",
    "tuple",
    "array",
    "np.array",
    "numpy.array",
    "tensor",
    "wrappedarray",
    "arraybuffer",
    "character",
    "np.str_",
    "np.int64",
    "np.float64",
    "np.float32",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Literal<'a> {
    pub source: &'a str,
    pub value: Value<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value<'a> {
    Quoted(String),
    /// A number, a constant, or a name without quotes.
    Bare,
    List(Vec<Literal<'a>>),
    Map(Vec<(String, Literal<'a>)>),
}

impl<'a> Literal<'a> {
    /// If the whole cell is one list or map.
    pub fn parse(cell: &'a str) -> Option<Self> {
        if !cell.ends_with([']', ')', '}']) {
            return None;
        }
        let mut parser = Parser { rest: cell };
        let literal = parser.literal(0).filter(|_| parser.rest.is_empty())?;
        match literal.value {
            Value::List(_) | Value::Map(_) => Some(literal),
            _ => None,
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.value, Value::Quoted(_) | Value::Bare)
    }

    pub fn is_null(&self) -> bool {
        let nulls = ["null", "none", "nan", "na", "nil"];
        self.value == Value::Bare && nulls.iter().any(|null| self.source.eq_ignore_ascii_case(null))
    }

    /// As a cell of its own.
    pub fn text(&self) -> Cow<'_, str> {
        match &self.value {
            Value::Quoted(text) => text.trim().into(),
            _ if self.is_null() => "".into(),
            _ => self.source.into(),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Value::Map(entries) = &self.value else { return None };
        entries.iter().find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn literal(&mut self, depth: usize) -> Option<Literal<'a>> {
        self.rest = self.rest.trim_start();
        let start = self.rest;
        let is_in_name = |sign: char| sign.is_ascii_alphanumeric() || "._".contains(sign);
        let (word, rest) =
            start.split_at(start.find(|sign| !is_in_name(sign)).unwrap_or(start.len()));
        let is_among = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
        let value = match rest.chars().next() {
            Some(open @ ('[' | '(' | '{')) if word.is_empty() || is_among(&WRAPPERS) => {
                self.rest = &rest[1..];
                let value =
                    self.contents(open, depth.checked_add(1).filter(|&depth| depth < DEEPEST)?)?;
                match value {
                    // R's empty vector.
                    _ if word == "character" => Value::List(Vec::new()),
                    Value::List(items) if !word.is_empty() => {
                        let is_scalar = word.starts_with("np.") && word != "np.array";
                        match items.first() {
                            Some(only) if is_scalar => return Some(only.clone()),
                            Some(Literal { value: inner @ Value::List(_), .. }) => inner.clone(),
                            _ => Value::List(items),
                        }
                    }
                    other => other,
                }
            }
            Some(quote @ ('"' | '\'')) if is_among(&["", "u", "b"]) => {
                self.rest = &rest[1..];
                Value::Quoted(self.quoted(quote)?)
            }
            _ => {
                self.rest = &start[bare_length(start)?..];
                Value::Bare
            }
        };
        Some(Literal { source: start[..start.len() - self.rest.len()].trim_end(), value })
    }

    /// Up to the closing bracket. NumPy leaves out the commas.
    fn contents(&mut self, open: char, depth: usize) -> Option<Value<'a>> {
        let close = match open {
            '[' => ']',
            '(' => ')',
            _ => '}',
        };
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.eat(close) {
            let item = self.literal(depth)?;
            if open == '{' && item.is_scalar() && self.eat(':') {
                entries.push((item.text().into(), self.literal(depth)?));
            } else {
                items.push(item);
            }
            let _ = self.eat(',') || self.eat(';');
        }
        match (items.is_empty(), entries.is_empty()) {
            (_, true) => Some(Value::List(items)),
            (true, false) => Some(Value::Map(entries)),
            (false, false) => None,
        }
    }

    fn quoted(&mut self, quote: char) -> Option<String> {
        let mut text = String::new();
        loop {
            let end = self.rest.find([quote, '\\'])?;
            text += &self.rest[..end];
            let is_escape = self.rest[end..].starts_with('\\');
            self.rest = &self.rest[end + 1..];
            if is_escape {
                text.push(self.escaped()?);
            } else if let Some(rest) = self.rest.strip_prefix(quote) {
                // SQL doubles a quote.
                text.push(quote);
                self.rest = rest;
            } else {
                return Some(text);
            }
        }
    }

    fn escaped(&mut self) -> Option<char> {
        let sign = self.rest.chars().next()?;
        self.rest = &self.rest[sign.len_utf8()..];
        let digits = match sign {
            'n' => return Some('\n'),
            'r' => return Some('\r'),
            't' => return Some('\t'),
            'x' => 2,
            'u' => 4,
            'U' => 8,
            other => return Some(other),
        };
        let code = self.hexadecimal(digits)?;
        if let Some(rest) =
            self.rest.strip_prefix("\\u").filter(|_| (0xd800..0xdc00).contains(&code))
        {
            self.rest = rest;
            return char::decode_utf16([code as u16, self.hexadecimal(4)? as u16]).next()?.ok();
        }
        char::from_u32(code)
    }

    fn hexadecimal(&mut self, length: usize) -> Option<u32> {
        let (digits, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        u32::from_str_radix(digits, 16).ok()
    }
}

/// A name without quotes may have brackets of its own, as in `[rain (light), fog]`.
fn bare_length(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let ends = |sign: char| {
        match sign {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            ')' | ']' | '}' => return true,
            ',' => return depth == 0,
            _ => {}
        }
        false
    };
    text.find(ends).filter(|&length| length > 0)
}
