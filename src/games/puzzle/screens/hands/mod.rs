//! Tracks the pointers that are down on the puzzle and what each is doing. A "hand" is one such
//! pointer: a finger, a mouse button, or the keyboard while it carries a piece.

mod edge_scroll;
mod key_steps;
mod stroke;
mod taps;
mod task;
mod turning;

use super::hold::{Hold, Release};
use super::pick::Pick;
use super::playfield::Playfield;
use super::stage::{Form, Mode, Table};
use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::{Group, Piece};
use crate::geometry::{Point, Rect, TablePoint, TableRect, xy};
use crate::scene::{Button, Key, Phase, Pointer, PointerId};
use crate::ui::Context;
use edge_scroll::EdgeScroll;
use stroke::Stroke;
use task::Task;

#[derive(Default)]
pub struct Hands {
    hands: Vec<Hand>,
    edge_scroll: EdgeScroll,
    /// The piece chosen by a tap or by switch scanning, or being carried with the keyboard.
    pick: Option<Pick>,
}

struct Hand {
    stroke: Stroke,
    task: Task,
}

impl Hands {
    /// Each set of held pieces, with the window position of the pointer that holds it.
    pub fn holds(&self) -> impl Iterator<Item = (&Hold, Point)> {
        self.hands.iter().filter_map(|hand| match &hand.task {
            Task::Hold(hold) => Some((hold, hand.stroke.at())),
            _ => None,
        })
    }

    /// Whether a drag in progress could change the controls. Dragging the floating reference
    /// picture moves its buttons, and a pinch can make the minimap and its buttons appear.
    pub fn may_move_controls(&self) -> bool {
        self.hands.iter().any(|hand| matches!(hand.task, Task::DragBox(..) | Task::Pan(_)))
    }

    pub fn held_groups(&self) -> impl Iterator<Item = Group> {
        self.holds().flat_map(|(hold, _)| hold.groups()).map(|&(group, _)| group)
    }

    /// The piece that a pointer is holding, or else the piece chosen by a tap or a switch.
    pub fn piece(&self) -> Option<Piece> {
        self.holds().map(|(hold, _)| hold.piece()).next().or(self.pick.as_ref().map(Pick::piece))
    }

    /// The selection rectangles being dragged out, in window pixels.
    pub fn bands(&self, camera: Camera) -> impl Iterator<Item = Rect> {
        self.hands.iter().filter_map(move |hand| match hand.task {
            Task::Select { from, .. } => Some(
                Rect::spanning(camera.origin + camera.pixels(from), hand.stroke.at()).rounded(),
            ),
            _ => None,
        })
    }

    /// The piece chosen by a tap or a switch, which is waiting for the player to choose its place.
    pub fn chosen(&self) -> Option<&Pick> {
        self.pick.as_ref().filter(|_| !self.keys_are_carrying())
    }

    pub fn choose_piece(&mut self, piece: Piece, field: &Playfield, context: &mut Context) {
        self.pick = Some(Pick::new(piece, field.puzzle()));
        context.notices.dismiss();
        context.narrate(context.words.say("say-chosen"));
    }

    /// Handles a place chosen by switch scanning. The correct place takes the chosen piece, and a
    /// wrong place is removed from those on offer.
    pub fn choose_place(&mut self, place: Piece, field: &mut Playfield, context: &mut Context) {
        if self.pick.take_if(|pick| pick.piece() == place).is_some() {
            self.let_go(field, context);
            field.send_home(place, context);
        } else if let Some(pick) = &mut self.pick {
            pick.rule_out(place);
            context.narrate(context.words.say("say-elsewhere"));
        }
    }

    /// The window rectangle of the piece that the keyboard is carrying.
    pub fn carried_by_keys(&self, field: &Playfield) -> Option<Rect> {
        let (hand, piece) =
            (&self.hands[self.index_of(PointerId::Keys)?], self.pick.as_ref()?.piece());
        let Task::Hold(hold) = &hand.task else { return None };
        let (puzzle, camera) = (field.puzzle(), field.layout().camera);
        let middle = hand.stroke.at() + camera.pixels(hold.offset_of(piece, puzzle));
        Some(Rect::around(middle, camera.pixels(puzzle.cut().cell())))
    }

    pub fn keys_are_carrying(&self) -> bool {
        self.index_of(PointerId::Keys).is_some()
    }

    pub fn pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        field: &mut Playfield,
        context: &mut Context,
    ) {
        match (phase, self.index_of(id)) {
            // While one mouse button holds a piece, pressing another button rotates the piece.
            (Phase::Press, _)
                if matches!(id, PointerId::Mouse(_))
                    && self.turn_held(field, |it| {
                        matches!(it.id(), PointerId::Mouse(_)).then(|| turning::by_click(id))
                    }) => {}
            (Phase::Press, _) => {
                self.cancel(PointerId::Keys, field, context);
                if let Some(task) = self.task_for(id, at, field, context) {
                    self.hands.push(Hand { stroke: Stroke::new(id, at, context.now), task });
                    self.join_fingers();
                    self.grip_table(field);
                }
            }
            (Phase::Move, Some(index)) => self.move_hand(index, at, field, context),
            (Phase::Release, Some(index)) => {
                self.move_hand(index, at, field, context);
                self.release(index, field, context);
            }
            (Phase::Cancel, _) => self.cancel(id, field, context),
            (_, None) => {}
        }
    }

    pub fn take_by_keys(&mut self, group: Group, field: &mut Playfield, context: &mut Context) {
        let (puzzle, layout) = (field.puzzle(), field.layout());
        let is_in_tray = puzzle.arrangement().spot(group).tray.is_some();
        let at = if is_in_tray {
            layout.room.centre()
        } else {
            layout.cell_rect(puzzle, group).centre().rounded()
        };
        if let Some(task) = self.take(group, at, field, context) {
            self.hands.push(Hand { stroke: Stroke::new(PointerId::Keys, at, context.now), task });
            self.choose_piece(group, field, context);
        }
    }

    /// Returns whether the key was used on a held or chosen piece.
    pub fn key(&mut self, key: Key, field: &mut Playfield, context: &mut Context) -> bool {
        if self.turn_held(field, |_| turning::by_key(key)) {
            return true;
        }
        let Some(index) = self.index_of(PointerId::Keys) else {
            return key == Key::Escape && self.pick.take().is_some();
        };
        match (key, &mut self.hands[index], &self.pick) {
            (Key::Enter, ..) => self.release(index, field, context),
            (Key::Escape, ..) => {
                self.hands.remove(index);
                self.pick = None;
            }
            (_, Hand { stroke, task: Task::Hold(hold) }, Some(pick)) => {
                return key_steps::step(key, stroke, hold, pick, field, context);
            }
            _ => return false,
        }
        true
    }

    /// Ends every drag at its current position, and clears the chosen piece.
    pub fn let_go(&mut self, field: &mut Playfield, context: &mut Context) {
        while let Some(hand) = self.hands.first() {
            self.cancel(hand.stroke.id(), field, context);
        }
        self.pick = None;
    }

    pub fn tick(&mut self, field: &mut Playfield, context: &Context) {
        let may_scroll = self
            .hands
            .iter()
            .filter(|hand| matches!(hand.task, Task::Hold(_) | Task::Select { .. }));
        let drags = may_scroll
            .map(|hand| hand.stroke)
            .filter(|stroke| stroke.is_drag() && stroke.id() != PointerId::Keys);
        self.edge_scroll.tick(drags, field, context);
    }

    /// Whether any hand is holding the piece's group.
    fn is_held(&self, piece: Piece, field: &Playfield) -> bool {
        let group = field.puzzle().arrangement().group_of(piece);
        self.held_groups().any(|held| held == group)
    }

    fn index_of(&self, id: PointerId) -> Option<usize> {
        self.hands.iter().position(|hand| hand.stroke.id() == id)
    }

    fn cancel(&mut self, id: PointerId, field: &mut Playfield, context: &mut Context) {
        while let Some(index) = self.index_of(id) {
            self.hands[index].stroke.rule_out_tap();
            self.release(index, field, context);
        }
    }

    /// Decides what a press at `at` starts. `None` means that the press is ignored.
    fn task_for(
        &self,
        id: PointerId,
        at: Point,
        field: &mut Playfield,
        context: &mut Context,
    ) -> Option<Task> {
        let (puzzle, layout) = (field.puzzle(), field.layout());
        let piece = || layout.piece_at(puzzle, at).filter(|&piece| !puzzle.is_fixed(piece));
        let point = layout.camera.on_table(at);
        match field.stage().form() {
            Form::Table(table) if table.box_picture().is_some_and(|it| it.rect().contains(at)) => {
                let picture = table.box_picture()?;
                Some(Task::DragBox(picture.handle_at(at)?, picture.rect()))
            }
            Form::Table(table)
                if table.map(field.session(), context).is_some_and(|it| it.rect.contains(at)) =>
            {
                table.map(field.session(), context).map(|map| Task::DragMap(map.camera))
            }
            Form::Table(table) if table.dock().is_on_shelf(at) => {
                let slot = table
                    .dock()
                    .slots(field.session().progress())
                    .into_iter()
                    .find(|slot| slot.rect.contains(at));
                Some(slot.map_or(Task::ScrollTray, |slot| Task::PressTray(slot.group)))
            }
            _ if layout.panel.contains(at) || !layout.room.contains(at) => None,
            Form::Whole { .. } => {
                let board = layout.board(puzzle);
                (board.contains(at) && self.hands.is_empty())
                    .then(|| Task::MovePicture(at - board.centre()))
            }
            Form::Tiles(_) => match piece() {
                Some(piece) => self.take(piece, at, field, context),
                None => self.chosen().map(|_| Task::Point),
            },
            Form::Table(table) => match (id, piece()) {
                (PointerId::Mouse(Button::Middle), _) => Some(Task::Pan(point)),
                (PointerId::Mouse(_), _) if context.has_modifier => {
                    Some(Task::Select { from: point, adds: true })
                }
                (PointerId::Mouse(Button::Right), None) => {
                    Some(Task::Select { from: point, adds: false })
                }
                _ if table.mode() == Mode::Select => {
                    Some(Task::Select { from: point, adds: false })
                }
                (_, Some(piece)) if table.mode() == Mode::Gather => Some(Task::Gather(piece)),
                (_, Some(piece)) => self.take(piece, at, field, context),
                (_, None) => Some(Task::Pan(point)),
            },
        }
    }

    fn take(
        &self,
        piece: Piece,
        at: Point,
        field: &mut Playfield,
        context: &mut Context,
    ) -> Option<Task> {
        let group = field.puzzle().arrangement().group_of(piece);
        let is_free = !field.puzzle().is_fixed(group) && !self.is_held(piece, field);
        is_free
            .then(|| Task::Hold(field.pick_up(piece, field.layout().camera.on_table(at), context)))
    }

    /// Turns two fingers that land together into a pinch, unless both are holding pieces.
    fn join_fingers(&mut self) {
        if let [first, second] = &mut self.hands[..]
            && second.stroke.landed_with(first.stroke)
            && matches!(
                (&first.task, &second.task),
                (Task::Pan(_), Task::Hold(_) | Task::Gather(_))
                    | (Task::Hold(_), Task::Pan(_))
                    | (Task::Gather(_), Task::Pan(_) | Task::Gather(_))
            )
        {
            (first.task, second.task) = (Task::Pan(xy(0, 0)), Task::Pan(xy(0, 0)));
        }
        // A finger that stays still during a pinch must not count as a tap.
        if self.pans().count() > 1 {
            let pans = self.hands.iter_mut().filter(|hand| matches!(hand.task, Task::Pan(_)));
            pans.for_each(|hand| hand.stroke.rule_out_tap());
        }
    }

    /// Anchors each panning pointer to the table point that is under it now.
    fn grip_table(&mut self, field: &Playfield) {
        for hand in &mut self.hands {
            if let Task::Pan(grip) = &mut hand.task {
                *grip = field.layout().camera.on_table(hand.stroke.at());
            }
        }
    }

    fn move_hand(&mut self, index: usize, at: Point, field: &mut Playfield, context: &mut Context) {
        let hand = &mut self.hands[index];
        let (step, stroke) = (hand.stroke.move_to(at, context.theme), hand.stroke);
        let is_right_drag = stroke.is_drag() && stroke.id() == PointerId::Mouse(Button::Right);
        match (&hand.task, field.table_mut()) {
            (&Task::MovePicture(offset), _) => field.drag_picture(at - offset, context),
            // A right click on a piece turns it, but a right drag draws a selection rectangle.
            (Task::Hold(hold), Some(_)) if is_right_drag => {
                hand.task = Task::Select { from: hold.grip(), adds: false }
            }
            (&Task::Gather(piece), _) if stroke.is_drag() => {
                let taken = self.take(piece, stroke.pressed_at(), field, context);
                self.hands[index].task = taken.unwrap_or(Task::Point);
            }
            (Task::Pan(_), Some(table)) => table.viewport_mut().pull(self.pans(), context.now),
            (&Task::PressTray(group), Some(table)) if stroke.is_drag() => {
                let travel = stroke.travel();
                let scrolls =
                    table.dock().scroll_limit() > 0.0 && travel.y.abs() > 1.5 * travel.x.abs();
                let pulled = if scrolls { None } else { self.take(group, at, field, context) };
                self.hands[index].task = pulled.unwrap_or(Task::ScrollTray);
            }
            (&Task::DragBox(handle, start), Some(table)) => {
                if let Some(picture) = table.box_picture_mut() {
                    picture.drag(handle, start, stroke.travel(), step);
                }
            }
            (Task::DragMap(map), Some(table)) => {
                let middle = table.viewport().room().centre();
                table.viewport_mut().pin(map.on_table(at), middle);
            }
            (Task::ScrollTray, Some(table)) => table.dock_mut().scroll_by(-step.y),
            _ => {}
        }
    }

    /// For each panning pointer, the table point it is anchored to and its window position.
    fn pans(&self) -> impl Iterator<Item = (TablePoint, Point)> {
        self.hands.iter().filter_map(|hand| match hand.task {
            Task::Pan(grip) => Some((grip, hand.stroke.at())),
            _ => None,
        })
    }

    fn release(&mut self, index: usize, field: &mut Playfield, context: &mut Context) {
        let Hand { stroke, task } = self.hands.remove(index);
        let is_tap = !stroke.is_drag() && stroke.id() != PointerId::Keys;
        if is_tap && self.tap_on_table(&task, stroke, field, context) {
            return;
        }
        if is_tap
            && context.settings().aids.places_by_tap()
            && self.tap(&task, stroke.at(), field, context)
        {
            return;
        }
        match task {
            Task::Hold(hold) => {
                // Dragging clears the chosen piece. A tap only rotates the piece, so it stays
                // chosen.
                if !is_tap && !self.keys_are_carrying() {
                    self.pick = None;
                }
                let busy = self.held_groups().collect();
                let turns =
                    if stroke.is_tap_on_piece() { turning::by_click(stroke.id()) } else { 0 };
                field.put_down(hold, Release { at: stroke.at(), turns, busy }, context);
                self.follow_move(field);
            }
            Task::Select { from, adds } => field.select(
                TableRect::spanning(from, field.layout().camera.on_table(stroke.at())),
                adds,
                context,
            ),
            Task::Pan(_) if stroke.is_drag() => {
                self.grip_table(field);
                field.save_soon(context);
            }
            Task::Pan(_) => {
                if let Some(table) = field.table_mut() {
                    table.deselect();
                }
            }
            // On a kiosk, a tap on the picture scatters it too, because the visitor may be too
            // young to read the Break button.
            Task::MovePicture(_)
                if context.policy().expects_strangers()
                    && !stroke.is_drag()
                    && !field.puzzle().is_finished() =>
            {
                field.scatter(context)
            }
            Task::DragBox(..) | Task::DragMap(_) => {
                if let Some(picture) = field.table().and_then(Table::box_picture) {
                    context.change_settings(|settings| picture.remember(settings));
                }
                field.save_soon(context);
            }
            Task::PressTray(group) if is_tap => Self::tap_in_tray(group, stroke, field, context),
            Task::MovePicture(_)
            | Task::PressTray(_)
            | Task::ScrollTray
            | Task::Point
            | Task::Gather(_) => {}
        }
    }

    /// Call after a move. Stops tracking every pointer if the puzzle is complete, and clears the
    /// chosen piece if it is now fixed in place.
    fn follow_move(&mut self, field: &Playfield) {
        if !field.session().is_broken() {
            (self.hands, self.pick) = Default::default();
        } else if !self.keys_are_carrying() {
            self.pick.take_if(|pick| field.puzzle().is_fixed(pick.piece()));
        }
    }

    /// Rotates the pieces that each pointer is holding. `quarters` gives the number of clockwise
    /// quarter turns for a pointer, or `None` to skip it. Returns whether anything was rotated.
    fn turn_held(&mut self, field: &Playfield, quarters: impl Fn(Stroke) -> Option<u8>) -> bool {
        let mut any = false;
        for hand in self.hands.iter_mut().filter(|_| field.puzzle().turns_pieces()) {
            if let (Task::Hold(hold), Some(quarters)) = (&mut hand.task, quarters(hand.stroke))
                && hold.turn(quarters, field.puzzle())
            {
                hand.stroke.rule_out_tap();
                any = true;
            }
        }
        any
    }
}
