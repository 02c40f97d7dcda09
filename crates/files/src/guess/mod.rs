//! What each column is, where the file does not say. All guessing of that is here: `left_out` finds the columns
//! that nothing can be learned from, and [`SHAPES`] lists the ways in which the others may hold the labels.

mod items;
mod left_out;
mod lists;
mod long;
mod two_valued;

use self::two_valued::Spelling;
use crate::cells::names::is_named_for_labels;
use crate::cells::tags::Notation;
use crate::remarks::{LabelPlace, Listed, Reason, listed};
use crate::sheet::column::{Column, Role};
use crate::sheet::{Shape, Sheet};

pub(crate) use left_out::could_be_items;

/// What the shapes are recognised by.
struct Evidence<'a> {
    columns: &'a [Column],
    /// The first so many rows are looked at.
    rows: usize,
    /// The columns that may be labels, in order.
    open: Vec<usize>,
    /// By column, if it is two-valued, and if it could hold tags.
    spellings: Vec<Option<Spelling>>,
    notations: Vec<Option<Notation>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    /// It wins over the rest. If another such shape fits other columns, the reader is asked.
    Named,
    /// It goes by the cells alone. If another such shape fits other columns, the reader is asked.
    Strong,
    /// The same columns as a stronger shape, more or fewer. The reader is asked.
    Variant,
    /// Only if nothing else fits.
    Weak,
}

type Recogniser = fn(&Evidence) -> Option<Shape>;

/// The likeliest first. Each function says what its evidence is.
const SHAPES: [(Recogniser, Weight); 19] = [
    (long::named, Weight::Named),
    (two_valued::set_apart, Weight::Named),
    (two_valued::named, Weight::Named),
    (lists::named_slots, Weight::Named),
    (lists::named, Weight::Named),
    (two_valued::uncertain_run, Weight::Strong),
    (two_valued::classic_run, Weight::Strong),
    (two_valued::run_in_other_words, Weight::Strong),
    (two_valued::run_at_the_other_end, Weight::Strong),
    (lists::answers, Weight::Strong),
    (lists::combining, Weight::Strong),
    (lists::slots, Weight::Strong),
    (long::unnamed, Weight::Strong),
    (two_valued::run_in_one_spelling, Weight::Variant),
    (lists::named_with_single_tags, Weight::Weak),
    (two_valued::scattered, Weight::Weak),
    (lists::any, Weight::Weak),
    (two_valued::typed_by_hand, Weight::Weak),
    (two_valued::single, Weight::Weak),
];

pub(super) fn roles(sheet: &mut Sheet) {
    let (rows, training_rows) = (sheet.learning_rows(), sheet.parts[0].rows.len());
    left_out::mark(&mut sheet.columns, rows, training_rows);
    if !sheet.declares_labels {
        // Columns that the files set apart as labels are tried alone first.
        let among =
            |is_open: fn(&Column) -> bool| shapes(&Evidence::new(&sheet.columns, rows, is_open));
        let set_apart = among(|column| column.is_set_apart);
        sheet.shapes = if set_apart.is_empty() { among(|_| true) } else { set_apart };
    }
    for (index, column) in sheet.columns.iter_mut().enumerate() {
        // Tags that a shape takes are no feature under another.
        let may_be_tags = is_named_for_labels(&column.name)
            && sheet.shapes.iter().flat_map(|shape| &shape.roles).any(|&(known, _)| known == index);
        if left_out::is_prose(column) && !may_be_tags {
            column.role = Role::Text;
        }
        column.unshaped_role = column.role;
    }
    for shape in &mut sheet.shapes {
        items::find(&sheet.columns, &sheet.parts, shape);
    }
    for &(column, role) in sheet.shapes.iter().take(1).flat_map(|shape| &shape.roles) {
        sheet.columns[column].role = role;
    }
}

fn shapes(evidence: &Evidence) -> Vec<Shape> {
    let mut found: Vec<Shape> = Vec::new();
    for (recognise, weight) in SHAPES {
        if weight == Weight::Weak && !found.is_empty() {
            break;
        }
        let Some(shape) = recognise(evidence) else { continue };
        let is_within = |known: &Shape| shape.roles.iter().all(|role| known.roles.contains(role));
        let overlaps = |known: &Shape| {
            known.roles.iter().any(|&(column, _)| shape.roles.iter().any(|&(own, _)| own == column))
        };
        let is_new = match weight {
            Weight::Variant => {
                found.iter().any(|known| is_within(known) && known.roles.len() > shape.roles.len())
            }
            _ => !found.iter().any(overlaps),
        };
        found.extend(is_new.then_some(Shape { is_named: weight == Weight::Named, ..shape }));
    }
    found
}

impl<'a> Evidence<'a> {
    fn new(columns: &'a [Column], rows: usize, is_open: fn(&Column) -> bool) -> Self {
        let may_hold_labels = |column: &Column| {
            is_open(column)
                && !matches!(
                    column.remark,
                    Some(Reason::Empty | Reason::Extra | Reason::Bookkeeping)
                )
        };
        let spelling = |column: &Column| {
            (may_hold_labels(column) && column.role != Role::Ignored)
                .then(|| Spelling::of(column, rows))?
        };
        let spellings: Vec<_> = columns.iter().map(spelling).collect();
        let notation = |(column, spelling): (&Column, &Option<Spelling>)| {
            let is_candidate =
                may_hold_labels(column) && spelling.is_none() && lists::could_be_tags(column);
            is_candidate.then(|| Notation::of(column.texts(rows)))
        };
        let notations = columns.iter().zip(&spellings).map(notation).collect();
        let open = (0..columns.len()).filter(|&index| may_hold_labels(&columns[index])).collect();
        Self { columns, rows, open, spellings, notations }
    }

    fn names(&self, columns: &[usize]) -> Listed {
        listed(columns.iter().map(|&column| &self.columns[column].name))
    }

    /// None if there are fewer than `fewest`.
    fn shape(&self, columns: Vec<usize>, role: Role, fewest: usize) -> Option<Shape> {
        let place = if role == Role::Tags { LabelPlace::Tags } else { LabelPlace::Columns };
        (columns.len() >= fewest).then(|| Shape {
            place: place(self.names(&columns)),
            roles: columns.into_iter().map(|column| (column, role)).collect(),
            is_named: false,
        })
    }
}
