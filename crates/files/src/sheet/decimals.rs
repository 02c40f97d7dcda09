//! Whether a point or a comma marks the decimals, column by column and file by file.

use super::column::Column;
use crate::cells::names::{is_named_for_labels, is_named_for_tags};
use crate::cells::values::number;
use crate::grid::Decimals;
use crate::remarks::{Answer, Answers, Doubt, Question, quoted};

const MARKS: [char; 2] = ['.', ','];

/// How one file writes the numbers of a column.
#[derive(Clone, Default)]
pub(crate) struct Digits {
    cells: usize,
    /// How many cells are numbers with a decimal point, and how many with a decimal comma.
    numbers: [usize; 2],
    /// The first cell that is another number with each, such as 1,234, and its line.
    example: Option<(u32, String)>,
    ambiguous: usize,
    has_final_zero: bool,
}

impl Digits {
    pub fn see(&mut self, line: u32, cell: &str) {
        let with_point = number(cell, '.');
        let with_comma = match cell.split_once('.') {
            // Spares most cells of most files the slower reading.
            Some((_, fraction)) if fraction.len() != 3 && !fraction.contains(MARKS) => None,
            _ => number(cell, ','),
        };
        // A hash such as 12e456 is no number.
        let [with_point, with_comma] =
            [with_point, with_comma].map(|value| value.filter(|value| value.is_finite()));
        self.cells += 1;
        self.numbers[0] += usize::from(with_point.is_some());
        self.numbers[1] += usize::from(with_comma.is_some());
        if with_point.zip(with_comma).is_some_and(|(a, b)| a != b) {
            self.ambiguous += 1;
            self.has_final_zero |= cell.ends_with('0');
            self.example.get_or_insert_with(|| (line, cell.into()));
        }
    }

    pub fn number_count(&self) -> usize {
        self.numbers[0].max(self.numbers[1])
    }

    /// The only decimal mark with which every cell is a number.
    fn needed_mark(&self) -> Option<char> {
        match self.numbers.map(|count| count == self.cells) {
            [true, false] => Some('.'),
            [false, true] => Some(','),
            _ => None,
        }
    }

    /// The point or the comma in its ambiguous cells.
    fn sign(&self) -> Option<char> {
        self.example.as_ref()?.1.chars().find(|sign| MARKS.contains(sign))
    }
}

fn other(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

/// One file's columns.
pub(crate) struct Writing<'a> {
    pub name: &'a str,
    pub decimals: Decimals,
    pub digits: Vec<&'a Digits>,
}

impl Writing<'_> {
    /// The mark that all columns need which need one.
    fn common_mark(&self, columns: &[Column]) -> Option<char> {
        let voters = self
            .digits
            .iter()
            .zip(columns)
            .filter(|(_, column)| !is_named_for_labels(&column.name));
        let mut needed = voters.filter_map(|(digits, _)| digits.needed_mark());
        let first = needed.next();
        if self.decimals == Decimals::Point {
            Some('.')
        } else {
            first.filter(|&first| needed.all(|mark| mark == first))
        }
    }
}

/// For each file, each column's decimal mark, or none if it holds text. A column that could have either gets a question.
pub(crate) fn marks(
    files: &[Writing],
    columns: &mut [Column],
    answers: &Answers,
) -> Vec<Vec<Option<char>>> {
    let common: Vec<Option<char>> = files.iter().map(|file| file.common_mark(columns)).collect();
    let mut of_file = |(file, own): (&Writing, &Option<char>)| {
        // Files that are saved by different programs may have different marks.
        let mut alike =
            files.iter().zip(&common).filter(|(other, _)| other.decimals == file.decimals);
        let common = own.or_else(|| alike.find_map(|(_, mark)| *mark));
        let of_column = |(place, column): (usize, &mut Column)| {
            let digits = file.digits[place];
            let is_list = is_named_for_tags(&column.name) && digits.numbers[0] < digits.cells;
            if is_list || digits.number_count() < digits.cells {
                return None;
            }
            let Some(sign) = digits.sign().filter(|_| digits.needed_mark().is_none()) else {
                return digits.needed_mark().or(Some('.'));
            };
            let is_uniform = |file: &Writing| {
                let digits = file.digits[place];
                digits.ambiguous == digits.cells && digits.sign().is_none_or(|own| own == sign)
            };
            common.or_else(|| match () {
                () if sign == '.' && file.decimals != Decimals::Between(b';') => Some('.'),
                // Both readings then differ only in the unit, which no method sees.
                () if files.iter().all(is_uniform) => Some('.'),
                // Whoever writes 1,230 for a decimal writes 5,000 too, and not 5.
                () if digits.has_final_zero && digits.ambiguous < digits.cells => Some(other(sign)),
                () => {
                    let asked = question(file, digits, column, sign).answered(answers);
                    let mark = if asked.taken == Some(1) { sign } else { other(sign) };
                    column.questions.push(asked);
                    Some(mark)
                }
            })
        };
        columns.iter_mut().enumerate().map(of_column).collect()
    };
    files.iter().zip(&common).map(&mut of_file).collect()
}

fn question(file: &Writing, digits: &Digits, column: &Column, sign: char) -> Question {
    let (line, cell) = digits.example.clone().unwrap_or_default();
    let (file, column, cell) = (file.name.into(), column.mention(), quoted(&cell));
    let doubt = Doubt::DecimalMark { file, line, column, cell, sign };
    Question::new(doubt, [Answer::Thousands, Answer::Decimals])
}
