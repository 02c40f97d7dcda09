//! Held-out scores on their way from the Data page's worker to this page's. They are never stored.

use multilabel::corpus::ScoreSet;
use multilabel::decision::Scored;
use multilabel::{Error, LabelSet};

/// Names, identifiers and texts, then truths and probabilities.
type Packed = ([Vec<String>; 3], Vec<LabelSet>, Vec<f64>);

pub fn pack(set: ScoreSet) -> Vec<u8> {
    let truths = set.scored.as_ref().map(|scored| scored.truths().into()).unwrap_or_default();
    let probabilities = set.rows().flatten().copied().collect();
    let packed: Packed = ([set.names, set.identifiers, set.texts], truths, probabilities);
    postcard::to_stdvec(&packed).expect("scores serialise")
}

pub fn unpack(bytes: &[u8]) -> Result<ScoreSet, Error> {
    let ([names, identifiers, texts], truths, probabilities): Packed =
        postcard::from_bytes(bytes).map_err(|_| Error::Empty("scores"))?;
    let mut set = ScoreSet::of_scored(names, Scored::new(truths, probabilities)?);
    (set.identifiers, set.texts) = (identifiers, texts);
    Ok(set)
}
