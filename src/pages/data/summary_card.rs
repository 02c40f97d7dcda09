use std::cmp::Reverse;

use multilabel::LabelSet;
use multilabel::corpus::Summary;
use tiny_sort::stable::sort_by_key;
use yew::prelude::*;

use super::CardProps;
use crate::format::percent;
use crate::pages::terms;
use crate::settings::Set;
use crate::widgets::Term;

#[component]
pub fn SummaryCard(CardProps { view, .. }: &CardProps) -> Html {
    let (files, summary) = (&view.loaded.choice.files, &view.loaded.summary);
    let about = match files.set {
        Some(Set::Benchmark(benchmark)) => format!("{}, from {}. These are the counts of the paper's Table 2.", benchmark.subject, benchmark.credit),
        Some(Set::Example) => "Made-up photos with six tags. Beach and sea both follow the blue in a picture; a red sky is a sunset or a sunrise by luck.".into(),
        None => String::new(),
    };
    let labelled = summary.training_rows + summary.test_rows;
    let mut labels: Vec<_> =
        summary.labels.iter().map(|(name, count)| (name.clone(), *count)).collect();
    sort_by_key(&mut labels, |&(_, count)| Reverse(count));
    let sets = summary
        .commonest_sets
        .iter()
        .map(|(set, count)| (set_name(set, summary), *count))
        .collect();
    html! {
        <section class="card" data-own-files={files.set.is_none().then_some("")}>
            <h2 class="file-names">
                { files.list.iter().map(|file| file.name()).collect::<Vec<_>>().join(", ") }
            </h2>
            <p class="hint">{ about }</p>
            for notice in &view.loaded.inspection.preview.notices {
                <p class="banner note" role="status">{ notice }</p>
            }
            if let Some(obstacle) = &summary.obstacle {
                <p class="banner error note" role="alert">
                    { format!("No method can be trained: {obstacle}.") }
                </p>
            }
            <div class="overview">
                <table class="summary" aria-label="Summary">
                    <tbody>
                        for (heading, value) in summary.lines() {
                            <tr><th scope="row">{ heading }</th><td>{ value }</td></tr>
                        }
                        if let Ok(share) = view.unseen_share() {
                            <tr>
                                <th scope="row">
                                    <Term means={terms::UNSEEN}>{ "Unseen sets" }</Term>
                                </th>
                                <td>{ format!("{} of test rows", percent(share, 1)) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
                if labelled > 0 {
                    <>
                        { shares("Label frequencies", labels, labelled) }
                        { shares("Commonest label sets", sets, labelled) }
                    </>
                }
            </div>
        </section>
    }
}

pub fn set_name(set: &LabelSet, summary: &Summary) -> String {
    let names: Vec<&str> = set.relevant().map(|label| &*summary.labels[label].0).collect();
    if names.is_empty() { "(none applies)".into() } else { names.join(", ") }
}

/// `counts` are of `rows`, the largest first.
fn shares(name: &'static str, counts: Vec<(String, usize)>, rows: usize) -> Html {
    let largest = counts.first().map_or(1, |&(_, count)| count.max(1));
    html! {
        <div class="shares long-table" tabindex="0" role="group" aria-label={name}>
            <table aria-label={name}>
                <thead><tr><th scope="col">{ name }</th><th scope="col">{ "Rows" }</th></tr></thead>
                <tbody>
                    for (name, count) in counts {
                        <tr>
                            <th scope="row" title={name.clone()}>{ name }</th>
                            <td>
                                <div class="entry">
                                    <span class="number">
                                        { format!("{:.1}%", 100.0 * count as f64 / rows as f64) }
                                    </span>
                                    <span
                                        class="bar"
                                        style={format!("background-size:{:.1}%", 100.0 * count as f64 / largest as f64)}
                                    />
                                </div>
                            </td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
