//! What a photo can show. Each thing is a default label, an icon, and a figure in the photos.

/// On a grid of 24 × 24, with y downwards.
pub enum Shape {
    /// Its centre, then its two radii.
    Oval([u8; 4]),
    /// Its corners, as x and y in turn.
    Outline(&'static [u8]),
}

pub struct Thing {
    /// Its English name, which brings up its icon in every language.
    pub id: &'static str,
    /// Its centre and its size in a photo of 160 × 110.
    pub place: [u8; 3],
    /// Each with its colour, from the back to the front.
    pub shapes: &'static [(u32, Shape)],
}

use Shape::{Outline, Oval};

// All show on both a light and a dark ground.
const YELLOW: u32 = 0xf7c325;
const ORANGE: u32 = 0xf08c1a;
const RED: u32 = 0xdc3d35;
const PINK: u32 = 0xe8669f;
const PURPLE: u32 = 0x8f63d9;
const BLUE: u32 = 0x2f74e0;
const PALE: u32 = 0xa9bfdc;
const GREEN: u32 = 0x23924a;
const BROWN: u32 = 0x9c6634;
const GREY: u32 = 0x727d91;
const DARK: u32 = 0x3a4254;
const WHITE: u32 = 0xf4f6fa;

impl Thing {
    pub fn name(&self) -> &'static str {
        words::things::of(self.id).name()
    }
}

const fn thing(id: &'static str, place: [u8; 3], shapes: &'static [(u32, Shape)]) -> Thing {
    Thing { id, place, shapes }
}

#[rustfmt::skip]
pub static THINGS: [Thing; 25] = [
    thing("sun", [28, 22, 36], &[
        (ORANGE, Outline(&[12,0, 15,5, 20,4, 19,9, 24,12, 19,15, 20,20, 15,19, 12,24, 9,19, 4,20, 5,15, 0,12, 5,9, 4,4, 9,5])),
        (YELLOW, Oval([12, 12, 7, 7]))]),
    thing("boat", [66, 54, 44], &[
        (BLUE, Outline(&[13,0, 22,15, 13,15])), (BLUE, Outline(&[11,4, 11,15, 4,15])),
        (RED, Outline(&[0,17, 24,17, 19,23, 5,23]))]),
    thing("tree", [130, 66, 56], &[
        (BROWN, Outline(&[10,17, 14,17, 14,24, 10,24])),
        (GREEN, Outline(&[12,0, 19,10, 16,10, 22,19, 2,19, 8,10, 5,10]))]),
    thing("bird", [102, 20, 24], &[
        (ORANGE, Outline(&[19,6, 24,8, 19,10])), (PURPLE, Outline(&[0,8, 9,12, 6,17])),
        (PURPLE, Oval([12, 15, 8, 6])), (PURPLE, Oval([16, 8, 5, 5])), (WHITE, Oval([17, 7, 1, 1]))]),
    thing("dog", [78, 93, 28], &[
        (BROWN, Outline(&[0,5, 5,10, 14,10, 15,2, 18,5, 24,7, 24,11, 19,12, 18,23, 15,23, 14,17, 8,17, 7,23, 4,23, 3,12])),
        (DARK, Oval([19, 7, 1, 1]))]),
    thing("house", [22, 82, 34], &[
        (YELLOW, Outline(&[4,11, 20,11, 20,23, 4,23])), (RED, Outline(&[12,1, 24,12, 0,12])),
        (BROWN, Outline(&[10,15, 15,15, 15,23, 10,23]))]),
    thing("cloud", [70, 15, 28], &[
        (PALE, Oval([12, 16, 12, 4])), (PALE, Oval([9, 11, 5, 6])), (PALE, Oval([16, 13, 5, 5]))]),
    thing("flower", [50, 97, 20], &[
        (GREEN, Outline(&[11,12, 13,12, 13,24, 11,24])), (PINK, Oval([12, 8, 9, 4])),
        (PINK, Oval([12, 8, 4, 8])), (YELLOW, Oval([12, 8, 3, 3]))]),
    thing("fish", [96, 68, 15], &[
        (ORANGE, Outline(&[0,5, 9,12, 0,19])), (ORANGE, Oval([15, 12, 9, 6])), (DARK, Oval([19, 11, 1, 1]))]),
    thing("kite", [146, 18, 20], &[
        (GREY, Outline(&[11,18, 13,18, 8,24, 5,24])), (RED, Outline(&[12,0, 12,19, 3,7])),
        (YELLOW, Outline(&[12,0, 21,7, 12,19]))]),
    thing("mountain", [18, 48, 24], &[
        (GREY, Outline(&[0,22, 10,2, 15,12, 18,8, 24,22])), (PALE, Outline(&[10,2, 14,10, 10,8, 6,10]))]),
    thing("car", [108, 100, 22], &[
        (RED, Outline(&[0,12, 4,11, 7,5, 16,5, 19,11, 24,12, 24,18, 0,18])), (PALE, Outline(&[8,7, 15,7, 17,11, 6,11])),
        (GREY, Oval([6, 18, 3, 3])), (GREY, Oval([18, 18, 3, 3]))]),
    thing("balloon", [124, 14, 18], &[
        (GREY, Outline(&[11,16, 13,16, 13,24, 11,24])), (PINK, Oval([12, 9, 7, 9]))]),
    thing("cat", [148, 101, 15], &[
        (GREY, Outline(&[2,1, 12,9, 22,1, 22,14, 2,14])), (GREY, Oval([12, 14, 10, 9])),
        (YELLOW, Oval([8, 13, 2, 2])), (YELLOW, Oval([16, 13, 2, 2]))]),
    thing("apple", [130, 103, 11], &[
        (GREEN, Outline(&[11,8, 13,1, 19,0, 16,5])), (RED, Oval([9, 15, 7, 8])), (RED, Oval([15, 15, 7, 8]))]),
    thing("ball", [62, 82, 10], &[(BLUE, Oval([12, 12, 11, 11])), (YELLOW, Oval([12, 12, 4, 11]))]),
    thing("moon", [52, 32, 13], &[
        (YELLOW, Outline(&[14,1, 7,3, 2,9, 2,16, 7,22, 15,23, 22,18, 15,17, 10,13, 10,6]))]),
    thing("star", [86, 32, 11], &[
        (ORANGE, Outline(&[12,0, 15,8, 24,9, 17,15, 19,23, 12,19, 5,23, 7,15, 0,9, 9,8]))]),
    thing("tent", [98, 83, 17], &[(PURPLE, Outline(&[12,2, 24,22, 0,22])), (YELLOW, Outline(&[12,11, 16,22, 8,22]))]),
    thing("flag", [46, 76, 15], &[(GREY, Outline(&[3,0, 6,0, 6,24, 3,24])), (RED, Outline(&[6,1, 23,7, 6,14]))]),
    thing("umbrella", [9, 102, 14], &[
        (GREY, Outline(&[11,10, 13,10, 13,24, 7,24, 7,22, 11,22])), (BLUE, Outline(&[0,13, 3,6, 8,2, 16,2, 21,6, 24,13]))]),
    thing("plane", [148, 38, 17], &[
        (GREY, Outline(&[24,12, 21,10, 15,10, 10,1, 7,1, 9,10, 4,10, 2,7, 0,7, 1,12, 0,17, 2,17, 4,14, 9,14, 7,23, 10,23, 15,14, 21,14]))]),
    thing("rainbow", [102, 47, 20], &[
        (RED, Outline(&[0,20, 2,11, 8,5, 16,5, 22,11, 24,20])), (YELLOW, Outline(&[3,20, 5,12, 9,8, 15,8, 19,12, 21,20])),
        (BLUE, Outline(&[7,20, 8,15, 10,12, 14,12, 16,15, 17,20]))]),
    thing("mushroom", [30, 104, 11], &[
        (PALE, Outline(&[9,12, 15,12, 16,23, 8,23])), (RED, Outline(&[0,14, 3,6, 9,2, 15,2, 21,6, 24,14])),
        (WHITE, Oval([8, 9, 2, 2])), (WHITE, Oval([15, 7, 2, 2]))]),
    thing("snowman", [153, 84, 15], &[
        (PALE, Oval([12, 17, 8, 7])), (PALE, Oval([12, 6, 5, 5])), (ORANGE, Outline(&[12,5, 20,7, 12,8]))]),
];
