//! The Losses page: one known distribution, and what each loss makes of it.

mod chain_card;
mod covering_card;
mod dependence_card;
mod drafts;
mod editor;
mod game;
mod minimisers_card;
mod plane_card;
mod propositions_card;
mod rakel_card;
mod ranking_card;
mod working_card;

use tasks::{Analysis, LossesAnswer, Mixture};

use self::chain_card::ChainCard;
use self::covering_card::CoveringCard;
use self::dependence_card::DependenceCard;
use self::editor::Editor;
use self::game::Game;
use self::minimisers_card::{Headline, MinimisersCard, RegretsCard};
use self::plane_card::PlaneCard;
use self::propositions_card::PropositionsCard;
use self::rakel_card::RakelCard;
use self::ranking_card::RankingCard;
use self::working_card::WorkingCard;
use super::frame::{Frame, Missing, answer};
use super::page::use_page;
use crate::pages::prelude::*;
use crate::settings::{Framing, Losses, Playground, Preset};

type OnEdit = Callback<Edit<Losses>>;

impl Frame<Losses> {
    fn analysis(&self) -> Result<Rc<Analysis>, Missing> {
        answer!(self, self.settings().analysis_task(), LossesAnswer::Analysis)
    }

    fn mixture(&self) -> Result<Rc<Mixture>, Missing> {
        answer!(self, self.settings().mixture_task(), LossesAnswer::Mixture)
    }
}

/// What a card needs.
#[derive(Clone, PartialEq, Properties)]
pub struct CardProps {
    analysis: Rc<Analysis>,
    /// What the controls show.
    settings: Rc<Losses>,
    tags: Rc<Tags>,
    is_sliding: bool,
    on_edit: OnEdit,
}

#[component]
pub fn LossesPage() -> Html {
    let page = use_page::<Losses>();
    let (settings, on_edit, framing) = (&page.settings, &page.on_edit, &page.framing);
    let (address, tags) =
        (use_address(), use_memo(settings.names.clone(), |names| Tags::new(names)));
    // The other cards would give its answers away, so the game shows only where the link names it.
    let is_playing = framing.show.iter().any(|card| card == "game") && framing.shows("game");
    let game = html! {
        <Game weights={settings.p.clone()}>
            if address.step.is_none() { { ways_onward(settings, framing) } }
        </Game>
    };
    let cards = page.frame.analysis().map(|analysis| {
        let is_sliding = page.frame.0.is_from_slide;
        let props = CardProps {
            analysis,
            settings: settings.clone(),
            tags: tags.clone(),
            is_sliding,
            on_edit: on_edit.clone(),
        };
        html! {
            <>
                { framing.keep("verdict", html! { <Headline ..props.clone() /> }) }
                { framing.keep("minimisers", html! { <MinimisersCard ..props.clone() /> }) }
                { framing.keep("predictions", html! { <PlaneCard ..props.clone() /> }) }
                { framing.keep("working", html! { <WorkingCard ..props.clone() /> }) }
                { framing.keep("regrets", html! { <RegretsCard ..props.clone() /> }) }
                { framing.keep("propositions", html! { <PropositionsCard ..props.clone() /> }) }
                { framing.keep("chain", html! { <ChainCard ..props.clone() /> }) }
                { framing.keep("rakel", html! { <RakelCard ..props.clone() /> }) }
                { framing.keep("covering", html! { <CoveringCard ..props.clone() /> }) }
                { framing.keep("ranking", html! { <RankingCard ..props /> }) }
            </>
        }
    });
    let content = html! {
        <>
            { framing.keep("table", html! { <Editor weights={settings.p.clone()} names={settings.names.clone()} {on_edit} /> }) }
            <div class="findings">
                if is_playing { { game } }
                { cards.unwrap_or_else(|missing| if is_playing { Html::default() } else { missing.view() }) }
                { framing.keep("dependence", html! { <DependenceCard {settings} mixture={page.frame.mixture()} {on_edit} /> }) }
            </div>
        </>
    };
    page.around(classes!("losses"), content)
}

fn ways_onward(settings: &Losses, framing: &Framing) -> Html {
    let playground = Playground { names: settings.names.clone(), ..Playground::default() };
    html! {
        <p class="onward">
            <a href={framing.carry(settings.to_link())}>{ "Change how the taggers split" }</a>
            <a href={framing.carry(playground.to_link())}>{ "Watch methods face the same choice" }</a>
        </p>
    }
}

/// A button that puts a preset in the table.
fn preset_button(preset: &Preset, props: &CardProps) -> Html {
    let weights = preset.weights();
    let is_pressed = (weights == props.settings.p).to_string();
    let onclick = props.on_edit.reform(move |_| {
        let weights = weights.clone();
        Edit::jump(move |settings: &mut Losses| settings.p = weights)
    });
    html! { <button type="button" aria-pressed={is_pressed} {onclick}>{ preset.name() }</button> }
}
