//! Other readings that one click applies, for a table whose labels were not found or are in doubt.

use multilabel::corpus::{ColumnPreview, Preview};
use multilabel::formats::{Reading, Role, Written};

use super::labelled_column::words_for;
use super::{OnChange, change, write};
use crate::pages::prelude::*;

const MOST_PROPOSED: usize = 3;
/// A table that has this many columns, and more than twice as many as rows, may lie on its side.
const FEWEST_TURNED: usize = 20;

pub fn proposals(preview: &Preview, reading: &Reading, on_change: &OnChange) -> Html {
    let button = |words: String, onclick: Callback<MouseEvent>| {
        html! { <button type="button" {onclick}>{ words }</button> }
    };
    let of_column = |ColumnPreview { name, key, notations, .. }: &ColumnPreview| {
        let is_packed = |written: &&Written| {
            matches!(written, Written::Bitmask | Written::Letters | Written::Mentioned(_))
        };
        let (key, written) = (key.clone(), notations.iter().find(is_packed)?.clone());
        let words = say!(
            own_files::tags_in_name_way,
            name = quoted(name),
            way = lower_first(&words_for(&written))
        );
        let take = change(on_change, move |reading, _| {
            write(reading, usize::MAX, &key, Some(written.clone()));
            reading.choices.roles.insert(key.clone(), Role::Tags);
        });
        Some(button(words, take))
    };
    let mut buttons: Vec<Html> =
        preview.columns.iter().rev().filter_map(of_column).take(MOST_PROPOSED).collect();
    let is_wide = preview.columns.len() >= FEWEST_TURNED.max(2 * preview.row_count + 1);
    if is_wide && matches!(&reading.files[..], [only] if !only.layout.is_turned) {
        let turn = change(on_change, |reading, _| reading.files[0].layout.is_turned = true);
        buttons.push(button(say!(own_files::each_column_an_item).into(), turn));
    }
    html! {
        if !buttons.is_empty() {
            <div class="tools proposals" role="group" aria-label={say!(own_files::did_you_mean)}>
                <b>{ say!(own_files::did_you_mean) }</b>
                { for buttons }
            </div>
        }
    }
}
