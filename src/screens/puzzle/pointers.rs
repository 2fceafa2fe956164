//! Turns presses into drags of the puzzle or its pieces, pans, pinches and selections.

use super::PuzzleScreen;
use super::hand::{Hand, Hold, Job};
use crate::geometry::{Point, Rect, TableRect, xy};
use crate::puzzle::{Group, Piece};
use crate::scene::{Button, Millis, Phase, Pointer, PointerId};
use crate::screens::context::Context;

/// A press that moves less than this is a tap.
const WOBBLE: f32 = 9.0;
/// A mouse is steadier than a finger, so from this many pixels it moves a piece and does not turn it.
const LEAST_NUDGE: f32 = 4.0;
/// Two fingers that land within this time of each other came down together.
const TOGETHER: Millis = 150;

impl PuzzleScreen {
    pub(super) fn handle_pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        context: &mut Context,
    ) {
        let index = self.hands.iter().position(|hand| hand.id == id);
        match (phase, index) {
            (Phase::Press, _) => {
                self.let_go_of(|hand| hand.id == PointerId::Keys, context);
                if let Some(job) = self.job_for(id, at, context) {
                    self.hands.push(Hand::new(id, at, job, context.now));
                    self.join_fingers();
                }
            }
            (Phase::Move, Some(index)) => self.move_hand(index, at, context),
            (Phase::Release, Some(index)) => {
                self.move_hand(index, at, context);
                self.release(index, context);
            }
            (Phase::Cancel, _) => self.let_go_of(|hand| hand.id == id, context),
            (_, None) => {}
        }
    }

    /// Ends drags where they are. None of them counts as a tap.
    pub(super) fn let_go_of(&mut self, which: impl Fn(&Hand) -> bool, context: &mut Context) {
        while let Some(index) = self.hands.iter().position(&which) {
            self.hands[index].strayed = true;
            self.release(index, context);
        }
    }

    fn job_for(&mut self, id: PointerId, at: Point, context: &mut Context) -> Option<Job> {
        let point = self.camera.on_table(at);
        if self.is_on_shelf(at) {
            return Some(Job::Tray(
                self.slots()
                    .into_iter()
                    .find(|(_, slot)| slot.contains(at))
                    .map(|(group, _)| group),
            ));
        }
        if self.layout.panel.contains(at) || !self.layout.room.contains(at) {
            return None;
        }
        if !self.progress.broken {
            return (self.board().contains(at) && self.hands.is_empty())
                .then(|| Job::Whole(at - self.board().centre()));
        }
        let piece = self.piece_at(at).filter(|&piece| !self.puzzle.is_fixed(piece));
        let docked = self.is_docked();
        match (id, piece) {
            (PointerId::Mouse(Button::Middle), _) if docked => Some(Job::Pan(point)),
            (PointerId::Mouse(Button::Right), None) if docked => Some(Job::Band(point)),
            _ if self.selecting => Some(Job::Band(point)),
            (_, Some(piece)) => self.take(piece, point, context).map(Job::Hold),
            (_, None) => docked.then_some(Job::Pan(point)),
        }
    }

    fn piece_at(&self, at: Point) -> Option<Piece> {
        if self.puzzle.is_jigsaw() {
            return self.puzzle.piece_at(self.camera.on_table(at), |group| self.resting(group));
        }
        let holds = |rect: Rect| {
            rect.min.x < at.x && at.x < rect.max.x && rect.min.y < at.y && at.y < rect.max.y
        };
        self.puzzle.stack().into_iter().rev().find(|&tile| holds(self.cell_rect(tile).rounded()))
    }

    /// Two fingers that land together are a pinch, unless each has a piece.
    fn join_fingers(&mut self) {
        if let [first, second] = &mut self.hands[..]
            && matches!((first.id, second.id), (PointerId::Finger { .. }, PointerId::Finger { .. }))
            && second.since < first.since + TOGETHER
            && matches!(
                (&first.job, &second.job),
                (Job::Pan(_), Job::Hold(_)) | (Job::Hold(_), Job::Pan(_))
            )
        {
            (first.job, second.job) = (Job::Pan(xy(0, 0)), Job::Pan(xy(0, 0)));
            self.table.spoil();
        }
        self.grip_table();
    }

    fn grip_table(&mut self) {
        for hand in &mut self.hands {
            if let Job::Pan(grip) = &mut hand.job {
                *grip = self.camera.on_table(hand.at);
            }
        }
    }

    pub(super) fn move_hand(&mut self, index: usize, at: Point, context: &mut Context) {
        let docked = self.is_docked();
        let hand = &mut self.hands[index];
        let (step, travel) = (at - hand.at, at - hand.pressed_at);
        hand.at = at;
        hand.reach = hand.reach.max(travel.length());
        hand.strayed |= travel.length() > context.theme.px(WOBBLE);
        let (strayed, right) = (hand.strayed, hand.id == PointerId::Mouse(Button::Right));
        match hand.job {
            // On a piece, the right button's click turns it and its drag selects.
            Job::Hold(Hold { grip, .. }) if strayed && right && docked => {
                hand.job = Job::Band(grip);
                self.table.spoil();
            }
            Job::Whole(grip) => {
                let (centre, window) = (at - grip, context.window.size());
                self.stands_at = Some(xy(centre.x / window.x, centre.y / window.y));
                self.lay_out(context);
            }
            Job::Pan(_) => self.pan(context),
            Job::Tray(Some(group)) if strayed => {
                let scrolls =
                    self.tray_scroll_limit() > 0.0 && travel.y.abs() > 1.5 * travel.x.abs();
                let hold = if scrolls {
                    None
                } else {
                    self.take(group, self.camera.on_table(at), context)
                };
                self.hands[index].job = hold.map_or(Job::Tray(None), Job::Hold);
            }
            Job::Tray(None) => self.scroll_tray(-step.y),
            Job::Tray(Some(_)) | Job::Hold(_) | Job::Band(_) => {}
        }
    }

    fn pan(&mut self, context: &Context) {
        let mut pans = self.hands.iter().filter_map(|hand| {
            if let Job::Pan(grip) = hand.job { Some((grip, hand.at)) } else { None }
        });
        match (pans.next(), pans.next()) {
            (Some((a, a_at)), Some((b, b_at))) if a != b => {
                let scale =
                    f64::from((a_at - b_at).length()) / (a.distance_squared(b) as f64).sqrt();
                self.zoom(scale, a + (b - a) / 2, a_at.towards(b_at, 0.5), context);
            }
            (Some((grip, at)), _) => self.aim(self.camera.pinning(grip, at)),
            (None, _) => {}
        }
    }

    pub(super) fn release(&mut self, index: usize, context: &mut Context) {
        let Hand { id, at, strayed, reach, job, .. } = self.hands.remove(index);
        let nudged = id == PointerId::Mouse(Button::Left) && reach >= LEAST_NUDGE;
        match job {
            Job::Hold(hold) => self.put_down(hold, at, !strayed && !nudged, context),
            Job::Band(from) => {
                let band = TableRect::spanning(from, self.camera.on_table(at));
                let in_band = |&piece: &Piece| band.contains(self.puzzle.bounds(piece).centre());
                let caught = |&group: &Group| {
                    !self.puzzle.is_fixed(group)
                        && self.puzzle.arrangement().members(group).iter().any(in_band)
                };
                self.select(self.puzzle.stack().into_iter().filter(caught).collect());
                self.selecting = false;
                context.notice = None;
                if !self.selection.is_empty() {
                    context.notify(context.words.count("selected", self.selection.len()));
                }
            }
            Job::Pan(_) if !strayed => self.select(Vec::new()),
            Job::Pan(_) => {
                self.grip_table();
                self.save_soon(context);
            }
            // A kiosk's visitor may be too young to read "Break".
            Job::Whole(_) if context.kiosk && !strayed && !self.puzzle.is_finished() => {
                self.scatter(context)
            }
            Job::Whole(_) | Job::Tray(_) => {}
        }
    }

    pub(super) fn select(&mut self, groups: Vec<Group>) {
        if std::mem::replace(&mut self.selection, groups) != self.selection {
            self.table.spoil();
        }
    }
}
