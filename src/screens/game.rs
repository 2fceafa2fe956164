//! What the app asks of either game's screen.

use serde_json::Value;

use super::action::{Action, Sheet};
use super::context::Context;
use super::widgets::{Menu, Page, Painter};
use crate::geometry::{Point, Rect};
use crate::scene::{Key, Pointer};

/// A piece or card that the keyboard's focus can rest on.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub id: usize,
    pub rect: Rect,
    /// An arrow key goes first to a stop whose lane is in line with this one's.
    pub lane: Rect,
}

pub trait GameScreen {
    /// The controls and their labels, for drawing and hit-testing alike.
    fn page(&self, context: &Context) -> Page;

    fn menu<'a>(&'a self, sheet: Sheet, context: &'a Context) -> Option<Menu<'a>>;

    /// The part of the window in which notices may show, and whether at its top.
    fn notice_room(&self, context: &Context) -> (Rect, bool);

    /// Follows a change to the window or the settings.
    fn rearrange(&mut self, context: &mut Context);

    /// Whether the player is looking at the game. The clock runs only then.
    fn attend(&mut self, attended: bool, context: &mut Context);

    /// Stops the game playing itself, and returns whether it was.
    fn interrupt(&mut self, context: &mut Context) -> bool;

    /// Gets every press that no control took, and all that follows it.
    fn pointer(&mut self, pointer: Pointer, context: &mut Context);

    fn wheel(&mut self, _at: Point, _steps: f32, _context: &mut Context) {}

    /// Returns whether the key was used up, as by a piece being carried.
    fn key(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
    }

    /// Whether pieces or cards are in a hand. Moving them changes no control.
    fn is_holding(&self) -> bool;

    /// Whether the keys are carrying a piece.
    fn is_carrying(&self) -> bool {
        false
    }

    fn shortcut(&self, key: Key) -> Option<Action>;

    fn stops(&self, context: &Context) -> Vec<Stop>;

    /// Brings a stop into view.
    fn reveal(&mut self, _stop: usize, _context: &mut Context) {}

    fn activate(&mut self, stop: usize, context: &mut Context);

    fn tick(&mut self, context: &mut Context);

    /// Draws what lies beneath the controls.
    fn draw(&mut self, painter: &mut Painter, context: &Context);

    /// Draws what lies on them. Like them, it is kept as it is while only a hand moves.
    fn draw_on_controls(&self, _painter: &mut Painter, _context: &Context) {}

    /// Draws what is held or in flight.
    fn draw_above(&mut self, painter: &mut Painter, context: &Context);

    fn describe(&self, context: &Context) -> Value;
}
