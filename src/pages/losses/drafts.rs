//! What the visitor has typed into a table's cells, whether or not it is a weight yet.

use std::collections::BTreeMap;

use multilabel::LabelSet;
use web_sys::HtmlInputElement;

use crate::pages::prelude::*;
use crate::settings::{Gesture, Weights, read_weight};
use crate::widgets::use_framing;

struct Typed {
    texts: BTreeMap<LabelSet, String>,
    /// The table as these texts left it. Any other has come from elsewhere and replaces them.
    result: Weights,
}

pub struct Drafts {
    id: &'static str,
    /// Whether the link leaves out the controls of this table.
    is_fixed: bool,
    weights: Weights,
    texts: BTreeMap<LabelSet, String>,
    /// Takes a cell's new text.
    pub write: Callback<(LabelSet, String, Gesture)>,
}

/// `on_change` hears only of valid tables, so the last valid one stays.
#[hook]
pub fn use_drafts(
    id: &'static str,
    weights: &Weights,
    on_change: Callback<(Weights, Gesture)>,
) -> Drafts {
    let rerender = use_force_update();
    let typed = use_mut_ref(|| Typed { texts: BTreeMap::new(), result: weights.clone() });
    let latest = use_mut_ref(|| weights.clone());
    if latest.replace(weights.clone()) != *weights && typed.borrow().result != *weights {
        typed.replace(Typed { texts: BTreeMap::new(), result: weights.clone() });
    }
    let texts = typed.borrow().texts.clone();

    let write = Callback::from(move |(set, text, gesture)| {
        let mut typed = typed.borrow_mut();
        typed.texts.insert(set, text);
        let valid = typed.result.with(&typed.texts).inspect(|valid| typed.result = valid.clone());
        drop(typed);
        valid.into_iter().for_each(|weights| on_change.emit((weights, gesture)));
        rerender.force_update();
    });
    Drafts { id, is_fixed: use_framing().hides_control(id), weights: weights.clone(), texts, write }
}

impl Drafts {
    /// The input for one set's weight. `place` tells tables apart for a screen reader.
    pub fn input(&self, set: &LabelSet, input: Option<&str>) -> Html {
        let value = self.texts.get(set).map_or(self.weights.text(set), String::as_str).to_string();
        let (edited, gesture) = (set.clone(), Gesture::Release(self.id));
        let oninput = self.write.reform(move |event: InputEvent| {
            (edited.clone(), event.target_unchecked_into::<HtmlInputElement>().value(), gesture)
        });
        let has_problem = self.problem(set).is_some();
        if self.is_fixed {
            return html! { <span class="weight number">{ value }</span> };
        }
        html! {
            <input
                type="text"
                class="weight"
                data-part={self.id}
                data-label={input.map_or(say!(losses::weights).into(), |input| say!(losses::weights_at_input, input))}
                autocomplete="off"
                spellcheck="false"
                aria-label={match (set.to_string(), input) { (set, Some(input)) => say!(losses::weight_set_at_input, set, input), (set, None) => say!(losses::weight_of_set, set), }}
                aria-invalid={has_problem.to_string()}
                aria-describedby={has_problem.then(|| self.message_id(set))}
                {value}
                {oninput}
            />
        }
    }

    pub fn has_touched(&self, set: &LabelSet) -> bool {
        self.texts.contains_key(set)
    }

    /// What is wrong with that input, if anything.
    pub fn message(&self, set: &LabelSet) -> Html {
        html! {
            if let Some(problem) = self.problem(set) {
                <p class="cell-problem" id={self.message_id(set)} role="alert">
                    { say!(losses::problem_using_weight_now, problem, weight = self.weights.text(set)) }
                </p>
            }
        }
    }

    fn message_id(&self, set: &LabelSet) -> String {
        format!("problem-{}-{set}", self.id)
    }

    fn problem(&self, set: &LabelSet) -> Option<&'static str> {
        match read_weight(self.texts.get(set)?) {
            Err(problem) => Some(problem),
            Ok(_) if self.weights.value(set) > 0.0 && self.weights.with(&self.texts).is_none() => {
                Some(say!(losses::at_least_one_weight))
            }
            Ok(_) => None,
        }
    }
}
