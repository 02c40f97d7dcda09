//! The catalogue: five methods to start with, a map of all, and the paper's Table 1 with a scene for each row.

use crate::pages::prelude::*;

mod diagrams;
mod map;
mod table;

#[component]
pub fn MethodsPage() -> Html {
    let framing = &use_address().framing;
    html! {
        <TagProvider names="">
            <main class="methods" aria-busy="false">
                <p class="headline" hidden={framing.is_focused()}>
                    <span>
                        <strong>{ "Ask two things of any method:" }</strong>
                        { " what it estimates, and which loss that serves. Below, m is the number of labels, x the \
                           input, and § a section of the paper." }
                    </span>
                </p>
                if framing.shows("map") {
                    { map::first_to_meet() }
                    { map::families() }
                }
                if framing.shows("table") {
                    <section>
                        <h2>{ "Which kind of dependence each uses" }</h2>
                        { table::view() }
                    </section>
                }
            </main>
        </TagProvider>
    }
}
