use multilabel::{AnyLoss, Loss};
use tasks::Best;

use super::mechanisms::relay;
use super::{CardProps, preset_button};
use crate::charts::colours::css;
use crate::charts::tree::{GREEDY, MODE, TreeChart, role_of};
use crate::pages::prelude::*;
use crate::settings::{GREEDY_MISS, Losses};

#[component]
pub fn ChainCard(props: &CardProps) -> Html {
    let framing = use_framing();
    let tree = &props.analysis.tree;
    let Best::Sets(modes) = &props.analysis.minimiser(AnyLoss::Set(Loss::Subset)).best else {
        return nothing();
    };

    let (tags, [greedy, mode]) =
        (&props.tags, [&tree.greedy, &modes[0]].map(|set| props.tags.phrase(set)));
    let mut finding = if tree.greedy_finds_mode {
        say!(losses::greedy_path_ends_at, greedy, modes = modes.len())
    } else {
        say!(losses::greedy_path_ends_at_greedy, greedy, modes = modes.len(), mode)
    };
    if tree.greedy_met_a_tie {
        finding.push_str(&spaced(say!(losses::way_meets_tie_leaves)));
    }
    let chart =
        Rc::new(TreeChart { tree: tree.clone(), tags: tags.clone(), mode: modes[0].clone() });

    let [width, height] = chart.least_size().map(|units| units / BASE_TYPE_SIZE);

    let order = props.settings.chain_order();
    let place = |(position, &label): (usize, &usize)| {
        let onclick = props.on_edit.reform(move |_| {
            Edit::jump(move |settings: &mut Losses| {
                settings.order = settings.chain_order();
                if position < settings.order.len() {
                    settings.order.swap(position.max(1) - 1, position);
                }
            })
        });
        html! {
            <>
                if position > 0 {
                    <button
                        type="button"
                        aria-label={say!(losses::swap_first_and_second, first = tags.name(order[position - 1]), second = tags.name(label))}
                        {onclick}
                    >
                        { "↔" }
                    </button>
                }
                <span>
                    { chip(tags, label) }
                </span>
            </>
        }
    };
    let rows = chart.paths().into_iter().map(|(path, branch)| {
        let [step, whole] =
            [branch.conditional, branch.probability].map(|p| Cell::figure(probability(p, 3)));
        Row::new(Cell::text(path), [step, whole, Cell::text(role_of(branch))])
    });
    let table = Table::new(say!(losses::branches_of_the_tree))
        .columns([
            say!(losses::path),
            say!(losses::last_step),
            say!(losses::whole_path),
            say!(losses::role),
        ])
        .body(rows);
    let tools = html! { <div class="buttons">{ preset_button(&GREEDY_MISS, props) }</div> };
    html! {
        <Card
            name="chain"
            title={say!(losses::how_does_chain_decide)}
            help={say!(terms::tree)}
            is_folded={props.settings.order.is_empty()}
            {tools}
        >
            <p class="numbers">{ &finding }</p>
            if !framing.hides_control(Losses::order().key) {
                <div class="tools" role="group" aria-label={Losses::order().label()} data-part={Losses::order().key}>
                    <span class="hint">{ Losses::order().label() }</span>
                    { for order.iter().enumerate().map(place) }
                </div>
            }
            if !framing.hides("relay") {
                { relay(tree, &props.analysis.marginals, tags, &framing) }
            }
            if !framing.hides("tree") {
                <div class="scroller" tabindex="0" role="region" aria-label={say!(losses::the_tree)}>
                    <div class="tree" style={format!("height:{height:.2}rem;min-width:{width:.2}rem")}>
                        <Figure<TreeChart>
                            class="fills"
                            chart={chart.clone()}
                            title={say!(losses::chain_as_tree)}
                            description={finding.clone()}
                        />
                    </div>
                </div>
                <p class="legend">
                    <span>
                        <i class="key solid thick" style={format!("border-color:{}", css(GREEDY))} />
                        { say!(losses::the_chain_path) }
                    </span>
                    <span>
                        <i class="key solid" style={format!("border-color:{}", css(MODE))} />
                        { say!(losses::path_commonest_answer) }
                    </span>
                </p>
                { table.folded() }
            }
        </Card>
    }
}
