use csv_core::{QuoteStyle, WriterBuilder};
use tiny_sort::stable::sort_by_key;

use crate::settings::{Field, Settings};

/// One line of CSV.
pub fn csv_line<Cell: AsRef<str>>(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| text_field(cell.as_ref())).collect::<Vec<_>>().join(",") + "\n"
}

/// The same for a file that only a program reads, so that no text is changed.
pub fn csv_record(cells: [String; 2]) -> String {
    cells.map(quoted).join(",") + "\n"
}

/// Text that a spreadsheet would run as a formula gets an apostrophe in front.
pub fn text_field(text: &str) -> String {
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = !is_number
        && (text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']));
    quoted(if is_formula { format!("'{text}") } else { text.into() })
}

/// A spreadsheet would make 11 of `011`, and a date of `4/9`. It keeps them as they are in `="011"`,
/// which can hold nothing to run. Other text is left to [`text_field`].
pub fn digits_field(text: &str) -> Option<String> {
    /// Excel's limit for text in a formula.
    const LONGEST: usize = 255;
    let is_digits = text.starts_with(|first: char| first.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_digit() || b" /,.:-".contains(&byte));
    (is_digits && text.len() <= LONGEST).then(|| quoted(format!("=\"{text}\"")))
}

fn quoted(text: String) -> String {
    // Some spreadsheets split at semicolons and tabs.
    let style = if text.contains([';', '\t']) { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let (mut writer, mut bytes) =
        (WriterBuilder::new().quote_style(style).build(), vec![0; 2 * text.len() + 3]);
    let (_, _, length) = writer.field(text.as_bytes(), &mut bytes);
    // The closing quote comes with the delimiter, which the caller writes.
    let (_, closing) = writer.delimiter(&mut bytes[length..]);
    String::from_utf8_lossy(&bytes[..length + closing - 1]).into()
}

/// The settings that a file of results has a column for: those of its first format, and then later ones,
/// which go at the very end so that no column ever moves.
pub fn setting_columns<S: Settings>(left_out: &[&str]) -> [Vec<&'static Field<S>>; 2] {
    const FIRST: &str = "validation train noise repetitions models base ridge rules neighbours target stack_by seed";
    const LATER: [&str; 3] = [
        "protocol subsets",
        "stack_features stack_hard order beam chains k rakel_k components projections label_pairs rounds",
        "features class_weight",
    ];
    let fields = S::fields().iter().filter(|field| !left_out.contains(&field.key));
    let is_in = |keys: &str, field: &Field<S>| keys.split(' ').any(|key| key == field.key);
    let (first, mut later): (Vec<_>, Vec<&Field<S>>) =
        fields.partition(|field| is_in(FIRST, field));
    sort_by_key(&mut later, |field| LATER.iter().position(|keys| is_in(keys, field)));
    [first, later]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_numbers_stay_numbers() {
        assert_eq!(
            csv_line(["-0.5", "=1+1", " @x", "-inf", "a,\"b\"", "x;=1", ""]),
            "-0.5,'=1+1,' @x,'-inf,\"a,\"\"b\"\"\",\"x;=1\",\n"
        );
    }
}
