//! What the app says about each decision rule.

use multilabel::decision::NamedRule;

use super::Worded;

pub struct RuleWords {
    id: &'static str,
    pub name: &'static str,
    pub means: &'static str,
}

impl Worded for NamedRule {
    type Words = RuleWords;

    fn words(&self) -> &'static RuleWords {
        RULES.iter().find(|words| words.id == self.id).expect("every rule has an entry in RULES")
    }
}

static RULES: &[RuleWords] = &[
    RuleWords {
        id: "none",
        name: "No labels",
        means: "A baseline that predicts no label for any row.",
    },
    RuleWords {
        id: "commonest",
        name: "Commonest set",
        means: "A baseline that predicts the commonest true label set for every row.",
    },
    RuleWords {
        id: "half",
        name: "Above ½",
        means: "Every label whose probability is above ½. If the probabilities are right, it is the best rule for Hamming loss.",
    },
    RuleWords {
        id: "at-least-one",
        name: "At least one",
        means: "Every label above ½, and always the top one.",
    },
    RuleWords {
        id: "top-k",
        name: "Top k",
        means: "The k labels with the highest scores. Ties go to the earlier label.",
    },
    RuleWords {
        id: "threshold",
        name: "Your threshold",
        means: "Every label above the threshold that you set.",
    },
    RuleWords {
        id: "tuned",
        name: "Tuned threshold",
        means: "The one threshold that is best for your measure, on labelled rows.",
    },
    RuleWords {
        id: "tuned-per-label",
        name: "Tuned per label",
        means: "For each label, the threshold that is best for its own F1, on labelled rows. A rare label has few to tune on.",
    },
    RuleWords {
        id: "expected-f1",
        name: "Expected F1",
        means: "For each row, the top labels whose expected F1 is highest. It trusts the probabilities, and takes the labels for independent.",
    },
    RuleWords {
        id: "costs",
        name: "Your costs",
        means: "Every label above the cost of a false alarm, divided by the sum of that and the cost of a miss. It trusts the probabilities.",
    },
];

#[test]
fn the_entries_are_those_of_the_catalogue() {
    assert!(RULES.iter().map(|words| words.id).eq(NamedRule::ALL.iter().map(|rule| rule.id)));
}
