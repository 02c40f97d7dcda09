//! What the catalogue says of a method, in words.

use multilabel::methods::{Dependence, Method};
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::Term;
use crate::format::all_of;
use crate::format::lower_first;
use crate::format::upper_first;
use crate::words::{Worded, kinds};

/// It follows "aims at".
pub fn aim_of(method: Method) -> String {
    all_of(&kinds::aim_names(method.about().aim).into_iter().map(lower_first).collect::<Vec<_>>())
}

fn facts(method: Method) -> Vec<(&'static str, String)> {
    let about = method.about();
    let dependence = match about.dependence {
        Dependence::None => say!(common::none_each_label_learned),
        Dependence::Marginal => say!(common::marginal_labels_go_together),
        Dependence::Conditional => say!(common::conditional_labels_go_together),
        Dependence::Ranking => say!(common::labels_learned_together_put),
    };
    let aim = aim_of(method);
    let facts = [
        (say!(common::dependence), dependence.into()),
        (say!(common::aims_at), say!(common::as_a_sentence, text = upper_first(&aim))),
        (say!(common::built_from), kinds::basis_in_words(about.basis).into()),
        (say!(common::cost), method.words().cost().into()),
    ];
    let limits = method.words().limits().map(|limits| (say!(common::limits), limits.into()));
    facts
        .into_iter()
        .chain(limits)
        .chain([(say!(common::source), method.words().source().into())])
        .collect()
}

pub fn method_facts(method: Method) -> Html {
    html! { <dl class="facts">for (name, fact) in facts(method) { <><dt>{ name }</dt><dd>{ fact }</dd></> }</dl> }
}

/// Words that open a method's card.
#[autoprops]
#[component]
pub fn MethodTerm(method: &Method, text: &AttrValue, #[prop_or_default] class: &Classes) -> Html {
    let method = *method;
    let spoken: String =
        facts(method).iter().map(|(name, fact)| format!(" {name}: {fact}")).collect();
    let card = html! { <><p><b>{ method.words().name() }{ ". " }</b>{ method.words().idea() }</p>{ method_facts(method) }</> };
    html! {
        <Term
            class={class.clone()}
            means={format!("{}. {}{spoken}", method.words().name(), method.words().idea())}
            {card}
        >
            { text }
        </Term>
    }
}
