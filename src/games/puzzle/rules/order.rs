//! The orders in which pieces can be sorted.

use std::cmp::Reverse;

use super::game::Puzzle;
use super::grid::Piece;

/// A colour as lightness, red minus green, and yellow minus blue.
type Shade = [f32; 3];

#[derive(Clone, Copy)]
pub enum Order<'a> {
    AsTheyLie,
    /// Puts similar colours together. The slice holds each piece's mean red, green and blue.
    Colour(&'a [[f32; 3]]),
    /// Corners first, then the edge pieces of each side, then the rest by where their tabs are.
    Shape,
}

impl Order<'_> {
    /// The sort is stable: pieces that compare equal keep their order.
    pub(super) fn sort(self, pieces: &mut [Piece], puzzle: &Puzzle) {
        match self {
            Order::Colour(colours) if !pieces.is_empty() => {
                let shade = |piece: &Piece| {
                    let [red, green, blue] = colours.get(*piece).copied().unwrap_or_default();
                    [(red + green + blue) / 4.0, red - green, (red + green) / 2.0 - blue]
                };
                let main_colours = main_colours(&pieces.iter().map(shade).collect::<Vec<_>>());
                pieces.sort_by_cached_key(|it| {
                    (nearest(&main_colours, shade(it)), shade(it)[0] as i32)
                });
            }
            Order::Shape => pieces.sort_by_cached_key(|&piece| shape_key(piece, puzzle)),
            _ => {}
        }
    }
}

/// The sort key for `Order::Shape`. It describes the piece as it is currently rotated, so that
/// sorting does not reveal which way up the piece goes.
fn shape_key(piece: Piece, puzzle: &Puzzle) -> impl Ord + use<> {
    let (cut, bounds) = (puzzle.cut(), puzzle.bounds(piece));
    let cell = puzzle.arrangement().spot(piece).carry(cut.cell_of(piece));
    let (before, after) = (cell.min - bounds.min, bounds.max - cell.max);
    let tabs = [before.y, after.y, before.x, after.x].map(|by| by > cut.cell().shorter_side() / 6);
    let mut sides = cut.sides(piece);
    sides.rotate_right(usize::from(puzzle.arrangement().spot(piece).turns % 4));
    (
        !cut.is_edge(piece),
        Reverse((sides.iter().filter(|&&side| side).count(), sides)),
        cut.neighbours(piece).count(),
        tabs.iter().filter(|&&tab| tab).count(),
        tabs,
    )
}

fn distance(a: Shade, b: Shade) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>() as u32
}

fn nearest(main_colours: &[Shade], shade: Shade) -> usize {
    (0..main_colours.len())
        .min_by_key(|&cluster| distance(main_colours[cluster], shade))
        .unwrap_or(0)
}

/// Finds the main colours among `shades` by k-means, and orders them so that each is followed by
/// the most similar of those that remain.
fn main_colours(shades: &[Shade]) -> Vec<Shade> {
    let mut centres = vec![shades[0]];
    while centres.len() < (shades.len() / 3).isqrt().clamp(3, 14) {
        centres.extend(
            shades.iter().max_by_key(|&&shade| distance(centres[nearest(&centres, shade)], shade)),
        );
    }
    for _ in 0..8 {
        let mut counts = vec![0.0; centres.len()];
        let before = centres.clone();
        for &shade in shades {
            let cluster = nearest(&before, shade);
            counts[cluster] += 1.0;
            for (mean, value) in centres[cluster].iter_mut().zip(shade) {
                *mean += (value - *mean) / counts[cluster];
            }
        }
    }
    centres.sort_by(|a, b| a[2].total_cmp(&b[2]));
    for next in 1..centres.len() {
        let closest = next + nearest(&centres[next..], centres[next - 1]);
        centres.swap(next, closest);
    }
    centres
}
