//! The frame around whichever page the address names.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{find, mark_root};
use crate::first_view;
use crate::frame::{Masthead, use_navigation, use_presenting, use_printing, use_title};
use crate::routes::ROUTES;
use crate::routing::{RoutedPage, Routes};
use crate::settings::Address;

pub fn start_app() {
    console_error_panic_hook::set_once();
    first_view::take_over();
    // Yew empties the root, which takes the first view or the loading message away.
    yew::Renderer::<App>::with_root(find("#app").expect("index.html has an #app")).render();
}

/// What goes inside `#app` in a release.
#[cfg(not(target_family = "wasm"))]
pub async fn first_view_html() -> String {
    first_view::markup::<App, crate::settings::Playground>().await
}

#[component]
pub fn App() -> Html {
    let address = use_navigation();
    let (route, is_lesson) = (Routes(&ROUTES).of(&address.view), address.view.is_lesson());
    use_presenting(address.framing.present);
    use_printing();
    use_effect_with(address.framing.embed, |&is_on| mark_root("embedded", is_on));
    use_title((!is_lesson).then(|| route.name.into()));

    let is_framed = !address.framing.hides("frame");
    html! {
        <ContextProvider<Routes> context={Routes(&ROUTES)}>
            <ContextProvider<Rc<Address>> context={address}>
                if is_framed { <Masthead /> } else { <header class="unseen"><h1>{ "Multi-Label Lab" }</h1></header> }
                <div class={classes!("stage", is_lesson.then_some("in-lesson"))} tabindex="-1"><RoutedPage /></div>
                if is_framed {
                    <footer class="hint">
                        { "This site explains a paper by Dembczyński, Waegeman, Cheng and Hüllermeier: " }
                        <cite>{ "On label dependence and loss minimization in multi-label classification" }</cite>
                        { " (2012)." }
                        <span class="if-stored">{ " It is saved for offline use." }</span>
                    </footer>
                }
            </ContextProvider<Rc<Address>>>
        </ContextProvider<Routes>>
    }
}
