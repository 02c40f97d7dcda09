//! The tools for painting training points.

use multilabel::LabelSet;
use tasks::Brush;

use super::OnEdit;
use crate::browser::{find, focus};
use crate::pages::prelude::*;
use crate::settings::Playground;

/// More fold away, since their rows would take the maps' room.
const MOST_IN_A_ROW: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Add,
    Relabel,
    Erase,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Palette {
    tool: Tool,
    /// A bit for each label that the brush leaves out, so that it starts with all.
    lacking: u32,
}

impl Palette {
    fn set(self, label_count: usize) -> LabelSet {
        LabelSet::from_fn(label_count, |label| self.lacking >> label & 1 == 0)
    }

    pub fn brush(self, label_count: usize) -> Brush {
        match self.tool {
            Tool::Add => Brush::Add(self.set(label_count)),
            Tool::Relabel => Brush::Relabel(self.set(label_count)),
            Tool::Erase => Brush::Erase,
        }
    }
}

fn fold_on_escape(event: KeyboardEvent) {
    if let Some(folded) = find(".paint-tools details[open]").filter(|_| event.key() == "Escape") {
        let _ = folded.remove_attribute("open");
        focus(".paint-tools summary");
    }
}

pub fn toolbar(
    palette: Palette,
    on_palette: &Callback<Palette>,
    tags: &Tags,
    settings: &Playground,
    on_edit: &OnEdit,
) -> Html {
    let choice = |name: Html, is_on: bool, chosen: Palette| {
        html! {
            <button type="button" aria-pressed={is_on.to_string()} onclick={on_palette.reform(move |_| chosen)}>
                { name }
            </button>
        }
    };
    let tool = |(tool, name): (Tool, &str)| {
        choice(name.into(), palette.tool == tool, Palette { tool, ..palette })
    };
    let set = palette.set(settings.labels);
    let label = |label: usize| {
        choice(
            chip(tags, label),
            set.contains(label),
            Palette { lacking: palette.lacking ^ 1 << label, ..palette },
        )
    };
    let action = |name: &'static str, is_possible: bool, change: fn(&mut Playground)| {
        let onclick = on_edit.reform(move |_| Edit::jump(change));
        html! { <button type="button" aria-disabled={(!is_possible).to_string()} {onclick}>{ name }</button> }
    };
    let labels = html! {
        <div class="brush-labels" role="group" aria-label={say!(playground::tags_to_paint)}>
            { for (0..settings.labels).map(label) }
        </div>
    };
    html! {
        <div class="paint-tools" role="group" aria-label={say!(common::paint)} data-part="paint">
            <div class="segments" role="group" aria-label={say!(playground::brush)}>
                { for [(Tool::Add, say!(playground::add)), (Tool::Relabel, say!(playground::relabel)), (Tool::Erase, say!(playground::erase))].map(tool) }
            </div>
            <div class={classes!("spacer", (palette.tool == Tool::Erase).then_some("idle"))}>
                if settings.labels <= MOST_IN_A_ROW && tags.are_brief(settings.labels) {
                    { labels }
                } else {
                    <details onkeydown={fold_on_escape}>
                        <summary>
                            { and_space(say!(playground::tags_to_paint)) }
                            <span class="tags">{ set_picture(&set) }</span>
                        </summary>
                        { labels }
                    </details>
                }
            </div>
            <div class="buttons">
                { action(say!(playground::undo), settings.can_undo_paint(), Playground::undo_paint) }
                { action(say!(playground::erase_all), true, Playground::erase_all) }
                { action(say!(playground::reset), !settings.paint.is_empty(), Playground::reset_paint) }
                <Help about={say!(playground::painting)} text={Playground::paint().help()} />
            </div>
            if settings.is_paint_full() { <p class="banner" role="status">{ say!(playground::link_can_hold_no) }</p> }
        </div>
    }
}
