//! Pieces in a hand. Holding is not a move: only the drop changes the puzzle.

use super::PuzzleScreen;
use super::drawn::Drawn;
use super::hand::{Hand, Hold};
use crate::geometry::{Point, TablePoint, TableRect, xy};
use crate::puzzle::{Group, Piece};
use crate::screens::context::Context;

/// Pieces join within this share of a cell, or this many pixels if that is more.
const TOLERANCE: (f32, f32) = (0.22, 14.0);

impl PuzzleScreen {
    pub(super) fn held_groups(&self) -> impl Iterator<Item = Group> {
        self.hands
            .iter()
            .filter_map(Hand::hold)
            .flat_map(|hold| &hold.groups)
            .map(|&(group, _)| group)
    }

    pub(super) fn is_held(&self, group: Group) -> bool {
        self.held_groups().any(|held| held == group)
    }

    /// Takes a piece with its group, and with the selection if it is part of that.
    pub(super) fn take(
        &mut self,
        piece: Piece,
        grip: TablePoint,
        context: &mut Context,
    ) -> Option<Hold> {
        let group = self.puzzle.arrangement().group_of(piece);
        if self.is_held(group) || self.puzzle.is_fixed(group) {
            return None;
        }
        if !self.selection.contains(&group) {
            self.selection.clear();
        }
        let taken = if self.selection.is_empty() { vec![group] } else { self.selection.clone() };
        taken.iter().for_each(|&group| self.puzzle.raise(group));
        let mut spot = self.resting(group);
        if spot.tray.take().is_some() {
            spot = spot.moved(grip - self.puzzle.group_bounds(group, spot).centre());
        }
        let groups: Vec<_> = taken
            .into_iter()
            .map(|other| (other, if other == group { spot } else { self.resting(other) }))
            .collect();
        let bounds = groups
            .iter()
            .map(|&(group, spot)| self.puzzle.group_bounds(group, spot))
            .reduce(TableRect::union)?;

        let arrangement = self.puzzle.arrangement();
        let stays =
            |piece: Piece| groups.iter().all(|&(group, _)| group != arrangement.group_of(piece));
        self.motion.glides.retain(|glide| stays(glide.piece));
        self.motion.flashes.iter_mut().for_each(|flash| flash.pieces.retain(|&piece| stays(piece)));
        self.beacon = None;
        self.table.spoil();
        context.notice = None;
        let pivot = spot.carry(self.puzzle.cut().cell_of(piece)).centre();
        Some(Hold { groups, bounds, grip, pivot, drawn: Drawn::default() })
    }

    /// How far the pieces have been carried. It depends only on where the pointer is now, so
    /// they never drift from it.
    pub(super) fn carried(&self, hold: &Hold, at: Point, context: &Context) -> TablePoint {
        let window = self.camera.ground(context.window);
        // A jigsaw's pieces may pass over the bar and the dock, wherever the table ends.
        let beyond = window.max - self.camera.on_table(self.layout.room.max);
        let table = self.puzzle.table();
        let limit =
            if self.is_docked() { TableRect { max: table.max + beyond, ..table } } else { window };
        let wanted = self.camera.on_table(at) - hold.grip;
        wanted + hold.bounds.moved(wanted).shift_into(limit)
    }

    /// Tiles that look alike count in each other's places. Nothing is seen to move. Returns whether
    /// there were any.
    pub(super) fn swap_lookalikes(&mut self) -> bool {
        let (grid, busy) = (self.puzzle.recipe().grid, self.held_groups().collect::<Vec<_>>());
        let swaps = self.puzzle.swap_lookalikes(|a, b| {
            !busy.contains(&a) && !busy.contains(&b) && self.photo.cells_look_alike(grid, a, b)
        });
        for &[a, b] in &swaps {
            let apart = self.puzzle.cut().cell_of(b).min - self.puzzle.cut().cell_of(a).min;
            let seen = &mut self.motion.seen;
            (seen[a], seen[b]) = (seen[b].moved(apart), seen[a].moved(-apart));
            self.motion.glides.retain(|glide| glide.piece != a && glide.piece != b);
        }
        !swaps.is_empty()
    }

    pub(super) fn put_down(
        &mut self,
        mut hold: Hold,
        at: Point,
        tapped: bool,
        context: &mut Context,
    ) {
        let shift = self.carried(&hold, at, context);
        for (group, spot) in &mut hold.groups {
            *spot = spot.moved(shift);
            self.puzzle
                .arrangement()
                .members(*group)
                .iter()
                .for_each(|&piece| self.motion.seen[piece] = *spot);
        }
        let (group, spot) = hold.groups[0];
        let mut landed = Vec::new();
        if !self.puzzle.is_jigsaw() {
            let on_board = self.board().rounded().contains(at);
            self.puzzle.drop_tile(
                group,
                if on_board { spot } else { self.kept_clear(group, spot) },
                on_board,
            );
            landed.push(group);
            self.swap_lookalikes();
        } else if let Some(tray) = self.tray_at(at) {
            self.puzzle.put_in_tray(&hold.groups, tray);
        } else {
            let (bounds, view) = (hold.bounds.moved(shift), self.camera.ground(self.layout.room));
            // What is let go off the view, or over the bar, slides back into sight.
            let back =
                if self.layout.room.contains(at) { xy(0, 0) } else { bounds.shift_into(view) };
            let back = back + bounds.moved(back).shift_into(self.puzzle.table());
            let turns = u8::from(tapped && self.puzzle.turns_pieces() && hold.groups.len() == 1);
            hold.groups
                .iter_mut()
                .for_each(|(_, spot)| *spot = spot.turned(turns, hold.pivot + shift).moved(back));
            // Nothing snaps from a selection, which is moved to be sorted.
            let pixels = (TOLERANCE.0 * self.cell_size()).max(context.theme.px(TOLERANCE.1));
            let tolerance = if hold.groups.len() == 1 {
                (f64::from(pixels) / self.camera.scale.x) as i32
            } else {
                0
            };
            let busy: Vec<Group> = self.held_groups().collect();
            self.puzzle.drop_groups(&hold.groups, tolerance, &busy);
        }
        self.after_move(Some(landed), context);
    }
}
