//! The Losses page's settings. Keys and defaults end up in lecture slides: add, but never change.

use multilabel::LabelSet;
use multilabel::joint::JointTable;
use multilabel::theory::{worst_case_for_hamming, worst_case_for_subset};
use tasks::{LossesTask, Question};

use super::Survey;
use super::codecs::YES_OR_NO;
use super::codecs::{Choice, Codec, NameList, Slider};
use super::presets::{EXAMPLE_2, PRESETS, WorstCase};
use super::weights::{Table, Weights};
use super::{Field, Place, Settings, settings};
use crate::jobs::Plan;

settings! {
    Losses at "losses";

    p: Weights = PRESETS[0].weights(), Table(Weights::LABELS),
        message!(settings::distribution),
        message!(settings::weights_say_how_often);
    names: String = String::new(), NameList, message!(settings::tag_names), message!(options::names_help);
    survey: Option<Survey> = None, SurveyId,
        message!(settings::survey), message!(settings::survey_real_people_takes);
    question: String = String::new(), ShortText,
        message!(common::your_question), message!(settings::with_question_weights_numbers);
    counted: bool = true, YES_OR_NO,
        message!(settings::counted), message!(settings::until_somebody_class_counted);
    pick: Option<LabelSet> = None, Pick,
        message!(common::prediction),
        message!(settings::losses_answer_worked_out);
    order: Vec<usize> = Vec::new(), Order,
        message!(settings::order),
        message!(settings::chain_decides_tags_order);
    k: usize = 2, Slider::new(1.0, 8.0, 1.0),
        message!(settings::group_size_k),
        message!(settings::sets_how_many_tags);
    cover: usize = 2, Slider { marks: &[message!(common::hamming), message!(settings::subset)], ..Slider::new(1.0, 8.0, 1.0) },
        message!(settings::labels_in_a_group),
        message!(settings::group_starts_at_each);
    worst: WorstCase = WorstCase::ForSubset,
        Choice(&[(WorstCase::ForSubset, "4", say!(settings::proposition_4)), (WorstCase::ForHamming, "5", say!(settings::proposition_5))]),
        message!(settings::worst_case),
        message!(settings::construction_sliders_m_put);
    delta: f64 = 0.02, Slider::new(0.001, 0.1, 0.001),
        message!(settings::worst_case_margin),
        message!(settings::sets_how_far_construction);
    m: usize = 4, Slider::new(2.0, 8.0, 1.0),
        message!(settings::worst_case_labels_m),
        message!(settings::sets_how_many_tags_construction);
    a: Weights = EXAMPLE_2[0].weights(), Table(2..=2),
        message!(settings::input_a),
        message!(settings::weights_at_first_input);
    b: Weights = EXAMPLE_2[1].weights(), Table(2..=2),
        message!(settings::input_b),
        message!(settings::weights_at_second_input);
    phi: f64 = 2.0, Slider::new(0.0, 8.0, 0.1),
        message!(settings::steepness),
        message!(settings::example_1_each_label);
}

impl Place for Losses {
    fn expand(&mut self) {
        if let Some(survey) = self.survey.take().filter(|_| self.p == Self::default().p) {
            let names = std::mem::take(&mut self.names);
            self.show_survey(survey);
            self.names = if names.is_empty() { std::mem::take(&mut self.names) } else { names };
        }
    }

    fn shortened(&self) -> Option<Self> {
        let survey = self.shown_survey()?;
        let names =
            if self.names == survey.words().names() { String::new() } else { self.names.clone() };
        Some(Self { survey: Some(survey), p: Self::default().p, names, ..self.clone() })
    }
}

impl Losses {
    pub const LONGEST_QUESTION: usize = 120;
    /// The game and the resampling handle each person.
    const MOST_PEOPLE: f64 = 10_000.0;

    pub fn shown_survey(&self) -> Option<Survey> {
        // The number of labels is far quicker to compare than the weights are.
        let has_size =
            |survey: &Survey| survey.words().names().split(',').count() == self.p.label_count();
        Survey::ALL.into_iter().filter(has_size).find(|survey| survey.weights() == self.p)
    }

    pub fn show_survey(&mut self, survey: Survey) {
        self.show_table(survey.weights());
        self.names = survey.words().names().into();
    }

    /// The names of a survey or of a class's question go with it.
    pub fn show_table(&mut self, weights: Weights) {
        if self.shown_survey().is_some() || !self.question.is_empty() {
            self.names.clear();
        }
        (self.p, self.question, self.counted) = (weights, String::new(), true);
    }

    /// How many people gave each answer, if the weights are a survey's or a class's.
    pub fn people(&self) -> Option<Vec<(LabelSet, usize)>> {
        let counts = self.p.values();
        let are_people = (!self.question.is_empty() || self.shown_survey().is_some())
            && self.p.total() <= Self::MOST_PEOPLE
            && counts.iter().all(|(_, count)| count.fract() == 0.0);
        let counted = counts.into_iter().filter(|&(_, count)| self.counted && count > 0.0);
        are_people.then(|| counted.map(|(set, count)| (set, count as usize)).collect())
    }

    /// With nobody in `counts`, the class is yet to be counted.
    pub fn show_class(&mut self, counts: &[(LabelSet, usize)], label_count: usize) {
        let entries: Vec<String> =
            counts.iter().map(|(set, count)| format!("{set}:{count}")).collect();
        let weights = Weights::parse(&entries.join(","))
            .ok()
            .filter(|_| counts.iter().any(|&(_, count)| count > 0));
        self.counted = weights.is_some();
        let nobody = || Weights::parse(&format!("{}:1", LabelSet::none(label_count))).ok();
        self.p = weights.or_else(nobody).unwrap_or_else(|| self.p.clone());
    }

    pub fn resampling_task(&self) -> Option<LossesTask> {
        self.people().filter(|people| !people.is_empty()).map(LossesTask::Resampling)
    }
}

impl Losses {
    pub fn worst_case(&self, which: WorstCase) -> Weights {
        let construct = if which == WorstCase::ForSubset {
            worst_case_for_subset
        } else {
            worst_case_for_hamming
        };
        Weights::of(&construct(self.m, self.delta).expect("the sliders' ranges are valid"))
    }

    /// The paper's Example 1 at two inputs, where both labels have the log-odds −φ and φ.
    pub fn example_1(&self) -> [Weights; 2] {
        [-self.phi, self.phi].map(|log_odds| {
            let weight = |set: LabelSet| (set.clone(), (log_odds * set.size() as f64).exp());
            Weights::of(
                &JointTable::from_weights(LabelSet::all(2).map(weight))
                    .expect("weights are positive"),
            )
        })
    }
}

impl Losses {
    /// The chain's order for the present labels. Those that `order` leaves out come last.
    pub fn chain_order(&self) -> Vec<usize> {
        let labels = 0..self.p.label_count();
        let named = self.order.iter().copied().filter(|label| labels.contains(label));
        named.chain(labels.clone().filter(|label| !self.order.contains(label))).collect()
    }

    pub fn analysis_task(&self) -> LossesTask {
        let label_count = self.p.label_count();
        LossesTask::Analysis(Question {
            weights: self.p.values(),
            pick: self.pick.clone().filter(|set| set.label_count() == label_count),
            order: self.chain_order(),
            k: self.k.min(label_count),
            cover: self.cover.min(label_count),
        })
    }

    pub fn mixture_task(&self) -> LossesTask {
        LossesTask::Mixture([self.a.values(), self.b.values()])
    }
}

impl Plan for Losses {
    type Task = LossesTask;

    fn leading_tasks(&self) -> Vec<LossesTask> {
        [self.analysis_task(), self.mixture_task()]
            .into_iter()
            .chain(self.resampling_task())
            .collect()
    }
}

struct SurveyId;

impl Codec<Option<Survey>> for SurveyId {
    fn read(&self, text: &str, value: &mut Option<Survey>) -> Result<(), String> {
        *value = Survey::ALL.into_iter().find(|survey| survey.0 == text);
        let expected = || {
            say!(
                settings::one_of_choices,
                choices = Survey::ALL.map(|survey| survey.0).join(say!(language::comma))
            )
        };
        (value.is_some() || text.is_empty()).then_some(()).ok_or_else(expected)
    }

    fn write(&self, value: &Option<Survey>) -> String {
        value.map_or("", |survey| survey.0).into()
    }
}

struct ShortText;

impl Codec<String> for ShortText {
    fn read(&self, text: &str, value: &mut String) -> Result<(), String> {
        *value = text.chars().take(Losses::LONGEST_QUESTION).collect();
        (value == text)
            .then_some(())
            .ok_or_else(|| say!(settings::up_to_count_characters, count = Losses::LONGEST_QUESTION))
    }

    fn write(&self, value: &String) -> String {
        value.clone()
    }
}

/// A label set, or nothing.
struct Pick;

impl Codec<Option<LabelSet>> for Pick {
    fn read(&self, text: &str, value: &mut Option<LabelSet>) -> Result<(), String> {
        *value =
            text.parse().ok().filter(|set: &LabelSet| Weights::LABELS.contains(&set.label_count()));
        if value.is_some() || text.is_empty() {
            Ok(())
        } else {
            Err(say!(settings::label_set_such_as).into())
        }
    }

    fn write(&self, value: &Option<LabelSet>) -> String {
        value.as_ref().map(LabelSet::to_string).unwrap_or_default()
    }
}

/// Label numbers as digits: `312`.
struct Order;

impl Codec<Vec<usize>> for Order {
    fn read(&self, text: &str, value: &mut Vec<usize>) -> Result<(), String> {
        let is_valid =
            |digit: char| ('1'..='8').contains(&digit) && text.matches(digit).count() == 1;
        if !text.chars().all(is_valid) {
            return Err(say!(settings::different_labels_from_1).into());
        }
        *value = text.bytes().map(|digit| usize::from(digit - b'1')).collect();
        Ok(())
    }

    fn write(&self, value: &Vec<usize>) -> String {
        value.iter().map(|label| (label + 1).to_string()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::Link;
    use super::*;

    fn read(query: &str) -> (Losses, Vec<String>) {
        Losses::from_link(&Link::parse(&format!("#/losses?{query}")))
    }

    #[test]
    fn the_released_keys_and_defaults_stand() {
        let defaults = "p=010:4,100:3,101:3&pick=&order=&k=2&cover=2&worst=4&delta=0.02&m=4&a=00:1,11:1&b=01:1,10:1&phi=2";
        assert_eq!(read(defaults), (Losses::default(), vec![]));
    }

    #[test]
    fn a_link_with_every_key_comes_back_as_it_was() {
        let query = "p=00:1+/+3,01:0.0,11:1e%2B2&pick=01&order=21&k=1&worst=5&delta=0.1&m=8&a=00:1&b=11:2&phi=0";
        let (settings, notices) = read(query);
        assert_eq!(
            (settings.to_link().to_string(), notices),
            (format!("#/losses?{query}"), vec![])
        );
    }

    #[test]
    fn a_bad_table_is_named_and_replaced_by_the_default() {
        for bad in
            ["", "01", "01:-1", "01:0", "0:1", "000000000:1", "01:1,011:1", "01:1,01:2", "02:1"]
        {
            let (settings, notices) = read(&format!("p={bad}"));
            assert_eq!(settings, Losses::default());
            assert!(matches!(&notices[..], [notice] if notice.contains(" p=")), "{notices:?}");
        }
    }
}
