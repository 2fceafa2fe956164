//! What the shell asks of a game's screen.

use serde_json::Value;

use super::action::{Action, GameValue};
use super::context::Context;
use super::game_kind::GameKind;
use super::outcome::Outcome;
use super::typing::Typing;
use super::widgets::{Menu, NoticeArea, Page, Painter};
use crate::geometry::{Point, Rect};
use crate::scene::{Key, Millis, Pointer};
use crate::store::SaveId;

/// Two presses within this time are a double click.
pub const DOUBLE_CLICK: Millis = 500;

/// A kiosk's reset waits this long after a game has been showing how it is played.
pub const AFTER_PLAYING_ITSELF: Millis = 5000;

/// A piece or card that the keyboard's focus can rest on.
#[derive(Clone, Copy, Debug)]
pub struct Focusable {
    pub id: usize,
    pub rect: Rect,
    /// What counts when an arrow key looks for things in line with it, such as a card's column.
    pub extent: Rect,
}

impl Focusable {
    pub fn new(id: usize, rect: Rect) -> Focusable {
        Focusable { id, rect, extent: rect }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clicked {
    No,
    /// The end of a press made a move that a second click could make again by mistake.
    Yes,
    /// In gentle play, the press was on nothing that takes one.
    Stray,
}

pub trait GameScreen {
    fn kind(&self) -> GameKind;

    fn save_id(&self) -> SaveId;

    /// Whether it has been begun and not finished.
    fn is_under_way(&self) -> bool;

    /// Whether the player is looking at the game. The clock runs only then.
    fn set_active(&mut self, active: bool, context: &mut Context);

    /// Follows a change to the window or the settings.
    fn rearrange(&mut self, context: &mut Context);

    /// `began` is when the key or the pointer went down.
    fn act(&mut self, action: &GameValue, began: Millis, context: &mut Context);

    /// Takes an outcome if it is this game's, and otherwise hands it back.
    fn receive(&mut self, outcome: Outcome, _context: &mut Context) -> Option<Outcome> {
        Some(outcome)
    }

    fn tick(&mut self, context: &mut Context);

    /// Stops the game playing itself, and returns whether it was.
    fn interrupt(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Gets every press that no control took, and all that follows it. A press that `is_double`
    /// is the second half of a double click.
    fn pointer(&mut self, pointer: Pointer, is_double: bool, context: &mut Context) -> Clicked;

    fn wheel(&mut self, _at: Point, _steps: f32, _context: &mut Context) {}

    /// Returns whether the key was used up, as by a piece being carried.
    fn key(&mut self, key: Key, context: &mut Context) -> bool;

    fn shortcut(&self, key: Key) -> Option<Action>;

    /// The text that the game is asking for. Keys go to it before they mean anything else.
    fn typing(&self) -> Option<&Typing> {
        None
    }

    /// Whether pieces or cards are in a hand, and no pointer that is down can change a control.
    fn is_holding(&self) -> bool;

    /// Whether the keys are carrying a piece.
    fn is_carrying(&self) -> bool {
        false
    }

    fn focusables(&self) -> Vec<Focusable>;

    /// Brings a focusable into view.
    fn reveal(&mut self, _id: usize) {}

    fn activate(&mut self, id: usize, context: &mut Context);

    /// What a switch's scan offers now. One or two choices make a whole move.
    fn choices(&self) -> Vec<Focusable>;

    fn choose(&mut self, id: usize, context: &mut Context);

    /// What speech calls a focusable or a choice.
    fn name_of(&self, id: usize, context: &Context) -> String;

    /// The whole game in words, or all that is around one focusable.
    fn read_out(&self, around: Option<usize>, context: &Context) -> String;

    /// Until when it is showing the way to someone who has just been playing.
    fn helps_until(&self, context: &Context) -> Option<Millis>;

    /// The controls and their labels, for drawing and hit-testing alike.
    fn page(&self, context: &Context) -> Page;

    fn more_menu<'a>(&'a self, _context: &'a Context) -> Option<Menu<'a>> {
        None
    }

    /// `None` if it is not one of this game's.
    fn menu<'a>(&'a self, _menu: &GameValue, _context: &'a Context) -> Option<Menu<'a>> {
        None
    }

    fn notice_area(&self, context: &Context) -> NoticeArea;

    /// Draws what lies beneath the controls.
    fn draw(&mut self, painter: &mut Painter, context: &Context);

    /// Draws what lies on them. Like them, it is kept as it is while only a hand moves.
    fn draw_on_controls(&self, _painter: &mut Painter, _context: &Context) {}

    /// Draws what is held or in flight.
    fn draw_above(&mut self, painter: &mut Painter, context: &Context);

    fn describe(&self, context: &Context) -> Value;
}
