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
                    { method.words().name() }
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
                <h3><span class="hint">{ and_space(goal) }</span>{ advice }</h3>
                { diagram(family) }
                <ul>{ for first_five().into_iter().filter(is_here).map(entry) }</ul>
            </div>
        }
    };
    let sides = [
        (
            say!(methods_page::fewest_tags_wrong),
            say!(methods_page::learn_tag_by_tag),
            Family::Marginals,
        ),
        (
            say!(methods_page::fewest_answers_wrong),
            say!(methods_page::learn_whole_answers),
            Family::Joint,
        ),
    ];
    html! {
        <section
            class="card choice side-by-side"
            aria-label={say!(methods_page::five_methods_start_with)}
            data-card="choice"
        >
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
                    { family.words().estimates() }
                    <span class="hint">
                        { spaced(say!(methods_page::for_losses, losses = family.words().serves())) }
                    </span>
                </h3>
                { diagram(family) }
                <p>{ family.words().idea() }</p>
                <div>{ for methods.iter().copied().map(|method| entry(method, link)) }</div>
            </article>
        }
    };
    html! {
        <Card
            name="map"
            title={say!(methods_page::all_count_methods_by, count = Method::all().count())}
            is_folded=true
        >
            <p class="hint">{ say!(methods_page::below_m_number_tags) }</p>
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
                { rich!(methods_page::scene_link, wins = Showcase::of(method).wins, of_method = html! { <span class="unseen">{ spaced(say!(methods_page::of_method, method = method.words().short_name())) }</span> }) }
            </a>
            { ": " }
            { method.words().story() }
        </>
    }
}

pub fn scene_kind(method: Method) -> &'static str {
    if Showcase::of(method).wins {
        say!(methods_page::a_strength)
    } else {
        say!(methods_page::a_weakness)
    }
}

fn entry(method: Method, link: ToPlayground) -> Html {
    html! {
        <details>
            <summary>
                { swatch(colours::of_method(method)) }
                { method.words().name() }
                <span class="hint">{ " " }{ abbreviation(method) }</span>
            </summary>
            <p>{ method.words().idea() }</p>
            { method_facts(method) }
            <p>{ scene(method, link) }</p>
        </details>
    }
}

fn base_learners(link: ToPlayground) -> Html {
    let learner = |base: &BaseLearner| {
        html! {
            <li>
                <a
                    href={link(Playground { base: *base, ..Playground::from_link(&Link::parse("?angle=30&coupling=0&noise=0&labels=2&shape=xor")).0 })}
                >
                    { base.words().name() }
                </a>
                { " " }
                <span class="hint">{ base.words().idea() }</span>
            </li>
        }
    };
    html! {
        <article class="family">
            <h3>{ say!(methods_page::base_learners) }</h3>
            <p>{ say!(methods_page::many_methods_split_task) }</p>
            <ul>{ for BaseLearner::ALL.iter().map(learner) }</ul>
        </article>
    }
}
