//! A choice between the guess, some usual values, and one that is typed.

use web_sys::HtmlInputElement;

use crate::pages::prelude::*;

/// One way to type a value.
#[derive(Clone, PartialEq)]
pub struct Typed<T> {
    /// Its entry in the menu, and what the empty field says.
    pub words: [&'static str; 2],
    /// A text that gives no value leaves the guess.
    pub value_of: Callback<String, Option<T>>,
}

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub name: AttrValue,
    /// The words for making no choice.
    pub guess: AttrValue,
    /// One of them is `chosen`, if anything is. Those that repeat are shown once.
    pub offers: Vec<(String, T)>,
    pub chosen: Option<T>,
    pub typed: Vec<Typed<T>>,
    pub on_choose: Callback<Option<T>>,
}

#[component]
pub fn TextChoice<T: Clone + PartialEq + 'static>(
    Props { name, guess, offers, chosen, typed, on_choose }: &Props<T>,
) -> Html {
    let way = use_state(|| None::<usize>);
    use_effect_with((chosen.is_none(), way.setter()), |(is_guessed, typing)| {
        is_guessed.then(|| typing.set(None));
    });
    let field = use_node_ref();
    use_effect_with((field.clone(), *way), |(field, _)| {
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
        .chain(typed.iter().map(|own| own.words[0].into()))
        .collect();
    let place =
        values.iter().position(|value| Some(value) == chosen.as_ref()).map_or(0, |place| place + 1);
    let shown = way.map_or(place, |way| values.len() + 1 + way);

    let (typing, choose) = (way.setter(), on_choose.clone());
    let on_pick = move |picked: usize| {
        typing.set(picked.checked_sub(values.len() + 1));
        if picked <= values.len() {
            choose.emit(picked.checked_sub(1).map(|place| values[place].clone()));
        }
    };
    // The field stays, so that the focus does too.
    let text_in = |event: Event| event.target_unchecked_into::<HtmlInputElement>().value();
    html! {
        <>
            <Picker {name} {options} chosen={shown} {on_pick} />
            if let Some(Typed { words: [_, hint], value_of }) = way.and_then(|way| typed.get(way)).cloned() {
                <input
                    ref={field}
                    type="text"
                    class="text"
                    aria-label={say!(own_files::name_typed, name = name.as_str())}
                    placeholder={hint}
                    maxlength="2000"
                    onchange={on_choose.reform(move |event| value_of.emit(text_in(event)))}
                />
            }
        </>
    }
}
