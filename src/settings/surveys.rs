//! Real people's whole answers, from three polls that SurveyMonkey ran for FiveThirtyEight. `www/surveys.csv` has the counts.

use super::Weights;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Survey(pub &'static str);

impl Survey {
    pub const ALL: [Self; 6] = [
        Self("films-women"),
        Self("films-men"),
        Self("films-over-60"),
        Self("films-under-30"),
        Self("midwest"),
        Self("pies"),
    ];

    pub fn words(self) -> words::surveys::Words {
        words::surveys::of(self.0)
    }

    /// Each answer's weight is its number of people.
    pub fn weights(self) -> Weights {
        let lines = include_str!("../../www/surveys.csv").lines();
        let own = lines.filter_map(|line| line.strip_prefix(self.0)?.strip_prefix(','));
        let entries: Vec<String> = own.map(|line| line.replace(',', ":")).collect();
        Weights::parse(&entries.join(",")).expect("the surveys are valid")
    }
}
