use multilabel::experiments::{Finding, Judged, JudgedTest, Verdict};

use super::run::Shared;
use crate::pages::prelude::*;

#[autoprops]
#[component]
pub fn ClaimsCard(run: &Shared, is_running: &bool) -> Html {
    if run.results.is_err() {
        return nothing();
    }
    let pending = (!run.is_complete()).then_some(if *is_running { "Waiting" } else { "Stopped" });
    html! {
        <Card name="claims" title="What was claimed, and what this run finds" help={terms::VERDICTS}>
            if pending.is_some() { <p class="hint">{ "The verdicts come when all repetitions are done." }</p> }
            <ul class="claims">{ for run.claims().iter().map(|judged| claim(judged, pending)) }</ul>
        </Card>
    }
}

/// How many of the source's claims this run bears out, in one sentence.
pub fn verdict(run: &Shared, is_running: bool) -> String {
    let claims = run.claims();
    let tested = claims.iter().filter(|claim| claim.verdict.is_some()).count();
    match claims.iter().filter(|claim| claim.verdict == Some(Verdict::Holds)).count() {
        _ if run.results.is_err() => "This run is not possible.".into(),
        _ if !run.is_complete() => if is_running {
            "Your browser is running the experiment…"
        } else {
            "The run was stopped."
        }
        .into(),
        _ if tested == 0 => "This run tests none of the claims.".into(),
        holding => format!(
            "The run in your browser confirms {holding} of its {}.",
            count_of(tested, "claim")
        ),
    }
}

/// Its name in the markup, its sign, and its words.
fn words(verdict: Verdict) -> [&'static str; 3] {
    match verdict {
        Verdict::Holds => ["holds", "✓", "Holds"],
        Verdict::TooClose => ["too-close", "?", "Too close to call"],
        Verdict::DoesNotHold => ["does-not-hold", "✕", "Does not hold"],
    }
}

/// `pending` says why there is no verdict yet, while trials are missing.
fn claim(judged: &Judged, pending: Option<&'static str>) -> Html {
    let untested = pending.unwrap_or("Not tested");
    let [id, _, verdict] = judged.verdict.map_or(["untested", "", untested], words);
    let findings = || judged.tests.iter().flat_map(|test| &test.findings);
    let holding = findings().filter(|finding| finding.verdict == Verdict::Holds).count();
    let is_mixed = holding > 0 && holding < findings().count();
    html! {
        <li data-verdict={id}>
            <div>
                <span class={classes!("stamp", id)}>{ verdict }</span>
                if is_mixed { <span class="hint">{ format!("{holding} of {} checks hold", findings().count()) }</span> }
            </div>
            <div><p>{ judged.claim }</p>{ for judged.tests.iter().map(|judged| test(judged, pending.is_none())) }</div>
        </li>
    }
}

fn test(test: &JudgedTest, is_complete: bool) -> Html {
    html! {
        <p class="evidence">
            <span>{ test.expectation.to_string() }</span>
            { for test.findings.iter().map(finding) }
            if test.findings.is_empty() && is_complete {
                <i>{ "This needs other methods, other numbers of labels, or more repetitions." }</i>
            }
        </p>
    }
}

fn finding(Finding { place, estimate, verdict, .. }: &Finding) -> Html {
    let [id, sign, verdict] = words(*verdict);
    let error = estimate.error.map(|error| format!(" ± {}", decimal(error, 4))).unwrap_or_default();
    html! {
        <Term
            class={classes!("stamp", id)}
            means={format!("{verdict}. At {place} it is {}{error}.", signed(estimate.mean, 4))}
        >
            { format!("{sign} {place}") }
        </Term>
    }
}
