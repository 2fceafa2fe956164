//! Lays pieces out neatly: around the board, in a block, or within a tray.

use rustc_hash::FxHashSet;

use super::arrangement::{Group, Round, Spot};
use super::game::Puzzle;
use super::grid::Piece;
use super::order::Order;
use super::spatial_hash::SpatialHash;
use super::units::{WORLD, within_world};
use crate::geometry::{TablePoint, TableRect, xy};

impl Puzzle {
    #[cfg(test)]
    pub fn tidy(&mut self, order: Order) {
        self.tidy_clear_of(TableRect::default(), order);
    }

    /// Lays every loose piece out around the board, but not on the part of the table that is
    /// `covered`. With `Order::AsTheyLie` the pieces keep their order around the board, so each
    /// stays on roughly the same side.
    pub fn tidy_clear_of(&mut self, covered: TableRect, order: Order) {
        let untrayed =
            self.cut().pieces().filter(|&piece| self.arrangement().spot(piece).tray.is_none());
        let (loose, joined): (Vec<Piece>, Vec<Piece>) =
            untrayed.partition(|&piece| self.is_loose(piece));
        if loose.is_empty() {
            return;
        }
        let joined = SpatialHash::of(self, joined.into_iter());
        let (table, mut places) = self.make_room(self.table(), loose.len(), |_, place| {
            !covered.overlaps(place) && joined.overlapping(place).next().is_none()
        });
        self.set_round(Round { table, ..self.arrangement().round() });

        let middle = self.cut().board().centre();
        places.sort_by_cached_key(|place| {
            let away = place.centre() - middle;
            (i64::from(away.x.abs()) * i64::from(table.height()))
                .max(i64::from(away.y.abs()) * i64::from(table.width()))
        });
        // Pieces hidden by "edges only" take the outer places, so they reappear on a clear spot.
        let (shown, hidden): (Vec<Piece>, Vec<Piece>) =
            loose.into_iter().partition(|&piece| self.is_on_table(piece));
        let mut places = places.into_iter();
        for mut pieces in [shown, hidden] {
            let mut ring: Vec<TableRect> = places.by_ref().take(pieces.len()).collect();
            ring.sort_by_cached_key(|place| self.bearing(place.centre()));
            pieces.sort_by_cached_key(|&piece| self.bearing(self.bounds(piece).centre()));
            order.sort(&mut pieces, self);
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

    /// Lays groups out in the free space nearest to `centre`, with the single pieces in `order`
    /// from left to right. Groups that are in a tray are taken out of it. The board is used only
    /// if `centre` is on it and no group comes from a tray.
    pub fn lay_out_around(&mut self, groups: &[Group], centre: TablePoint, order: Order) {
        let (mut single, joined): (Vec<Group>, Vec<Group>) =
            groups.iter().partition(|&&group| self.arrangement().members(group).len() == 1);
        single.sort_by_cached_key(|&piece| self.bounds(piece).centre().x);
        order.sort(&mut single, self);
        let moving: FxHashSet<Group> = groups.iter().copied().collect();
        // Pieces hidden by "edges only" will reappear where they lie, so their space counts as
        // taken.
        let stays = |&piece: &Piece| {
            self.arrangement().spot(piece).tray.is_none()
                && !moving.contains(&self.arrangement().group_of(piece))
        };
        let is_from_tray = groups.iter().any(|&it| self.arrangement().spot(it).tray.is_some());
        let avoided = Some(self.cut().board()).filter(|it| is_from_tray || !it.contains(centre));
        let mut taken = SpatialHash::of(self, self.cut().pieces().filter(stays));
        for batch in joined.chunks(1).chain([&single[..]]) {
            let bounds = |puzzle: &Puzzle, group| {
                puzzle.group_bounds(group, puzzle.arrangement().spot(group))
            };
            let sizes = batch.iter().map(|&group| TableRect::of_size(bounds(self, group).size()));
            let pitch =
                sizes.fold(TableRect::default(), TableRect::union).size() + xy(1, 1) * self.gap();
            for (&group, place) in
                batch.iter().zip(self.free_places(batch.len(), pitch, centre, avoided, &taken))
            {
                let spot = self
                    .arrangement()
                    .spot(group)
                    .moved(place.centre() - bounds(self, group).centre());
                self.put(group, Spot { tray: None, ..spot });
                let round = self.arrangement().round();
                self.set_round(Round { table: within_world(round.table.union(place)), ..round });
                for &piece in self.arrangement().members(group) {
                    taken.add(piece, self.bounds(piece));
                }
            }
        }
        self.end_step();
    }

    /// Finds `count` free places of size `pitch`, searching in rings around `centre`, and returns
    /// them column by column. It uses places beyond the table's edge only if the table is full.
    fn free_places(
        &self,
        count: usize,
        pitch: TablePoint,
        centre: TablePoint,
        avoided: Option<TableRect>,
        taken: &SpatialHash,
    ) -> Vec<TableRect> {
        let (table, mut places) = (self.table(), Vec::new());
        for ring in 0.. {
            let reach = |side: i32| i64::from(side) * i64::from(ring);
            if places.len() >= count || reach(pitch.shorter_side()) > i64::from(WORLD.width()) {
                break;
            }
            let far = |at: i32, step: i32, side: i32| {
                (i64::from(at) + i64::from(step) * i64::from(side)).clamp(-1 << 29, 1 << 29) as i32
            };
            let is_full = reach(pitch.x) > i64::from(table.width())
                && reach(pitch.y) > i64::from(table.height());
            if is_full {
                let below = |index: usize| {
                    let across = (table.width() / pitch.x).max(1) as usize;
                    let (column, row) = ((index % across) as i32, (index / across) as i32);
                    TableRect::at(
                        xy(far(table.min.x, column, pitch.x), far(table.max.y, row, pitch.y)),
                        pitch,
                    )
                };
                places.extend((0..count - places.len()).map(below));
                break;
            }
            // Skip the parts of the ring that are too far out to lie on the table.
            let span = |side: i32, pitch: i32| ring.min(side / pitch + 1);
            let (across, down) = (span(table.width(), pitch.x), span(table.height(), pitch.y));
            let sides =
                (-down..=down).flat_map(|y| [xy(-ring, y), xy(ring, y)]).filter(|_| across == ring);
            let ends = (-across..=across).flat_map(|x| [xy(x, -ring), xy(x, ring)]);
            let mut steps: Vec<TablePoint> = sides.chain(ends.filter(|_| down == ring)).collect();
            steps.sort_by_key(|step| (step.distance_squared(xy(0, 0)), step.x, step.y));
            steps.dedup();
            let place = |step: TablePoint| {
                TableRect::around(
                    xy(far(centre.x, step.x, pitch.x), far(centre.y, step.y, pitch.y)),
                    pitch,
                )
            };
            let is_free = |&place: &TableRect| {
                table.encloses(place)
                    && avoided.is_none_or(|board| !board.overlaps(place))
                    && taken.overlapping(place).next().is_none()
            };
            places.extend(steps.into_iter().map(place).filter(is_free).take(count - places.len()));
        }
        places.sort_by_key(|place| (place.min.x, place.min.y));
        places
    }

    /// Arranges the unplaced tiles in rows within `area`, avoiding the rectangles `board` (which
    /// includes its frame) and `panel`. If there is too little room, the tiles overlap evenly.
    pub fn spread_tiles(&mut self, area: TableRect, [board, panel]: [TableRect; 2]) {
        let mut tiles: Vec<Piece> = self.cut().pieces().filter(|&it| !self.is_placed(it)).collect();
        let (cell, area) = (self.cut().cell(), within_world(area));
        let [left, right] = [(area.min.x, board.min.x), (board.max.x, area.max.x)];
        let strips: Vec<TableRect> = [left, (board.min.x, board.max.x), right]
            .map(|(from, to)| TableRect { min: xy(from, area.min.y), max: xy(to, area.max.y) })
            .into_iter()
            .flat_map(|column| column.without(board))
            .flat_map(|strip| strip.without(panel))
            .filter(|strip| strip.width() >= cell.x && strip.height() >= cell.y)
            .collect();
        let places_at = |percent: i32| {
            let pitch = xy(cell.x * percent / 100 + 1, cell.y * percent / 100 + 1);
            let rows = strips.iter().flat_map(move |strip| {
                let spare = strip.size() - cell;
                let corner = strip.min + xy(spare.x % pitch.x, spare.y % pitch.y) / 2;
                let row = move |y| {
                    (0..=spare.x / pitch.x).map(move |x| corner + xy(x * pitch.x, y * pitch.y))
                };
                (0..=spare.y / pitch.y).flat_map(row)
            });
            rows.collect::<Vec<TablePoint>>()
        };
        let mut choices = (10..=112).rev().step_by(2).map(places_at);
        let Some(mut places) = choices.find(|places| places.len() >= tiles.len()) else { return };
        places.sort_by_key(|&place| (place + cell / 2).distance_squared(board.centre()));
        places.truncate(tiles.len());
        places.sort_by_cached_key(|&place| self.bearing(place + cell / 2));
        tiles.sort_by_cached_key(|&tile| self.bearing(self.bounds(tile).centre()));
        let mut moves: Vec<(Piece, TablePoint)> = tiles.into_iter().zip(places).collect();
        // Stack the tiles in reading order, so that each shows its top left corner if they overlap.
        moves.sort_by_key(|&(_, place)| (place.y, place.x));
        for (tile, place) in moves {
            self.put(tile, Spot::default().moved(place - self.cut().cell_of(tile).min));
        }
        self.end_step();
    }

    pub fn sort_tray(&mut self, tray: u8, order: Order) {
        let before = self.tray(tray);
        let mut groups = before.clone();
        order.sort(&mut groups, self);
        if groups != before {
            groups
                .into_iter()
                .for_each(|group| self.put_on_top(group, self.arrangement().spot(group)));
            self.end_step();
        }
    }

    /// A sort key that orders points clockwise about the board's centre.
    fn bearing(&self, point: TablePoint) -> (i64, i32, i32) {
        let away = point - self.cut().board().centre();
        ((f64::from(away.y).atan2(f64::from(away.x)) * 1e9) as i64, away.x, away.y)
    }
}
