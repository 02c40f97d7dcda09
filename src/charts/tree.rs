//! The chain as a probability tree, from left to right, with the greedy path against the mode.

use std::rc::Rc;

use multilabel::LabelSet;
use multilabel::theory::{Branch, ChainTree};
use plotters::prelude::RGBColor;
use plotters::style::text_anchor::HPos;

use super::painter::Type;
use super::{Chart, Key, Painter, Point, Theme, colours};
use crate::format::percent;
use crate::tags::Tags;

/// With more labels, only the two paths are followed to their ends.
const MOST_LABELS_IN_FULL: usize = 4;
const ROW: f64 = 36.0;
const LEVEL: f64 = 72.0;
const HEADING: f64 = 20.0;
const ICON: f64 = 16.0;
const NODE: f64 = 4.0;

pub const GREEDY: RGBColor = colours::rgb(0xe08a00);
pub const MODE: RGBColor = colours::rgb(0x2f86d6);

#[derive(PartialEq)]
pub struct TreeChart {
    pub tree: ChainTree,
    pub tags: Rc<Tags>,
    /// The joint mode that is followed where there is no room for all that tie.
    pub mode: LabelSet,
}

impl TreeChart {
    /// In units.
    pub fn least_size(&self) -> Point {
        [
            self.room_for_ends() + LEVEL * self.tree.order.len() as f64,
            HEADING + ROW * self.rows(&self.tree.branches),
        ]
    }

    /// Each branch that is drawn, with the values on the way to it and its own.
    pub fn paths(&self) -> Vec<(String, &Branch)> {
        let mut found = Vec::new();
        let mut waiting: Vec<_> =
            self.tree.branches.iter().rev().map(|branch| (String::new(), 0, branch)).collect();
        while let Some((before, depth, branch)) = waiting.pop() {
            let path =
                format!("{before}y{} = {}", self.tree.order[depth] + 1, u8::from(branch.value));
            waiting.extend(
                self.shown(branch).iter().rev().map(|next| (format!("{path}, "), depth + 1, next)),
            );
            found.push((path, branch));
        }
        found
    }

    fn room_for_ends(&self) -> f64 {
        let roles = [say!(charts::the_chain), say!(common::commonest)]
            .map(|role| super::painter::text_width(role) + 18.0);
        roles.into_iter().fold(ICON * self.mode.label_count() as f64 + 58.0, f64::max).max(104.0)
    }

    fn shown<'a>(&self, branch: &'a Branch) -> &'a [Branch] {
        let is_followed = self.tree.order.len() <= MOST_LABELS_IN_FULL
            || branch.is_greedy
            || branch.best_set == self.mode;
        if is_followed { &branch.branches } else { &[] }
    }

    fn rows(&self, branches: &[Branch]) -> f64 {
        branches.iter().map(|branch| self.rows(self.shown(branch))).sum::<f64>().max(1.0)
    }

    fn column(&self, depth: usize, width: f64) -> f64 {
        4.0 + (width - self.room_for_ends()) * depth as f64 / self.tree.order.len() as f64
    }

    /// Draws `branches` from a node whose rows begin at `top`.
    fn draw_from(&self, painter: &mut Painter, branches: &[Branch], depth: usize, mut top: f64) {
        let (theme, width) = (painter.theme, painter.size[0]);
        let row = (painter.size[1] - HEADING) / self.rows(&self.tree.branches);
        let from = [self.column(depth, width), top + row * self.rows(branches) / 2.0];
        for branch in branches {
            let height = row * self.rows(self.shown(branch));
            let to = [self.column(depth + 1, width), top + height / 2.0];
            let path = [from, [from[0], to[1]], to];
            if branch.is_greedy {
                painter.line(path, 6.0, GREEDY);
            }
            if branch.leads_to_mode {
                painter.line(path, 2.6, MODE);
            } else if !branch.is_greedy {
                painter.line(path, 1.0, theme.wash(theme.muted, 0.6));
            }
            let chance = format!(
                "{} {}",
                if branch.value { say!(common::yes) } else { say!(common::no) },
                share(branch.conditional)
            );
            let above = [f64::midpoint(from[0], to[0]), to[1] - 12.0];
            painter.text(&chance, above, Type::new(theme.muted));

            self.draw_from(painter, self.shown(branch), depth + 1, top);
            painter.dot(to, NODE, theme.ink);
            if self.shown(branch).is_empty() {
                draw_end(painter, branch, &self.tags, [to[0] + NODE + 5.0, to[1]]);
            }
            top += height;
        }
    }
}

pub fn role_of(branch: &Branch) -> &'static str {
    match (branch.is_greedy, branch.leads_to_mode) {
        (true, true) => say!(charts::greedy_mode),
        (true, false) => say!(charts::greedy),
        (false, true) => say!(charts::mode),
        (false, false) => "",
    }
}

fn share(probability: f64) -> String {
    if probability < 0.005 { "<1%".into() } else { percent(probability, 0) }
}

fn draw_end(painter: &mut Painter, branch: &Branch, tags: &Tags, [x, y]: Point) {
    let style = Type { align: HPos::Left, ..Type::new(painter.theme.ink) };
    if !branch.branches.is_empty() {
        return painter.text("…", [x, y], style);
    }
    let role = match (branch.is_greedy, branch.leads_to_mode) {
        (true, true) => say!(charts::both),
        (true, false) => say!(charts::the_chain),
        (false, true) => say!(common::commonest),
        (false, false) => "",
    };
    let line = if role.is_empty() { y } else { y - 7.5 };
    for (place, label) in branch.best_set.relevant().enumerate() {
        painter.icon(&tags.all()[label].icon, [x + ICON * (place as f64 + 0.5), line], ICON - 1.0);
    }
    let text = format!(
        "{} {}",
        if branch.best_set.size() == 0 { say!(common::none) } else { "" },
        share(branch.probability)
    );
    painter.text(
        &text,
        [x + ICON * branch.best_set.size() as f64, line],
        Type { is_bold: !role.is_empty(), ..style },
    );
    painter.text(role, [x, y + 8.0], style);
}

impl Chart for TreeChart {
    fn legend(&self, _theme: &Theme) -> Vec<(Key, String)> {
        let paths = Key::named([
            (Key::Line(GREEDY), say!(charts::greedy_path)),
            (Key::Line(MODE), say!(charts::path_to_a_mode)),
        ]);
        [paths, Key::of_tags(&self.tags, self.mode.label_count())].concat()
    }

    fn draw(&self, painter: &mut Painter) {
        for (depth, label) in self.tree.order.iter().enumerate() {
            let at = [self.column(depth + 1, painter.size[0]), 8.0];
            painter.tag(&self.tags.all()[*label], at, self.column(1, painter.size[0]));
        }
        self.draw_from(painter, &self.tree.branches, 0, HEADING);
    }
}
