//! Rows that sum up the others, as spreadsheets put them above or below a table.

use super::Grid;
use crate::cells::values::{folded, is_missing, number};
use crate::remarks::{Answer, Answers, Doubt, Notice, Question, quoted};

const NAMES: &str = "total totals subtotal sum sums average averages avg mean median count gesamt summe \
    gesamtsumme mittelwert ergebnis gesamtergebnis totale totaal somme suma soma promedio moyenne razem \
    итого всего 合计 总计 合計 平均 합계";
/// So many of them may follow each other at the end.
const MOST_AT_THE_END: usize = 3;
/// With fewer rows, numbers add up by chance.
const FEWEST_SUMMED: usize = 8;

fn is_named_for_totals(cell: &str) -> bool {
    let cell = folded(cell);
    let words: Vec<&str> =
        cell.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_name = |word: &&str| NAMES.split_whitespace().any(|name| name == *word);
    let is_filler = |word: &&str| ["grand", "overall", "all", "general", "général"].contains(word);
    words.iter().any(is_name) && words.iter().all(|word| is_name(word) || is_filler(word))
}

/// Takes them out. One that is named so, but does not add up, may be an item of that name.
pub(crate) fn remove(grid: &mut Grid, answers: &Answers) {
    let rows = grid.row_count();
    if rows < 3 || grid.is_of_lines {
        return;
    }
    let mut places: Vec<usize> = (rows.saturating_sub(MOST_AT_THE_END).max(1)..rows).collect();
    places.push(0);
    let by_column: Vec<Vec<&str>> = (grid.fields.iter())
        .map(|field| {
            let mut cells: Vec<&str> = grid.cells(field).skip(places[0]).collect();
            cells.extend(field.cells.iter().next());
            cells
        })
        .collect();
    let cells = |index: usize| by_column.iter().map(|column| column[index]).collect::<Vec<_>>();
    let name = |index: usize| {
        let is_word = |cell: &str| !is_missing(cell) && value(cell).is_none();
        let (column, word) =
            cells(index).into_iter().enumerate().find(|(_, cell)| is_word(cell))?;
        let is_rare = || grid.cells(&grid.fields[column]).filter(|&cell| cell == word).count() == 1;
        (is_named_for_totals(word) && is_rare()).then_some(word)
    };
    let named: Vec<usize> = (0..places.len()).filter(|&index| name(index).is_some()).collect();
    let mut left_out: Vec<usize> = named.iter().map(|&index| places[index]).collect();
    let (mut dropped, mut questions) = (Vec::new(), Vec::new());
    for &index in &named {
        let (row, cells) = (places[index], cells(index));
        let has_numbers = cells.iter().any(|cell| value(cell).is_some());
        let is_bare = cells.iter().filter(|cell| !is_missing(cell)).count() == 1;
        if !has_numbers && !is_bare {
            continue;
        }
        let (file, line) = (grid.name.clone(), grid.lines[row]);
        let doubt = Doubt::TotalRow { file, line, name: quoted(name(index).unwrap_or_default()) };
        let question = Question::new(doubt, [Answer::SumsUp, Answer::IsAnItem])
            .evidently((is_bare || columns_that_add_up(grid, &cells, &left_out) > 0).then_some(0))
            .answered(answers);
        dropped.extend((question.taken != Some(1)).then_some(row));
        questions.push(question);
    }

    // AutoSum writes no name. Every number of the last row must then add up.
    let last = cells(places.len() - 2);
    let filled = last.iter().filter(|cell| !is_missing(cell)).count();
    left_out.push(rows - 1);
    let is_unnamed = rows > FEWEST_SUMMED
        && last.iter().all(|cell| is_missing(cell) || value(cell).is_some())
        && filled >= 2
        && columns_that_add_up(grid, &last, &left_out) == filled;
    if is_unnamed {
        dropped.push(rows - 1);
        grid.notices.push(Notice::TotalRow { file: grid.name.clone(), line: grid.lines[rows - 1] });
    }
    grid.questions.append(&mut questions);
    if !dropped.is_empty() {
        grid.keep_rows(|row| !dropped.contains(&row));
    }
}

fn value(cell: &str) -> Option<f64> {
    number(cell, '.').or_else(|| number(cell, ','))
}

/// How many of `cells` are the sum or the mean of their column, to their last digit. A 0 or a 1 proves nothing.
fn columns_that_add_up(grid: &Grid, cells: &[&str], left_out: &[usize]) -> usize {
    let adds_up = |column: usize, mark: char| {
        let claimed =
            number(cells[column], mark).filter(|&claimed| claimed != 0.0 && claimed != 1.0)?;
        let others = grid.cells(&grid.fields[column]).enumerate();
        let values: Vec<f64> = (others.filter(|(row, _)| !left_out.contains(row)))
            .filter_map(|(_, cell)| number(cell, mark))
            .collect();
        let decimals = cells[column].rsplit_once(mark).map_or(0, |(_, digits)| digits.len());
        let slack = (0.5 / 10_f64.powi(decimals as i32)).max(1e-9 * claimed.abs());
        let sum: f64 = values.iter().sum();
        // A mean that is also a value of the column is as likely an ordinary row.
        let is_mean = decimals > 1
            && !values.contains(&claimed)
            && (sum / values.len() as f64 - claimed).abs() <= slack;
        (values.len() > 1 && ((sum - claimed).abs() <= slack || is_mean)).then_some(())
    };
    (0..cells.len())
        .filter(|&column| adds_up(column, '.').or_else(|| adds_up(column, ',')).is_some())
        .count()
}
