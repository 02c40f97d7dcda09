//! The catalogue: five methods to start with, a map of all, and the paper's Table 1 with a scene for each row.

use crate::pages::prelude::*;
use crate::settings::Playground;
use crate::tags::read_names;

pub mod diagrams;
mod map;
mod table;

#[component]
pub fn MethodsPage() -> Html {
    let address = use_address();
    let mut framing = address.framing.clone();
    if framing.present && framing.show.is_empty() && address.step.is_none() {
        framing.show = ["verdict", "choice"].map(String::from).into();
    }
    // The tags' names only pass through, to the links into the playground.
    let names = read_names(address.view.get("names").unwrap_or_default()).0.join(",");
    let link = |settings: Playground| {
        framing
            .carry(Playground { names: names.trim_end_matches(',').into(), ..settings }.to_link())
    };
    html! {
        <TagProvider names={names.clone()}>
            <Main class="methods-page" framing={framing.clone()}>
                <div class="first-screen">
                    <Opening
                        question={say!(methods_page::which_method_should_you)}
                        answer={Html::from(say!(common::depends_how_you_count))}
                    >
                        <p>{ say!(methods_page::method_learns_either_each) }</p>
                    </Opening>
                    if framing.shows("choice") { { map::first_to_meet(&link) } }
                </div>
                { map::families(&link) }
                { table::view(&link) }
            </Main>
        </TagProvider>
    }
}

/// Writes the link to these settings of the playground.
type ToPlayground<'a> = &'a dyn Fn(Playground) -> String;
