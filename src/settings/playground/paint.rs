//! Painted training points: how strokes grow, and how a link holds them.

use multilabel::LabelSet;
use tasks::{Brush, Stroke};

use crate::settings::Playground;
use crate::settings::codecs::Codec;
use crate::storage::{Store, Tab};

/// Keeps a link within what servers and mail programs pass on.
const MOST_DABS: usize = 500;
/// In hundredths.
const DAB_SPACING: i32 = 8;

fn dab_count(strokes: &[Stroke]) -> usize {
    strokes.iter().map(|stroke| stroke.dabs.len().max(1)).sum()
}

/// Paintings that have left the link, so that Undo can bring them back. Each line has what took a painting's
/// place, a space, and the painting. The latest is last.
const DISCARDED_KEY: &str = "multi-label-lab.paintings-1";

impl Playground {
    pub fn erase_all(&mut self) {
        let stroke = Stroke { brush: Brush::EraseAll, dabs: Vec::new() };
        if self.paint.last() == Some(&stroke) {
            return;
        }
        // There must be room to paint afterwards. No paint is noted too, or Undo would find an older painting.
        if self.paint.is_empty() || dab_count(&self.paint) > MOST_DABS / 2 {
            self.discard_paint_for(vec![stroke]);
        } else {
            self.paint.push(stroke);
        }
    }

    pub fn reset_paint(&mut self) {
        if !self.paint.is_empty() {
            self.discard_paint_for(Vec::new());
        }
    }

    pub fn can_undo_paint(&self) -> bool {
        !self.paint.is_empty() || self.last_discarded().is_some()
    }

    pub fn undo_paint(&mut self) {
        if let Some((painting, others)) = self.last_discarded() {
            let _ = Strokes.read(&painting, &mut self.paint);
            Tab.set(DISCARDED_KEY, &others);
        } else {
            self.paint.pop();
        }
    }

    fn discard_paint_for(&mut self, after: Vec<Stroke>) {
        let (earlier, before) =
            (Tab.get(DISCARDED_KEY).unwrap_or_default(), Strokes.write(&self.paint));
        self.paint = after;
        Tab.set(DISCARDED_KEY, &format!("{earlier}\n{} {before}", Strokes.write(&self.paint)));
    }

    /// The latest painting that gave way to the present one, and the lines of all others.
    fn last_discarded(&self) -> Option<(String, String)> {
        let all = Tab.get(DISCARDED_KEY)?;
        let (earlier, rest) = all.rsplit_once(&format!("\n{} ", Strokes.write(&self.paint)))?;
        let (painting, later) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
        Some((painting.into(), [earlier, later].concat()))
    }

    pub fn is_paint_full(&self) -> bool {
        dab_count(&self.paint) >= MOST_DABS
    }

    pub fn begin_stroke(&mut self, brush: Brush, point: [f64; 2]) {
        if !self.is_paint_full() {
            self.paint.push(Stroke { brush, dabs: vec![self.dab_at(point)] });
        }
    }

    /// Dabs evenly on the way to `point`, however quickly the pointer got there.
    pub fn continue_stroke(&mut self, point: [f64; 2]) {
        let goal = self.dab_at(point);
        while !self.is_paint_full()
            && let Some(Stroke { dabs, .. }) = self.paint.last_mut()
            && let Some(&last) = dabs.last()
        {
            let way = [0, 1].map(|axis| i32::from(goal[axis]) - i32::from(last[axis]));
            let length = (way[0] * way[0] + way[1] * way[1]).isqrt();
            if length < DAB_SPACING {
                break;
            }
            dabs.push([0, 1].map(|axis| last[axis] + (way[axis] * DAB_SPACING / length) as i8));
        }
    }

    fn dab_at(&self, point: [f64; 2]) -> [i8; 2] {
        self.domain.nearest(point).map(|part| (100.0 * part).round() as i8)
    }
}

/// `a01_10_-20~e_0_0`: for each stroke its brush, then its dabs' coordinates in hundredths.
pub struct Strokes;

fn read_stroke(text: &str) -> Option<Stroke> {
    let mut parts = text.split('_');
    let (letter, set) = parts.next()?.split_at_checked(1)?;
    let labels = || set.parse().ok().filter(|set: &LabelSet| (1..=25).contains(&set.label_count()));
    let brush = match (letter, set) {
        ("a", _) => Brush::Add(labels()?),
        ("r", _) => Brush::Relabel(labels()?),
        ("e", "") => Brush::Erase,
        ("x", "") => Brush::EraseAll,
        _ => return None,
    };
    let coordinate = |part: &str| part.parse().ok().filter(|part| (-100..=100).contains(part));
    let coordinates: Vec<i8> = parts.map(coordinate).collect::<Option<_>>()?;
    let (dabs, rest) = coordinates.as_chunks();
    let is_whole = rest.is_empty() && dabs.is_empty() == (brush == Brush::EraseAll);
    is_whole.then(|| Stroke { brush, dabs: dabs.into() })
}

impl Codec<Vec<Stroke>> for Strokes {
    /// Keeps the strokes that are whole, since a long link may have been cut short.
    fn read(&self, text: &str, strokes: &mut Vec<Stroke>) -> Result<(), String> {
        let given = text.split('~').filter(|stroke| !stroke.is_empty());
        *strokes = given.clone().filter_map(read_stroke).take(MOST_DABS).collect();
        while dab_count(strokes) > MOST_DABS {
            strokes.pop();
        }
        let expected = || say!(settings::strokes_such_as_a01, most = MOST_DABS);
        if strokes.len() == given.count() { Ok(()) } else { Err(expected()) }
    }

    fn write(&self, strokes: &Vec<Stroke>) -> String {
        let write = |Stroke { brush, dabs }: &Stroke| {
            let head = match brush {
                Brush::Add(set) => format!("a{set}"),
                Brush::Relabel(set) => format!("r{set}"),
                Brush::Erase => "e".into(),
                Brush::EraseAll => "x".into(),
            };
            dabs.iter().fold(head, |text, [x1, x2]| text + &format!("_{x1}_{x2}"))
        };
        strokes.iter().map(write).collect::<Vec<_>>().join("~")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Link, Settings};

    #[test]
    fn a_quick_stroke_is_dabbed_evenly_and_comes_back_from_its_link() {
        let mut settings = Playground::default();
        settings.erase_all();
        settings.begin_stroke(Brush::Add("011".parse().unwrap()), [0.0, -0.1]);
        settings.continue_stroke([0.0, 0.1]);
        settings.begin_stroke(Brush::Erase, [-3.0, 0.0]);
        let link = "#/playground?paint=x~a011_0_-10_0_-2_0_6~e_-100_0";
        assert_eq!(settings.to_link().to_string(), link);
        assert_eq!(Playground::from_link(&Link::parse(link)), (settings.clone(), vec![]));

        (0..100).for_each(|turn| settings.continue_stroke([f64::from(turn % 2) * 2.0 - 1.0, 0.0]));
        assert_eq!(dab_count(&settings.paint), MOST_DABS);
    }

    #[test]
    fn undo_brings_back_a_full_painting_after_erase_all_and_after_reset() {
        let full = Link::parse(&format!("?paint=a110{}", "_5_5".repeat(MOST_DABS)));
        let mut settings = Playground::from_link(&full).0;
        let painting = settings.paint.clone();
        settings.erase_all();
        settings.begin_stroke(Brush::Erase, [0.0, 0.0]);
        assert_eq!(Strokes.write(&settings.paint), "x~e_0_0");
        settings.reset_paint();
        for _ in 0..3 {
            assert!(settings.can_undo_paint());
            settings.undo_paint();
        }
        assert_eq!(settings.paint, painting);
    }

    #[test]
    fn undo_finds_its_painting_after_other_visits_to_the_playground() {
        let visit = |paint: &str| Playground::from_link(&Link::parse(&format!("?paint={paint}"))).0;
        let full = format!("a110{}", "_5_5".repeat(MOST_DABS));
        visit(&full).erase_all();
        visit("e_0_0").reset_paint();
        let mut unpainted = visit("");
        unpainted.erase_all();
        unpainted.undo_paint();
        assert_eq!(unpainted.paint, []);

        let mut back = visit("x");
        back.undo_paint();
        assert_eq!(back, visit(&full));
    }

    #[test]
    fn a_bad_stroke_is_dropped_with_a_notice_and_the_others_stay() {
        let too_long = format!("e{}", "_0_0".repeat(MOST_DABS));
        for bad in ["a_0_0", "a2_0_0", "e_0", "e", "e_0_101", "x_0_0", "é", "_", &too_long] {
            let (settings, notices) =
                Playground::from_link(&Link::parse(&format!("?paint=r1_5_5~{bad}")));
            assert_eq!(settings.to_link().to_string(), "#/playground?paint=r1_5_5", "{bad}");
            assert_eq!(notices.len(), 1);
        }
    }
}
