//! What a drop does: tiles snap to cells, and jigsaw pieces join and find their place.

use std::collections::BTreeSet;

use super::arrangement::{Change, Group, Spot};
use super::game::Puzzle;
use super::grid::Piece;
use super::spatial_hash::SpatialHash;
use crate::geometry::{TableRect, xy};

#[derive(Clone, Copy)]
struct Snap {
    tolerance: i32,
    /// Whether a group near its correct place snaps there even with no neighbour to join.
    to_board: bool,
}

/// Rounds `offset` to the nearest multiple of `cell`. An exact half rounds towards zero.
pub(super) fn nearest_cell(offset: i32, cell: i32) -> i32 {
    let past_half = (offset % cell).abs() * 2 > cell;
    (offset / cell + if past_half { offset.signum() } else { 0 }) * cell
}

impl Puzzle {
    /// Drops a tile at `spot`. If `pointer_on_board` is true, the tile snaps to the nearest cell,
    /// whether or not that is its correct one.
    pub fn drop_tile(&mut self, tile: Piece, mut spot: Spot, pointer_on_board: bool) {
        spot = spot.sanitised();
        if pointer_on_board {
            let cell = self.cut().cell();
            spot.offset =
                xy(nearest_cell(spot.offset.x, cell.x), nearest_cell(spot.offset.y, cell.y));
            spot = spot.moved(self.group_bounds(tile, spot).shift_into(self.cut().board()));
        }
        self.put(tile, spot);
        self.unbury_last_tiles();
        self.end_step();
    }

    /// Finds tiles that lie in the cell of an identical-looking tile, as judged by `can_swap`, and
    /// swaps the two so that the placement counts as correct. The swaps become part of the last
    /// undo step, and are returned in order.
    pub fn swap_lookalikes(&mut self, can_swap: impl Fn(Piece, Piece) -> bool) -> Vec<[Piece; 2]> {
        let mut swaps = Vec::new();
        for tile in self.cut().pieces() {
            while let Some(owner) = self.cell_under(tile)
                && !self.is_placed(owner)
                && can_swap(tile, owner)
            {
                let away = self.bounds(owner).min - self.cut().cell_of(tile).min;
                self.put(tile, Spot::default().moved(away));
                self.put(owner, Spot::default());
                swaps.push([tile, owner]);
            }
        }
        if !swaps.is_empty() {
            self.unbury_last_tiles();
            self.end_step();
            self.merge_last_steps();
        }
        swaps
    }

    /// The tile that belongs in the cell which `tile` exactly covers, if it covers one.
    fn cell_under(&self, tile: Piece) -> Option<Piece> {
        let (cell, corner) = (self.cut().cell(), self.bounds(tile).min);
        let on_grid = corner.x % cell.x == 0 && corner.y % cell.y == 0;
        (on_grid && !self.is_jigsaw() && self.cut().board().encloses(self.bounds(tile))).then(
            || {
                (corner.y / cell.y) as usize * self.recipe().grid.across
                    + (corner.x / cell.x) as usize
            },
        )
    }

    /// Raises the unplaced tiles to the top if every one of them is hidden under a placed tile.
    fn unbury_last_tiles(&mut self) {
        let (cell, grid) = (self.cut().cell(), self.recipe().grid);
        let left: Vec<Piece> = grid.pieces().filter(|&tile| !self.is_placed(tile)).collect();
        let is_buried = |&tile: &Piece| {
            let middle = self.bounds(tile).centre();
            let (column, row) =
                (middle.x.div_euclid(cell.x) as usize, middle.y.div_euclid(cell.y) as usize);
            let covers = |other: Piece| {
                self.is_placed(other)
                    && self.arrangement().spot(other).height > self.arrangement().spot(tile).height
            };
            column < grid.across && row < grid.down && covers(row * grid.across + column)
        };
        if left.iter().all(is_buried) {
            left.into_iter().for_each(|tile| self.put_on_top(tile, self.arrangement().spot(tile)));
        }
    }

    /// Drops jigsaw groups as one move. Each joins any of its correct neighbours that lie within
    /// `tolerance`, except the `busy` groups, which someone is still holding.
    pub fn drop_groups(&mut self, drops: &[(Group, Spot)], tolerance: i32, busy: &[Group]) {
        self.drop_with(drops, Snap { tolerance, to_board: true }, busy);
    }

    /// Like `drop_groups`, but a group snaps to the board only if it joins a piece that is already
    /// placed, or is the whole picture.
    pub fn drop_strictly(&mut self, drops: &[(Group, Spot)], tolerance: i32, busy: &[Group]) {
        self.drop_with(drops, Snap { tolerance, to_board: false }, busy);
    }

    fn drop_with(&mut self, drops: &[(Group, Spot)], snap: Snap, busy: &[Group]) {
        for &(group, spot) in drops {
            let spot = self.kept_on_table(group, Spot { tray: None, ..spot.sanitised() });
            // The keyboard can move a piece exactly to its correct place, where it would lock. If
            // snapping to the board is off, shift the piece by one unit to prevent that.
            let miss = xy(i32::from(spot.is_home() && !snap.to_board), 0);
            self.put(group, spot.moved(miss));
        }
        let members = |piece| self.arrangement().members(self.arrangement().group_of(piece));
        for dropped in drops.iter().map(|&(group, _)| members(group).to_vec()).collect::<Vec<_>>() {
            self.settle(dropped, snap, busy);
        }
        // A join may have carried a group over the table's edge.
        let groups = drops.iter().map(|&(group, _)| self.arrangement().group_of(group));
        for group in groups.filter(|&group| !self.is_placed(group)).collect::<BTreeSet<_>>() {
            self.put(group, self.kept_on_table(group, self.arrangement().spot(group)));
        }
        if let [(group, _)] = *drops
            && self.is_loose(group)
        {
            self.uncover(group, busy);
        }
        self.end_step();
    }

    /// Puts the next `count` unplaced pieces in their places, in reading order, each with its
    /// group.
    pub fn place_next(&mut self, count: usize) {
        let mut pieces = self.cut().pieces();
        for _ in 0..count {
            let Some(piece) = pieces.find(|&piece| !self.is_placed(piece)) else { break };
            let group = self.arrangement().group_of(piece);
            self.put(group, Spot::default());
            if self.is_jigsaw() {
                let exactly = Snap { tolerance: 0, to_board: true };
                self.settle(self.arrangement().members(group).to_vec(), exactly, &[]);
            }
        }
        if !self.is_jigsaw() {
            self.unbury_last_tiles();
        }
        self.end_step();
    }

    fn kept_on_table(&self, group: Group, spot: Spot) -> Spot {
        spot.moved(self.group_bounds(group, spot).shift_into(self.table()))
    }

    /// Snaps the group that holds the `moved` pieces to the board and to its neighbours, until
    /// nothing more fits. Only the neighbours of moved pieces are checked, since no other piece can
    /// have come closer to a neighbour.
    fn settle(&mut self, mut moved: Vec<Piece>, snap: Snap, busy: &[Group]) {
        let Some(&piece) = moved.first() else { return };
        let gap = |a: Spot, b: Spot| {
            let gap = a.offset.distance_squared(b.offset);
            (a.turns == b.turns && gap <= i64::from(snap.tolerance).pow(2)).then_some(gap)
        };
        let group_of = |puzzle: &Puzzle, piece: Piece| puzzle.arrangement().group_of(piece);
        loop {
            let group = group_of(self, piece);
            let (spot, members) =
                (self.arrangement().spot(group), self.arrangement().members(group));
            // A picture that is completed away from the board moves onto it.
            let complete = members.len() == self.cut().count();
            let is_near_home = snap.to_board && gap(spot, Spot::default()).is_some();
            if !spot.is_home() && (complete || is_near_home) {
                moved = members.to_vec();
                self.put(group, Spot::default());
                continue;
            }

            let others = moved
                .iter()
                .flat_map(|&piece| self.cut().neighbours(piece))
                .map(|other| group_of(self, other));
            let free = others.filter(|&other| {
                other != group && self.is_on_table(other) && !busy.contains(&other)
            });
            let near =
                free.filter_map(|other| Some((gap(spot, self.arrangement().spot(other))?, other)));
            let Some((_, other)) = near.min() else { break };

            let size = |group: Group| self.arrangement().members(group).len();
            let (into, from) =
                if size(group) > size(other) { (group, other) } else { (other, group) };
            let mover = if self.is_placed(from) { into } else { from };
            let resting = self.arrangement().spot(if mover == from { into } else { from });
            if gap(self.arrangement().spot(mover), resting) != Some(0) {
                if mover == group {
                    moved.clear();
                }
                moved.extend(self.arrangement().members(mover));
            }
            self.put(into, resting);
            self.change(Change::Join { into, from });
        }
    }

    /// Nudges aside any loose piece that `dropped` has landed squarely on, so that none is hidden.
    fn uncover(&mut self, dropped: Piece, busy: &[Group]) {
        let top = self.bounds(dropped);
        let others = self.cut().pieces().filter(|&piece| {
            piece != dropped
                && self.is_loose(piece)
                && self.is_on_table(piece)
                && !busy.contains(&piece)
        });
        let nearby = SpatialHash::of(self, others);
        let core = TableRect::around(top.centre(), top.size() / 2);
        let mut nudged = false;
        for (piece, under) in
            nearby.overlapping(top).filter(|(_, under)| core.contains(under.centre()))
        {
            let aside = under.slid_clear(core, self.table());
            self.put(piece, self.arrangement().spot(piece).moved(aside.min - under.min));
            nudged = true;
        }
        if nudged {
            self.put_on_top(dropped, self.arrangement().spot(dropped));
        }
    }
}
