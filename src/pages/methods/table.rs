use multilabel::methods::{Dependence, Method};
use tiny_sort::stable::sort_by_key;
use yew::prelude::*;

use crate::charts::colours;
use crate::pages::terms;
use crate::settings::{Settings, Showcase};
use crate::widgets::{MethodTerm, Term, aim_of, swatch};

pub fn view() -> Html {
    let group = |title: &str, is_in_table_1: bool| {
        let mut methods: Vec<_> =
            Method::all().filter(|method| method.about().is_in_table_1 == is_in_table_1).collect();
        sort_by_key(&mut methods, |method| method.about().dependence);
        html! {
            <tbody>
                <tr class="group"><th scope="rowgroup" colspan="5">{ title }</th></tr>
                { for methods.into_iter().map(row) }
            </tbody>
        }
    };
    html! {
        <section class="card">
            <table class="catalogue" aria-label="Methods">
                <thead>
                    <tr>
                        <th scope="col">{ "Method" }</th>
                        <th scope="col">
                            <Term means={terms::MARGINAL_DEPENDENCE}>{ "Marginal" }</Term>
                        </th>
                        <th scope="col">
                            <Term means={terms::CONDITIONAL_DEPENDENCE}>{ "Conditional" }</Term>
                        </th>
                        <th scope="col">{ "Aims at" }</th>
                        <th scope="col">{ "See it in the playground" }</th>
                    </tr>
                </thead>
                { group("The paper's Table 1", true) }
                { group("Its other approaches", false) }
            </table>
            <p class="hint">
                { "BR and stacking suit any loss that judges labels one by one, and rank by their \
                   probabilities. A target loss is one that you choose: a method that estimates the \
                   probability of every label set can search for that loss's best prediction. A dash \
                   means that the paper does not say." }
            </p>
        </section>
    }
}

fn row(method: Method) -> Html {
    let (about, showcase) = (method.about(), Showcase::of(method));
    let uses = |kind| match about.dependence {
        Dependence::Ranking => {
            html! { <td><Term class="plain" means={terms::UNCLASSIFIED}>{ "–" }</Term></td> }
        }
        used if used == kind => html! { <td class="yes">{ "yes" }</td> },
        _ => html! { <td class="no">{ "no" }</td> },
    };
    html! {
        <tr data-method={about.id}>
            <th scope="row">
                { swatch(colours::of_method(method)) }
                <MethodTerm {method} text={about.name} />
            </th>
            { uses(Dependence::Marginal) }
            { uses(Dependence::Conditional) }
            <td class="aim">{ aim_of(method) }</td>
            <td class="story">
                <a href={showcase.settings().to_link().to_string()}>
                    { if showcase.wins { "A strength" } else { "A weakness" } }
                    <span class="unseen">{ format!(" of {}", about.short_name) }</span>
                </a>
                { " " }
                { showcase.story }
            </td>
        </tr>
    }
}
