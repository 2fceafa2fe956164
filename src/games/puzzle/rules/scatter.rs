//! The Break command, which takes the puzzle apart and scatters its pieces.

use super::arrangement::{Change, Round, Spot};
use super::game::Puzzle;
use super::grid::Piece;
use super::rng::SeededRng;
use super::spatial_hash::SpatialHash;
use super::units::{WORLD, within_world};
use crate::geometry::{Point, Rect, TablePoint, TableRect, xy};

/// In a puzzle of up to this many pieces, the table extends no further than the area in view, so
/// that a child cannot lose the puzzle off screen.
const SMALL_PUZZLE: usize = 60;
/// Each tile lands on the least crowded of this many random places.
const TRIES: usize = 16;

impl Puzzle {
    /// Scatters tiles over `area`, avoiding the rectangle `panel`. `now` is the play time so far,
    /// which is recorded as the start of the round.
    pub fn scatter_tiles(&mut self, area: TableRect, panel: TableRect, now: u64) {
        let (mut rng, pieces) = self.take_apart();
        let (area, panel) = (within_world(area), within_world(panel));
        let (cell, board) = (self.cut().cell(), self.cut().board());
        let shared = |a: TableRect, b: TableRect| {
            let both = a.clipped(b);
            if both.is_empty() { 0 } else { i64::from(both.width()) * i64::from(both.height()) }
        };
        let mut nearby = SpatialHash::of(self, std::iter::empty());
        for tile in pieces {
            let home = self.cut().cell_of(tile);
            let places =
                (0..TRIES).map(|_| random_place(&mut rng, cell, area).slid_clear(panel, area));
            let crowding = |&place: &TableRect| {
                let covered: i64 =
                    nearby.overlapping(place).map(|(_, other)| shared(place, other)).sum();
                (place.overlaps(panel), place == home, 2 * covered + shared(place, board))
            };
            let place = places.min_by_key(crowding).unwrap_or(area);
            nearby.add(tile, place);
            let offset = place.min - home.min;
            // A tile that lands exactly in its own place is shifted, so that none starts out
            // placed.
            let offset = if offset == xy(0, 0) { xy(1, 0) } else { offset };
            self.put_on_top(tile, Spot::default().moved(offset));
        }
        self.finish_break(Round { table: area, started: now, solved: false });
    }

    /// Scatters a jigsaw around the board, with no pieces overlapping. Returns the area used, which
    /// is `view` enlarged about the board's centre as far as the pieces need.
    pub fn scatter_jigsaw(&mut self, view: TableRect, now: u64) -> TableRect {
        self.scatter_jigsaw_around(view, Rect::default(), now)
    }

    /// Like `scatter_jigsaw`, but keeps the pieces out of `covered`, a part of the view that is
    /// given in fractions of its width and height.
    pub fn scatter_jigsaw_around(&mut self, view: TableRect, covered: Rect, now: u64) -> TableRect {
        let (mut rng, pieces) = self.take_apart();
        let view = within_world(view);
        let least = shaped_like(view.union(self.cut().board().grown(3 * self.gap())), view);
        let (area, mut places) = self.make_room(least, pieces.len(), |area, place| {
            covered.is_empty() || !part_of(shaped_like(area, view), covered).overlaps(place)
        });
        let area = shaped_like(area, view);
        rng.shuffle(&mut places);
        for (&piece, place) in pieces.iter().zip(places) {
            let spot = Spot {
                turns: if self.turns_pieces() { rng.below(4) as u8 } else { 0 },
                ..Spot::default()
            };
            let bounds = self.group_bounds(piece, spot);
            let landing = random_place(&mut rng, bounds.size(), place.grown(-self.gap() / 2));
            self.put_on_top(piece, spot.moved(landing.min - bounds.min));
        }
        let table = if pieces.len() <= SMALL_PUZZLE {
            area
        } else {
            within_world(TableRect::around(area.centre(), area.size() / 2 * 3))
        };
        self.finish_break(Round { table, started: now, solved: false });
        area
    }

    /// Undoes every join. Returns this scatter's random generator, and the pieces in random order.
    fn take_apart(&mut self) -> (SeededRng, Vec<Piece>) {
        while let Some(&(into, from)) = self.arrangement().joins().last() {
            self.change(Change::Split { into, from });
        }
        let mut rng = SeededRng::new(self.recipe().seed, [4, self.breaks as usize, 0]);
        let mut pieces: Vec<Piece> = self.cut().pieces().collect();
        rng.shuffle(&mut pieces);
        (rng, pieces)
    }

    fn finish_break(&mut self, round: Round) {
        self.set_round(round);
        self.edges_only = false;
        // The first scatter cannot be undone, since there is no earlier game to go back to.
        if self.breaks == 0 {
            self.forget_steps()
        } else {
            self.end_step()
        }
        self.breaks = self.breaks.saturating_add(1);
    }

    /// The space that is left between pieces when they are laid out.
    pub(super) fn gap(&self) -> i32 {
        self.cut().cell().shorter_side() / 16 + 2
    }

    /// Grows `area` about the board until, outside the board, it holds at least `count` piece-sized
    /// places for which `free(area, place)` is true. Returns the area and the places.
    pub(super) fn make_room(
        &self,
        mut area: TableRect,
        count: usize,
        free: impl Fn(TableRect, TableRect) -> bool,
    ) -> (TableRect, Vec<TableRect>) {
        let largest = self.cut().largest();
        let largest = if self.turns_pieces() { xy(1, 1) * largest.longer_side() } else { largest };
        let pitch = largest + xy(1, 1) * self.gap();
        let board = self.cut().board().grown(3 * self.gap());
        area = within_world(area).union(board);
        loop {
            let inner = area.grown(-self.gap());
            let across = inner.without(board).collect();
            let down =
                inner.turned(1).without(board.turned(1)).map(|strip| strip.turned(3)).collect();
            let capacity = |strip: &TableRect| {
                i64::from(strip.width() / pitch.x) * i64::from(strip.height() / pitch.y)
            };
            let room = |strips: &Vec<TableRect>| strips.iter().map(capacity).sum::<i64>();
            let strips = std::cmp::max_by_key(across, down, room);
            if room(&strips) >= count as i64 || area == WORLD {
                // The area around a panorama can hold millions of places, so in a very spacious
                // area start beside the board and work outwards.
                let spacious = room(&strips) > 8 * count as i64 + 1000;
                let mut near = if spacious { board } else { area };
                loop {
                    let margin = pitch + (near.size() - board.size()) / 4;
                    near =
                        TableRect { min: near.min - margin, max: near.max + margin }.clipped(area);
                    let places = strips.iter().flat_map(|strip| divide(strip.clipped(near), pitch));
                    let places: Vec<TableRect> =
                        places.filter(|&place| free(area, place)).collect();
                    let wanted = if near == area { count } else { 3 * count };
                    if places.len() >= wanted || near == WORLD {
                        return (area, places);
                    } else if near == area {
                        break;
                    }
                }
            }
            // Also grow by an amount based on the piece size, or a very thin area would hardly
            // grow.
            let grow = |corner: TablePoint| corner + (corner - board.centre()) / 64;
            let grown = TableRect { min: grow(area.min), max: grow(area.max) };
            area = within_world(grown.grown(pitch.shorter_side() / 64 + 1));
        }
    }
}

fn part_of(whole: TableRect, shares: Rect) -> TableRect {
    let point = |share: Point| {
        whole.min
            + xy((share.x * whole.width() as f32) as i32, (share.y * whole.height() as f32) as i32)
    };
    TableRect { min: point(shares.min), max: point(shares.max) }
}

/// Grows `area` to the aspect ratio of `view`, so that it fills the window.
fn shaped_like(area: TableRect, view: TableRect) -> TableRect {
    let scaled = |side: i32, by: i32, over: i32| {
        (i64::from(side) * i64::from(by) / i64::from(over.max(1))).min(WORLD.width().into()) as i32
    };
    let size = xy(
        scaled(area.height(), view.width(), view.height()),
        scaled(area.width(), view.height(), view.width()),
    );
    within_world(area.union(TableRect::around(area.centre(), size)))
}

/// Divides `strip` into as many equal rectangles as fit, each at least `pitch` in size.
fn divide(strip: TableRect, pitch: TablePoint) -> impl Iterator<Item = TableRect> {
    let (across, down) = (strip.width() / pitch.x, strip.height() / pitch.y);
    let size = xy(strip.width() / across.max(1), strip.height() / down.max(1));
    (0..down).flat_map(move |y| {
        (0..across).map(move |x| TableRect::at(strip.min + xy(x * size.x, y * size.y), size))
    })
}

fn random_place(rng: &mut SeededRng, size: TablePoint, area: TableRect) -> TableRect {
    let last = area.max - size;
    TableRect::at(xy(rng.whole(area.min.x, last.x), rng.whole(area.min.y, last.y)), size)
}
