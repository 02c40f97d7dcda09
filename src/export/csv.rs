use crate::settings::{Field, Settings};

/// One line of CSV.
pub fn csv_line<Cell: AsRef<str>>(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| text_field(cell.as_ref())).collect::<Vec<_>>().join(",") + "\n"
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
    if text.contains([',', ';', '\t', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// The settings that a file of results has a column for: those of its first format, and then later ones,
/// which go at the very end so that no column ever moves.
pub fn setting_columns<S: Settings>(left_out: &[&str]) -> [Vec<&'static Field<S>>; 2] {
    const FIRST: &str = "validation train noise repetitions models base ridge rules neighbours target stack_by seed";
    const LATEST: &str = "protocol subsets";
    let fields = S::fields().iter().filter(|field| !left_out.contains(&field.key));
    let is_in = |keys: &str, field: &Field<S>| keys.split(' ').any(|key| key == field.key);
    let (first, later): (Vec<_>, Vec<&Field<S>>) = fields.partition(|field| is_in(FIRST, field));
    let (latest, later): (Vec<_>, _) = later.into_iter().partition(|field| is_in(LATEST, field));
    [first, [later, latest].concat()]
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
