use multilabel::LabelSet;
use multilabel::theory::Member;

use super::mechanisms::vote;
use super::{CardProps, preset_button};
use crate::pages::prelude::*;
use crate::settings::{Losses, RAKEL_TIES};

const MOST_TIES_LISTED: usize = 4;

#[component]
pub fn RakelCard(props: &CardProps) -> Html {
    let framing = use_framing();
    let (rakel, label_count) = (&props.analysis.rakel, props.analysis.marginals.len());
    let is_open =
        |&[fewest, most]: &[usize; 2]| 2 * fewest < rakel.voters && 2 * most >= rakel.voters;
    let tags = &props.tags;
    let open: Vec<_> = (0..label_count).filter(|&label| is_open(&rakel.votes[label])).collect();
    let [first, last] = [&rakel.if_first_wins, &rakel.if_last_wins].map(|set| tags.phrase(set));
    let finding = if open.is_empty() {
        say!(losses::the_vote_gives_first, first)
    } else if first == last {
        say!(losses::vote_gives_first_but, first, open = tags.any_of(open))
    } else {
        say!(losses::ties_sway_vote_gives, first, last)
    };
    let votes = |votes: &[usize; 2]| {
        let text = if votes[0] == votes[1] {
            votes[0].to_string()
        } else {
            format!("{}–{}", votes[0], votes[1])
        };
        Cell::figure(text).within(|text| html! { <b>{ text }</b> })
    };
    let k = props.settings.k.min(label_count).to_string();
    let heading = |label: usize| {
        let unseen =
            || html! { <>{ icon(label) }<span class="unseen">{ tags.name(label) }</span></> };
        Cell::default()
            .saved_as(format!("y{}", label + 1))
            .shown_as(if tags.are_brief(label_count) { chip(tags, label) } else { unseen() })
            .attribute("title", tags.name(label).to_string())
    };
    let headings = [Cell::text(say!(losses::group))]
        .into_iter()
        .chain((0..label_count).map(heading))
        .chain([Cell::text(say!(common::probability))]);
    let mut table = Table::new(say!(losses::rakel_vote)).class("rakel").head(headings);
    for member in &rakel.members {
        table = table
            .body_of_class((member.modes.len() > 1).then_some("tied"), group(member, label_count));
    }
    let total = Cell::text(say!(losses::of_all, all = rakel.voters));
    let table = table.foot(Row::new(
        Cell::text(say!(losses::votes)),
        rakel.votes.iter().map(votes).chain([total]),
    ));
    let tools = html! { <div class="buttons">{ preset_button(&RAKEL_TIES, props) }</div> };
    html! {
        <Card
            name="rakel"
            title={say!(losses::how_does_rakel_vote)}
            help={say!(terms::ideal_rakel)}
            is_folded={props.settings.k == Losses::default().k}
            {tools}
        >
            <p class="numbers">{ finding }{ spaced(say!(losses::tag_needs_at_least)) }</p>
            <SettingControl<Losses>
                field={Losses::k()}
                value={k}
                at_most={label_count as f64}
                on_edit={&props.on_edit}
            />
            { vote(rakel, tags, &framing) }
            <div class="numbers">{ table.in_box("long-table", say!(losses::the_groups_modes)) }</div>
        </Card>
    }
}

/// A row for each of the group's tied modes.
fn group(Member { labels, modes, probability: p, .. }: &Member, label_count: usize) -> Vec<Row> {
    let name = labels.iter().map(|label| (label + 1).to_string()).collect::<Vec<_>>().join(",");
    let named = || {
        Cell::text(name.clone()).within(|name| {
            html! {
                <span class="set">
                    <span class="tags">{ for labels.iter().copied().map(icon) }</span>
                    <span class="bits">{ name }</span>
                </span>
            }
        })
    };
    let row = |(index, mode): (usize, &LabelSet)| {
        let value = |label| {
            let place = labels.iter().position(|&own| own == label);
            Cell::figure(place.map_or("", |place| if mode.contains(place) { "1" } else { "0" }))
        };
        let share = Cell::figure(match probability(*p, 3) {
            share if modes.len() > 1 => say!(losses::share_tie, share),
            share => share,
        });
        Row::new(
            if index == 0 { named() } else { Cell::text(say!(common::or)) },
            (0..label_count).map(value).chain([share]),
        )
    };
    let more = modes.len().checked_sub(MOST_TIES_LISTED).filter(|&more| more > 0);
    let more = more.map(|more| {
        Row::plain(vec![
            Cell::text(say!(common::and_count_more, count = more))
                .class("hint")
                .span(label_count + 2),
        ])
    });
    modes.iter().take(MOST_TIES_LISTED).enumerate().map(row).chain(more).collect()
}
