//! Hamming against subset 0/1 loss: the methods, their front, and what no classifier can reach.

use multilabel::Risks;
use multilabel::methods::Method;
use plotters::prelude::{Color, RGBColor};
use tiny_sort::stable::sort_by_key;

use super::axes::Axes;
use super::painter::distance;
use super::painter::{Type, between, text_width};
use super::plot::{FINGERTIP, Plot, loss_titles};
use super::{Chart, Key, Painter, Point, Rect, Theme, colours};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One of the two methods on the maps.
    Compared(Method),
    Listed(Method),
    /// A grey dot without a name.
    Unnamed(Method),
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
        let star =
            |name: &str, risks| Self { kind: Kind::Bayes, name: name.into(), risks, bars: None };
        if for_hamming == for_subset {
            vec![star(say!(charts::best_for_both), for_hamming)]
        } else {
            vec![
                star(say!(common::best_for_tags), for_hamming),
                star(say!(common::best_for_answers), for_subset),
            ]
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
            Kind::Bayes | Kind::Unnamed(_) => None,
        }
    }

    /// The method that clicking it selects.
    pub fn method(&self) -> Option<Method> {
        match self.kind {
            Kind::Compared(method) | Kind::Listed(method) | Kind::Unnamed(method) => Some(method),
            Kind::Pinned(_) | Kind::Measured(_) | Kind::Bayes => None,
        }
    }
}

fn bars_of(mark: &Mark, plot: &Plot) -> impl Iterator<Item = [Point; 2]> {
    mark.bar_ends().map(|ends| ends.map(|end| plot.rect.nearest(plot.place(end))))
}

const LEAST_HEIGHT_FOR_KEY: f64 = 300.0;

#[derive(Clone, PartialEq)]
struct Placed {
    mark: Mark,
    point: Point,
    name_box: Option<Rect>,
}

/// Laid out for one size, so that the page can tell what is under the pointer.
#[derive(Clone, PartialEq)]
pub struct ParetoChart {
    marks: Vec<Placed>,
    plot: Plot,
    titles: [&'static str; 2],
    /// The marks that no other beats on both losses. It is empty while the true frontier stands in for it.
    front: Vec<usize>,
    /// The corners of the true frontier.
    frontier: Vec<Point>,
    /// Where the key to the grey dots stands.
    others: Option<Rect>,
}

impl ParetoChart {
    /// Earlier marks get the better places for their names. `corners` are those of the true frontier, if it is known.
    pub fn new(marks: Vec<Mark>, corners: &[Risks], axes: Axes, size: Point) -> Self {
        let plot = Plot::new(axes, size);
        let at = |risks| plot.place(risks);
        let is_named = |mark: &Mark| !matches!(mark.kind, Kind::Unnamed(_));
        let has_others = !marks.iter().all(is_named);
        let methods: Vec<usize> = (0..marks.len())
            .filter(|&index| !matches!(marks[index].kind, Kind::Pinned(_) | Kind::Bayes))
            .collect();
        let best =
            Risks::front(&methods.iter().map(|&index| marks[index].risks).collect::<Vec<_>>());
        let front: Vec<usize> =
            best.into_iter().map(|index| methods[index]).filter(|_| !has_others).collect();
        let frontier: Vec<Point> =
            corners.iter().map(|&risks| plot.rect.nearest(at(risks))).collect();

        let bars: Vec<[Point; 2]> = marks.iter().flat_map(|mark| bars_of(mark, &plot)).collect();
        let front_line: Vec<Point> = front.iter().map(|&index| at(marks[index].risks)).collect();
        let lines: Vec<&[Point]> = [&front_line[..], &frontier]
            .into_iter()
            .chain(bars.iter().map(|bar| &bar[..]))
            .collect();
        let others = (has_others && size[1] >= LEAST_HEIGHT_FOR_KEY).then(|| key_of_others(&plot));
        let names = marks
            .iter()
            .filter(|mark| is_named(mark))
            .map(|mark| (at(mark.risks), mark.name.clone()));
        let dots = marks
            .iter()
            .filter(|mark| !is_named(mark))
            .map(|mark| Rect::around(at(mark.risks), [6.0; 2]));
        let taken: Vec<Rect> =
            dots.chain(word_in_the_grey(&plot, &frontier)).chain(others).collect();
        let mut boxes = plot.name_boxes(names, &lines, &taken).into_iter();
        let place = |mark: Mark| Placed {
            point: at(mark.risks),
            name_box: is_named(&mark).then(|| boxes.next()).flatten(),
            mark,
        };
        Self {
            marks: marks.into_iter().map(place).collect(),
            frontier,
            titles: loss_titles(),
            plot,
            front,
            others,
        }
    }

    /// The method whose name or point is nearest, within a fingertip.
    pub fn method_near(&self, point: Point) -> Option<Method> {
        let reaches = self.marks.iter().filter_map(|placed| {
            let to_name =
                placed.name_box.map_or(f64::INFINITY, |name| distance(name.nearest(point), point));
            // A point wins over a name that touches it.
            Some((
                placed.mark.method()?,
                distance(placed.point, point).min(to_name + FINGERTIP / 2.0),
            ))
        });
        reaches
            .filter(|&(_, reach)| reach < FINGERTIP)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(method, _)| method)
    }

    fn draw_impossible(&self, painter: &mut Painter) {
        let (Some(&[left, _]), Some(&[_, low])) = (self.frontier.first(), self.frontier.last())
        else {
            return;
        };
        let ([top_left, _, bottom_right, bottom_left], theme) =
            (self.plot.rect.corners(), painter.theme);
        let around =
            [[bottom_right[0], low], bottom_right, bottom_left, top_left, [left, top_left[1]]];
        painter.fill(self.frontier.iter().copied().chain(around), theme.wash(theme.muted, 0.14));
        painter.line(self.frontier.iter().copied(), 1.4, theme.ink);
        word_in_the_grey(&self.plot, &self.frontier).inspect(|place| {
            painter.text(say!(charts::impossible), place.centre(), Type::new(theme.muted))
        });
    }
}

/// Halfway from the lower left corner to the middle of the frontier if there is room, and else in that corner.
fn word_in_the_grey(plot: &Plot, frontier: &[Point]) -> Option<Rect> {
    let middle =
        between(*frontier.get(frontier.len() / 2)?, frontier[(frontier.len() - 1) / 2], 0.5);
    let ([left, bottom], size) =
        (plot.rect.corners()[3], [text_width(say!(charts::impossible)), 16.0]);
    let has_room = middle[0] - left > size[0] + 20.0 && bottom - middle[1] > 3.0 * size[1];
    Some(Rect::around(
        if has_room {
            between([left, bottom], middle, 0.5)
        } else {
            [left + 6.0 + size[0] / 2.0, bottom - 11.0]
        },
        size,
    ))
}

/// In the upper right corner, where only a very bad method can be.
fn key_of_others(plot: &Plot) -> Rect {
    let ([right, top], width) = (plot.rect.corners()[1], text_width(say!(charts::others)) + 14.0);
    Rect::around([right - width / 2.0, top + 9.0], [width, 16.0])
}

impl Chart for ParetoChart {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        legend(self.marks.iter().map(|placed| &placed.mark), !self.frontier.is_empty(), theme)
    }

    fn draw(&self, painter: &mut Painter) {
        let theme = painter.theme;
        self.draw_impossible(painter);
        self.plot.draw_axes(painter, self.titles);
        if let Some(place) = self.others {
            let [x, y] = place.centre();
            painter.dot([x - place.size()[0] / 2.0 + 4.0, y], 3.8, theme.wash(theme.muted, 0.5));
            painter.text(say!(charts::others), [x + 7.0, y], Type::new(theme.muted));
        }
        painter.line(
            self.front.iter().map(|&index| self.marks[index].point),
            1.2,
            theme.muted.mix(0.5),
        );
        for Placed { mark, point, name_box } in &self.marks {
            let Some(name_box) = *name_box else { continue };
            let colour = mark.colour().map_or(theme.muted, |colour| theme.lettering(colour));
            Plot::draw_name(
                painter,
                &mark.name,
                (*point, colour),
                name_box,
                colour,
                matches!(mark.kind, Kind::Compared(_)),
            );
        }
        // Larger markers go underneath, so that all of them show where they coincide. Grey ones may be covered.
        let mut by_size: Vec<&Placed> = self.marks.iter().collect();
        sort_by_key(&mut by_size, |placed| match placed.mark.kind {
            Kind::Unnamed(_) | Kind::Pinned(_) => 0,
            Kind::Bayes => 1,
            Kind::Compared(_) => 2,
            Kind::Listed(_) | Kind::Measured(_) => 3,
        });
        for &Placed { ref mark, point, .. } in by_size {
            let colour = mark.colour().unwrap_or(theme.wash(theme.muted, 0.5));
            match mark.kind {
                Kind::Bayes => painter.star(point, 9.0),
                Kind::Pinned(_) => painter.diamond(point, 12.5, colour),
                _ => {
                    let radius = if matches!(mark.kind, Kind::Compared(_)) { 7.5 } else { 3.8 };
                    painter.dot(point, radius + 0.8, theme.panel);
                    bars_of(mark, &self.plot).for_each(|bar| painter.line(bar, 1.1, colour));
                    painter.dot(point, radius, colour);
                }
            }
        }
    }

    fn on_the_way_from(&self, earlier: &Self, share: f64) -> Option<Self> {
        let mut chart = self.clone();
        chart.plot.axes = earlier.plot.axes.toward(self.plot.axes, share);
        for Placed { mark, point, name_box } in &mut chart.marks {
            let is_same = |other: &&Placed| {
                other.mark.name == mark.name
                    || mark.method().is_some() && other.mark.method() == mark.method()
            };
            // Where one star splits into two, both come from it.
            let star = || {
                earlier
                    .marks
                    .iter()
                    .find(|other| mark.kind == Kind::Bayes && other.mark.kind == Kind::Bayes)
            };
            let Some(before) = earlier.marks.iter().find(is_same).or_else(star) else { continue };
            *point = between(before.point, *point, share);
            if let (Some(from), Some(to)) = (before.name_box, name_box) {
                *to = Rect::around(between(from.centre(), to.centre(), share), to.size());
            }
        }
        let corner =
            |corners: &[Point], index: usize| corners.get(index).or(corners.last()).copied();
        let moved = |index| {
            Some(between(corner(&earlier.frontier, index)?, corner(&self.frontier, index)?, share))
        };
        chart.frontier =
            (0..self.frontier.len().max(earlier.frontier.len())).filter_map(moved).collect();
        Some(chart)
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
        keys.push((Key::None, say!(charts::bars, bars = self.bars)));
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
    let mut keys: Vec<(Key, String)> = Vec::new();
    for mark in marks {
        let colour = mark.colour().unwrap_or(theme.wash(theme.muted, 0.5));
        let (key, name) = match mark.kind {
            Kind::Unnamed(_) => (Key::Dot(colour), say!(charts::others)),
            Kind::Pinned(_) => (Key::Diamond(colour), &*mark.name),
            Kind::Bayes => (Key::Star, &*mark.name),
            _ => (Key::Dot(colour), &*mark.name),
        };
        if keys.iter().all(|(_, known)| known != name) {
            keys.push((key, name.into()));
        }
    }
    let shade = has_frontier
        .then_some((Key::Area(theme.wash(theme.muted, 0.14)), say!(charts::impossible)));
    [
        keys,
        Key::named([(Key::Line(theme.muted), say!(charts::pareto_front))].into_iter().chain(shade)),
    ]
    .concat()
}
