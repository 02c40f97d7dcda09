//! The few lines of Python that repeat what a page shows of the visitor's files.

use multilabel::formats::{Handling, Reading};

use crate::export::download;
use crate::pages::prelude::*;

/// A string of JSON is one of Python too, so a name with quotes stays text.
pub fn literal(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// From keys, and their values as a link has them.
pub fn arguments<'a>(pairs: impl Iterator<Item = (&'a str, String)>) -> String {
    let argument = |(key, value): (&str, String)| {
        format!(
            "{key}={}",
            if value.parse().is_ok_and(f64::is_finite) { value } else { literal(&value) }
        )
    };
    pairs.map(argument).collect::<Vec<_>>().join(", ")
}

/// `reader` opens the files, and `call` is made on what it gives.
pub fn of<'a>(
    reader: &str,
    files: impl Iterator<Item = &'a str>,
    reading: &Reading,
    call: &str,
) -> String {
    let is_guessed = reading.choices == Default::default()
        && reading.files.iter().all(|file| *file == Handling::default());
    let json = || reading.to_json().lines().map(str::trim).collect::<String>();
    let told = (!is_guessed).then(|| format!("reading={}", literal(&json())));
    let given: Vec<String> = files.map(literal).chain(told).collect();
    format!(
        "from multilabel_lab import {reader}\n\ndata = {reader}({})\nfor name, figures in data.{call}.items():\n    print(name, figures)\n",
        given.join(", ")
    )
}

pub fn view(lines: String) -> Html {
    let saved = lines.clone();
    html! {
        <details>
            <summary>{ say!(data::python_lines_repeat_these) }</summary>
            <p class="hint">{ say!(data::they_need_our_package) }</p>
            <pre tabindex="0" role="group" aria-label={say!(data::python_lines)}><code>{ lines }</code></pre>
            <button type="button" onclick={move |_| download("repeat.py", &saved).unwrap_or_default()}>
                { say!(data::download_these_lines) }
            </button>
        </details>
    }
}
