//! From a link to its page. The app provides the list of pages, so that a page can show another without knowing it.

use yew::prelude::*;

use crate::loading::{Absent, use_part};
use crate::settings::{Link, use_address};
use crate::widgets::Main;
use crate::widgets::Problem;

pub struct Route {
    pub id: &'static str,
    pub name: words::Message,
    /// Which of the masthead's three places it is in.
    pub place: words::Message,
    /// The page whose tab it is under, if it has none of its own.
    pub under: Option<&'static str>,
    /// Whether its link takes `names`.
    pub has_names: bool,
    pub part: Option<&'static str>,
    pub view: fn() -> Html,
    /// A card that has a smaller part of its own, for a link that shows nothing else. Its id is the card's name.
    pub lone_card: Option<&'static Route>,
}

/// The first also takes the empty link, and any that names no page.
#[derive(Clone, Copy)]
pub struct Routes(pub &'static [Route]);

impl PartialEq for Routes {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Routes {
    pub fn of(self, link: &Link) -> &'static Route {
        self.0.iter().find(|route| route.id == link.page_and_path().0).unwrap_or(&self.0[0])
    }
}

#[hook]
pub fn use_routes() -> Routes {
    use_context().expect("the app provides the routes")
}

/// The page that the address names.
#[component]
pub fn RoutedPage() -> Html {
    let address = use_address();
    let route = use_routes().of(&address.view);
    let route = route.lone_card.filter(|card| address.framing.show == [card.id]).unwrap_or(route);
    match use_part(route.part) {
        None => (route.view)(),
        Some(Absent::Loading) => {
            html! { <Main class="loading" is_busy=true><p>{ say!(common::loading) }</p></Main> }
        }
        Some(Absent::Failed { message, retry }) => html! {
            <Main class="messages"><Problem text={message} action={say!(common::try_again)} on_action={retry} /></Main>
        },
    }
}
