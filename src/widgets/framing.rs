use yew::prelude::*;

use crate::settings::Framing;

impl Framing {
    pub fn keep(&self, part: &str, card: Html) -> Html {
        if self.shows(part) { card } else { Html::default() }
    }
}
