//! Marginal against conditional dependence: two inputs, and their mixture (§3.1).

use multilabel::LabelSet;
use tasks::{Measured, Mixture};

use super::OnEdit;
use super::drafts::use_drafts;
use crate::pages::prelude::*;
use crate::settings::{EXAMPLE_2, Gesture, Losses, Weights};

#[autoprops]
#[component]
pub fn DependenceCard(
    settings: &Rc<Losses>,
    mixture: &Result<Rc<Mixture>, Missing>,
    on_edit: &OnEdit,
) -> Html {
    let (tags, framing) = (use_tags(), use_framing());
    let setter = |side: usize| {
        on_edit.reform(move |(weights, gesture): (Weights, Gesture)| {
            Edit::new(gesture, move |settings: &mut Losses| {
                *[&mut settings.a, &mut settings.b][side] = weights
            })
        })
    };
    let drafts = [
        use_drafts(Losses::a().key, &settings.a, setter(0)),
        use_drafts(Losses::b().key, &settings.b, setter(1)),
    ];
    let card = |body: Html| {
        let is_folded = (&settings.a, &settings.b) == (&Losses::default().a, &Losses::default().b);
        html! {
            <Card name="dependence" title={say!(losses::which_two_ways_can)} class="dependence" {is_folded}>
                { body }
            </Card>
        }
    };
    let Mixture(tables) = match mixture {
        Ok(mixture) => &**mixture,
        Err(missing) => return card(missing.clone().view()),
    };
    let bars = |(title, table): (&'static str, &Measured)| {
        let bar = |(set, &share): (LabelSet, &f64)| Bar {
            id: set.to_string(),
            name: answer_icons(&set, &tags),
            parts: vec![(share, Some(colours::of_set(&set)))],
            value: percent(share, 0),
            ..Bar::default()
        };
        html! {
            <div>
                <h3>
                    { title }
                    <span class="hint">
                        { if table.is_independent { spaced(say!(losses::independent)) } else { spaced(say!(losses::dependent)) } }
                    </span>
                </h3>
                { large_bar_chart("", LabelSet::all(2).zip(&table.probabilities).map(bar).collect(), &framing) }
            </div>
        }
    };

    let input = |side: usize, name: &'static str| {
        let heading = rich!(
            losses::probability_for_photo_name,
            probability = math::conditional_joint(),
            name
        );

        let messages = LabelSet::all(2).map(|set| drafts[side].message(&set)).collect();
        square(
            say!(losses::label_sets_at_input, name),
            heading,
            &tables[side],
            &tags,
            |set| drafts[side].input(set, Some(name)),
            messages,
        )
    };
    let example_1: fn(&Losses) -> [Weights; 2] = Losses::example_1;
    let example = |name: &'static str, tables: fn(&Losses) -> [Weights; 2]| {
        let is_pressed = tables(settings) == [settings.a.clone(), settings.b.clone()];
        let onclick = on_edit.reform(move |_| {
            Edit::jump(move |settings: &mut Losses| [settings.a, settings.b] = tables(settings))
        });
        html! { <button type="button" aria-pressed={is_pressed.to_string()} {onclick}>{ name }</button> }
    };
    let on_phi = on_edit.reform(move |edit: Edit<Losses>| {
        edit.then(move |settings| [settings.a, settings.b] = example_1(settings))
    });
    let finding =
        match (tables[0].is_independent && tables[1].is_independent, tables[2].is_independent) {
            (true, true) => say!(losses::there_no_dependence_either),
            (true, false) => {
                say!(losses::there_marginal_dependence_only)
            }
            (false, true) => {
                say!(losses::there_conditional_dependence_only)
            }
            (false, false) => {
                say!(losses::there_both_kinds_dependence)
            }
        };

    card(html! {
        <>
            <div class="side-by-side three">
                { for [say!(common::photo_a), say!(common::photo_b), say!(losses::both_photos)].into_iter().zip(tables).map(bars) }
            </div>
            <p class="numbers">{ finding }{ spaced(say!(losses::two_photos_equally_likely)) }</p>
            <div class="squares numbers">
                { input(0, "A") }
                { input(1, "B") }
                { square(say!(losses::label_sets_over_both).into(), rich!(losses::probability_over_both, probability = math::joint()), &tables[2], &tags, |_| Html::default(), Html::default()) }
            </div>
            <div class="toolbar">
                <div>
                    <div class="buttons">
                        { example(say!(losses::the_paper_example_1), example_1) }
                        { example(say!(losses::its_example_2), |_| EXAMPLE_2.map(|preset| preset.weights())) }
                    </div>
                </div>
                <SettingControl<Losses> field={Losses::phi()} value={settings.phi.to_string()} on_edit={on_phi} />
            </div>
        </>
    })
}

/// Rows are the first label's values, and columns the second's.
fn square(
    name: String,
    heading: Html,
    table: &Measured,
    tags: &Tags,
    input: impl Fn(&LabelSet) -> Html,
    messages: Html,
) -> Html {
    let cells: Vec<_> = LabelSet::all(2).zip(&table.probabilities).collect();
    let cell = |(set, p): &(LabelSet, &f64)| {
        Cell::figure(probability(**p, 3))
            .and(input(set))
            .attribute("data-set", set.to_string())
            .attribute("style", colours::cell_style(set, **p))
    };
    let head = |label: usize, value: usize| {
        let view = if value == 0 {
            say!(losses::no_tag, tag = tags.name(label)).into()
        } else {
            chip(tags, label)
        };
        Cell::default().saved_as(format!("y{} = {value}", label + 1)).shown_as(view)
    };
    let shown = Table::new(name)
        .head_rows(vec![Row::plain(vec![
            Cell::default(),
            head(1, 0).heading("col"),
            head(1, 1).heading("col"),
        ])])
        .body(
            cells
                .chunks(2)
                .enumerate()
                .map(|(value, cells)| Row::new(head(0, value), cells.iter().map(cell))),
        );
    let bits = if table.is_independent { "0".into() } else { probability(table.bits, 3) };
    html! {
        <div class="square">
            <h3>{ heading }</h3>
            { shown.view() }
            { messages }
            <p class="measure">
                { rich!(losses::dependence_bits, dependence = html! { <Term means={say!(terms::mutual_information)}>{ say!(common::dependence) }</Term> }, bits) }
            </p>
        </div>
    }
}
