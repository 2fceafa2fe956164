//! Pieces that a pointer is holding. Holding is not a move: only the drop changes the puzzle.

use super::session::{Move, Session};
use super::stage::{Layout, Stage};
use crate::games::puzzle::rules::{Group, Piece, Puzzle, Spot};
use crate::geometry::{Point, TablePoint, TableRect, xy};
use crate::ui::Context;

/// Pieces snap together when they are within this fraction of a cell.
const SNAP_SHARE: f32 = 0.22;
/// The least snap distance in pixels, before UI scaling, however small the pieces are on screen.
const LEAST_SNAP: f32 = 14.0;

pub struct Hold {
    id: u64,
    /// The held groups from bottom to top, each with its position when picked up. Never empty.
    groups: Vec<(Group, Spot)>,
    bounds: TableRect,
    /// The table point that was under the pointer when the pieces were picked up.
    grip: TablePoint,
    /// The piece that was pressed.
    piece: Piece,
    /// The centre of the pressed piece, about which a tap turns it.
    pivot: TablePoint,
}

/// The details of a drop.
pub struct Release {
    pub at: Point,
    /// The clockwise quarter turns that a tap asks for.
    pub turns: u8,
    /// The groups that other pointers are holding, which the drop must leave alone.
    pub busy: Vec<Group>,
}

impl Hold {
    /// Starts holding `groups`, which must include the group of `piece`. Call `Session::raise` on
    /// them first, because the new revision number becomes the hold's id. A group taken from a tray
    /// is centred on `grip`.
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

    /// An id that is unique among the holds on this screen.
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

    /// The offset from the pointer to the centre of a held piece.
    pub fn offset_of(&self, piece: Piece, puzzle: &Puzzle) -> TablePoint {
        let group = puzzle.arrangement().group_of(piece);
        let (_, spot) = self.groups.iter().find(|held| held.0 == group).unwrap_or(&self.groups[0]);
        spot.carry(puzzle.cut().cell_of(piece)).centre() - self.grip
    }

    /// Turns the held group clockwise about the pointer. Returns false, and does nothing, if
    /// several groups are held.
    pub fn turn(&mut self, quarters: u8, puzzle: &Puzzle) -> bool {
        let [(group, spot)] = &mut self.groups[..] else { return false };
        *spot = spot.turned(quarters, self.grip);
        self.bounds = puzzle.group_bounds(*group, *spot);
        true
    }

    /// How far the pieces have been carried, in table units. The result depends only on the
    /// pointer's current position, so the pieces never drift away from the pointer.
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
            // Let a jigsaw's pieces go past the table's edge, far enough to be dragged over the
            // toolbar and the tray panel.
            let (table, beyond) = (puzzle.table(), limit.max - camera.on_table(room.max));
            limit = TableRect { max: table.max + beyond, ..table };
        }
        let wanted = camera.on_table(at) - self.grip;
        wanted + self.bounds.moved(wanted).shift_into(limit)
    }

    /// Returns the move that drops the pieces, given the distance they have been `carried`.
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
        // Pieces dropped outside the view or on the toolbar slide back into sight.
        let (bounds, view) = (self.bounds.moved(carried), layout.camera.ground(layout.room));
        let back = if layout.room.contains(at) { xy(0, 0) } else { bounds.shift_into(view) };
        // Pieces dropped on the reference picture or the minimap slide out from under it.
        let floating = [
            table.box_picture().map(|it| it.rect()),
            table.map(session, context).map(|it| it.rect),
        ];
        let covered = floating.into_iter().flatten().find(|rect| rect.contains(at));
        let back = covered.map_or(back, |rect| {
            bounds.slid_clear(layout.camera.ground(rect), view).min - bounds.min
        });
        let back = back + bounds.moved(back).shift_into(puzzle.table());
        // Several groups are moved together only to sort them, so they neither turn nor snap.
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
