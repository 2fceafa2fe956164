//! Handles taps on the puzzle, which rotate, select or choose a piece, or move the chosen piece.

use super::stroke::Stroke;
use super::task::{Tap, Task};
use super::{Hands, turning};
use crate::games::puzzle::rules::{Group, Piece};
use crate::games::puzzle::screens::pick::Pick;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::session::Move;
use crate::games::puzzle::screens::stage::Mode;
use crate::geometry::Point;
use crate::ui::Context;

impl Hands {
    /// Handles a tap that rotates a held piece, changes the selection, or lays out the selected
    /// pieces. Returns true if the tap needs no further handling.
    pub(super) fn tap_on_table(
        &mut self,
        task: &Task,
        stroke: Stroke,
        field: &mut Playfield,
        context: &mut Context,
    ) -> bool {
        let (puzzle, theme) = (field.puzzle(), context.theme);
        let is_gathering = field.table().is_some_and(|table| table.mode() == Mode::Gather);
        let piece = match *task {
            Task::Pan(_)
                if self.turn_held(field, |it| turning::by_tap_beside(stroke, it, theme)) =>
            {
                return true;
            }
            // Do not lay out the selected pieces while a pointer may be holding them.
            Task::Pan(point) if is_gathering && self.holds().next().is_none() => {
                field.lay_out_selection(point, context);
                return true;
            }
            Task::Gather(piece) => Some(piece),
            Task::Select { adds: true, .. } => field.layout().piece_at(puzzle, stroke.at()),
            _ => return false,
        };
        let is_free = |&piece: &Piece| !puzzle.is_fixed(piece) && !self.is_held(piece, field);
        if let Some(piece) = piece.filter(is_free) {
            field.toggle_selected(piece, context);
        }
        true
    }

    /// Handles a tap for a player who places pieces by tapping. Returns whether the tap chose a
    /// piece or sent one somewhere.
    pub(super) fn tap(
        &mut self,
        task: &Task,
        at: Point,
        field: &mut Playfield,
        context: &mut Context,
    ) -> bool {
        let is_free = |&piece: &Piece| !self.is_held(piece, field);
        match task.as_tap(at, self.chosen().map(Pick::piece).filter(is_free), field) {
            Tap::Choose(piece) => self.choose_piece(piece, field, context),
            Tap::Send(piece) => {
                self.pick = None;
                field.send(piece, at, context);
                self.follow_move(field);
            }
            Tap::Centre(point) => {
                let middle = field.layout().room.centre();
                if let Some(table) = field.table_mut() {
                    table.viewport_mut().pin(point, middle);
                }
                return false;
            }
            Tap::Ordinary => return false,
        }
        true
    }

    /// A tap on a group in a tray marks it. In a puzzle with turned pieces it turns the group instead,
    /// as on the table, unless the player is picking pieces out or holds Shift or Ctrl.
    pub(super) fn tap_in_tray(
        group: Group,
        tap: Stroke,
        field: &mut Playfield,
        context: &mut Context,
    ) {
        let is_in_tray = field.puzzle().arrangement().spot(group).tray.is_some();
        let turns = field.puzzle().turns_pieces() && !context.has_modifier;
        let Some(table) = field.table_mut().filter(|_| is_in_tray) else { return };
        if turns && table.mode() == Mode::Ordinary {
            field.apply(Move::TurnInTray { group, quarters: turning::by_click(tap.id()) }, context);
        } else {
            table.dock_mut().toggle_mark(group);
        }
    }
}
