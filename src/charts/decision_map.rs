//! One method's map, with the training points and the true boundaries on it.

use std::rc::Rc;

use multilabel::LabelSet;
use multilabel::synthetic::Domain;
use plotters::prelude::{Color, RGBColor};
use tasks::{BANDS, DecisionMap, Layer, Patch, TrainingPoint, Truth};
use tiny_sort::stable::sort_by;

use super::dots::Dot;
use super::painter::{Type, around, text_width};
use super::{Chart, Key, Painter, Point, Rect, Theme, colours, glyph};
use crate::format::decimal;

const NAME_SIZE: f64 = 11.5;
/// More would hide the map that they explain.
const MOST_NAMES: usize = 12;
const GLYPH_CELL: f64 = 3.5;

pub struct MapChart {
    pub truth: Rc<Truth>,
    pub map: Rc<DecisionMap>,
    pub domain: Domain,
    /// False if a label's score is just the prediction.
    pub has_scores: bool,
}

// Results are never changed, so comparing addresses is enough and far quicker.
impl PartialEq for MapChart {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.truth, &other.truth) && Rc::ptr_eq(&self.map, &other.map)
    }
}

impl Chart for MapChart {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        let regions = self
            .map
            .partition
            .anchors
            .iter()
            .map(|anchor| &self.map.partition.regions[anchor.region].value);
        let mut areas: Vec<(Key, String)> = Vec::new();
        for patch in regions {
            let name = self.words_for(patch);
            if areas.len() < MOST_NAMES && areas.iter().all(|(_, known)| *known != name) {
                areas.push((Key::Area(self.colour(patch, theme)), name));
            }
        }
        sort_by(&mut areas, |a, b| a.1.cmp(&b.1));
        let points: &[_] = match self.map.layer {
            Layer::Sets => &[(Key::Dot(theme.muted), "training point, in its set's colour")],
            Layer::Label(_) => &[
                (Key::Line(theme.ink), "learned boundary"),
                (Key::Dot(theme.ink), "has label"),
                (Key::Hollow(theme.muted), "lacks it"),
            ],
            _ => &[(Key::Dot(theme.muted), "training point")],
        };
        let painted = self
            .truth
            .sample
            .iter()
            .any(|point| point.is_painted)
            .then_some((Key::Ring, "painted"));
        let others = points.iter().copied().chain(painted).chain([(Key::Dashed, "true boundary")]);
        areas.into_iter().chain(Key::named(others)).collect()
    }

    fn draw(&self, painter: &mut Painter) {
        self.draw_regions(painter);
        self.draw_true_boundaries(painter);
        self.trim_to_domain(painter);
        self.draw_sample(painter);
        self.draw_names(painter);
    }
}

/// The square [−1, 1]² fills the picture, with x₂ upwards.
fn place<Coordinate: Into<f64>>([width, height]: Point, [x1, x2]: [Coordinate; 2]) -> Point {
    [(1.0 + x1.into()) * width / 2.0, (1.0 - x2.into()) * height / 2.0]
}

enum Name<'a> {
    Text(String),
    Glyph(&'a LabelSet),
}

impl MapChart {
    fn colour(&self, patch: &Patch, theme: &Theme) -> RGBColor {
        match *patch {
            Patch::Set(ref set) => theme.wash(colours::of_set(set), 0.34),
            Patch::Label { band, .. } => theme.of_band(band),
            Patch::Regret(0) => theme.panel,
            Patch::Regret(level) => {
                theme.of_regret(self.map.regrets[level] / self.map.worst_regret())
            }
        }
    }

    fn name<'a>(&self, patch: &'a Patch) -> Name<'a> {
        let edge = |band: u8| decimal(f64::from(band) / f64::from(BANDS), 1);
        Name::Text(match *patch {
            Patch::Set(ref set) if glyph::is_needed(set.label_count()) => return Name::Glyph(set),
            Patch::Set(ref set) => set.to_string(),
            Patch::Label { band, .. } if self.has_scores => {
                format!("{}–{}", edge(band), edge(band + 1))
            }
            Patch::Label { is_predicted, .. } => u8::from(is_predicted).to_string(),
            Patch::Regret(0) => "0".into(),
            Patch::Regret(level) => {
                format!("+{}", crate::format::probability(self.map.regrets[level], 2))
            }
        })
    }

    fn words_for(&self, patch: &Patch) -> String {
        match self.name(patch) {
            Name::Text(text) => text,
            Name::Glyph(set) => set.to_string(),
        }
    }

    /// The roomiest regions and where they lie, for those who cannot see them.
    pub fn description(&self) -> String {
        let partition = &self.map.partition;
        let located = partition.anchors.iter().take(MOST_NAMES).map(|anchor| {
            let [across, up] =
                anchor.centre.map(|part| usize::from(part > -0.25) + usize::from(part > 0.25));
            let place = [
                ["bottom left", "bottom", "bottom right"],
                ["left", "centre", "right"],
                ["top left", "top", "top right"],
            ][up][across];
            format!("{} at the {place}", self.words_for(&partition.regions[anchor.region].value))
        });
        format!("Its main regions: {}.", located.collect::<Vec<_>>().join("; "))
    }

    fn draw_regions(&self, painter: &mut Painter) {
        let (size, theme, partition) = (painter.size, painter.theme, &self.map.partition);
        for region in &partition.regions {
            let rings = region
                .rings
                .iter()
                .map(|ring| ring.iter().map(|&point| place(size, point)).collect());
            painter.fill_rings(rings, self.colour(&region.value, &theme));
        }
        let is_crowded = partition.borders.len() > 80;
        for border in &partition.borders {
            let (width, strength) =
                match border.between.map(|region| &partition.regions[region].value) {
                    [
                        Patch::Label { is_predicted: a, .. },
                        Patch::Label { is_predicted: b, .. },
                    ] if a == b => continue,
                    [Patch::Label { .. }, _] => (1.8, 1.0),
                    [Patch::Regret(_), _] => (0.5, 0.4),
                    _ if is_crowded => (0.5, 0.45),
                    _ => (1.0, 0.85),
                };
            painter.line(
                border.path.iter().map(|&point| place(size, point)),
                width,
                theme.wash(theme.ink, strength),
            );
        }
    }

    fn draw_true_boundaries(&self, painter: &mut Painter) {
        let mut lines = match self.map.layer {
            Layer::Label(label) => self.truth.boundaries[label].clone(),
            _ => self.truth.boundaries.concat(),
        };
        lines.dedup();
        // Many lines would blot out the centre, so they become marks around the rim.
        let from = if lines.len() > 10 { 0.88 } else { 0.0 };
        for ray in lines.into_iter().flat_map(|[x1, x2]| [[x1, x2], [-x1, -x2]]) {
            let reach = if self.domain == Domain::Square {
                1.0 / ray[0].abs().max(ray[1].abs())
            } else {
                1.0
            };
            let [inner, outer] = [from * reach, reach]
                .map(|length| place(painter.size, ray.map(|part| part * length)));
            painter.dashed_line(inner, outer, 1.1, painter.theme.ink.mix(0.62));
        }
    }

    fn trim_to_domain(&self, painter: &mut Painter) {
        let frame = Rect { min: [0.0; 2], max: painter.size };
        let mut rim = frame.corners().to_vec();
        if self.domain == Domain::Disk {
            rim = around(frame.centre(), 120, |_| painter.size[0] / 2.0 - 0.5).rev().collect();
            let beyond = Rect::around(frame.centre(), painter.size.map(|side| side + 4.0));
            painter.fill_rings([beyond.corners().to_vec(), rim.clone()], painter.theme.panel);
        }
        rim.push(rim[0]);
        painter.line(rim, 1.0, painter.theme.line);
    }

    fn draw_sample(&self, painter: &mut Painter) {
        let spacing = painter.size[0] / (self.truth.sample.len() as f64).sqrt();
        let radius = (0.15 * spacing).clamp(0.45, 3.2);
        let (theme, mut dots) = (painter.theme, Vec::new());
        for &TrainingPoint { x, ref set, is_painted } in self.truth.sample.iter() {
            let centre = place(painter.size, x);
            let radius = if is_painted { radius.max(2.6) } else { radius };
            let dot = |share: f64, colour| Dot { centre, radius: share * radius, colour };
            if is_painted {
                dots.extend([dot(1.55, theme.ink.into()), dot(1.25, theme.panel.into())]);
            }
            match self.map.layer {
                Layer::Sets => dots.push(dot(1.0, colours::of_set(set).into())),
                Layer::Label(label) if set.contains(label) => {
                    dots.push(dot(1.0, theme.ink.mix(0.8)))
                }
                Layer::Label(_) => {
                    dots.extend([dot(1.0, theme.muted.into()), dot(0.68, theme.panel.into())])
                }
                Layer::HammingRegret | Layer::SubsetRegret => {
                    dots.push(dot(0.6, theme.ink.mix(0.25)))
                }
            }
        }
        painter.dots(&dots);
    }

    fn draw_names(&self, painter: &mut Painter) {
        let (theme, partition) = (painter.theme, &self.map.partition);
        let frame = Rect { min: [0.0; 2], max: painter.size };
        let type_size = if painter.size[0] < 200.0 { 0.87 * NAME_SIZE } else { NAME_SIZE };
        let mut taken: Vec<Rect> = Vec::new();
        for anchor in &partition.anchors {
            if taken.len() == MOST_NAMES {
                break;
            }
            let name = self.name(&partition.regions[anchor.region].value);
            let size = match &name {
                Name::Text(text) => [text_width(text, type_size) + 5.0, type_size + 3.5],
                Name::Glyph(set) => {
                    glyph::shape(set.label_count()).map(|cells| cells as f64 * GLYPH_CELL + 4.0)
                }
            };
            let inside =
                Rect::around(frame.centre(), [0, 1].map(|axis| painter.size[axis] - size[axis]));
            let plate = Rect::around(inside.nearest(place(painter.size, anchor.centre)), size);
            let room = f64::from(anchor.clearance) * painter.size[0];
            if room < 0.42 * size[0].max(1.6 * size[1])
                || taken.iter().any(|other| other.overlap(&plate) > 0.0)
            {
                continue;
            }
            taken.push(Rect::around(plate.centre(), size.map(|side| side + 4.0)));
            painter.plate(plate);
            match name {
                Name::Text(text) => {
                    let [x, y] = plate.centre();
                    painter.text(
                        &text,
                        [x, y + 0.5],
                        Type { is_bold: true, ..Type::new(type_size, theme.ink) },
                    );
                }
                Name::Glyph(set) => {
                    for (cell, is_filled) in glyph::cells(set) {
                        let centre = [0, 1].map(|axis| {
                            plate.min[axis] + 2.0 + (cell[axis] as f64 + 0.5) * GLYPH_CELL
                        });
                        let square = Rect::around(centre, [GLYPH_CELL - 0.6; 2]);
                        painter.fill(
                            square.corners(),
                            theme.ink.mix(if is_filled { 1.0 } else { 0.15 }),
                        );
                    }
                }
            }
        }
    }
}
