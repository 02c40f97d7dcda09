//! Many whole answers for one item are a joint distribution, and a vote among them minimises a loss under it.

use std::collections::BTreeMap;

use crate::Loss;
use crate::random::{Purpose, Random};

/// Up to so many different tags in an item's answers, every set of them is tried for Jaccard loss.
const MOST_TAGS_SEARCHED: usize = 12;
/// Risks that agree to this many parts of one are tied.
const PARTS: f64 = 1e9;

/// The answer with the least mean `loss` against `answers`, each of which is a list of tags. Its tags come in the order
/// in which they are first named.
///
/// Under Hamming loss a tag needs more than half of the answers. Under the other losses, answers that tie go to the one
/// with the lower Hamming risk, and then to the one that was given first. The vote is exact, except under Jaccard loss
/// with more than 12 different tags, where it climbs from the best of F1's candidates and of the given answers.
///
/// ```
/// use multilabel_core::{Loss, vote};
///
/// let answers = [vec!["boat"], vec!["sun"], vec!["boat"], vec!["sun", "tree"], vec!["sun", "dog"]];
/// assert_eq!(vote(&answers, Loss::Hamming), ["sun"]);
/// assert_eq!(vote(&answers, Loss::Subset), ["boat"]);
/// ```
pub fn vote<Tag: Ord + Clone>(answers: &[impl AsRef<[Tag]>], loss: Loss) -> Vec<Tag> {
    let (mut tags, mut places) = (Vec::new(), BTreeMap::new());
    let mut place_of = |tag| {
        *places.entry(tag).or_insert_with(|| {
            tags.push(tag);
            tags.len() - 1
        })
    };
    let lists = answers.iter().map(|answer| answer.as_ref().iter().map(&mut place_of).collect());
    let winner = Ballot::new(lists.collect()).winner(loss);
    winner.into_iter().map(|place| Tag::clone(tags[place])).collect()
}

/// How often the vote by tag and the vote by set would differ if as many people were asked again, judged by drawing
/// them from these. Each entry is an answer, and the number of people who gave it.
pub fn chance_that_votes_differ(counts: &[(Vec<usize>, usize)], draws: usize, seed: u64) -> f64 {
    let people: Vec<usize> =
        counts.iter().enumerate().flat_map(|(answer, (_, count))| vec![answer; *count]).collect();
    let mut random = Random::new(seed, Purpose::Sample, 0);
    let differs = |_: &usize| {
        let mut drawn: Vec<_> = counts.iter().map(|(answer, _)| (answer.clone(), 0)).collect();
        people.iter().for_each(|_| drawn[people[random.below(people.len())]].1 += 1);
        let ballot = Ballot::of_counts(drawn);
        ballot.winner(Loss::Hamming) != ballot.winner(Loss::Subset)
    };
    (0..draws).filter(differs).count() as f64 / draws.max(1) as f64
}

/// Tags are numbered from 0, and a list of them is sorted.
struct Ballot {
    /// The different answers in the order in which they came, each with its count.
    answers: Vec<(Vec<usize>, usize)>,
    /// For each tag, how many answers have it.
    votes: Vec<usize>,
    total: usize,
}

impl Ballot {
    fn new(lists: Vec<Vec<usize>>) -> Self {
        let (mut answers, mut places) = (Vec::new(), BTreeMap::new());
        for mut list in lists {
            list.sort_unstable();
            list.dedup();
            let place = *places.entry(list).or_insert_with_key(|list| {
                answers.push((list.clone(), 0));
                answers.len() - 1
            });
            answers[place].1 += 1;
        }
        Self::of_counts(answers)
    }

    fn of_counts(answers: Vec<(Vec<usize>, usize)>) -> Self {
        let last = answers.iter().flat_map(|(tags, _)| tags).max();
        let mut votes = vec![0; last.map_or(0, |last| last + 1)];
        for (tags, count) in &answers {
            tags.iter().for_each(|&tag| votes[tag] += count);
        }
        Self { votes, total: answers.iter().map(|(_, count)| count).sum(), answers }
    }

    fn winner(&self, loss: Loss) -> Vec<usize> {
        let given = || self.answers.iter().map(|(tags, _)| tags.clone());
        match loss {
            Loss::Hamming => {
                (0..self.votes.len()).filter(|&tag| 2 * self.votes[tag] > self.total).collect()
            }
            Loss::Subset => {
                let standing = |(tags, count): &&(Vec<usize>, usize)| {
                    (self.total - count, self.wrong_tags(tags))
                };
                self.answers
                    .iter()
                    .min_by_key(standing)
                    .map(|(tags, _)| tags.clone())
                    .unwrap_or_default()
            }
            _ if self.answers.len() == 1 => self.answers[0].0.clone(),
            Loss::F1 => self.best_of(loss, given().chain(self.best_of_each_size())),
            Loss::Jaccard if self.votes.len() <= MOST_TAGS_SEARCHED => {
                self.best_of(loss, given().chain(self.least_jaccard_risk()))
            }
            Loss::Jaccard => {
                self.climb(self.best_of(loss, given().chain(self.best_of_each_size())))
            }
        }
    }

    /// The Hamming risk, but for a factor and a constant.
    fn wrong_tags(&self, tags: &[usize]) -> isize {
        tags.iter().map(|&tag| self.total as isize - 2 * self.votes[tag] as isize).sum()
    }

    /// `shared` gives the number of tags that a prediction of this `size` has in common with the answer at a place.
    fn risk(&self, loss: Loss, size: usize, shared: impl Fn(usize) -> usize) -> i64 {
        let term = |(place, (tags, count)): (usize, &(Vec<usize>, usize))| {
            let sizes = size + tags.len();
            *count as f64 * loss.of_counts(sizes - 2 * shared(place), sizes, self.votes.len())
        };
        (PARTS * self.answers.iter().enumerate().map(term).sum::<f64>() / self.total as f64).round()
            as i64
    }

    /// Less is better.
    fn standing(&self, loss: Loss, tags: &[usize]) -> (i64, isize) {
        let shared = |place: usize| {
            self.answers[place].0.iter().filter(|tag| tags.binary_search(tag).is_ok()).count()
        };
        (self.risk(loss, tags.len(), shared), self.wrong_tags(tags))
    }

    /// The first of those that tie.
    fn best_of(&self, loss: Loss, candidates: impl Iterator<Item = Vec<usize>>) -> Vec<usize> {
        candidates.min_by_key(|tags| self.standing(loss, tags)).unwrap_or_default()
    }

    /// For F1 loss. Among predictions of one size, each tag adds its own gain to the expected F1.
    fn best_of_each_size(&self) -> impl Iterator<Item = Vec<usize>> {
        (0..=self.votes.len()).map(|size| {
            let mut gains = vec![0.0; self.votes.len()];
            for (tags, count) in &self.answers {
                tags.iter()
                    .for_each(|&tag| gains[tag] += *count as f64 / (tags.len() + size) as f64);
            }
            let mut best: Vec<usize> = (0..gains.len()).collect();
            best.sort_by_key(|&tag| {
                (-(PARTS * gains[tag]).round() as i64, self.total - self.votes[tag])
            });
            best.truncate(size);
            best.sort_unstable();
            best
        })
    }

    /// Every set of the tags that has it.
    fn least_jaccard_risk(&self) -> impl Iterator<Item = Vec<usize>> {
        let masks: Vec<u32> =
            self.answers.iter().map(|(tags, _)| tags.iter().map(|tag| 1 << tag).sum()).collect();
        let risk = |mask: u32| {
            self.risk(Loss::Jaccard, mask.count_ones() as usize, |place| {
                (masks[place] & mask).count_ones() as usize
            })
        };
        let risks: Vec<i64> = (0..1 << self.votes.len()).map(risk).collect();
        let least = risks.iter().copied().min();
        let best = (0..risks.len()).filter(move |&mask| Some(risks[mask]) == least);
        best.map(|mask| (0..self.votes.len()).filter(|tag| mask >> tag & 1 == 1).collect())
    }

    /// Adds or drops a tag at a time, while that lowers the Jaccard risk.
    fn climb(&self, mut tags: Vec<usize>) -> Vec<usize> {
        let mut standing = self.standing(Loss::Jaccard, &tags);
        loop {
            let before = standing;
            for tag in 0..self.votes.len() {
                let mut other = tags.clone();
                match other.binary_search(&tag) {
                    Ok(place) => drop(other.remove(place)),
                    Err(place) => other.insert(place, tag),
                }
                let own = self.standing(Loss::Jaccard, &other);
                if own < standing {
                    (tags, standing) = (other, own);
                }
            }
            if standing == before {
                return tags;
            }
        }
    }
}
