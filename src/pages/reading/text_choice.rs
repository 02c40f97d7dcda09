//! A choice between the guess, some usual values, and one that is typed.

use web_sys::HtmlInputElement;

use crate::pages::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub name: AttrValue,
    /// The words for making no choice, and for typing one.
    pub guess: AttrValue,
    pub other: AttrValue,
    /// One of them is `chosen`, if anything is. Those that repeat are shown once.
    pub offers: Vec<(String, T)>,
    pub chosen: Option<T>,
    /// A text that gives no value leaves the guess.
    pub from_text: Callback<String, Option<T>>,
    pub on_choose: Callback<Option<T>>,
}

#[component]
pub fn TextChoice<T: Clone + PartialEq + 'static>(
    Props { name, guess, other, offers, chosen, from_text, on_choose }: &Props<T>,
) -> Html {
    let is_typing = use_state(|| false);
    use_effect_with((chosen.is_none(), is_typing.setter()), |(is_guessed, typing)| {
        is_guessed.then(|| typing.set(false));
    });
    let field = use_node_ref();
    use_effect_with((field.clone(), *is_typing), |(field, _)| {
        drop(field.cast::<HtmlInputElement>().map(|field| field.focus()));
    });
    let is_new = |&(place, (_, value)): &(usize, &(String, T))| {
        offers[..place].iter().all(|(_, earlier)| earlier != value)
    };
    let (words, values): (Vec<String>, Vec<T>) =
        offers.iter().enumerate().filter(is_new).map(|(_, offer)| offer.clone()).unzip();
    let options: Vec<AttrValue> = [guess.clone()]
        .into_iter()
        .chain(words.into_iter().map(Into::into))
        .chain([other.clone()])
        .collect();
    let place =
        values.iter().position(|value| Some(value) == chosen.as_ref()).map_or(0, |place| place + 1);
    let shown = if *is_typing { options.len() - 1 } else { place };

    let (typing, choose) = (is_typing.setter(), on_choose.clone());
    let on_pick = move |picked: usize| {
        typing.set(picked > values.len());
        if picked <= values.len() {
            choose.emit(picked.checked_sub(1).map(|place| values[place].clone()));
        }
    };
    // The field stays, so that the focus does too.
    let from_text = from_text.clone();
    let onchange = on_choose.reform(move |event: Event| {
        from_text.emit(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <>
            <Picker {name} {options} chosen={shown} {on_pick} />
            if *is_typing {
                <input
                    ref={field}
                    type="text"
                    class="text"
                    aria-label={say!(own_files::name_typed, name = name.as_str())}
                    placeholder={say!(own_files::type_then_enter)}
                    maxlength="100"
                    {onchange}
                />
            }
        </>
    }
}
