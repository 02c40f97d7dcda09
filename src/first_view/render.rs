//! The build's side.

use tasks::{Executor, Task};
use yew::prelude::*;

use super::{RESULTS_ID, still};

use crate::charts::{Chart, Point};
use crate::jobs::{Answers, Plan};

/// What goes inside `#app`.
pub async fn markup<App: BaseComponent<Properties = ()>, P: Plan<Task = Task> + Default>() -> String
{
    let markup = yew::LocalServerRenderer::<App>::new().hydratable(false).render().await;
    let (mut executor, mut bytes) = (Executor::default(), Vec::new());
    Answers::from_fn(P::default().into(), |task| {
        let outcome = executor.run(task);
        bytes.extend(postcard::to_stdvec(&outcome).expect("outcomes serialise"));
        Some(crate::jobs::worded::<Task>(outcome))
    });
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{markup}<script type=\"text/plain\" id=\"{RESULTS_ID}\">{hex}</script>")
}

pub fn take_over() {}

pub fn results<P: Plan<Task = Task> + Default>() -> Option<Answers<P>> {
    let mut executor = Executor::default();
    Some(Answers::from_fn(P::default().into(), |task| {
        Some(crate::jobs::worded::<Task>(executor.run(task)))
    }))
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
