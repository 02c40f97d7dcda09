//! The methods to meet first, all of them by family, and the base learners.

use multilabel::BaseLearner;
use multilabel::methods::Family;
use multilabel::methods::Method;

use super::ToPlayground;
use super::diagrams::diagram;
use crate::pages::prelude::*;
use crate::settings::Link;
use crate::settings::{Playground, by_family, showcases};
use crate::words::Showcase;
use crate::words::first_five;

pub fn first_to_meet(link: ToPlayground) -> Html {
    let entry = |method: Method| {
        let usual = Playground::default();
        let versus = if method == usual.versus { usual.method } else { usual.versus };
        html! {
            <li>
                <a href={link(Playground { method, versus, methods: first_five().into(), ..usual })}>
                    { method.about().name }
                </a>
            </li>
        }
    };
    let side = |(goal, advice, family): (&'static str, &'static str, Family)| {
        let is_here = |method: &Method| {
            (method.about().family == Family::Marginals) == (family == Family::Marginals)
        };
        html! {
            <div>
                <h3><span class="hint">{ goal }</span>{ advice }</h3>
                { diagram(family) }
                <ul>{ for first_five().into_iter().filter(is_here).map(entry) }</ul>
            </div>
        }
    };
    let sides = [
        ("For the fewest tags wrong ", "Learn tag by tag", Family::Marginals),
        ("For the fewest answers wrong ", "Learn whole answers", Family::Joint),
    ];
    html! {
        <section class="card choice side-by-side" aria-label="Five methods to start with" data-card="choice">
            { for sides.map(side) }
        </section>
    }
}

pub fn families(link: ToPlayground) -> Html {
    let family = |methods: &[Method]| {
        let family = methods[0].about().family;
        html! {
            <article class="family">
                <h3>
                    { family.words().estimates }
                    <span class="hint">{ format!(" for {}", family.words().serves) }</span>
                </h3>
                { diagram(family) }
                <p>{ family.words().idea }</p>
                <div>{ for methods.iter().copied().map(|method| entry(method, link)) }</div>
            </article>
        }
    };
    html! {
        <Card
            name="map"
            title={format!("All {} methods, by what they estimate", Method::all().count())}
            is_folded=true
        >
            <p class="hint">{ "Below, m is the number of tags, x is the input, and § is a section of the paper." }</p>
            <div class="method-cards">
                { for by_family().chunk_by(|a, b| a.about().family == b.about().family).map(family) }
                { base_learners(link) }
            </div>
        </Card>
    }
}

/// A link to the method's scene, and what that shows.
pub fn scene(method: Method, link: ToPlayground) -> Html {
    html! {
        <>
            <a href={link(showcases::settings_of(method))}>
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

fn entry(method: Method, link: ToPlayground) -> Html {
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
            <p>{ scene(method, link) }</p>
        </details>
    }
}

fn base_learners(link: ToPlayground) -> Html {
    let learner = |base: &BaseLearner| {
        let about = base.about();
        html! {
            <li>
                <a
                    href={link(Playground { base: *base, ..Playground::from_link(&Link::parse("?angle=30&coupling=0&noise=0&labels=2&shape=xor")).0 })}
                >
                    { about.name }
                </a>
                { " " }
                <span class="hint">{ base.words().idea }</span>
            </li>
        }
    };
    html! {
        <article class="family">
            <h3>{ "Base learners" }</h3>
            <p>
                { "Many methods split the task into single questions, and hand each to one of these. The links try them on XOR." }
            </p>
            <ul>{ for BaseLearner::ALL.iter().map(learner) }</ul>
        </article>
    }
}
