//! Taking, carrying and turning pieces with the keyboard or a game pad.

use super::PuzzleScreen;
use super::hand::{Hand, Job};
use crate::geometry::{Rect, xy};
use crate::puzzle::Group;
use crate::scene::{Key, PointerId};
use crate::screens::context::Context;

impl PuzzleScreen {
    pub(super) fn take_by_keys(&mut self, group: Group, context: &mut Context) {
        let in_tray = self.puzzle.arrangement().spot(group).tray.is_some();
        let at = if in_tray {
            self.layout.room.centre()
        } else {
            self.cell_rect(group).centre().rounded()
        };
        if let Some(hold) = self.take(group, self.camera.on_table(at), context) {
            self.hands.push(Hand::new(PointerId::Keys, at, Job::Hold(hold), context.now));
        }
    }

    /// Returns whether the key was for a piece in hand.
    pub(super) fn carry_by_keys(&mut self, key: Key, context: &mut Context) -> bool {
        if key == Key::Char('r')
            && self.puzzle.turns_pieces()
            && self.held_groups().next().is_some()
        {
            self.turn_held();
            return true;
        }
        let Some(index) = self.hands.iter().position(|hand| hand.id == PointerId::Keys) else {
            return false;
        };
        match (key, key.direction()) {
            (_, Some(direction)) => {
                // Short enough that some step always ends within the tolerance.
                let step = (direction * (0.25 * self.cell_size()).max(8.0)).rounded();
                let at = self.hands[index].at;
                if self.is_docked()
                    && self.push_at_edge(at + step, context).dot(step) < 0.0
                    && self.can_slide(-step)
                {
                    self.aim(self.camera.slid(-step));
                } else {
                    self.hands[index].at =
                        at + step + Rect::at(at + step, xy(0.0, 0.0)).shift_into(context.window);
                }
                self.hands[index].strayed = true;
            }
            (Key::Enter, _) => self.release(index, context),
            (Key::Escape, _) => {
                self.hands.remove(index);
                self.table.spoil();
            }
            _ => return false,
        }
        true
    }

    /// Turns the group in each hand about its pointer.
    fn turn_held(&mut self) {
        for hand in &mut self.hands {
            if let Job::Hold(hold) = &mut hand.job
                && let [(group, spot)] = &mut hold.groups[..]
            {
                *spot = spot.turned(1, hold.grip);
                hold.bounds = self.puzzle.group_bounds(*group, *spot);
                hold.drawn.spoil();
                hand.strayed = true;
            }
        }
    }
}
