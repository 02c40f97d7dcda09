//! What a newcomer reads first.

use crate::pages::prelude::*;

const MOST_CHIPS: usize = 4;

#[autoprops]
#[component]
pub fn Premise(label_count: usize) -> Html {
    let tags = use_tags();
    let is_cut = label_count > MOST_CHIPS;
    html! {
        <p class="premise">
            { "Each dot is a photo, near similar ones. An error-prone simulated tagger said which of " }
            for label in 0..if is_cut { 2 } else { label_count } {
                <>{ chip(&tags, label) }{ " " }</>
            }
            if is_cut {
                <Term means={format!("In the order of a set's digits: {}.", tags.list(0..label_count, ", "))}>
                    { format!("and {} more", label_count - 2) }
                </Term>
            }
            { " it shows. Methods score by matching taggers." }
        </p>
    }
}
