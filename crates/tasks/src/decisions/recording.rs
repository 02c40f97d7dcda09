//! What a tuned language model said, as `scripts/record-language-model` wrote it down.

use std::collections::BTreeMap;

use multilabel::corpus::{AnswerSet, Answered, Message, TagList};
use multilabel::votes::Voting;
use multilabel::{Error, LabelSet};
use serde::{Deserialize, Serialize};

pub const RECORDED_MESSAGES: usize = 12;

#[derive(Deserialize)]
struct Answers {
    intents: Vec<String>,
    rows: Vec<AnswersOfRow>,
}

#[derive(Deserialize)]
struct AnswersOfRow {
    row: usize,
    greedy: TagList,
    sigmoids: TagList,
    samples: Vec<TagList>,
}

#[derive(Deserialize)]
struct Trees {
    messages: Vec<TreesOfMessage>,
}

/// For each list of words so far, the probability of each next word. The empty word stands for stopping.
type Nodes = BTreeMap<String, BTreeMap<String, f64>>;

#[derive(Deserialize)]
struct TreesOfMessage {
    text: String,
    trees: [Nodes; 2],
}

/// The votes over its samples, with greedy decoding and then the sigmoid head for rivals. `test` has the messages that
/// it answered with their true `names`, if the site has those.
pub fn voting(test: Option<(&[String], &[Message])>) -> Result<Voting, Error> {
    let Answers { intents, rows } =
        serde_json::from_str(include_str!("../../../../www/recordings/answers.json"))
            .map_err(|error| Error::Data(error.to_string()))?;
    let item = |AnswersOfRow { row, samples, .. }: &AnswersOfRow| {
        let known = test.and_then(|(names, messages)| Some((names, messages.get(*row)?)));
        let truth = |(names, message): (&[String], &Message)| {
            let has = |intent: usize| {
                message.labels.relevant().any(|label| names[label] == intents[intent])
            };
            [LabelSet::from_fn(intents.len(), has), LabelSet::from_fn(intents.len(), |_| true)]
        };
        Answered {
            identifier: (row + 1).to_string(),
            text: known.map(|(_, message)| message.text.clone()).unwrap_or_default(),
            answers: samples.clone(),
            truth: known.map(truth),
        }
    };
    let items = rows.iter().map(item).collect();
    let (greedy, sigmoids) = rows.into_iter().map(|row| (row.greedy, row.sigmoids)).unzip();
    Ok(Voting::new(
        AnswerSet { names: intents, items, ..AnswerSet::default() },
        vec![greedy, sigmoids],
    ))
}

/// One next word, or the end of the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    /// It is empty where the list ends.
    pub word: String,
    /// Given the words before it.
    pub chance: f64,
    /// The likeliest first. Those that hardly any answer takes are missing.
    pub next: Vec<Branch>,
}

/// What the model may write for one message, in one order of the tags.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TagTree {
    /// All the messages that were recorded.
    pub messages: Vec<String>,
    pub first: Vec<Branch>,
    /// Greedy decoding, the likeliest whole answer and the vote by tag, each with its probability as a whole.
    pub answers: [(Vec<String>, f64); 3],
    /// Each tag's own probability, the likeliest first.
    pub tags: Vec<(String, f64)>,
}

fn branches(nodes: &Nodes, written: &str) -> Vec<Branch> {
    let branch = |(word, &chance): (&String, &f64)| {
        let next = if word.is_empty() {
            Vec::new()
        } else {
            branches(nodes, format!("{written} {word}").trim())
        };
        Branch { word: word.clone(), chance, next }
    };
    let mut all: Vec<Branch> = nodes.get(written).into_iter().flatten().map(branch).collect();
    all.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    all
}

/// Adds each whole answer under `all` to `ends`, and each word's share to `tags`.
fn walk(
    all: &[Branch],
    (written, share): (&[String], f64),
    ends: &mut Vec<(Vec<String>, f64)>,
    tags: &mut BTreeMap<String, f64>,
) {
    for Branch { word, chance, next } in all {
        if word.is_empty() {
            ends.push((written.into(), share * chance));
        } else {
            *tags.entry(word.clone()).or_default() += share * chance;
            walk(
                next,
                (&[written, std::slice::from_ref(word)].concat(), share * chance),
                ends,
                tags,
            );
        }
    }
}

impl TagTree {
    pub fn recorded(message: usize, is_reversed: bool) -> Result<Self, Error> {
        let Trees { messages } =
            serde_json::from_str(include_str!("../../../../www/recordings/trees.json"))
                .map_err(|error| Error::Data(error.to_string()))?;
        let nodes =
            &messages.get(message).ok_or(Error::Empty("messages"))?.trees[usize::from(is_reversed)];
        Ok(Self::new(
            nodes,
            is_reversed,
            messages.iter().map(|message| message.text.clone()).collect(),
        ))
    }

    fn new(nodes: &Nodes, is_reversed: bool, messages: Vec<String>) -> Self {
        let (first, mut ends, mut tags) = (branches(nodes, ""), Vec::new(), BTreeMap::new());
        walk(&first, (&[], 1.0), &mut ends, &mut tags);
        let greedy = std::iter::successors(first.first(), |branch| branch.next.first())
            .map(|branch| branch.word.clone());
        let likeliest =
            ends.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(words, _)| words.clone());
        let mut by_tag: Vec<String> =
            tags.iter().filter(|&(_, &share)| share > 0.5).map(|(word, _)| word.clone()).collect();
        if is_reversed {
            by_tag.reverse();
        }
        let answers = [
            greedy.filter(|word| !word.is_empty()).collect(),
            likeliest.unwrap_or_default(),
            by_tag,
        ]
        .map(|words: Vec<String>| {
            let share = ends.iter().find(|(end, _)| *end == words).map_or(0.0, |&(_, share)| share);
            (words, share)
        });
        let mut tags: Vec<_> = tags.into_iter().collect();
        tags.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self { messages, first, answers, tags }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_decodings_of_a_tree_that_is_worked_by_hand() {
        // The whole answers are a + b with 0.33, a + c with 0.27, and c with 0.4. So a has 0.6, and c has 0.67.
        let nodes = r#"{"": {"a": 0.6, "c": 0.4}, "a": {"b": 0.55, "c": 0.45}, "a b": {"": 1}, "a c": {"": 1}, "c": {"": 1}}"#;
        let tree = TagTree::new(&serde_json::from_str(nodes).unwrap(), false, Vec::new());
        let found = tree.answers.map(|(words, share)| format!("{} {share:.2}", words.join("+")));
        assert_eq!(found, ["a+b 0.33", "c 0.40", "a+c 0.27"]);
    }

    #[test]
    fn what_a_recorded_tree_leaves_out_could_change_none_of_its_answers() {
        fn left_out(all: &[Branch], share: f64) -> f64 {
            let deeper = all
                .iter()
                .filter(|branch| !branch.word.is_empty())
                .map(|branch| left_out(&branch.next, share * branch.chance));
            share * (1.0 - all.iter().map(|branch| branch.chance).sum::<f64>())
                + deeper.sum::<f64>()
        }
        for (message, is_reversed) in
            (0..RECORDED_MESSAGES).flat_map(|message| [(message, false), (message, true)])
        {
            let tree = TagTree::recorded(message, is_reversed).unwrap();
            let missing = left_out(&tree.first, 1.0);
            assert_eq!(tree.messages.len(), RECORDED_MESSAGES);
            assert!(
                tree.tags.iter().all(|&(_, share)| share > 0.5 || share + missing < 0.5),
                "{message}, {is_reversed}"
            );
            assert!(tree.answers[1].1 > missing, "{message}, {is_reversed}");
        }
    }
}
