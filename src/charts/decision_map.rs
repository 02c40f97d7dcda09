//! One method's map, with the training points and the true boundaries on it.

use std::rc::Rc;

use multilabel::synthetic::Domain;
use plotters::prelude::{Color, RGBColor};
use tasks::{BANDS, DecisionMap, DrawnPoint, Layer, Patch, Truth};
use tiny_sort::stable::sort_by;

use super::dots::Dot;
use super::painter::around;
use super::tagging::Plate;
use super::{Chart, Key, Painter, Point, Rect, Theme, colours};
use crate::tags::Tags;

/// With more borders they are drawn thin, and the map changes without moving.
const MOST_BORDERS: usize = 80;
/// More would hide the map that they explain.
const MOST_NAMES: usize = 12;
const REGION_TINT: f64 = 0.3;

#[derive(Clone)]
pub struct MapChart {
    pub truth: Rc<Truth>,
    pub map: Rc<DecisionMap>,
    pub domain: Domain,
    pub tags: Rc<Tags>,
    /// False if a label's score is just the prediction.
    pub has_scores: bool,
    pub has_true_boundaries: bool,
    /// While the picture moves: the map that it comes from, and how strongly that still shows.
    pub fading: Option<(Rc<DecisionMap>, f64)>,
}

// Results are never changed, so comparing addresses is enough and far quicker.
impl PartialEq for MapChart {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.truth, &other.truth)
            && Rc::ptr_eq(&self.map, &other.map)
            && self.tags == other.tags
            && self.has_true_boundaries == other.has_true_boundaries
    }
}

impl Chart for MapChart {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        let (regions, anchors) = (&self.map.partition.regions, &self.map.partition.anchors);
        // Those with room for a name come first.
        let patches = || {
            anchors
                .iter()
                .map(|anchor| &regions[anchor.region])
                .chain(regions)
                .map(|region| &region.value)
        };
        let mut areas: Vec<(Key, String)> = Vec::new();
        if self.map.layer == Layer::Sets {
            let predicted = || {
                patches()
                    .filter_map(|patch| if let Patch::Set(set) = patch { Some(set) } else { None })
            };
            let tagged = self.truth.sample.iter().map(|point| &point.set);
            areas = Key::of_sets(&self.tags, predicted(), &|colour| {
                Key::Area(theme.wash(colour, REGION_TINT))
            });
            areas.extend(Key::of_sets(&self.tags, tagged, &Key::Dot));
        } else {
            for patch in patches() {
                let name = self.words_for(patch);
                if areas.iter().all(|(_, known)| *known != name) {
                    areas.push((Key::Area(colour(&self.map, patch, theme)), name));
                }
            }
            sort_by(&mut areas, |a, b| a.1.cmp(&b.1));
        }
        let points: &[_] = match self.map.layer {
            Layer::Sets => &[(Key::None, say!(charts::areas_predictions_dots_tagged))],
            Layer::Label(_) => &[
                (Key::Line(theme.ink), say!(common::learned_boundary)),
                (Key::Dot(theme.ink), say!(common::has_the_tag)),
                (Key::Hollow(theme.muted), say!(common::lacks_it)),
            ],
            _ => &[(Key::Dot(theme.muted), say!(charts::a_photo))],
        };
        let painted = self
            .truth
            .sample
            .iter()
            .any(|point| point.is_painted)
            .then_some((Key::Ring, say!(charts::painted)));
        let others =
            points.iter().cloned().chain(painted).chain(
                self.has_true_boundaries.then_some((Key::Dashed, say!(common::true_boundary))),
            );
        let named = if self.map.layer == Layer::Sets { self.truth.boundaries.len() } else { 0 };
        [areas, Key::of_tags(&self.tags, named), Key::named(others)].concat()
    }

    fn draw(&self, painter: &mut Painter) {
        draw_regions(painter, &self.map, 1.0);
        if let Some((earlier, opacity)) = &self.fading {
            draw_regions(painter, earlier, *opacity);
        }
        if self.has_true_boundaries {
            self.draw_true_boundaries(painter);
        }
        self.trim_to_domain(painter);
        self.draw_sample(painter);
        self.draw_names(painter);
    }

    /// Both maps are bent to meet halfway, so their common borders move as one while the rest fades.
    fn on_the_way_from(&self, earlier: &Self, share: f64) -> Option<Self> {
        let maps = [&self.map, &earlier.map];
        let is_simple = maps
            .iter()
            .all(|map| map.layer == self.map.layer && map.partition.borders.len() <= MOST_BORDERS);
        let bent = |own: usize, share: f64| {
            let partition = maps[own].partition.toward(&maps[1 - own].partition, share as f32);
            Rc::new(DecisionMap { partition, regrets: maps[own].regrets.clone(), ..**maps[own] })
        };
        (is_simple && !Rc::ptr_eq(maps[0], maps[1])).then(|| Self {
            map: bent(0, 1.0 - share),
            fading: Some((bent(1, share), 1.0 - share)),
            ..self.clone()
        })
    }
}

/// The square [−1, 1]² fills the picture, with x₂ upwards.
fn place<Coordinate: Into<f64>>([width, height]: Point, [x1, x2]: [Coordinate; 2]) -> Point {
    [(1.0 + x1.into()) * width / 2.0, (1.0 - x2.into()) * height / 2.0]
}

fn colour(map: &DecisionMap, patch: &Patch, theme: &Theme) -> RGBColor {
    match *patch {
        Patch::Set(ref set) => theme.wash(colours::of_set(set), REGION_TINT),
        Patch::Label { band, .. } => theme.of_band(band),
        Patch::Regret(0) => theme.wash(theme.muted, 0.08),
        Patch::Regret(level) => theme.of_regret(map.regrets[level] / map.worst_regret()),
    }
}

fn draw_regions(painter: &mut Painter, map: &DecisionMap, opacity: f64) {
    let (size, theme, partition) = (painter.size, painter.theme, &map.partition);
    for region in &partition.regions {
        let rings =
            region.rings.iter().map(|ring| ring.iter().map(|&point| place(size, point)).collect());
        painter.fill_rings(rings, colour(map, &region.value, &theme).mix(opacity));
    }
    for border in &partition.borders {
        let (width, colour) = match border.between.map(|region| &partition.regions[region].value) {
            [Patch::Label { is_predicted: a, .. }, Patch::Label { is_predicted: b, .. }]
                if a == b =>
            {
                continue;
            }
            [Patch::Label { .. }, _] => (1.8, theme.ink),
            [Patch::Set(_), _] if partition.borders.len() <= MOST_BORDERS => (2.0, theme.panel),
            _ => (0.6, theme.panel),
        };
        painter.line(
            border.path.iter().map(|&point| place(size, point)),
            width,
            colour.mix(opacity),
        );
    }
}

impl MapChart {
    fn words_for(&self, patch: &Patch) -> String {
        let edge = |band: u8| 100 * u32::from(band) / u32::from(BANDS);
        match *patch {
            Patch::Set(ref set) => self.tags.phrase(set),
            Patch::Label { band, .. } if self.has_scores => {
                say!(language::percent, number = format!("{}–{}", edge(band), edge(band + 1)))
            }
            Patch::Label { is_predicted, .. } => {
                if is_predicted { say!(common::yes) } else { say!(common::no) }.into()
            }
            Patch::Regret(0) => "0".into(),
            Patch::Regret(level) => {
                format!("+{}", crate::format::probability(self.map.regrets[level], 2))
            }
        }
    }

    /// The roomiest regions and where they lie, for those who cannot see them.
    pub fn description(&self) -> String {
        let partition = &self.map.partition;
        let located = partition.anchors.iter().take(MOST_NAMES).map(|anchor| {
            let [across, up] =
                anchor.centre.map(|part| usize::from(part > -0.25) + usize::from(part > 0.25));
            let place = [
                [say!(charts::bottom_left), say!(charts::bottom), say!(charts::bottom_right)],
                [say!(charts::left), say!(charts::centre), say!(charts::right)],
                [say!(charts::top_left), say!(charts::top), say!(charts::top_right)],
            ][up][across];
            say!(
                charts::region_at_the_place,
                region = self.words_for(&partition.regions[anchor.region].value),
                place
            )
        });
        say!(charts::its_main_regions, regions = located.collect::<Vec<_>>().join("; "))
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
        // A blank map would not show otherwise.
        if self.map.partition.regions.is_empty() {
            rim.push(rim[0]);
            painter.line(rim, 1.0, painter.theme.line);
        }
    }

    fn draw_sample(&self, painter: &mut Painter) {
        let spacing = painter.size[0] / (self.truth.sample.len() as f64).sqrt();
        let radius = (0.145 * spacing).clamp(0.45, 3.2);
        let (theme, mut dots) = (painter.theme, Vec::new());
        for photo @ &DrawnPoint { ref set, is_painted, .. } in &self.truth.sample {
            let centre = place(painter.size, photo.place());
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
        let (area, partition) = (painter.size, &self.map.partition);
        let icon_size = (0.068 * area[0]).clamp(12.0, 22.0);
        let mut taken: Vec<Rect> = Vec::new();
        for anchor in &partition.anchors {
            if taken.len() == MOST_NAMES {
                break;
            }
            let plate = match &partition.regions[anchor.region].value {
                Patch::Set(set) => Plate::of_set(set, icon_size),
                patch => Plate::Text(self.words_for(patch)),
            };
            let (room, size) = (f64::from(anchor.clearance) * area[0], plate.size());
            let inside = Rect::around(
                area.map(|side| side / 2.0),
                [0, 1].map(|axis| area[axis] - size[axis]),
            );
            let rect = Rect::around(inside.nearest(place(area, anchor.centre)), size);
            if room >= 0.42 * size[0].max(size[1]).max(24.0)
                && taken.iter().all(|other| other.overlap(&rect) == 0.0)
            {
                taken.push(Rect::around(rect.centre(), size.map(|side| side + 4.0)));
                plate.draw(painter, rect, &self.tags);
            }
        }
    }
}
