//! What the Data, Text and Decisions pages show alike, of answers that were tested on real rows.

use multilabel::corpus::{Advice, Assessment, LabelCounts};
use multilabel::decision::Objective;
use multilabel::{AnyLoss, Loss, Risks};

use crate::charts::pareto::{Kind, Mark, ParetoFigure};
use crate::pages::prelude::*;
use crate::settings::Contender;
use crate::settings::Framing;

pub fn method_cell(contender: &Contender, is_approximate: bool) -> Cell {
    Cell::text(contender.name()).shown_as(html! {
        <>
            { swatch(colours::of_method(contender.method)) }
            <MethodTerm class="plain" method={contender.method} text={contender.name()} />
            if is_approximate { <>{ " " }<Term means={say!(terms::approximate)}>{ "≈" }</Term></> }
        </>
    })
}

pub fn mark(contender: &Contender, assessment: &Assessment) -> Option<Mark> {
    let [hamming, subset] =
        [Loss::Hamming, Loss::Subset].map(|loss| assessment.loss(AnyLoss::Set(loss)));
    Some(Mark {
        kind: Kind::Measured(colours::of_method(contender.method)),
        name: contender.name(),
        risks: Risks { hamming: hamming?.mean, subset: subset?.mean },
        bars: hamming?.error.zip(subset?.error).map(|(hamming, subset)| Risks { hamming, subset }),
    })
}

pub fn pareto_plot(done: &[(&Contender, &Assessment)]) -> Html {
    let marks: Vec<Mark> =
        done.iter().filter_map(|&(contender, found)| mark(contender, found)).collect();
    html! {
        <Figure<ParetoFigure>
            class="curves"
            chart={Rc::new(ParetoFigure { axes: Some(Mark::axes_around(&marks)), marks, frontier: Vec::new(), bars: say!(common::one_standard_error) })}
            title={say!(common::hamming_against_subset_loss)}
            description={say!(data::pareto_plot_with_bars)}
        />
    }
}

pub fn label_table(labels: &[(String, LabelCounts)]) -> Table {
    let row = |(name, counts): &(String, LabelCounts)| {
        let [f1, jaccard] =
            [counts.f1(), counts.jaccard()].map(|share| (counts.mentions() > 0).then_some(share));
        let shares = [counts.precision(), counts.recall(), f1, jaccard];
        let shares = shares.map(|share| Cell::or_dash(share, 3));
        let name = Cell::text(name.clone()).attribute("title", name.clone());
        Row::new(name, [Cell::figure(counts.support.to_string())].into_iter().chain(shares))
    };
    let headings = terms::of_a_label().map(|(name, means)| Cell::term(name, means));
    Table::new(say!(common::each_label))
        .head([Cell::text(say!(common::label))].into_iter().chain(headings))
        .body(labels.iter().map(row))
}

fn all_counts() -> [(Loss, &'static str); 2] {
    [(Loss::Hamming, say!(common::tags_wrong)), (Loss::Subset, say!(common::answers_wrong))]
}

/// The best method under a loss, and those that it does not clearly beat.
fn leaders(advice: &Advice, loss: Loss) -> Vec<usize> {
    let found = advice.under(Objective::Loss(AnyLoss::Set(loss)));
    found.map(|found| [&[found.best], &found.tied[..], &found.level].concat()).unwrap_or_default()
}

/// Which method to use, as a headline and a sentence. `names` are those of the methods that the advice chooses from.
pub fn two_counts(advice: &Advice, names: &[String]) -> (String, String) {
    let [on_tags, on_answers] = all_counts().map(|(loss, _)| leaders(advice, loss));
    // Of those that are safe, it is the one that is ahead under the most measures.
    let leads = |method: usize| {
        Objective::with_score_losses()
            .filter_map(|measure| advice.under(measure))
            .filter(|found| found.best == method || found.tied.contains(&method))
            .count()
    };
    let on_both = on_answers
        .iter()
        .rev()
        .filter(|method| on_tags.contains(method))
        .max_by_key(|&&method| leads(method));

    match (on_tags.first(), on_answers.first(), on_both) {
        (.., Some(&both)) => (
            say!(data::method_safe_choice, method = names[both]),
            say!(data::no_other_method_here).into(),
        ),
        (Some(&first), Some(&second), _) => (
            say!(common::depends_how_you_count).into(),
            say!(
                data::first_gets_fewest_tags,
                first = names[first],
                second = lower_first(&names[second])
            ),
        ),
        (Some(&best), None, _) => (
            say!(data::method_best_tags, method = names[best]),
            say!(data::whole_answers_no_method).into(),
        ),
        (None, Some(&best), _) => (
            say!(data::method_best_answers, method = names[best]),
            say!(data::single_tags_no_method).into(),
        ),
        (None, None, _) => {
            (say!(data::none_them_stands_out).into(), say!(data::neither_count_there_method).into())
        }
    }
}

/// A bar for each method on each count. The best has its colour, and so has any that it does not clearly beat.
pub fn loss_bars(done: &[(&Contender, &Assessment)], advice: &Advice, framing: &Framing) -> Html {
    let means = |loss: Loss| {
        let mean = move |found: &Assessment| Some(found.loss(AnyLoss::Set(loss))?.mean);
        done.iter().map(move |(_, found)| mean(found).unwrap_or(0.0))
    };
    let shown = || all_counts().into_iter().filter(|(loss, _)| !framing.hides(loss.about().id));
    // On scales of their own, 20% of the tags could stand taller than 70% of the answers.
    let full = longest(shown().flat_map(|(loss, _)| means(loss)));
    let count = |(loss, title): (Loss, &'static str)| {
        let (means, leaders) = (means(loss).collect::<Vec<_>>(), leaders(advice, loss));
        let places = percent_places(
            &means.iter().flat_map(|&a| means.iter().map(move |&b| [a, b])).collect::<Vec<_>>(),
        );
        let is_best =
            |index: usize| leaders.first().is_some_and(|&best| means[best] == means[index]);
        let bar = |(index, (contender, _)): (usize, &(&Contender, _))| Bar {
            id: contender.id(),
            name: contender.full_name().into(),
            parts: vec![(
                means[index] / full,
                leaders.contains(&index).then(|| colours::of_method(contender.method)),
            )],
            value: percent(means[index], places),
            is_best: is_best(index),
            note: html! { if leaders.contains(&index) && !is_best(index) { { say!(data::as_good_within_chance) } } },
        };
        html! {
            <div style={format!("--tallest:{:.3}", longest(means.iter().copied()) / full)}>
                <h3>
                    { title }
                    { " " }
                    <Term class="hint" means={terms::loss(AnyLoss::Set(loss))}>{ loss.words().full_name() }</Term>
                </h3>
                { large_bar_chart("worded", done.iter().enumerate().map(bar).collect(), framing) }
            </div>
        }
    };
    html! {
        <section class="card side-by-side two-counts" aria-label={say!(data::methods_both_counts)} data-card="bars">
            { for shown().map(count) }
        </section>
    }
}

#[test]
fn the_headline_says_that_it_depends_only_if_no_method_is_level_with_the_best_on_both_counts() {
    let headline = |leaders: [&[usize]; 2]| {
        let found = |leaders: &[usize]| {
            leaders.split_first().map(|(&best, level)| multilabel::corpus::Recommendation {
                gaps: Vec::new(),
                best,
                tied: Vec::new(),
                level: level.into(),
            })
        };
        let by_objective = all_counts()
            .into_iter()
            .zip(leaders)
            .map(|((loss, _), leaders)| (Objective::Loss(AnyLoss::Set(loss)), found(leaders)))
            .collect();
        two_counts(&Advice { by_objective }, &["A", "B", "C"].map(String::from)).0
    };
    assert_eq!(headline([&[0], &[1]]), "It depends on how you count.");
    assert_eq!(headline([&[0, 2], &[1, 2]]), "C is a safe choice.");
    assert_eq!(headline([&[], &[1]]), "B is best on answers.");
    assert_eq!(headline([&[], &[]]), "None of them stands out.");
}
