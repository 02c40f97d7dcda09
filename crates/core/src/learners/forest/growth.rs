//! Grows one tree. Each node tries √d random features, and takes the cut that leaves the least entropy.

use super::{Node, Tree};
use crate::Features;
use crate::learners::bins::cuts_between;
use crate::learners::class_sizes;
use crate::random::Random;

/// So that a value's bin fits a byte.
const BINS: usize = 256;
const END: u32 = u32::MAX;

/// For each feature its cuts, and how many of them each row is above.
pub(super) struct Binned(Vec<(Vec<f64>, Vec<u8>)>);

impl Binned {
    pub fn new(x: &Features) -> Self {
        let bin = |values: &[f64]| {
            let cuts = cuts_between(values, BINS - 1);
            let bins = values.iter().map(|value| cuts.partition_point(|cut| cut < value) as u8);
            let bins = bins.collect();
            (cuts, bins)
        };
        Self(x.columns().map(|values| bin(&values)).collect())
    }

    pub fn is_above(&self, row: usize, feature: usize, cut: f64) -> bool {
        let (cuts, bins) = &self.0[feature];
        bins[row] > 0 && cuts[usize::from(bins[row]) - 1] >= cut
    }
}

/// A row of the bootstrap sample.
#[derive(Clone, Copy)]
struct Member {
    row: u32,
    class: u32,
    copies: u32,
}

#[derive(Clone, Copy)]
struct Cut {
    feature: usize,
    index: usize,
    /// Each side's size times its entropy, which is size ln size − Σ count ln count, summed.
    impurity: i64,
}

/// Keeps its buffers from one tree to the next.
pub(super) struct Grower<'a> {
    binned: &'a Binned,
    y: &'a [usize],
    /// Those that vary.
    features: Vec<usize>,
    /// By class: the node's rows, and those of them below the cut that is being tried.
    counts: Vec<u32>,
    counts_below: Vec<u32>,
    /// The node's members as a linked list for each bin.
    heads: [u32; BINS],
    links: Vec<u32>,
    /// n ln n for every count, in fixed point, so that equal impurities are equal.
    n_log_n: Vec<i64>,
}

impl<'a> Grower<'a> {
    pub fn new(binned: &'a Binned, width: usize, y: &'a [usize]) -> Self {
        let features = (0..width).filter(|&feature| !binned.0[feature].0.is_empty()).collect();
        let counts = vec![0; class_sizes(y).len()];
        let (counts_below, links) = (counts.clone(), vec![END; y.len()]);
        let n_log_n = Vec::new();
        Self { binned, y, features, counts, counts_below, heads: [END; BINS], links, n_log_n }
    }

    /// `copies` says how often each row was drawn.
    pub fn grow(&mut self, copies: &[u32], random: &mut Random) -> Tree {
        // A sample that draws large groups has more rows than the data.
        let size = copies.iter().sum::<u32>() as usize;
        let in_fixed_point = |n: f64| (f64::from(1 << 24) * n * libm::log(n.max(1.0))) as i64;
        self.n_log_n.extend((self.n_log_n.len()..=size).map(|n| in_fixed_point(n as f64)));
        let member = |(row, &copies)| Member { row: row as u32, class: self.y[row] as u32, copies };
        let mut sample: Vec<Member> =
            copies.iter().enumerate().filter(|&(_, &copies)| copies > 0).map(member).collect();
        let mut nodes = vec![Node::Leaf { class: 0 }];
        let mut waiting = vec![(0, &mut sample[..])];
        while let Some((place, members)) = waiting.pop() {
            members.iter().for_each(|member| self.counts[member.class as usize] += member.copies);
            let class = self.commonest(members);
            let is_pure = members.iter().all(|member| member.class == class);
            let cut = if is_pure { None } else { self.best_cut(members, random) };
            members.iter().for_each(|member| self.counts[member.class as usize] = 0);

            let Some(Cut { feature, index, .. }) = cut else {
                nodes[place] = Node::Leaf { class };
                continue;
            };
            let ((cuts, bins), below) = (&self.binned.0[feature], nodes.len());
            nodes[place] =
                Node::Split { feature: feature as u32, cut: cuts[index], below: below as u32 };
            nodes.extend([Node::Leaf { class }; 2]);
            let mut lower_count = 0;
            for next in 0..members.len() {
                members.swap(lower_count, next);
                lower_count +=
                    usize::from(usize::from(bins[members[lower_count].row as usize]) <= index);
            }
            let (lower, upper) = members.split_at_mut(lower_count);
            waiting.extend([(below, lower), (below + 1, upper)]);
        }
        nodes.shrink_to_fit();
        Tree(nodes)
    }

    /// Ties go to the first class.
    fn commonest(&self, members: &[Member]) -> u32 {
        let classes = members.iter().map(|member| member.class);
        classes.max_by_key(|&class| (self.counts[class as usize], !class)).unwrap_or(0)
    }

    /// It goes on drawing features until one of them parts the members, if any does.
    fn best_cut(&mut self, members: &[Member], random: &mut Random) -> Option<Cut> {
        let (mut size, mut terms) = (0, 0);
        for &Member { class, copies, .. } in members {
            size += copies as usize;
            terms += self.move_below(class, copies)[0];
        }
        members.iter().for_each(|member| self.counts_below[member.class as usize] = 0);
        let (mut best, enough) = (None, self.features.len().isqrt());
        for tried in 0..self.features.len() {
            if tried >= enough && best.is_some() {
                break;
            }
            random.shuffle_front(&mut self.features[tried..], 1);
            self.try_feature(self.features[tried], members, (size, terms), &mut best);
        }
        best
    }

    /// What that adds to Σ count ln count below the cut, and above it.
    #[inline]
    fn move_below(&mut self, class: u32, copies: u32) -> [i64; 2] {
        let (below, term) =
            (&mut self.counts_below[class as usize], |n: u32| self.n_log_n[n as usize]);
        let above = self.counts[class as usize] - *below;
        *below += copies;
        [term(*below) - term(*below - copies), term(above - copies) - term(above)]
    }

    /// Moves the members from the upper side to the lower, a bin at a time. `terms` is Σ count ln count.
    fn try_feature(
        &mut self,
        feature: usize,
        members: &[Member],
        (size, mut terms): (usize, i64),
        best: &mut Option<Cut>,
    ) {
        let bins = &self.binned.0[feature].1;
        let first = bins[members[0].row as usize];
        if members.iter().all(|member| bins[member.row as usize] == first) {
            return;
        }
        let mut filled = [0_u64; BINS / 64];
        for (place, (member, link)) in members.iter().zip(&mut self.links).enumerate() {
            let bin = usize::from(bins[member.row as usize]);
            *link = std::mem::replace(&mut self.heads[bin], place as u32);
            filled[bin / 64] |= 1 << (bin % 64);
        }
        let (mut lower, mut last_bin) = (0, 0);
        for (word, mut bits) in filled.into_iter().enumerate() {
            while bits != 0 {
                let bin = 64 * word + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                if lower > 0 {
                    let impurity = self.n_log_n[lower] + self.n_log_n[size - lower] - terms;
                    if best.is_none_or(|best| impurity < best.impurity) {
                        *best = Some(Cut { feature, index: (last_bin + bin - 1) / 2, impurity });
                    }
                }
                let mut place = std::mem::replace(&mut self.heads[bin], END);
                while let Some(&Member { class, copies, .. }) = members.get(place as usize) {
                    terms += self.move_below(class, copies).iter().sum::<i64>();
                    lower += copies as usize;
                    place = self.links[place as usize];
                }
                last_bin = bin;
            }
        }
        members.iter().for_each(|member| self.counts_below[member.class as usize] = 0);
    }
}
