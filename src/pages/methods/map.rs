//! The methods to meet first, all of them by family, and the base learners.

use multilabel::BaseLearner;
use multilabel::methods::Method;

use super::diagrams::explanation;
use crate::pages::prelude::*;
use crate::settings::{Playground, by_family, showcases};
use crate::words::Showcase;
use crate::words::first_five;

pub fn first_to_meet() -> Html {
    let card = |method: Method| {
        let about = method.about();
        let versus = if method == Playground::default().versus {
            Playground::default().method
        } else {
            Playground::default().versus
        };
        let link =
            Playground { method, versus, methods: first_five().into(), ..Playground::default() }
                .to_link();
        html! {
            <li class="card">
                <h3>{ swatch(colours::of_method(method)) }<a href={link.to_string()}>{ about.name }</a></h3>
                <p>{ method.words().idea }</p>
                <p class="hint">{ format!("Aims at {}.", aim_of(method)) }</p>
            </li>
        }
    };
    html! {
        <section>
            <h2>{ "Start with these five" }</h2>
            <ol class="first-five">{ for first_five().map(card) }</ol>
        </section>
    }
}

pub fn families() -> Html {
    let family = |methods: &[Method]| {
        let family = methods[0].about().family;
        html! {
            <article class="card family">
                <h3>{ family.words().estimates }<span class="hint">{ format!(" for {}", family.words().serves) }</span></h3>
                { explanation(family) }
                <div>{ for methods.iter().copied().map(entry) }</div>
            </article>
        }
    };
    html! {
        <section>
            <h2>{ format!("All {}, by what they estimate", Method::all().count()) }</h2>
            <div class="method-cards">
                { for by_family().chunk_by(|a, b| a.about().family == b.about().family).map(family) }
                { base_learners() }
            </div>
        </section>
    }
}

/// A link to the method's scene, and what that shows.
pub fn scene(method: Method) -> Html {
    let _about = method.about();
    html! {
        <>
            <a href={showcases::settings_of(method).to_link().to_string()}>
                { scene_kind(method) }
                <span class="unseen">{ format!(" of {}", method.words().short_name) }</span>
                { " in the playground" }
            </a>
            { ": " }
            { method.words().story }
        </>
    }
}

pub fn scene_kind(method: Method) -> &'static str {
    if Showcase::of(method).wins { "A strength" } else { "A weakness" }
}

fn entry(method: Method) -> Html {
    let about = method.about();
    html! {
        <details>
            <summary>
                { swatch(colours::of_method(method)) }
                { about.name }
                <span class="hint">{ " " }{ abbreviation(method) }</span>
            </summary>
            <p>{ method.words().idea }</p>
            { method_facts(method) }
            <p>{ scene(method) }</p>
        </details>
    }
}

fn base_learners() -> Html {
    let learner = |base: &BaseLearner| {
        let about = base.about();
        html! {
            <li>
                <a href={format!("#/playground?angle=30&coupling=0&noise=0&labels=2&shape=xor&base={}", about.id)}>{ about.name }</a>
                { " " }
                <span class="hint">{ base.words().idea }</span>
            </li>
        }
    };
    html! {
        <article class="card family">
            <h3>{ "Base learners" }</h3>
            <p>{ "Many methods split the task into single questions, and hand each to one of these. The links try them on XOR." }</p>
            <ul>{ for BaseLearner::ALL.iter().map(learner) }</ul>
        </article>
    }
}
