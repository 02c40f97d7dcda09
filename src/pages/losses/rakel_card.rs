use multilabel::LabelSet;
use multilabel::theory::Member;
use yew::prelude::*;

use super::{CardProps, preset_button};
use crate::format::probability;
use crate::pages::terms;
use crate::settings::{Losses, RAKEL_TIES};
use crate::widgets::{Help, SettingControl, chip, icon};

const MOST_TIES_LISTED: usize = 4;

#[component]
pub fn RakelCard(props: &CardProps) -> Html {
    let (rakel, label_count) = (&props.analysis.rakel, props.analysis.marginals.len());
    let is_open =
        |&[fewest, most]: &[usize; 2]| 2 * fewest < rakel.voters && 2 * most >= rakel.voters;
    let tags = &props.tags;
    let open: Vec<_> = (0..label_count).filter(|&label| is_open(&rakel.votes[label])).collect();
    let [first, last] = [&rakel.if_first_wins, &rakel.if_last_wins].map(|set| tags.phrase(set));
    let finding = if open.is_empty() {
        format!("The vote gives {first}.")
    } else if first == last {
        format!(
            "The vote gives {first}, but other ways to settle the ties can change {}.",
            tags.list(open, " or ")
        )
    } else {
        format!(
            "Ties sway the vote: it gives {first} if each group takes its first tied mode, and {last} if its last."
        )
    };
    let votes = |votes: &[usize; 2]| {
        let text = if votes[0] == votes[1] {
            votes[0].to_string()
        } else {
            format!("{}–{}", votes[0], votes[1])
        };
        html! { <td><b>{ text }</b></td> }
    };
    let k = props.settings.k.min(label_count).to_string();
    html! {
        <section class="card">
            <div class="card-head">
                <h2>{ "Ideal RAKEL" }<Help about="ideal RAKEL" text={terms::IDEAL_RAKEL} /></h2>
                <span class="spacer" />
                <div class="buttons">{ preset_button(&RAKEL_TIES, props) }</div>
            </div>
            <p>
                { finding }
                <span class="hint">{ " A label needs at least half its votes." }</span>
            </p>
            <SettingControl<Losses>
                field={Losses::k()}
                value={k}
                at_most={label_count as f64}
                on_edit={&props.on_edit}
            />
            <div class="scroller" tabindex="0" role="region" aria-label="The groups' modes">
                <table class="rakel" aria-label="RAKEL's vote">
                    <thead>
                        <tr>
                            <th scope="col">{ "Group" }</th>
                            for label in 0..label_count {
                                <th scope="col" abbr={format!("y{}", label + 1)} title={tags.name(label).to_string()}>
                                    if tags.are_brief(label_count) { { chip(tags, label) } } else { <>{ icon(label) }<span class="unseen">{ tags.name(label) }</span></> }
                                </th>
                            }
                            <th
                                scope="col"
                            >
                                { "Probability" }
                            </th>
                        </tr>
                    </thead>
                    { for rakel.members.iter().map(|member| group(member, label_count)) }
                    <tfoot>
                        <tr>
                            <th scope="row">{ "Votes" }</th>
                            { for rakel.votes.iter().map(votes) }
                            <td>{ format!("of {}", rakel.voters) }</td>
                        </tr>
                    </tfoot>
                </table>
            </div>
        </section>
    }
}

/// A row for each of the group's tied modes.
fn group(Member { labels, modes, probability: p, .. }: &Member, label_count: usize) -> Html {
    let name = labels.iter().map(|label| (label + 1).to_string()).collect::<Vec<_>>().join(",");
    let row = |(index, mode): (usize, &LabelSet)| {
        let value = |label| {
            labels
                .iter()
                .position(|&own| own == label)
                .map(|position| u8::from(mode.contains(position)))
        };
        html! {
            <tr>
                <th scope="row">
                    if index == 0 {
                        <span class="set">
                            <span class="tags">{ for labels.iter().copied().map(icon) }</span>
                            <span class="bits">{ &name }</span>
                        </span>
                    } else {
                        { "or" }
                    }
                </th>
                for label in 0..label_count { <td>{ value(label) }</td> }
                <td>{ probability(*p, 3) }{ (modes.len() > 1).then_some(" tie") }</td>
            </tr>
        }
    };
    html! {
        <tbody class={classes!((modes.len() > 1).then_some("tied"))}>
            { for modes.iter().take(MOST_TIES_LISTED).enumerate().map(row) }
            if modes.len() > MOST_TIES_LISTED {
                <tr>
                    <td class="hint" colspan={(label_count + 2).to_string()}>
                        { format!("and {} more", modes.len() - MOST_TIES_LISTED) }
                    </td>
                </tr>
            }
        </tbody>
    }
}
