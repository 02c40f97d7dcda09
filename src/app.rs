//! The frame around whichever page the address names.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{find, mark_root};
use crate::first_view;
use crate::format::spaced;
use crate::frame::{Masthead, use_navigation, use_presenting, use_printing, use_title};
use crate::routes::ROUTES;
use crate::routing::{RoutedPage, Routes};
use crate::settings::Address;

const PAPER: &str = "On label dependence and loss minimization in multi-label classification";

pub fn start_app() {
    console_error_panic_hook::set_once();
    first_view::take_over();
    // A release has set this before the first paint, and a development build has not.
    find("html").inspect(|page| drop(page.set_attribute("dir", say!(language::direction))));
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
    use_title((!is_lesson).then(|| route.name.text().into()));

    let is_framed = !address.framing.hides("frame");
    html! {
        <ContextProvider<Routes> context={Routes(&ROUTES)}>
            <ContextProvider<Rc<Address>> context={address}>
                if is_framed { <Masthead /> } else { <header class="unseen"><h1>{ "Multi-Label Lab" }</h1></header> }
                <div class={classes!("stage", is_lesson.then_some("in-lesson"))} tabindex="-1"><RoutedPage /></div>
                if is_framed {
                    <footer class="hint">
                        { rich!(frame::site_explains_paper_by, title = html! { <cite lang="en">{ PAPER }</cite> }) }
                        { spaced(say!(language::credit)) }
                        <span class="if-stored">{ spaced(say!(frame::saved_offline_use)) }</span>
                    </footer>
                }
            </ContextProvider<Rc<Address>>>
        </ContextProvider<Routes>>
    }
}
