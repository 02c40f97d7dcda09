use super::cell::Value;
use super::{Annex, Cell, Table};
use crate::export::{digits_field, text_field};

const ANNEXES: [(Annex, &str); 5] = [
    (Annex::Regret, "regret"),
    (Annex::StandardError, "standard error"),
    (Annex::Rank, "rank"),
    (Annex::Marks, "marks"),
    (Annex::Note, "note"),
];

impl Value {
    fn text(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.trim().into(),
            // Without its ornaments a spreadsheet takes it for a number.
            Self::Figure(text) => {
                words::in_plain_digits(text).trim_start_matches('+').replace('−', "-")
            }
            // Beyond that there is only rounding error.
            Self::Exact(value) => ((value * 1e12).round() / 1e12).to_string(),
        }
    }

    fn field(&self) -> String {
        let text = self.text();
        digits_field(&text)
            .filter(|_| matches!(self, Self::Text(_)))
            .unwrap_or_else(|| text_field(&text))
    }
}

impl Cell {
    fn annexed(&self, annex: Annex) -> Option<&Value> {
        self.annexes
            .iter()
            .find(|(kind, value)| *kind == annex && !value.text().is_empty())
            .map(|(_, value)| value)
    }
}

impl Table {
    pub fn to_csv(&self) -> String {
        let saved =
            self.sections.iter().flat_map(|section| &section.rows).filter(|row| row.is_saved);
        let grid: Vec<Vec<Option<&Cell>>> = saved
            .map(|row| {
                let with_span = |cell: &'_ Cell| std::iter::repeat_n(None, cell.extra_columns);
                row.cells
                    .iter()
                    .flat_map(|cell| [Some(cell)].into_iter().chain(with_span(cell)))
                    .collect()
            })
            .collect();

        let mut lines = vec![Vec::new(); grid.len()];
        for column in 0..grid.iter().map(Vec::len).max().unwrap_or(0) {
            let cells = || grid.iter().map(|row| row.get(column).copied().flatten());
            let mut push = |fields: Vec<Option<String>>| {
                lines
                    .iter_mut()
                    .zip(fields)
                    .for_each(|(line, field)| line.push(field.unwrap_or_default()));
            };
            push(cells().map(|cell| Some(cell?.value.field())).collect());
            for (annex, name) in ANNEXES {
                let mut fields: Vec<_> =
                    cells().map(|cell| Some(cell?.annexed(annex)?.field())).collect();
                if fields.iter().any(Option::is_some) {
                    let heading =
                        cells().next().flatten().map(|cell| cell.value.text()).unwrap_or_default();
                    fields[0] = Some(text_field(format!("{heading} {name}").trim()));
                    push(fields);
                }
            }
        }
        lines.iter().map(|line| line.join(",") + "\n").collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::Row;
    use super::*;

    #[test]
    fn numbers_stay_numbers_and_digits_stay_text() {
        let risk = Cell::figure("0.444").annex(Annex::Note, Cell::text("4/9"));
        let table = Table::new("").head(["Set", "Risk", "Gap"].map(Cell::text)).body([
            Row::new(Cell::set(&"011".parse().unwrap()), [risk, Cell::figure("−0.5")]),
            Row::new(Cell::text("=1+1"), [Cell::reason("No, sorry.", 2)]),
            Row::new(Cell::text("hidden"), []).only_shown(),
            Row::new(Cell::text("1\")&cmd"), [Cell::exact(0.1 + 0.2, 1), Cell::figure("+2")]),
        ]);
        let expected = r#"Set,Risk,Risk note,Gap
"=""011""",0.444,"=""4/9""",-0.5
'=1+1,"No, sorry.",,
"1"")&cmd",0.3,,2
"#;
        assert_eq!(table.to_csv(), expected);
    }
}
