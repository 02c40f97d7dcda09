//! Several people's answers for one item become its labels by a vote, which the reader can choose.

use multilabel_core::{Loss, vote};

use crate::remarks::{Answer, Doubt, Question, Refusal, Remarks};

/// The loss that the vote minimises. By default it goes tag by tag.
pub(super) fn chosen(remarks: &mut Remarks) -> Result<Loss, Refusal> {
    let question = Question::new(Doubt::Vote, Loss::ALL.iter().copied().map(Answer::Vote));
    Ok(Loss::ALL[remarks.settle(question.evidently(Some(0)))?])
}

/// Whether a tag applies that just half of an item's answers have. By default it needs more.
pub(super) fn counts_ties(remarks: &mut Remarks) -> Result<bool, Refusal> {
    let question = Question::new(Doubt::TiedVotes, [Answer::No, Answer::Yes]);
    Ok(remarks.settle(question.evidently(Some(0)))? == 1)
}

pub(super) fn winner<Tag: Ord + Clone>(
    answers: &[Vec<Tag>],
    remarks: &mut Remarks,
) -> Result<Vec<Tag>, Refusal> {
    let loss = chosen(remarks)?;
    let mut tags = vote(answers, loss);
    if loss == Loss::Hamming && answers.len().is_multiple_of(2) {
        // One more answer that has every tag lifts those over the line that stand on it.
        let with_ties = vote(&[answers, &[answers.concat()]].concat(), loss);
        if with_ties.len() > tags.len() && counts_ties(remarks)? {
            tags = with_ties;
        }
    }
    Ok(tags)
}
