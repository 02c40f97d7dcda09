//! A labelling tool may keep the answers to several questions in one cell, where two questions' “Yes” are two tags.

use indexmap::{IndexMap, IndexSet};

use super::literal::{Literal, Value};
use super::marks::Mark;

/// The answers that each question got.
#[derive(Clone, Debug, Default)]
pub(crate) struct Questions(IndexMap<String, IndexSet<String>>);

/// As Label Studio and Labelbox name the question that a map answers.
fn name_of(map: &Literal) -> Option<String> {
    let has_options = map.get("checklist_answers").or(map.get("radio_answer")).is_some();
    Some(map.get("from_name").or(map.get("name").filter(|_| has_options))?.text().into())
}

/// Whether a map answers a question without options: with a number, a box or free text.
pub(crate) fn has_no_options(map: &Literal) -> bool {
    let is_other = |kind: &Literal| {
        !["choices", "taxonomy", "labels"].iter().any(|own| kind.text().ends_with(own))
    };
    map.get("text_answer").is_some()
        || map.get("from_name").is_some() && map.get("type").is_some_and(is_other)
}

/// Digits and letters are more likely grades.
fn verdict(answer: &str) -> Option<bool> {
    match Mark::of(answer)
        .filter(|_| answer.len() > 1 && answer.starts_with(char::is_alphabetic))?
    {
        Mark::Yes => Some(true),
        Mark::No => Some(false),
        _ => None,
    }
}

impl Questions {
    pub fn learn(&mut self, literal: &Literal, answers_in: &dyn Fn(&Literal) -> Vec<String>) {
        match (name_of(literal), &literal.value) {
            (Some(_), _) if has_no_options(literal) => {}
            (Some(name), _) => self.0.entry(name).or_default().extend(answers_in(literal)),
            (None, Value::List(items)) => {
                items.iter().for_each(|item| self.learn(item, answers_in))
            }
            (None, Value::Map(entries)) => {
                entries.iter().for_each(|(_, value)| self.learn(value, answers_in))
            }
            (None, Value::Quoted(_) | Value::Bare) => {}
        }
    }

    /// A question of yes or no is itself the tag. Answers that another question has too get their question's name.
    pub fn tags(&self, map: &Literal, answers: Vec<String>) -> Vec<String> {
        let Some((name, known)) = name_of(map).and_then(|name| self.0.get_key_value(&name)) else {
            return answers;
        };
        let is_yes_or_no = known.iter().all(|answer| verdict(answer).is_some());
        let is_shared = self.0.iter().any(|(other, its)| other != name && !its.is_disjoint(known));
        let tag = |answer: String| match verdict(&answer).filter(|_| is_yes_or_no) {
            Some(applies) => applies.then(|| name.clone()),
            None if is_shared => Some(format!("{name}: {answer}")),
            None => Some(answer),
        };
        answers.into_iter().filter_map(tag).collect()
    }
}
