//! The Losses page: one known distribution, and what each loss makes of it.

mod chain_card;
mod class_card;
mod counts_card;
mod covering_card;
mod dependence_card;
mod drafts;
mod editor;
mod form_export;
mod game;
mod mechanisms;
mod minimisers_card;
mod people;
mod plane_card;
mod propositions_card;
mod rakel_card;
mod ranking_card;
mod regrets_card;
mod working_card;

use tasks::{Analysis, LossesAnswer, Mixture};

use self::chain_card::ChainCard;
use self::class_card::{ClassCard, Tally};
use self::counts_card::{Counts, Question};
use self::covering_card::CoveringCard;
use self::dependence_card::DependenceCard;
use self::editor::Editor;
use self::game::Game;
use self::minimisers_card::MinimisersCard;
use self::plane_card::PlaneCard;
use self::propositions_card::PropositionsCard;
use self::rakel_card::RakelCard;
use self::ranking_card::RankingCard;
use self::regrets_card::RegretsCard;
use self::working_card::WorkingCard;
use super::frame::{Frame, Missing, answer};
use super::page::{shell, use_page};
use super::stage::use_page_framing;
use crate::jobs::Status;
use crate::pages::prelude::*;
use crate::settings::{Address, Framing, Losses, Playground, Preset, use_settings};

type OnEdit = Callback<Edit<Losses>>;

impl Frame<Losses> {
    fn analysis(&self) -> Result<Rc<Analysis>, Missing> {
        answer!(self, self.settings().analysis_task(), LossesAnswer::Analysis)
    }

    fn chance_of_differing(&self) -> Result<f64, Missing> {
        answer!(
            self,
            self.settings().resampling_task().ok_or(Missing::Pending)?,
            LossesAnswer::Chance
        )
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
    /// With real people, how often the two counts would pick different answers in another such group.
    chance_of_differing: Option<f64>,
    on_edit: OnEdit,
}

#[component]
pub fn LossesPage() -> Html {
    let page = use_page::<Losses>();
    let (settings, on_edit, framing) = (&page.settings, &page.on_edit, &page.framing);
    let (address, tags) =
        (use_address(), use_memo(settings.names.clone(), |names| Tags::new(names)));
    let game = game(settings, framing, &address);
    let props = page.frame.analysis().map(|analysis| CardProps {
        analysis,
        settings: settings.clone(),
        tags,
        is_sliding: page.frame.0.is_from_slide,
        chance_of_differing: page.frame.chance_of_differing().ok(),
        on_edit: on_edit.clone(),
    });
    let opening = props.clone().map(|props| html! { <Question ..props /> });
    let counts = props.clone().ok().map(|props| html! { <Counts ..props /> });
    let cards = props
        .and_then(|props| settings.counted.then_some(props).ok_or(Missing::Pending))
        .map(|props| {
            html! {
                <>
                    <MinimisersCard ..props.clone() />
                    if framing.shows("predictions") { <PlaneCard ..props.clone() /> }
                    <WorkingCard ..props.clone() />
                    <RegretsCard ..props.clone() />
                    <PropositionsCard ..props.clone() />
                    <ChainCard ..props.clone() />
                    <RakelCard ..props.clone() />
                    <CoveringCard ..props.clone() />
                    <RankingCard ..props />
                </>
            }
        });
    page.around(html! {
        <>
            { game }
            <div class="first-screen">
                { opening.unwrap_or_else(|missing| if framing.names("game") { nothing() } else { missing.view() }) }
                if framing.shows("verdict") { <Tally {settings} {on_edit} /> }
                { counts }
            </div>
            <ClassCard {on_edit} />
            <div class="with-editor" hidden={!settings.counted}>
                <Editor weights={settings.p.clone()} names={settings.names.clone()} {on_edit} />
                <div class="cards">
                    { cards.unwrap_or_else(|_| nothing()) }
                    <DependenceCard {settings} mixture={page.frame.mixture()} {on_edit} />
                </div>
            </div>
        </>
    })
}

/// The page with no card but the game, which needs no worker.
#[component]
pub fn GamePage() -> Html {
    let ((visit, on_edit), framing) = (use_settings::<Losses>(), use_page_framing::<Losses>());
    let game = game(&visit.settings, &framing, &use_address());
    shell(&visit, &on_edit, &framing, &Status::default(), game.unwrap_or_default())
}

/// The other cards would give its answers away, so it shows only where the link names it.
fn game(settings: &Rc<Losses>, framing: &Framing, address: &Address) -> Option<Html> {
    (framing.names("game") && framing.shows("game")).then(|| {
        html! { <Game {settings}>{ address.step.is_none().then(|| ways_onward(settings, framing)) }</Game> }
    })
}

fn ways_onward(settings: &Losses, framing: &Framing) -> Html {
    let playground = Playground { names: settings.names.clone(), ..Playground::default() };
    html! {
        <nav class="tools" aria-label={say!(losses::ways_on)}>
            <a href={framing.carry(settings.to_link())}>{ say!(losses::change_how_taggers_split) }</a>
            <a href={framing.carry(playground.to_link())}>{ say!(losses::watch_methods_face_same) }</a>
        </nav>
    }
}

/// A button that puts a preset in the table.
fn preset_button(preset: &Preset, props: &CardProps) -> Html {
    let weights = preset.weights();
    let is_pressed = (weights == props.settings.p).to_string();
    let onclick = props.on_edit.reform(move |_| {
        let weights = weights.clone();
        Edit::jump(move |settings: &mut Losses| settings.show_table(weights))
    });
    html! { <button type="button" aria-pressed={is_pressed} {onclick}>{ preset.name() }</button> }
}
