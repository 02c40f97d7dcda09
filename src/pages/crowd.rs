//! A hundred simulated taggers or some real people, and how an answer scores against them.

use multilabel::LabelSet;
use multilabel::Risks;
use tiny_sort::stable::sort_by;

pub const SIZE: usize = 100;

/// Another order of the taggers. A stride with no factor in common with their number mixes the groups evenly.
pub fn shuffled(tagger: usize) -> usize {
    shuffled_among(tagger, SIZE)
}

fn shuffled_among(tagger: usize, size: usize) -> usize {
    let shares_a_factor = |stride: &usize| {
        (2..=*stride).any(|factor| stride.is_multiple_of(factor) && size.is_multiple_of(factor))
    };
    let stride = (37..).find(|stride| !shares_a_factor(stride)).unwrap_or(1);
    (17 + stride * tagger) % size
}

pub struct Crowd {
    /// Each answer with how many give it, the commonest first.
    pub groups: Vec<(LabelSet, usize)>,
    /// Whether the distribution had to be rounded to whole taggers.
    pub is_rounded: bool,
    /// Each tagger's group, in the order in which they arrive.
    arrivals: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points {
    pub tags: usize,
    pub whole: usize,
}

impl Crowd {
    /// Shares the taggers out by largest remainders. Some weight must be above zero.
    pub fn new(weights: &[(LabelSet, f64)]) -> Self {
        let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
        let share = |(set, weight): &(LabelSet, f64)| {
            let exact = weight / total * SIZE as f64;
            let whole = (exact + 1e-9).floor();
            (set.clone(), whole as usize, exact - whole)
        };
        let mut shares: Vec<_> = weights.iter().map(share).collect();
        let left_over = SIZE.saturating_sub(shares.iter().map(|share| share.1).sum());
        sort_by(&mut shares, |a, b| b.2.total_cmp(&a.2));
        shares.iter_mut().take(left_over).for_each(|share| share.1 += 1);
        let groups = shares.into_iter().map(|(set, count, _)| (set, count)).collect();
        Self { is_rounded: left_over > 0, ..Self::of_people(groups) }
    }

    /// Real people, in their real number. There must be one.
    pub fn of_people(mut groups: Vec<(LabelSet, usize)>) -> Self {
        groups.retain(|&(_, count)| count > 0);
        sort_by(&mut groups, |a, b| b.1.cmp(&a.1).then(b.0.cmp(&a.0)));
        let queue: Vec<usize> =
            groups.iter().enumerate().flat_map(|(group, &(_, count))| vec![group; count]).collect();
        let arrivals =
            (0..queue.len()).map(|turn| queue[shuffled_among(turn, queue.len())]).collect();
        Self { groups, is_rounded: false, arrivals }
    }

    pub fn size(&self) -> usize {
        self.arrivals.len()
    }

    pub fn label_count(&self) -> usize {
        self.groups[0].0.label_count()
    }

    /// How many of them give just that answer.
    pub fn count(&self, answer: &LabelSet) -> usize {
        self.groups.iter().find(|(set, _)| set == answer).map_or(0, |&(_, count)| count)
    }

    /// The share of tags, and of whole answers, that this answer gets wrong.
    pub fn risks(&self, answer: &LabelSet) -> Risks {
        let Points { tags, whole } = self.points(answer, self.size());
        Risks {
            hamming: 1.0 - tags as f64 / (self.size() * self.label_count()) as f64,
            subset: 1.0 - whole as f64 / self.size() as f64,
        }
    }

    /// How many of them give that tag.
    pub fn votes(&self, label: usize) -> usize {
        self.groups.iter().filter(|(set, _)| set.contains(label)).map(|(_, count)| count).sum()
    }

    /// An answer with the most tags right, and one with the most whole answers right. Ties go to what
    /// does better on the other count, so they differ only if they must.
    pub fn champions(&self) -> [LabelSet; 2] {
        let scored: Vec<_> = LabelSet::all(self.label_count())
            .map(|set| (self.points(&set, self.size()), set))
            .collect();
        let orders: [fn(Points) -> [usize; 2]; 2] =
            [|points| [points.tags, points.whole], |points| [points.whole, points.tags]];
        orders.map(|order| {
            scored
                .iter()
                .max_by_key(|(points, _)| order(*points))
                .expect("there are answers")
                .1
                .clone()
        })
    }

    /// The groups of the first `arrived` taggers.
    pub fn arrivals(&self, arrived: usize) -> &[usize] {
        &self.arrivals[..arrived]
    }

    pub fn points(&self, answer: &LabelSet, arrived: usize) -> Points {
        self.arrivals(arrived).iter().fold(Points::default(), |points, &group| {
            let wrong = self.groups[group].0.distance(answer);
            Points {
                tags: points.tags + self.label_count() - wrong,
                whole: points.whole + usize::from(wrong == 0),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Weights;

    fn crowd(text: &str) -> Crowd {
        Crowd::new(&Weights::parse(text).unwrap().values())
    }

    #[test]
    fn the_answer_that_wins_tag_by_tag_can_match_nobody() {
        // Its Hamming risk is 1/3. The mode's is 26/75, with a subset 0/1 risk of 0.52.
        let crowd = crowd("000:48,110:26,101:26");
        let champions = crowd.champions();
        assert_eq!(champions.each_ref().map(LabelSet::to_string), ["100", "000"]);
        assert_eq!(
            champions.map(|set| crowd.points(&set, SIZE)),
            [Points { tags: 200, whole: 0 }, Points { tags: 196, whole: 48 }]
        );
        assert!(!crowd.is_rounded);
    }

    #[test]
    fn a_tie_makes_no_false_disagreement() {
        assert_eq!(
            crowd("000:2,110:1,101:1").champions().map(|set| set.to_string()),
            ["000", "000"]
        );
    }

    #[test]
    fn any_distribution_gives_a_hundred_taggers_who_each_arrive_once() {
        let random = Weights::LABELS.map(|labels| Weights::random(labels, 1).unwrap());
        for weights in random.chain(
            ["00:1,01:1,10:1", "11:1e-200", "00:1e12,11:1e-200"]
                .map(|text| Weights::parse(text).unwrap()),
        ) {
            let crowd = Crowd::new(&weights.values());
            assert_eq!(crowd.groups.iter().map(|group| group.1).sum::<usize>(), SIZE);
            for (set, count) in &crowd.groups {
                assert!((*count as f64 - 100.0 * weights.value(set) / weights.total()).abs() < 1.0);
                assert_eq!(crowd.points(set, SIZE).whole, *count);
            }
        }
    }
}
