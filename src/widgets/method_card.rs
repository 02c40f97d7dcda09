//! What the catalogue says of a method, in words.

use multilabel::methods::{Dependence, Method};
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::Term;
use crate::format::lower_first;
use crate::words::{Worded, kinds};

/// It follows "aims at".
pub fn aim_of(method: Method) -> String {
    kinds::aim_names(method.about().aim)
        .into_iter()
        .map(lower_first)
        .collect::<Vec<_>>()
        .join(" and ")
}

fn facts(method: Method) -> Vec<(&'static str, String)> {
    let about = method.about();
    let dependence = match about.dependence {
        Dependence::None => "None: each label is learned alone.",
        Dependence::Marginal => "Marginal: labels that go together over all inputs.",
        Dependence::Conditional => "Conditional: labels that go together at one input.",
        Dependence::Ranking => "Labels are learned together, to put them in order.",
    };
    let aim = aim_of(method);
    let facts = [
        ("Dependence", dependence.into()),
        ("Aims at", format!("{}{}.", aim[..1].to_ascii_uppercase(), &aim[1..])),
        ("Built from", kinds::basis_in_words(about.basis).into()),
        ("Cost", method.words().cost.into()),
    ];
    let limits = method.words().limits.map(|limits| ("Limits", limits.into()));
    facts.into_iter().chain(limits).chain([("Source", method.words().source.into())]).collect()
}

pub fn method_facts(method: Method) -> Html {
    html! { <dl class="facts">for (name, fact) in facts(method) { <><dt>{ name }</dt><dd>{ fact }</dd></> }</dl> }
}

/// Words that open a method's card.
#[autoprops]
#[component]
pub fn MethodTerm(method: &Method, text: &AttrValue, #[prop_or_default] class: &Classes) -> Html {
    let (method, about) = (*method, method.about());
    let spoken: String =
        facts(method).iter().map(|(name, fact)| format!(" {name}: {fact}")).collect();
    let card = html! { <><p><b>{ about.name }{ ". " }</b>{ method.words().idea }</p>{ method_facts(method) }</> };
    html! {
        <Term class={class.clone()} means={format!("{}. {}{spoken}", about.name, method.words().idea)} {card}>
            { text }
        </Term>
    }
}
