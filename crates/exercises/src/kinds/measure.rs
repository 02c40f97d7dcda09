//! Which measure suits a project. It takes judgement, and no arithmetic.

use multilabel::random::Random;

use super::cells;
use crate::{Exercise, Part, Value};

const MEASURES: &[&str] = &["Hamming loss", "Subset loss", "Micro-F1", "Macro-F1"];
const ASKED: usize = 3;

/// For each measure, when it suits.
const REASONS: [&str; 4] = [
    "Hamming loss suits a project in which every wrong tag costs the same, whether it was added or missed.",
    "Subset loss suits a project in which one wrong tag spoils the whole answer.",
    "Micro-F1 suits a project in which tags are rare, and each one that is found is worth the same.",
    "Macro-F1 suits a project in which a rare kind of tag matters as much as a common kind.",
];

/// For each measure, four projects that it suits.
const PROJECTS: [[&str; 4]; 4] = [
    [
        "A shop fills in eight tick boxes for each product. A clerk mends each wrong box by itself, at ten seconds a box.",
        "A building has six heaters, each set to on or off. Every heater that is set wrongly costs the same for that hour.",
        "A pupil ticks ten statements as true or false, with a program's help. Each wrong tick loses one point.",
        "A farm sprays each of its twelve fields or leaves it. A needless spraying costs the same as a missed one.",
    ],
    [
        "A bank acts on a message without a person only if all its intents are right. Any other message is redone from the start.",
        "A robot packs the parts for an order. A box with any part too many or too few is sent back whole.",
        "A tax form has five boxes to tick. The office rejects it unless every box is right.",
        "A program picks the cables for a repair visit. With any cable wrong or missing, the whole visit is wasted.",
    ],
    [
        "A library gives each article about three of 5,000 keywords. Every right keyword brings as many readers as any other.",
        "A photo site has 2,000 tags, and about four apply to a photo. It wants to find as many of those as it can, with few false ones.",
        "A job board marks each advert with a few of 3,000 skills. It is paid for each right skill, whichever skill that is.",
        "A news site links each story to about two of 10,000 places. All right links count alike, and false ones annoy readers.",
    ],
    [
        "A clinic codes its notes for 40 diseases. Each disease has its own team, and the teams for rare ones must be served equally well.",
        "A survey finds 30 kinds of bird in recordings. Its report has a page for each kind, however seldom that one sings.",
        "A help desk detects 25 languages in its mail. It has promised to serve the small languages as well as the large.",
        "A factory looks for 15 kinds of fault. Its inspector grades each kind by itself, and the rare kinds count just as much.",
    ],
];

pub fn draw(random: &mut Random) -> Option<Exercise> {
    let mut measures: Vec<usize> = (0..MEASURES.len()).collect();
    random.shuffle_front(&mut measures, ASKED);
    let asked: Vec<(char, usize)> = ('A'..).zip(measures).take(ASKED).collect();
    let rows =
        asked.iter().map(|(letter, measure)| cells([letter, &PROJECTS[*measure][random.below(4)]]));
    let part = |&(letter, measure): &(char, usize)| {
        let slips =
            (0..MEASURES.len()).map(|other| (Value::OneOf(MEASURES, other), REASONS[other]));
        Part::new(
            format!("Which measure suits project {letter}?"),
            vec![Value::OneOf(MEASURES, measure)],
            slips.collect(),
        )
    };
    Some(Exercise {
        story: format!(
            "Each project needs a measure, which is one of these: {}. Start from what a mistake costs.",
            MEASURES.join(", ")
        ),
        table: [cells([&"Project", &"What it does"])].into_iter().chain(rows).collect(),
        parts: asked.iter().map(part).collect(),
        working: asked
            .iter()
            .map(|&(letter, measure)| format!("Project {letter}: {}", REASONS[measure]))
            .collect(),
        tool: (
            "#/decisions?show=guide".into(),
            "See which measure and rule suit each kind of cost",
        ),
    })
}
