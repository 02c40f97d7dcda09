//! What the Data, Text and Decisions pages show alike, of answers that were tested on real rows.

use multilabel::corpus::{Assessment, LabelCounts};
use multilabel::{AnyLoss, Loss, Risks};

use crate::charts::pareto::{Kind, Mark, ParetoFigure};
use crate::pages::prelude::*;
use crate::settings::Contender;

pub fn method_cell(contender: &Contender, is_approximate: bool) -> Cell {
    Cell::text(contender.name()).shown_as(html! {
        <>
            { swatch(colours::of_method(contender.method)) }
            <MethodTerm class="plain" method={contender.method} text={contender.name()} />
            if is_approximate { <>{ " " }<Term means={terms::APPROXIMATE}>{ "≈" }</Term></> }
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
            chart={Rc::new(ParetoFigure { axes: Some(Mark::axes_around(&marks)), marks, frontier: Vec::new(), bars: "one standard error" })}
            title="Hamming against subset 0/1 loss"
            description="Pareto plot, with bars of one standard error. The table of results has its numbers."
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
    let headings = terms::OF_A_LABEL.map(|(name, means)| Cell::term(name, means));
    Table::new("Each label")
        .head([Cell::text("Label")].into_iter().chain(headings))
        .body(labels.iter().map(row))
}
