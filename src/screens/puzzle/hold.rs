//! Pieces in a hand. Holding is not a move: only the drop changes the puzzle.

use super::session::{Move, Session};
use super::stage::{Layout, Stage};
use crate::geometry::{Point, TablePoint, TableRect, xy};
use crate::puzzle::{Group, Piece, Puzzle, Spot};
use crate::screens::context::Context;

/// Pieces join when they are within this share of a cell.
const SNAP_SHARE: f32 = 0.22;
/// They also join within this many pixels, however small they are.
const LEAST_SNAP: f32 = 14.0;

pub struct Hold {
    id: u64,
    /// Bottom first, each as it lay when taken. Never empty.
    groups: Vec<(Group, Spot)>,
    bounds: TableRect,
    /// The point of the table that was under the pointer then.
    grip: TablePoint,
    /// The piece that was pressed.
    piece: Piece,
    /// The middle of that piece.
    pivot: TablePoint,
}

/// How a hand let go.
pub struct Release {
    pub at: Point,
    /// The clockwise quarter turns that a tap asks for.
    pub turns: u8,
    /// The groups in other hands.
    pub busy: Vec<Group>,
}

impl Hold {
    /// Of `groups`, which have just been raised and include that of `piece`. One from a tray comes
    /// to lie around `grip`.
    pub fn new(
        groups: &[Group],
        piece: Piece,
        grip: TablePoint,
        session: &Session,
        layout: Layout,
    ) -> Hold {
        let puzzle = session.puzzle();
        let pressed = puzzle.arrangement().group_of(piece);
        let mut spot = layout.resting(puzzle, pressed);
        if spot.tray.take().is_some() {
            spot = spot.moved(grip - puzzle.group_bounds(pressed, spot).centre());
        }
        let with_spot = |&group: &Group| {
            (group, if group == pressed { spot } else { layout.resting(puzzle, group) })
        };
        let groups: Vec<_> = groups.iter().map(with_spot).collect();
        let each = groups.iter().map(|&(group, spot)| puzzle.group_bounds(group, spot));
        let bounds = each.reduce(TableRect::union).unwrap_or_default();
        let pivot = spot.carry(puzzle.cut().cell_of(piece)).centre();
        Hold { id: session.revision(), groups, bounds, grip, piece, pivot }
    }

    /// No other hold on this screen has the same.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn groups(&self) -> &[(Group, Spot)] {
        &self.groups
    }

    pub fn bounds(&self) -> TableRect {
        self.bounds
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    pub fn grip(&self) -> TablePoint {
        self.grip
    }

    /// From the pointer to the middle of one of the pieces.
    pub fn offset_of(&self, piece: Piece, puzzle: &Puzzle) -> TablePoint {
        let group = puzzle.arrangement().group_of(piece);
        let (_, spot) = self.groups.iter().find(|held| held.0 == group).unwrap_or(&self.groups[0]);
        spot.carry(puzzle.cut().cell_of(piece)).centre() - self.grip
    }

    /// Turns a single group clockwise about the pointer. Returns whether it was one.
    pub fn turn(&mut self, quarters: u8, puzzle: &Puzzle) -> bool {
        let [(group, spot)] = &mut self.groups[..] else { return false };
        *spot = spot.turned(quarters, self.grip);
        self.bounds = puzzle.group_bounds(*group, *spot);
        true
    }

    /// How far the pieces have been carried. It depends only on where the pointer is now, so
    /// they never drift from it.
    pub fn carried(
        &self,
        at: Point,
        puzzle: &Puzzle,
        stage: &Stage,
        context: &Context,
    ) -> TablePoint {
        let Layout { camera, room, .. } = stage.layout();
        let mut limit = camera.ground(context.window);
        if stage.table().is_some() {
            // A jigsaw's pieces may pass over the bar and the dock, wherever the table ends.
            let (table, beyond) = (puzzle.table(), limit.max - camera.on_table(room.max));
            limit = TableRect { max: table.max + beyond, ..table };
        }
        let wanted = camera.on_table(at) - self.grip;
        wanted + self.bounds.moved(wanted).shift_into(limit)
    }

    /// The move that puts the pieces down, once they have been `carried` so far.
    pub fn into_move(
        self,
        carried: TablePoint,
        release: Release,
        session: &Session,
        stage: &Stage,
        context: &Context,
    ) -> Move {
        let (Release { at, turns, busy }, layout) = (release, stage.layout());
        let puzzle = session.puzzle();
        let mut groups: Vec<_> =
            self.groups.iter().map(|&(group, spot)| (group, spot.moved(carried))).collect();
        let Some(table) = stage.table() else {
            let ((tile, spot), is_on_board) =
                (groups[0], layout.board(puzzle).rounded().contains(at));
            let spot = if is_on_board { spot } else { layout.kept_clear(puzzle, tile, spot) };
            return Move::DropTile { tile, spot, is_on_board, busy };
        };
        if let Some(tray) = table.dock().tray_at(at) {
            return Move::PutInTray { groups, tray };
        }
        // What is let go off the view, or over the bar, slides back into sight.
        let (bounds, view) = (self.bounds.moved(carried), layout.camera.ground(layout.room));
        let back = if layout.room.contains(at) { xy(0, 0) } else { bounds.shift_into(view) };
        // So does what is let go on the box picture or the map.
        let floating = [
            table.box_picture().map(|it| it.rect()),
            table.map(session, context).map(|it| it.rect),
        ];
        let covered = floating.into_iter().flatten().find(|rect| rect.contains(at));
        let back = covered.map_or(back, |rect| {
            bounds.slid_clear(layout.camera.ground(rect), view).min - bounds.min
        });
        let back = back + bounds.moved(back).shift_into(puzzle.table());
        // A selection is moved to be sorted, so it neither turns nor snaps.
        let is_single = groups.len() == 1;
        let turns = if puzzle.turns_pieces() && is_single { turns } else { 0 };
        for (_, spot) in &mut groups {
            *spot = spot.turned(turns, self.pivot + carried).moved(back);
        }
        let pixels = (SNAP_SHARE * layout.cell_size(puzzle)).max(context.theme.px(LEAST_SNAP));
        let tolerance =
            if is_single { (f64::from(pixels) / layout.camera.scale.x) as i32 } else { 0 };
        Move::DropGroups { groups, tolerance, is_strict: session.is_strict(context), busy }
    }
}
