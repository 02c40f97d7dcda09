//! The build's side.

use tasks::Executor;
use yew::prelude::*;

use super::{RESULTS_ID, still};
use crate::app::App;
use crate::charts::{Chart, Point};
use crate::jobs::Answers;
use crate::settings::Playground;

/// What goes inside `#app`.
pub async fn first_view_html() -> String {
    let markup = yew::LocalServerRenderer::<App>::new().hydratable(false).render().await;
    let (mut executor, mut bytes) = (Executor::default(), Vec::new());
    Answers::from_fn(Playground::default().into(), |task| {
        let outcome = executor.run(task);
        bytes.extend(postcard::to_stdvec(&outcome).expect("outcomes serialise"));
        Some(outcome)
    });
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{markup}<script type=\"text/plain\" id=\"{RESULTS_ID}\">{hex}</script>")
}

pub fn take_over() {}

pub fn results() -> Option<Answers<Playground>> {
    let mut executor = Executor::default();
    Some(Answers::from_fn(Playground::default().into(), |task| Some(executor.run(task))))
}

pub fn still_of(label: &str, chart: &dyn Chart, size: Point) -> Option<Html> {
    let [width, height] = size.map(|side| side * crate::charts::SUBPIXELS);
    Some(html! {
        <svg
            class="still"
            role="img"
            aria-label={label.to_string()}
            viewBox={format!("0 0 {width} {height}")}
            preserveAspectRatio="none"
        >
            { Html::from_html_unchecked(still::markup(chart, size).into()) }
        </svg>
    })
}
