use std::sync::OnceLock;

/// A matrix that stores, row after row, only the values other than zero.
#[derive(Clone, Debug)]
pub(crate) struct Sparse {
    column_count: usize,
    /// Where each row starts, and at the end the number of values.
    starts: Vec<usize>,
    columns: Vec<u32>,
    values: Vec<f64>,
    /// The same in single precision, once they are asked for.
    rounded: OnceLock<Vec<f32>>,
}

/// The stored values of one row, by ascending column.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a, Value = f64> {
    places: &'a [u32],
    values: &'a [Value],
}

impl<'a, Value: Copy> Line<'a, Value> {
    #[inline]
    pub fn entries(self) -> impl Iterator<Item = (usize, Value)> + 'a {
        self.places.iter().zip(self.values).map(|(&place, &value)| (place as usize, value))
    }

    /// The entries two at a time, and what is left over.
    #[inline]
    pub fn in_pairs(self) -> (impl Iterator<Item = [(usize, Value); 2]> + 'a, Self) {
        let ((place_pairs, places), (value_pairs, values)) =
            (self.places.as_chunks(), self.values.as_chunks());
        let pair =
            |(&[i, j], &[a, b]): (&[u32; 2], &[Value; 2])| [(i as usize, a), (j as usize, b)];
        (place_pairs.iter().zip(value_pairs).map(pair), Self { places, values })
    }
}

impl<'a> Line<'a> {
    pub const EMPTY: Self = Self { places: &[], values: &[] };

    pub fn get(self, place: usize) -> f64 {
        self.places.binary_search(&(place as u32)).map_or(0.0, |found| self.values[found])
    }

    pub fn values(self) -> &'a [f64] {
        self.values
    }
}

impl Sparse {
    /// With no rows yet.
    pub fn new(column_count: usize) -> Self {
        Self {
            column_count,
            starts: vec![0],
            columns: Vec::new(),
            values: Vec::new(),
            rounded: OnceLock::new(),
        }
    }

    /// `entries` come by ascending column.
    pub fn push_row(&mut self, entries: impl IntoIterator<Item = (usize, f64)>) {
        for (column, value) in entries.into_iter().filter(|&(_, value)| value != 0.0) {
            self.columns.push(column as u32);
            self.values.push(value);
        }
        self.starts.push(self.values.len());
        self.rounded.take();
    }

    pub fn row_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn column_count(&self) -> usize {
        self.column_count
    }

    pub fn stored_count(&self) -> usize {
        self.values.len()
    }

    #[inline]
    pub fn row(&self, row: usize) -> Line<'_> {
        let range = self.starts[row]..self.starts[row + 1];
        Line { places: &self.columns[range.clone()], values: &self.values[range] }
    }

    pub fn rows(&self) -> impl Iterator<Item = Line<'_>> {
        (0..self.row_count()).map(|row| self.row(row))
    }

    /// The rows in single precision.
    pub fn rounded_rows(&self) -> impl Iterator<Item = Line<'_, f32>> {
        let values =
            self.rounded.get_or_init(|| self.values.iter().map(|&value| value as f32).collect());
        let line = |ends: &[usize]| Line {
            places: &self.columns[ends[0]..ends[1]],
            values: &values[ends[0]..ends[1]],
        };
        self.starts.windows(2).map(line)
    }

    pub fn select_rows(&self, rows: &[usize]) -> Self {
        let mut selected = Self::new(self.column_count);
        for Line { places, values } in rows.iter().map(|&row| self.row(row)) {
            selected.columns.extend_from_slice(places);
            selected.values.extend_from_slice(values);
            selected.starts.push(selected.values.len());
        }
        selected
    }

    pub fn transposed(&self) -> Self {
        let mut starts = vec![0; self.column_count + 1];
        self.columns.iter().for_each(|&column| starts[column as usize + 1] += 1);
        (0..self.column_count).for_each(|column| starts[column + 1] += starts[column]);

        let mut next = starts.clone();
        let (mut columns, mut values) = (self.columns.clone(), self.values.clone());
        for (row, line) in self.rows().enumerate() {
            for (column, value) in line.entries() {
                (columns[next[column]], values[next[column]]) = (row as u32, value);
                next[column] += 1;
            }
        }
        Self { column_count: self.row_count(), starts, columns, values, rounded: OnceLock::new() }
    }
}
