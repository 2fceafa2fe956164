//! Lays the loose pieces out around the board, as they lie or by colour.

use super::arrangement::Round;
use super::game::Puzzle;
use super::grid::Piece;
use super::spatial_hash::SpatialHash;
use crate::geometry::{TablePoint, TableRect};

/// Lightness, red against green, and yellow against blue.
type Shade = [f32; 3];

impl Puzzle {
    /// Each piece stays on its side of the board.
    pub fn tidy(&mut self) {
        self.lay_out(|puzzle, pieces| {
            pieces.sort_by_cached_key(|&piece| puzzle.bearing(puzzle.bounds(piece).centre()))
        });
    }

    /// Like colours end up together. `colours` has each piece's mean red, green and blue.
    pub fn tidy_by_colour(&mut self, colours: &[[f32; 3]]) {
        let shade = |[red, green, blue]: [f32; 3]| {
            [(red + green + blue) / 4.0, red - green, (red + green) / 2.0 - blue]
        };
        let colour = |piece: Piece| colours.get(piece).copied().unwrap_or_default();
        let shades: Vec<Shade> = self.cut().pieces().map(colour).map(shade).collect();
        let families = families(&shades);
        self.lay_out(|_, pieces| {
            pieces.sort_by_cached_key(|&piece| {
                (nearest(&families, shades[piece]), shades[piece][0] as i32)
            });
        });
    }

    /// `order` sorts pieces into the order in which they go round the board.
    fn lay_out(&mut self, order: impl Fn(&Puzzle, &mut [Piece])) {
        let untrayed =
            self.cut().pieces().filter(|&piece| self.arrangement().spot(piece).tray.is_none());
        let (loose, joined): (Vec<Piece>, Vec<Piece>) =
            untrayed.partition(|&piece| self.is_loose(piece));
        if loose.is_empty() {
            return;
        }
        let joined = SpatialHash::of(self, joined.into_iter());
        let (table, mut places) = self.make_room(self.table(), loose.len(), |place| {
            joined.overlapping(place).next().is_none()
        });
        self.set_round(Round { table, started: self.started() });

        let middle = self.cut().board().centre();
        places.sort_by_cached_key(|place| {
            let away = place.centre() - middle;
            (i64::from(away.x.abs()) * i64::from(table.height()))
                .max(i64::from(away.y.abs()) * i64::from(table.width()))
        });
        // Pieces set aside by "edges only" take the outer places, and come back to a clear spot.
        let (shown, hidden): (Vec<Piece>, Vec<Piece>) =
            loose.into_iter().partition(|&piece| self.is_on_table(piece));
        let mut places = places.into_iter();
        for mut pieces in [shown, hidden] {
            let mut ring: Vec<TableRect> = places.by_ref().take(pieces.len()).collect();
            ring.sort_by_cached_key(|place| self.bearing(place.centre()));
            order(self, &mut pieces);
            for (piece, place) in pieces.into_iter().zip(ring) {
                self.put(
                    piece,
                    self.arrangement()
                        .spot(piece)
                        .moved(place.centre() - self.bounds(piece).centre()),
                );
            }
        }
        self.end_step();
    }

    /// Sorts points clockwise about the board's centre.
    fn bearing(&self, point: TablePoint) -> (i64, i32, i32) {
        let away = point - self.cut().board().centre();
        ((f64::from(away.y).atan2(f64::from(away.x)) * 1e9) as i64, away.x, away.y)
    }
}

fn distance(a: Shade, b: Shade) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>() as u32
}

fn nearest(families: &[Shade], shade: Shade) -> usize {
    (0..families.len()).min_by_key(|&family| distance(families[family], shade)).unwrap_or(0)
}

/// The picture's main colours, by k-means, each next to the one most like it.
fn families(shades: &[Shade]) -> Vec<Shade> {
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
            let family = nearest(&before, shade);
            counts[family] += 1.0;
            for (mean, value) in centres[family].iter_mut().zip(shade) {
                *mean += (value - *mean) / counts[family];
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
