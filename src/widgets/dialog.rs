use web_sys::HtmlDialogElement;
use yew::prelude::*;
use yew_autoprops::autoprops;

/// Open for as long as it is on the page. The browser keeps the focus inside, and Escape closes it.
#[autoprops]
#[component]
pub fn Dialog(title: &AttrValue, on_close: &Callback<()>, children: &Html) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        node.cast::<HtmlDialogElement>().inspect(|dialog| drop(dialog.show_modal()));
    });
    let dialog = node.clone();
    let close = move |_| {
        dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
    };
    html! {
        <dialog ref={node} aria-label={title} onclose={on_close.reform(drop)}>
            <div class="card-head">
                <h2>{ title }</h2>
                <span class="spacer" />
                <button type="button" onclick={close}>{ say!(common::close) }</button>
            </div>
            { children.clone() }
        </dialog>
    }
}
