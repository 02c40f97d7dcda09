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
    let mode_word =
        if modes.len() > 1 { "one of the commonest answers" } else { "the commonest answer" };
    let (tags, [greedy, mode]) =
        (&props.tags, [&tree.greedy, &modes[0]].map(|set| props.tags.phrase(set)));
    let mut finding = if tree.greedy_finds_mode {
        format!("The greedy path ends at {greedy}, which is {mode_word}.")
    } else {
        format!("The greedy path ends at {greedy}, and misses {mode_word}, {mode}.")
    };
    if tree.greedy_met_a_tie {
        finding.push_str(" On the way it meets a tie, and leaves the tag out.");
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
                        aria-label={format!("Swap {} and {}", tags.name(order[position - 1]), tags.name(label))}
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
    let table = Table::new("Branches of the tree")
        .columns(["Path", "Last step", "Whole path", "Role"])
        .body(rows);
    let tools = html! { <div class="buttons">{ preset_button(&GREEDY_MISS, props) }</div> };
    html! {
        <Card
            name="chain"
            title="How does a chain decide?"
            help={terms::TREE}
            is_folded={props.settings.order.is_empty()}
            {tools}
        >
            <p class="numbers">{ &finding }</p>
            if !framing.hides_control(Losses::order().key) {
                <div class="tools" role="group" aria-label={Losses::order().label} data-part={Losses::order().key}>
                    <span class="hint">{ Losses::order().label }</span>
                    { for order.iter().enumerate().map(place) }
                </div>
            }
            if !framing.hides("relay") {
                { relay(tree, &props.analysis.marginals, tags, &framing) }
            }
            if !framing.hides("tree") {
                <div class="scroller" tabindex="0" role="region" aria-label="The tree">
                    <div class="tree" style={format!("height:{height:.2}rem;min-width:{width:.2}rem")}>
                        <Figure<TreeChart>
                            class="fills"
                            chart={chart.clone()}
                            title="The chain as a tree"
                            description={finding.clone()}
                        />
                    </div>
                </div>
                <p class="legend">
                    <span>
                        <i class="key solid thick" style={format!("border-color:{}", css(GREEDY))} />
                        { "the chain's path" }
                    </span>
                    <span>
                        <i class="key solid" style={format!("border-color:{}", css(MODE))} />
                        { "the path to the commonest answer" }
                    </span>
                </p>
                { table.folded() }
            }
        </Card>
    }
}
