//! Held-out scores on their way from the Data page's worker to this page's. They are never stored.

use multilabel::corpus::ScoreSet;
use multilabel::decision::Scored;
use multilabel::{Error, LabelSet};

/// Names, identifiers and texts, then truths and known labels, groups, and probabilities.
type Packed = ([Vec<String>; 3], [Vec<LabelSet>; 2], Vec<usize>, Vec<f64>);

pub fn pack(set: ScoreSet) -> Vec<u8> {
    let of_rows =
        |scored: &Scored| ([scored.truths().into(), scored.known().into()], scored.groups().into());
    let (labels, groups) = set.scored.as_ref().map(of_rows).unwrap_or_default();
    let probabilities = set.rows().flatten().copied().collect();
    let packed: Packed = ([set.names, set.identifiers, set.texts], labels, groups, probabilities);
    postcard::to_stdvec(&packed).expect("scores serialise")
}

pub fn unpack(bytes: &[u8]) -> Result<ScoreSet, Error> {
    let ([names, identifiers, texts], [truths, known], groups, probabilities): Packed =
        postcard::from_bytes(bytes).map_err(|_| Error::Empty("scores"))?;
    let scored = Scored::new(truths, probabilities)?.with_known(known)?.with_groups(&groups)?;
    let mut set = ScoreSet::of_scored(names, scored);
    (set.identifiers, set.texts) = (identifiers, texts);
    Ok(set)
}
