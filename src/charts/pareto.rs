//! Hamming against subset 0/1 loss: the methods, their front, and what no classifier can reach.

use multilabel::Risks;
use multilabel::methods::Method;
use plotters::prelude::{Color, RGBColor};
use tiny_sort::stable::sort_by_key;

use super::axes::Axes;
use super::painter::distance;
use super::plot::{FINGERTIP, LOSS_TITLES, Plot};
use super::{Chart, Key, Painter, Point, Rect, Theme, colours};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One of the two methods on the maps.
    Compared(Method),
    Listed(Method),
    Pinned(Method),
    /// A result that cannot be selected.
    Measured(RGBColor),
    Bayes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub kind: Kind,
    pub name: String,
    pub risks: Risks,
    /// How far its error bars reach.
    pub bars: Option<Risks>,
}

impl Mark {
    /// One star if the same classifier is best for both losses, else two.
    pub fn of_bayes(for_hamming: Risks, for_subset: Risks) -> Vec<Self> {
        let star = |name: &str, risks| Self {
            kind: Kind::Bayes,
            name: format!("best for {name}"),
            risks,
            bars: None,
        };
        if for_hamming == for_subset {
            vec![star("both", for_hamming)]
        } else {
            vec![star("Hamming", for_hamming), star("subset 0/1", for_subset)]
        }
    }

    /// The ends of its two error bars.
    fn bar_ends(&self) -> impl Iterator<Item = [Risks; 2]> + use<> {
        let Risks { hamming, subset } = self.risks;
        let reaches =
            self.bars.into_iter().flat_map(|bars| [[bars.hamming, 0.0], [0.0, bars.subset]]);
        reaches.map(move |[across, up]| {
            [-1.0, 1.0]
                .map(|side| Risks { hamming: hamming + side * across, subset: subset + side * up })
        })
    }

    /// Axes that show the error bars whole.
    pub fn axes_around<'a>(marks: impl IntoIterator<Item = &'a Self>) -> Axes {
        let (mut points, mut ends) = (Vec::new(), Vec::new());
        for mark in marks {
            points.push(mark.risks);
            ends.extend(mark.bar_ends().flatten().chain([mark.risks]));
        }
        Axes::fitting(&points).holding(&ends)
    }

    fn colour(&self) -> Option<RGBColor> {
        match self.kind {
            Kind::Compared(method) | Kind::Listed(method) | Kind::Pinned(method) => {
                Some(colours::of_method(method))
            }
            Kind::Measured(colour) => Some(colour),
            Kind::Bayes => None,
        }
    }

    /// The method that clicking it selects.
    pub fn method(&self) -> Option<Method> {
        match self.kind {
            Kind::Compared(method) | Kind::Listed(method) => Some(method),
            Kind::Pinned(_) | Kind::Measured(_) | Kind::Bayes => None,
        }
    }
}

fn bars_of(mark: &Mark, plot: &Plot) -> impl Iterator<Item = [Point; 2]> {
    mark.bar_ends().map(|ends| ends.map(|end| plot.rect.nearest(plot.place(end))))
}

#[derive(PartialEq)]
pub struct Placed {
    pub mark: Mark,
    pub point: Point,
    pub name_box: Rect,
}

/// Laid out for one size, so that the page can put its buttons where the names are.
#[derive(PartialEq)]
pub struct ParetoChart {
    pub marks: Vec<Placed>,
    plot: Plot,
    titles: [&'static str; 2],
    front: Vec<Point>,
    /// From the top of the plot to its right side.
    frontier: Vec<Point>,
}

impl ParetoChart {
    /// Earlier marks get the better places for their names. `corners` are those of the true frontier,
    /// if it is known.
    pub fn new(marks: Vec<Mark>, corners: &[Risks], axes: Axes, size: Point) -> Self {
        let plot = Plot::new(axes, size);
        let at = |risks| plot.place(risks);
        let methods: Vec<Risks> = marks
            .iter()
            .filter(|mark| !matches!(mark.kind, Kind::Pinned(_) | Kind::Bayes))
            .map(|mark| mark.risks)
            .collect();
        let front: Vec<Point> =
            Risks::front(&methods).into_iter().map(|index| at(methods[index])).collect();
        let corners: Vec<Point> =
            corners.iter().map(|&risks| plot.rect.nearest(at(risks))).collect();
        let top = corners.first().map(|&[x, _]| [x, plot.rect.min[1]]);
        let right = corners.last().map(|&[_, y]| [plot.rect.max[0], y]);
        let frontier: Vec<Point> = top.into_iter().chain(corners).chain(right).collect();
        let names = marks.iter().map(|mark| (at(mark.risks), mark.name.clone()));
        let bars: Vec<[Point; 2]> = marks.iter().flat_map(|mark| bars_of(mark, &plot)).collect();
        let lines: Vec<&[Point]> =
            [&front[..], &frontier].into_iter().chain(bars.iter().map(|bar| &bar[..])).collect();
        let boxes = plot.name_boxes(names, &lines);
        let placed = marks.into_iter().zip(boxes);
        Self {
            marks: placed
                .map(|(mark, name_box)| Placed { point: at(mark.risks), mark, name_box })
                .collect(),
            frontier,
            titles: LOSS_TITLES,
            plot,
            front,
        }
    }

    /// The method whose name or point is nearest, within a fingertip.
    pub fn method_near(&self, point: Point) -> Option<Method> {
        let reaches = self.marks.iter().filter_map(|placed| {
            let reach =
                distance(placed.point, point).min(distance(placed.name_box.nearest(point), point));
            Some((placed.mark.method()?, reach))
        });
        reaches
            .filter(|&(_, reach)| reach < FINGERTIP)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(method, _)| method)
    }

    fn draw_unreachable(&self, painter: &mut Painter) {
        if self.frontier.is_empty() {
            return;
        }
        let edge = self.frontier.iter().copied();
        let [top_left, _, bottom_right, bottom_left] = self.plot.rect.corners();
        let theme = painter.theme;
        painter.fill(
            edge.clone().chain([bottom_right, bottom_left, top_left]),
            theme.wash(theme.muted, 0.14),
        );
        painter.line(edge, 1.0, theme.wash(theme.muted, 0.45));
    }
}

impl Chart for ParetoChart {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        legend(self.marks.iter().map(|placed| &placed.mark), !self.frontier.is_empty(), theme)
    }

    fn draw(&self, painter: &mut Painter) {
        let theme = painter.theme;
        self.draw_unreachable(painter);
        self.plot.draw_axes(painter, self.titles);
        painter.line(self.front.iter().copied(), 1.6, theme.ink.mix(0.55));

        for Placed { mark, point, name_box } in &self.marks {
            let is_aside = matches!(mark.kind, Kind::Bayes | Kind::Listed(_));
            let colour = if is_aside { theme.muted } else { theme.ink };
            let is_bold = matches!(mark.kind, Kind::Compared(_));
            let point = (*point, mark.colour().unwrap_or(theme.muted));
            Plot::draw_name(painter, &mark.name, point, *name_box, colour, is_bold);
        }
        // Larger markers go underneath, so that all of them show where they coincide.
        let mut by_size: Vec<&Placed> = self.marks.iter().collect();
        sort_by_key(&mut by_size, |placed| match placed.mark.kind {
            Kind::Pinned(_) => 0,
            Kind::Bayes => 1,
            Kind::Compared(_) => 2,
            Kind::Listed(_) | Kind::Measured(_) => 3,
        });
        for &Placed { ref mark, point, .. } in by_size {
            match mark.kind {
                Kind::Bayes => painter.star(point, 8.5),
                Kind::Measured(colour) => {
                    bars_of(mark, &self.plot).for_each(|bar| painter.line(bar, 1.1, colour));
                    painter.dot(point, 3.6, colour);
                }
                Kind::Pinned(method) => painter.diamond(point, 12.5, colours::of_method(method)),
                Kind::Compared(method) | Kind::Listed(method) => {
                    let radius = if mark.kind == Kind::Compared(method) { 6.2 } else { 3.6 };
                    painter.dot(point, radius + 0.8, theme.panel);
                    painter.dot(point, radius, colours::of_method(method));
                }
            }
        }
    }
}

/// A plot with nothing to click, which fits its axes to its marks unless it is given some.
#[derive(PartialEq)]
pub struct ParetoFigure {
    pub marks: Vec<Mark>,
    pub frontier: Vec<Risks>,
    pub axes: Option<Axes>,
    /// How far the error bars reach, in words.
    pub bars: &'static str,
}

impl Chart for ParetoFigure {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        let mut keys = legend(self.marks.iter(), !self.frontier.is_empty(), theme);
        keys.push((Key::None, format!("Bars: {}", self.bars)));
        keys
    }

    fn draw(&self, painter: &mut Painter) {
        self.laid_out(painter.size).draw(painter);
    }
}

impl ParetoFigure {
    fn laid_out(&self, size: Point) -> ParetoChart {
        let points: Vec<Risks> = self.marks.iter().map(|mark| mark.risks).collect();
        let fit = if points.is_empty() { Axes([[0.0, 1.0]; 2]) } else { Axes::fitting(&points) };
        ParetoChart::new(self.marks.clone(), &self.frontier, self.axes.unwrap_or(fit), size)
    }
}

/// The same for two other losses, with their titles. They stand in the places of Hamming and subset 0/1 loss.
#[derive(PartialEq)]
pub struct OtherPareto(pub ParetoFigure, pub [&'static str; 2]);

impl Chart for OtherPareto {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        self.0.legend(theme)
    }

    fn draw(&self, painter: &mut Painter) {
        ParetoChart { titles: self.1, ..self.0.laid_out(painter.size) }.draw(painter);
    }
}

fn legend<'a>(
    marks: impl Iterator<Item = &'a Mark>,
    has_frontier: bool,
    theme: &Theme,
) -> Vec<(Key, String)> {
    let key = |mark: &Mark| {
        let key = match mark.kind {
            Kind::Compared(method) | Kind::Listed(method) => Key::Dot(colours::of_method(method)),
            Kind::Pinned(method) => Key::Diamond(colours::of_method(method)),
            Kind::Measured(colour) => Key::Dot(colour),
            Kind::Bayes => Key::Star,
        };
        (key, mark.name.clone())
    };
    let shade = has_frontier.then_some((Key::Area(theme.wash(theme.muted, 0.14)), "out of reach"));
    marks
        .map(key)
        .chain(Key::named([(Key::Line(theme.muted), "Pareto front")].into_iter().chain(shade)))
        .collect()
}
