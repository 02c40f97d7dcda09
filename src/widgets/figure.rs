use std::rc::Rc;

use yew::prelude::*;

use super::{Canvas, use_size};
use crate::charts::Chart;

#[derive(PartialEq, Properties)]
pub struct FigureProps<C: Chart + PartialEq> {
    pub chart: Rc<C>,
    pub title: AttrValue,
    pub description: AttrValue,
    /// The style sheet gives it its size.
    pub class: Classes,
}

/// A chart that lays itself out in whatever room it gets.
#[component]
pub fn Figure<C: Chart + PartialEq>(
    FigureProps { chart, title, description, class }: &FigureProps<C>,
) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    html! {
        <div ref={node} class={classes!("figure", class.clone())}>
            <Canvas<C> chart={chart.clone()} {size} {title} {description} />
        </div>
    }
}
