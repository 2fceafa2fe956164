//! The tray of a gentle jigsaw: the few unplaced pieces on offer, and which of them are chosen or
//! being dragged.

use super::layout::Layout;
use crate::games::puzzle::rules::{Cut, Piece, Puzzle};
use crate::games::puzzle::screens::pick::{Pick, empty_places};
use crate::geometry::{Point, Rect};
use crate::scene::{Millis, PointerId};
use crate::ui::Context;

pub const GLIDE: Millis = 380;
/// Delays a new piece's appearance in the tray while the piece just placed flies to the board.
const ARRIVAL_DELAY: Millis = 250;
/// A press that moves less than this many pixels, before UI scaling, is a tap.
const TAP_SLOP: f32 = 14.0;

#[derive(Default)]
pub struct Tray {
    /// The piece in each of the layout's slots, or `None` for an empty slot.
    slots: Vec<Option<Waiting>>,
    chosen: Option<Pick>,
}

/// A piece on offer in the tray.
#[derive(Clone, Copy)]
pub struct Waiting {
    piece: Piece,
    slot: usize,
    grip: Option<Grip>,
    /// Whether somebody on this side chose the piece, before somebody on another side chose theirs.
    is_held_up: bool,
    /// The start rectangle and start time of the piece's latest glide (animated move), if any.
    from: Option<(Rect, Millis)>,
}

/// A pointer that is pressed on a piece.
#[derive(Clone, Copy)]
struct Grip {
    pointer: PointerId,
    pressed_at: Point,
    at: Point,
    is_dragging: bool,
}

/// A piece that a pointer has let go.
pub struct Release {
    pub piece: Piece,
    /// Where the piece's cell was dropped, or `None` if the press was only a tap.
    pub dragged_to: Option<Rect>,
}

impl Waiting {
    pub fn piece(self) -> Piece {
        self.piece
    }

    pub fn is_dragged(self) -> bool {
        self.grip.is_some_and(|grip| grip.is_dragging)
    }
}

impl Tray {
    pub fn waiting(&self) -> impl Iterator<Item = Waiting> {
        self.slots.iter().flatten().copied()
    }

    /// The waiting pieces in drawing order, from bottom to top.
    pub fn stacked(&self) -> Vec<Waiting> {
        let mut all: Vec<Waiting> = self.waiting().collect();
        all.sort_by_key(|&waiting| (waiting.is_dragged(), self.is_in_hand(waiting)));
        all
    }

    pub fn find(&self, piece: Piece) -> Option<Waiting> {
        self.waiting().find(|waiting| waiting.piece == piece)
    }

    pub fn chosen(&self) -> Option<&Pick> {
        self.chosen.as_ref()
    }

    /// The pieces that a tap on their place would put there, starting with the latest to be chosen.
    pub fn all_chosen(&self) -> impl Iterator<Item = Piece> {
        let others = self.waiting().filter(|waiting| waiting.is_held_up).map(Waiting::piece);
        self.chosen().map(Pick::piece).into_iter().chain(others)
    }

    pub fn rule_out(&mut self, place: Piece) {
        if let Some(pick) = &mut self.chosen {
            pick.rule_out(place);
        }
    }

    /// The chosen piece, or else the one that has waited longest.
    pub fn suggested(&self, puzzle: &Puzzle) -> Option<Waiting> {
        let chosen = self.chosen().and_then(|pick| self.find(pick.piece()));
        chosen
            .or_else(|| self.waiting().min_by_key(|it| puzzle.arrangement().spot(it.piece).height))
    }

    /// Whether the piece is being dragged or has been chosen.
    pub fn is_in_hand(&self, waiting: Waiting) -> bool {
        waiting.is_dragged()
            || waiting.is_held_up
            || self.chosen().is_some_and(|pick| pick.piece() == waiting.piece)
    }

    /// The window rectangle of a piece's cell once any animation has ended. A chosen or dragged
    /// piece is shown at least at full size.
    pub fn cell(&self, waiting: Waiting, layout: &Layout, cut: &Cut) -> Rect {
        let (home, slot) = (layout.home(waiting.piece, cut), layout.slots[waiting.slot]);
        if let Some(grip) = waiting.grip.filter(|grip| grip.is_dragging) {
            // Keep the piece a whole number of pixels from its place on the board, so that its
            // cached layer can be moved without being redrawn.
            let centre = Rect::around(grip.at, Point::default()).kept_in(layout.window).min;
            return home.moved((centre - home.centre()).rounded());
        }
        let whole = layout.camera.rect(cut.bounds_of(waiting.piece));
        let scale = layout.tray_scale.max(if self.is_in_hand(waiting) { 1.0 } else { 0.0 });
        let shown = Rect::around(slot.centre(), whole.size() * scale).kept_in(layout.window);
        whole.map_rect(home, shown)
    }

    /// Where the piece's cell is drawn in this frame, which may be part of the way through a glide.
    pub fn pose(&self, waiting: Waiting, layout: &Layout, cut: &Cut, context: &Context) -> Rect {
        let to = self.cell(waiting, layout, cut);
        waiting.from.map_or(to, |(from, start)| from.towards(to, context.glide(start, GLIDE)))
    }

    /// The chosen or dragged piece under `at`. Failing that, the nearest waiting piece, provided
    /// that `at` is inside the tray.
    pub fn piece_at(&self, at: Point, layout: &Layout, cut: &Cut) -> Option<Piece> {
        let is_under = |&it: &Waiting| self.cell(it, layout, cut).contains(at);
        let held = self.waiting().filter(|&it| self.is_in_hand(it)).find(is_under);
        let distance = |it: &Waiting| (layout.slots[it.slot].centre() - at).length() as u32;
        let nearest = self.waiting().filter(|_| layout.is_in_tray(at)).min_by_key(distance);
        held.or(nearest).map(Waiting::piece)
    }

    /// Removes placed pieces and fills the empty slots. The other pieces keep their slots.
    pub fn refill(&mut self, puzzle: &Puzzle, layout: &Layout, now: Millis) {
        self.slots.resize(layout.slots.len(), None);
        for slot in &mut self.slots {
            slot.take_if(|waiting| puzzle.is_placed(waiting.piece));
        }
        let mut next: Vec<Piece> =
            empty_places(puzzle).filter(|&it| self.find(it).is_none()).collect();
        next.sort_by_key(|&piece| std::cmp::Reverse(puzzle.arrangement().spot(piece).height));
        for (slot, place) in self.slots.iter_mut().enumerate().filter(|(_, place)| place.is_none())
        {
            let speck = Rect::around(layout.slots[slot].centre(), Point::default());
            let from = Some((speck, now + ARRIVAL_DELAY));
            *place = next.pop().map(|piece| Waiting {
                piece,
                slot,
                grip: None,
                is_held_up: false,
                from,
            });
        }
        if self.chosen().is_some_and(|pick| self.find(pick.piece()).is_none()) {
            self.chosen = None;
        }
    }

    /// Ends every drag and every animation at once.
    pub fn settle(&mut self) {
        for waiting in self.slots.iter_mut().flatten() {
            (waiting.grip, waiting.from, waiting.is_held_up) = (None, None, false);
        }
    }

    /// Runs `change`, then starts a glide for each piece that it picked up or put down, from where
    /// that piece was last drawn.
    fn change<T>(
        &mut self,
        layout: &Layout,
        cut: &Cut,
        context: &Context,
        change: impl FnOnce(&mut Tray) -> T,
    ) -> T {
        let state = |tray: &Tray, it: Waiting| (it.is_dragged(), tray.is_in_hand(it));
        let note = |it: Waiting| (it.slot, state(self, it), self.pose(it, layout, cut, context));
        let before: Vec<_> = self.waiting().map(note).collect();
        let result = change(self);
        for (slot, was, pose) in before {
            if let Some(waiting) = self.slots[slot].filter(|&it| state(self, it) != was) {
                // A dragged piece follows the pointer directly, with no animation.
                let from = (!waiting.is_dragged()).then_some((pose, context.now));
                self.slots[slot] = Some(Waiting { from, ..waiting });
            }
        }
        result
    }

    /// Makes `piece` the chosen piece. `None` puts the chosen piece back in its slot.
    pub fn choose(
        &mut self,
        piece: Option<Piece>,
        puzzle: &Puzzle,
        layout: &Layout,
        context: &Context,
    ) {
        if self.chosen().map(Pick::piece) != piece {
            let pick = piece.map(|piece| Pick::new(piece, puzzle));
            let side_of = |waiting: &Waiting| waiting.slot % layout.trays.len();
            let side = piece.and_then(|piece| self.find(piece)).as_ref().map(side_of);
            self.change(layout, puzzle.cut(), context, |tray| {
                let earlier = std::mem::replace(&mut tray.chosen, pick).map(|pick| pick.piece());
                // Each side has its own chosen piece.
                for waiting in tray.slots.iter_mut().flatten() {
                    let was_chosen = waiting.is_held_up || Some(waiting.piece) == earlier;
                    waiting.is_held_up =
                        was_chosen && side.is_some_and(|side| side != side_of(waiting));
                }
            });
        }
    }

    /// Makes `pointer` hold the piece. It takes over from any other pointer on that piece, because
    /// the other one may be a resting palm.
    pub fn grip(&mut self, piece: Piece, pointer: PointerId, at: Point) {
        for waiting in self.slots.iter_mut().flatten().filter(|waiting| waiting.piece == piece) {
            waiting.grip = Some(Grip { pointer, pressed_at: at, at, is_dragging: false });
        }
    }

    fn gripped_by(&mut self, pointer: PointerId) -> Option<&mut Waiting> {
        self.slots
            .iter_mut()
            .flatten()
            .find(|it| it.grip.is_some_and(|grip| grip.pointer == pointer))
    }

    pub fn drag(
        &mut self,
        pointer: PointerId,
        at: Point,
        layout: &Layout,
        cut: &Cut,
        context: &Context,
    ) {
        self.change(layout, cut, context, |tray| {
            if let Some(grip) = tray.gripped_by(pointer).and_then(|waiting| waiting.grip.as_mut()) {
                grip.at = at;
                grip.is_dragging |= (at - grip.pressed_at).length() > context.theme.px(TAP_SLOP);
            }
        });
    }

    pub fn let_go(
        &mut self,
        pointer: PointerId,
        layout: &Layout,
        cut: &Cut,
        context: &Context,
    ) -> Option<Release> {
        let waiting = *self.gripped_by(pointer)?;
        let dragged_to = waiting.is_dragged().then(|| self.cell(waiting, layout, cut));
        self.change(layout, cut, context, |tray| {
            tray.slots[waiting.slot] = Some(Waiting { grip: None, ..waiting })
        });
        Some(Release { piece: waiting.piece, dragged_to })
    }
}
