use yew::prelude::*;

/// What a component returns when it has nothing to show. Without a node of its own, Yew locates it by its next
/// sibling, and panics if one render removes that sibling and adds a component in front.
pub fn nothing() -> Html {
    "".into()
}
