use multilabel::experiments::{Finding, Judged, JudgedTest, Verdict};

use super::run::Shared;
use crate::pages::prelude::*;

#[autoprops]
#[component]
pub fn ClaimsCard(run: &Shared, is_running: &bool) -> Html {
    if run.results.is_err() {
        return nothing();
    }
    let pending = (!run.is_complete()).then_some(if *is_running {
        say!(experiments::waiting)
    } else {
        say!(experiments::stopped)
    });
    html! {
        <Card name="claims" title={say!(experiments::what_was_claimed_what)} help={say!(terms::verdicts)}>
            if pending.is_some() { <p class="hint">{ say!(experiments::verdicts_come_when_all) }</p> }
            <ul class="claims">
                { for run.claims().iter().enumerate().map(|(place, judged)| claim(wording(run, place), judged, pending)) }
            </ul>
        </Card>
    }
}

/// How many of the source's claims this run bears out, in one sentence.
pub fn verdict(run: &Shared, is_running: bool) -> String {
    let claims = run.claims();
    let tested = claims.iter().filter(|claim| claim.verdict.is_some()).count();
    match claims.iter().filter(|claim| claim.verdict == Some(Verdict::Holds)).count() {
        _ if run.results.is_err() => say!(experiments::run_not_possible).into(),
        _ if !run.is_complete() => if is_running {
            say!(experiments::your_browser_running_experiment)
        } else {
            say!(experiments::the_run_was_stopped)
        }
        .into(),
        _ if tested == 0 => say!(experiments::run_tests_none_claims).into(),
        holding => {
            say!(experiments::run_your_browser_confirms, holding, tested)
        }
    }
}

/// Its name in the markup, its sign, and its words.
fn words(verdict: Verdict) -> [&'static str; 3] {
    match verdict {
        Verdict::Holds => ["holds", "✓", say!(experiments::holds)],
        Verdict::TooClose => ["too-close", "?", say!(experiments::too_close_to_call)],
        Verdict::DoesNotHold => ["does-not-hold", "✕", say!(experiments::does_not_hold)],
    }
}

/// `pending` says why there is no verdict yet, while trials are missing.
fn wording(run: &Shared, place: usize) -> &'static str {
    ::words::claims::of(&format!("{}-{}", run.settings.study, place + 1)).text()
}

fn claim(wording: &'static str, judged: &Judged, pending: Option<&'static str>) -> Html {
    let untested = pending.unwrap_or(say!(experiments::not_tested));
    let [id, _, verdict] = judged.verdict.map_or(["untested", "", untested], words);
    let findings = || judged.tests.iter().flat_map(|test| &test.findings);
    let holding = findings().filter(|finding| finding.verdict == Verdict::Holds).count();
    let is_mixed = holding > 0 && holding < findings().count();
    html! {
        <li data-verdict={id}>
            <div>
                <span class={classes!("stamp", id)}>{ verdict }</span>
                if is_mixed {
                    <span class="hint">
                        { say!(experiments::holding_all_checks_hold, holding, all = findings().count()) }
                    </span>
                }
            </div>
            <div><p>{ wording }</p>{ for judged.tests.iter().map(|judged| test(judged, pending.is_none())) }</div>
        </li>
    }
}

fn test(test: &JudgedTest, is_complete: bool) -> Html {
    html! {
        <p class="evidence">
            <span>{ test.expectation.in_words() }</span>
            { for test.findings.iter().map(finding) }
            if test.findings.is_empty() && is_complete { <i>{ say!(experiments::needs_other_methods_other) }</i> }
        </p>
    }
}

fn finding(Finding { place, estimate, verdict, .. }: &Finding) -> Html {
    let [id, sign, verdict] = words(*verdict);
    let place = place.in_words();
    let error = estimate.error.map(|error| format!(" ± {}", decimal(error, 4))).unwrap_or_default();
    html! {
        <Term
            class={classes!("stamp", id)}
            means={say!(experiments::verdict_at_place_value, verdict, place, value = signed(estimate.mean, 4) + &error)}
        >
            { format!("{sign} {place}") }
        </Term>
    }
}
