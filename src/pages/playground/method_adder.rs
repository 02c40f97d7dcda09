use super::OnEdit;
use crate::pages::prelude::*;
use crate::settings::Playground;

/// A list to tick. In a select, an arrow key would add whichever method came next.
#[autoprops]
#[component]
pub fn MethodAdder(
    /// The listed methods, as in a link.
    value: &AttrValue,
    on_edit: &OnEdit,
) -> Html {
    let is_open = use_state(|| false);
    let set_open = |is_wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(is_wanted))
    };
    html! {
        <>
            <button type="button" class="add-method" data-part="methods" aria-haspopup="dialog" onclick={set_open(true).reform(drop)}>
                { "Add…" }
            </button>
            if *is_open {
                <Dialog title="Methods" on_close={set_open(false)}>
                    <SettingControl<Playground> field={Playground::methods()} {value} {on_edit} />
                </Dialog>
            }
        </>
    }
}
