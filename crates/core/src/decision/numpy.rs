//! The Python that applies a saved rule. Names and numbers stay in the JSON, so nobody's text becomes code.

use super::{Calibration, Decider, Fitted, Rule, Scale};

const START: &str = r#"import json
import numpy as np

with open("rule.json", encoding="utf-8") as file:
    saved = json.load(file)


def decide(scores):
    """Rows by saved["labels"] in, and True or False for each out."""
    p = np.asarray(scores, dtype=float)
"#;

const RANKS: &str = r#"rank = np.argsort(np.argsort(-p, axis=1, kind="stable"), axis=1)"#;

/// 1 / n is the integral of tⁿ⁻¹, which turns the expected F1 into that of a polynomial. Gauss's rule is exact for it.
const BEST_COUNTS: &str = "t, w = np.polynomial.legendre.leggauss(p.shape[1])
    t, w = (t + 1) / 2, w / 2
    powers = t ** np.arange(1, len(t) + 1)[:, None]
    k = []
    for q in -np.sort(-p)[:, :, None]:
        f = 1 - q + q * t
        f1 = (2 * np.cumsum(q / f, axis=0) * powers) @ (w * f.prod(axis=0))
        f1 = np.append(np.prod(1 - q), f1)  # the expected F1 of the top 0, 1, 2, ...
        k.append([np.argmax(f1 > f1.max() - 1e-12)])";

/// Python that applies `rule.json`, if that holds this decider for scores of this kind.
pub fn numpy_lines(scale: Scale, Decider { calibration, fitted }: &Decider) -> String {
    let probabilities = match scale {
        Scale::Probabilities => "p = p.clip(0, 1)",
        Scale::Logits => "p = 1 / (1 + np.exp(-p.clip(-700, 700)))",
        Scale::Percentages => "p = (p / 100).clip(0, 1)",
        Scale::LogProbabilities => "p = np.exp(p).clip(0, 1)",
    };
    let repair = format!(
        "slope, intercept = np.array(saved[\"calibration\"]).T
    with np.errstate(all=\"ignore\"):
        z = np.log(p / (1 - p)).clip(-{0}, {0})
        p = 1 / (1 + np.exp(-(slope * z + intercept)))",
        Calibration::SUREST
    );
    let decision: &[&str] = match fitted {
        Fitted::Rule(Rule::Half | Rule::Threshold(_)) => {
            &[r#"return p > saved["rule"]["threshold"]"#]
        }
        Fitted::Thresholds(_) => &[r#"return p > np.array(saved["rule"]["thresholds"])"#],
        Fitted::Constant(_) => {
            &[r#"return np.tile(np.array(saved["rule"]["constant"]) == 1, (len(p), 1))"#]
        }
        Fitted::Rule(Rule::AtLeastOne) => &[RANKS, "return (p > 0.5) | (rank == 0)"],
        Fitted::Rule(Rule::TopK(_)) => &[RANKS, r#"return rank < saved["rule"]["top-k"]"#],
        Fitted::Rule(Rule::ExpectedF1) => &[BEST_COUNTS, RANKS, "return rank < np.array(k)"],
    };
    let steps = [probabilities]
        .into_iter()
        .chain(calibration.as_ref().map(|_| &*repair))
        .chain(decision.iter().copied());
    steps.fold(START.into(), |lines, step| format!("{lines}    {step}\n"))
}
