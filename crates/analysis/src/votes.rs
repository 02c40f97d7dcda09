//! Which vote best turns an item's many answers into labels.

use multilabel_core::decision::{Judgement, Objective};
use multilabel_core::{Error, Estimate, LabelSet, Loss, vote};
use multilabel_files::{AnswerSet, Answered, TagList};
use serde::{Deserialize, Serialize};

use crate::rules::{Decided, DecidedRow, Description};

/// The chance that any vote is called better by luck.
const SIGNIFICANCE: f64 = 0.05;
/// The curve of the gain is drawn from so many items at most, since it votes anew at each number of answers.
const ITEMS_IN_CURVE: usize = 2000;
const MOST_LISTED: usize = 100;

/// A way to one answer from many: a vote for a loss, or without a loss the first answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote(pub Option<Loss>);

impl Vote {
    /// The baseline comes first.
    pub const ALL: [Self; 5] = [
        Self(None),
        Self(Some(Loss::Hamming)),
        Self(Some(Loss::Subset)),
        Self(Some(Loss::F1)),
        Self(Some(Loss::Jaccard)),
    ];

    /// Its stable name.
    pub fn id(self) -> &'static str {
        match self.0 {
            None => "first-answer",
            Some(Loss::Hamming) => "vote-by-tag",
            Some(Loss::Subset) => "vote-by-set",
            Some(Loss::F1) => "vote-for-f1",
            Some(Loss::Jaccard) => "vote-for-jaccard",
        }
    }

    /// The one that aims at a measure, or comes nearest to it.
    pub fn aimed_at(measure: Objective) -> Self {
        Self(Some(if let Objective::Loss(loss) = measure { loss } else { Loss::F1 }))
    }

    /// The tags are sorted.
    pub fn decide(self, answers: &[TagList]) -> TagList {
        let mut tags = self.0.map_or_else(
            || vote(&answers[..answers.len().min(1)], Loss::Subset),
            |loss| vote(answers, loss),
        );
        tags.sort_unstable();
        tags
    }
}

/// One way of deciding, on the items that have true labels.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// For each of [`Objective::all`].
    pub losses: Vec<Estimate>,
    /// For each way in turn, what this one gains over it under each objective.
    pub gains: Vec<Vec<Estimate>>,
    /// The share of the items that get no label.
    pub empty_share: f64,
}

/// An item on which the votes differ.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Split {
    /// Its text, or else its identifier or its number.
    pub title: String,
    /// What each of [`Vote::ALL`] decides, and how many of its answers are just that.
    pub decided: Vec<(TagList, usize)>,
    /// How many answers it has.
    pub answers: usize,
    /// Its true labels, if it has any.
    pub truth: Option<TagList>,
}

/// A number of answers, and each vote's loss under each objective.
pub type LossesAt = (usize, Vec<Vec<f64>>);

/// All that is found about a set of answers.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct VoteReport {
    /// The fewest answers that an item has, and the most.
    pub answer_counts: [usize; 2],
    /// How often two answers for one item are the same as a whole, on average over the items that have two.
    pub agreement: Option<f64>,
    /// The share of the items on which the vote by tag gives an answer that nobody gave.
    pub invented_share: f64,
    /// On how many items the votes differ, and on how many of those the vote by tag and the vote by set do.
    pub split_counts: [usize; 2],
    /// The first of those items.
    pub splits: Vec<Split>,
    /// For each of [`Vote::ALL`], and then for each rival. It is empty without true labels.
    pub standings: Vec<Standing>,
    /// For a few numbers of answers, if an item had only its first so many.
    pub growth: Vec<LossesAt>,
}

/// The votes of every item.
pub struct Voting {
    set: AnswerSet,
    /// For each of [`Vote::ALL`], and then for each rival, a list for each item.
    decided: Vec<Vec<TagList>>,
}

fn share_alike(answers: &[TagList]) -> Option<f64> {
    let mut sets: Vec<TagList> = answers.chunks(1).map(|alone| Vote(None).decide(alone)).collect();
    sets.sort_unstable();
    let pairs = |count: usize| (count * count.saturating_sub(1)) as f64;
    let alike: f64 = sets.chunk_by(PartialEq::eq).map(|same| pairs(same.len())).sum();
    (sets.len() > 1).then(|| alike / pairs(sets.len()))
}

fn times_given(tags: &TagList, answers: &[TagList]) -> usize {
    let is_same = |answer: &&TagList| {
        tags.iter().all(|tag| answer.contains(tag)) && answer.iter().all(|tag| tags.contains(tag))
    };
    answers.iter().filter(is_same).count()
}

impl Voting {
    /// Each of `rivals` has one answer for each item, made in some other way.
    pub fn new(set: AnswerSet, rivals: Vec<Vec<TagList>>) -> Self {
        let of_vote =
            |vote: Vote| set.items.iter().map(|item| vote.decide(&item.answers)).collect();
        Self { decided: Vote::ALL.into_iter().map(of_vote).chain(rivals).collect(), set }
    }

    /// What the files hold.
    pub fn description(&self) -> Description {
        let truths = || self.set.items.iter().filter_map(|item| item.truth.as_ref());
        Description {
            names: self.set.names.clone(),
            rows: self.set.items.len(),
            judged_rows: truths().count(),
            empty_rows: truths().filter(|[relevant, _]| relevant.size() == 0).count(),
            has_answers: true,
            first_items: self.set.first_items(),
            notices: self.set.notices.clone(),
            questions: self.set.questions.clone(),
        }
    }

    /// The labels of all items.
    pub fn decide(&self, vote: Vote) -> Decided {
        let row = |item: &Answered| DecidedRow {
            identifier: item.identifier.clone(),
            labels: vote.decide(&item.answers).into_iter().map(Into::into).collect(),
        };
        Decided { names: self.set.names.clone(), rows: self.set.items.iter().map(row).collect() }
    }

    /// Each way of deciding, on the items at `places`, which have true labels.
    fn judge(
        &self,
        places: &[usize],
        ways: impl Iterator<Item = Vec<TagList>>,
    ) -> Result<Vec<Judgement>, Error> {
        let truths = places.iter().filter_map(|&place| self.set.items[place].truth.clone());
        let (relevant, known): (Vec<_>, Vec<_>) = truths.map(Into::into).unzip();
        let set_of = |tags: TagList| {
            let mut set = LabelSet::none(self.set.names.len());
            tags.into_iter().for_each(|tag| set.assign(tag.into(), true));
            set
        };
        ways.map(|lists| {
            Judgement::where_known(
                &relevant,
                &known,
                &lists.into_iter().map(set_of).collect::<Vec<_>>(),
            )
        })
        .collect()
    }

    fn standings(&self, judged: &[usize]) -> Result<Vec<Standing>, Error> {
        let all = self.judge(
            judged,
            self.decided
                .iter()
                .map(|lists| judged.iter().map(|&place| lists[place].clone()).collect()),
        )?;
        let standing = |own: &Judgement| Standing {
            losses: Objective::all().map(|measure| own.loss(measure)).collect(),
            gains: all
                .iter()
                .map(|other| {
                    Objective::all().map(|measure| own.gain_over(other, measure)).collect()
                })
                .collect(),
            empty_share: own.empty_share(),
        };
        Ok(all.iter().map(standing).collect())
    }

    /// It goes up to the number of answers that half of the items have, and uses those items alone.
    fn growth(&self, judged: &[usize]) -> Result<Vec<LossesAt>, Error> {
        let answers = |place: usize| &self.set.items[place].answers;
        let mut counts: Vec<usize> = judged.iter().map(|&place| answers(place).len()).collect();
        let most = *counts.select_nth_unstable(judged.len() / 2).1;
        let full: Vec<usize> =
            judged.iter().copied().filter(|&place| answers(place).len() >= most).collect();
        let places: Vec<usize> =
            full.iter().copied().step_by(full.len().div_ceil(ITEMS_IN_CURVE)).collect();
        // An even number of answers can split a tag evenly, which would make the curve zigzag.
        let odd = std::iter::successors(Some(1), |count| Some((count * 3 / 2 + 1) | 1));
        let at = |count: usize| {
            let ways = Vote::ALL.into_iter().map(|vote| {
                places.iter().map(|&place| vote.decide(&answers(place)[..count])).collect()
            });
            let losses = |judged: Judgement| {
                Objective::all().map(|measure| judged.loss(measure).mean).collect()
            };
            Ok((count, self.judge(&places, ways)?.into_iter().map(losses).collect()))
        };
        odd.take_while(|&count| count < most).chain([most]).map(at).collect()
    }

    /// Judges the votes, if there are true labels, and says how far they and the answers agree.
    pub fn report(&self) -> Result<VoteReport, Error> {
        let (items, [_, by_tag, by_set, others @ ..]) =
            (&self.set.items, &self.decided[..Vote::ALL.len()])
        else {
            return Err(Error::Empty("votes"));
        };
        let places = || 0..items.len();
        let differ = |&place: &usize| {
            [by_set].into_iter().chain(others).any(|lists| lists[place] != by_tag[place])
        };
        let split = |place: usize| {
            let Answered { identifier, text, answers, truth } = &items[place];
            let decided = self.decided[..Vote::ALL.len()]
                .iter()
                .map(|lists| (lists[place].clone(), times_given(&lists[place], answers)));
            Split {
                title: [text, identifier]
                    .into_iter()
                    .find(|title| !title.is_empty())
                    .cloned()
                    .unwrap_or_else(|| (place + 1).to_string()),
                decided: decided.collect(),
                answers: answers.len(),
                truth: truth
                    .as_ref()
                    .map(|[relevant, _]| relevant.relevant().map(|tag| tag as u16).collect()),
            }
        };
        let counts = || items.iter().map(|item| item.answers.len());
        let alike: Vec<f64> = items.iter().filter_map(|item| share_alike(&item.answers)).collect();
        let judged: Vec<usize> = places().filter(|&place| items[place].truth.is_some()).collect();
        let invented = places()
            .filter(|&place| times_given(&by_tag[place], &items[place].answers) == 0)
            .count();
        Ok(VoteReport {
            answer_counts: [counts().min().unwrap_or(0), counts().max().unwrap_or(0)],
            agreement: Estimate::of_groups(&alike, 1).map(|share| share.mean),
            invented_share: invented as f64 / items.len().max(1) as f64,
            split_counts: [
                places().filter(differ).count(),
                places().filter(|&place| by_tag[place] != by_set[place]).count(),
            ],
            splits: places().filter(differ).take(MOST_LISTED).map(split).collect(),
            standings: if judged.is_empty() { Vec::new() } else { self.standings(&judged)? },
            growth: if judged.is_empty() { Vec::new() } else { self.growth(&judged)? },
        })
    }
}

impl VoteReport {
    /// Whether the way at `own` beats that at `other` by more than noise, allowing for the number of ways.
    pub fn clearly_beats(&self, own: usize, other: usize, measure: Objective) -> bool {
        let gain = self.standings[own].gains[other][measure.index()];
        gain.mean > 0.0 && gain.p_value(0.0) < SIGNIFICANCE / (self.standings.len() - 1) as f64
    }

    /// The place in [`Vote::ALL`] of the vote that aims at the measure, unless another clearly beats it on these items.
    pub fn advised(&self, measure: Objective) -> usize {
        let aimed = Vote::ALL.iter().position(|&vote| vote == Vote::aimed_at(measure)).unwrap_or(0);
        let better = (0..Vote::ALL.len().min(self.standings.len()))
            .filter(|&own| self.clearly_beats(own, aimed, measure));
        let loss = |place: &usize| self.standings[*place].losses[measure.index()].mean;
        better.min_by(|a, b| loss(a).total_cmp(&loss(b))).unwrap_or(aimed)
    }
}
