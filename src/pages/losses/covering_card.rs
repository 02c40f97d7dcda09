use multilabel::{AnyLoss, Loss};
use tasks::Best;

use super::CardProps;
use crate::pages::prelude::*;
use crate::settings::Losses;

#[component]
pub fn CoveringCard(CardProps { analysis, settings, tags, on_edit, .. }: &CardProps) -> Html {
    let (covered, label_count) = (&analysis.covered, analysis.marginals.len());
    let is_choice_of = |loss| matches!(&analysis.minimiser(AnyLoss::Set(loss)).best, Best::Sets(sets) if covered.best.iter().any(|set| sets.contains(set)));
    let (size, is_tie) = (covered.groups[0].len(), covered.best.len() > 1);
    let standing = match [Loss::Hamming, Loss::Subset].map(is_choice_of) {
        _ if size == 1 => say!(losses::with_groups_one_hamming),
        _ if size == label_count => say!(losses::with_one_group_all),
        [true, true] if is_tie => say!(losses::among_them_hamming_loss),
        [true, false] if is_tie => say!(losses::among_them_hamming_loss_choice),
        [false, true] if is_tie => say!(losses::among_them_subset_loss),
        [true, true] => say!(losses::best_hamming_subset_loss),
        [true, false] => say!(losses::hamming_loss_choice_too),
        [false, true] => say!(losses::subset_loss_choice_too),
        [false, false] => say!(losses::not_what_hamming_loss),
    };
    let group = |labels: &Vec<usize>| {
        let name = tags.list(labels.iter().copied(), " + ");
        html! {
            <li title={name.clone()}>{ for labels.iter().copied().map(icon) }<span class="unseen">{ name }</span></li>
        }
    };
    let answers = html! {
        <>
            for (index, set) in covered.best.iter().enumerate() {
                <>{ (index > 0).then(|| format!(" {} ", say!(common::or))) }<SetName set={set.clone()} /></>
            }
            { covered.is_truncated.then(|| spaced(say!(losses::and_more))) }
        </>
    };
    html! {
        <Card
            name="covering"
            title={say!(losses::there_loss_between_two)}
            help={say!(glossary::covering_loss)}
            class="covering"
            is_folded={settings.cover == Losses::default().cover}
        >
            <SettingControl<Losses>
                field={Losses::cover()}
                value={settings.cover.min(label_count).to_string()}
                at_most={label_count as f64}
                {on_edit}
            />
            <p class="hint">{ say!(losses::under_covering_loss_you) }</p>
            <ul class="groups">{ for covered.groups.iter().map(group) }</ul>
            <p class="finding">
                { rich!(losses::best_answer_answers_with, answers, risk = probability(covered.risk, 3), standing) }
            </p>
        </Card>
    }
}
