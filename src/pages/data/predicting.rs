//! The predictions as a job. It follows the analysis, which says what is recommended.

use std::rc::Rc;

use multilabel::AnyLoss;
use multilabel::corpus::Prediction;
use multilabel::decision::Objective;
use multilabel::methods::{Method, Output};
use tasks::{DataAnswer, DataTask};
use yew::hook;

use super::analysis::View;
use super::single_task::use_single_task;
use crate::jobs::Status;
use crate::pages::frame::Missing;
use crate::settings::Contender;

/// The method that predicts, and why.
#[derive(Clone, PartialEq)]
pub enum Predictor {
    Chosen(Contender),
    Recommended(Contender, Objective<AnyLoss>),
    /// Nothing is recommended.
    Plainest(Contender),
}

impl Predictor {
    pub fn of(view: &View) -> Option<Self> {
        let (analysis, summary) = (view.analysis(), &view.loaded.summary);
        summary.obstacle.is_none().then_some(())?;
        let plain = |method: Method| Contender::new(method, &analysis.settings.options());
        if let Some(method) = analysis.settings.predictor {
            return Some(Self::Chosen(plain(method)));
        }
        (view.run.is_over() && !view.run.is_stopped).then_some(())?;
        // A rule decides on probabilities, so it narrows the choice to the methods that have them.
        let mut candidates = view.assessed();
        candidates.retain(|(contender, _)| {
            analysis.settings.rule.is_none()
                || contender.method.about().output == Output::Probabilities
        });
        let advice = if analysis.settings.rule.is_none() {
            analysis.advice.clone()
        } else {
            analysis.advice_among(candidates.iter().map(|(_, found)| found))
        };
        Some(match advice.and_then(|advice| advice.first()) {
            Some((objective, best)) => Self::Recommended(candidates.swap_remove(best).0, objective),
            None => Self::Plainest(plain("br".parse().ok()?)),
        })
    }

    pub fn contender(&self) -> &Contender {
        let (Self::Chosen(contender) | Self::Recommended(contender, _) | Self::Plainest(contender)) =
            self;
        contender
    }
}

#[derive(Clone, PartialEq)]
pub struct Predicted {
    pub predictor: Option<Predictor>,
    pub rows: Result<Rc<Vec<Prediction>>, Missing>,
}

/// It never gives the predictions of other files or of another method.
#[hook]
pub fn use_predictions(view: Option<&View>) -> (Predicted, Status) {
    let has_rows = |view: &&View| {
        view.loaded.summary.unlabelled_rows + view.loaded.summary.partly_known_rows > 0
    };
    let predictor = view.filter(has_rows).and_then(Predictor::of);
    let (outcome, status) =
        use_single_task(view.zip(predictor.as_ref()).map(|(view, predictor)| {
            let (Contender { method, options, .. }, settings) =
                (predictor.contender(), &view.analysis().settings);
            (
                view.loaded.clone(),
                DataTask::Predict(*method, options.clone(), settings.rule_to_predict_by()),
            )
        }));
    let rows = match outcome {
        Some(Ok(DataAnswer::Predictions(rows))) => Ok(rows),
        Some(Err(reason)) => Err(Missing::Refused(reason)),
        _ => Err(
            if status.is_stopped
                || predictor.is_none() && view.is_some_and(|view| view.run.is_stopped)
            {
                Missing::Stopped
            } else {
                Missing::Pending
            },
        ),
    };
    (Predicted { predictor, rows }, status)
}
