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
        _ if size == 1 => "With groups of one, this is Hamming loss.",
        _ if size == label_count => "With one group of all, this is subset 0/1 loss.",
        [true, true] if is_tie => "Among them are Hamming loss's choice and subset 0/1 loss's.",
        [true, false] if is_tie => "Among them is Hamming loss's choice.",
        [false, true] if is_tie => "Among them is subset 0/1 loss's choice.",
        [true, true] => "That is best for Hamming and for subset 0/1 loss too.",
        [true, false] => "That is Hamming loss's choice too.",
        [false, true] => "That is subset 0/1 loss's choice too.",
        [false, false] => "That is not what Hamming loss picks, nor what subset 0/1 loss does.",
    };
    let group = |labels: &Vec<usize>| {
        let name = tags.list(labels.iter().copied(), " + ");
        html! {
            <li title={name.clone()}>{ for labels.iter().copied().map(icon) }<span class="unseen">{ name }</span></li>
        }
    };
    html! {
        <Card
            name="covering"
            title="Is there a loss between the two counts?"
            help={terms::COVERING_LOSS}
            class="covering"
            is_folded={settings.cover == Losses::default().cover}
        >
            <SettingControl<Losses>
                field={Losses::cover()}
                value={settings.cover.min(label_count).to_string()}
                at_most={label_count as f64}
                {on_edit}
            />
            <p class="hint">{ "Under a covering loss, you pay for each of these groups that has a mistake in it:" }</p>
            <ul class="groups">{ for covered.groups.iter().map(group) }</ul>
            <p class="finding">
                { "The best answer is " }
                for (index, set) in covered.best.iter().enumerate() {
                    <>{ (index > 0).then_some("or ") }<SetName set={set.clone()} />{ " " }</>
                }
                { covered.is_truncated.then_some("and more ") }
                { format!("with risk {}. {standing}", probability(covered.risk, 3)) }
            </p>
        </Card>
    }
}
