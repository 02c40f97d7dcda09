//! ARFF's dates, which are numbers to WEKA. Their patterns are Java's.

use chrono::NaiveDate;

pub(crate) const ISO_PATTERN: &str = "yyyy-MM-dd'T'HH:mm:ss";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Since 1970 began. What the pattern has after the text's end is taken as zero, and time zones are passed over.
pub(crate) fn days(text: &str, pattern: &str) -> Option<f64> {
    let unquoted: String = pattern.split('\'').step_by(2).collect::<Vec<_>>().join(" ");
    let fields: Vec<&[u8]> = unquoted.as_bytes().chunk_by(|a, b| a == b).collect();
    let (mut rest, mut date, mut seconds) = (text.trim(), [1970, 1, 1], 0);
    for (place, field) in
        fields.iter().enumerate().filter(|(_, field)| b"yMdHkhKms".contains(&field[0]))
    {
        if field[0] == b'M' && field.len() > 2 {
            let lower = rest.to_ascii_lowercase();
            let found =
                MONTHS.iter().zip(1..).filter_map(|(name, month)| Some((lower.find(name)?, month)));
            let (start, month) = found.min()?;
            (rest, date[1]) = (&rest[start..], month);
            continue;
        }
        let Some(start) = rest.find(|sign: char| sign.is_ascii_digit()) else {
            (rest.len() < text.trim().len()).then_some(())?;
            break;
        };
        let digits = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
        let abuts = fields.get(place + 1).is_some_and(|next| next[0].is_ascii_alphabetic());
        let (digits, after) =
            rest[start..].split_at(if abuts { digits.min(field.len()) } else { digits });
        let value = i64::from(digits.parse::<u16>().ok()?);
        rest = after;
        match field[0] {
            b'y' if digits.len() == 2 => date[0] = value + if value < 70 { 2000 } else { 1900 },
            b'y' => date[0] = value,
            b'M' => date[1] = value,
            b'd' => date[2] = value,
            b'h' | b'K' => {
                seconds += 3600
                    * (value % 12 + if text.to_ascii_lowercase().contains("pm") { 12 } else { 0 })
            }
            b'm' => seconds += 60 * value,
            b's' => seconds += value,
            _ => seconds += 3600 * value,
        }
    }
    let [year, month, day] = date;
    let date = NaiveDate::from_ymd_opt(year as i32, month as u32, day as u32)?;
    Some(f64::from(date.to_epoch_days()) + seconds as f64 / 86_400.0)
}
