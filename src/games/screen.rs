//! The four traits that a game's screen implements for the shell: lifecycle ([`GameScreen`]), input
//! ([`TakesInput`]), accessibility ([`Accessible`]) and drawing ([`Drawn`]).

use serde_json::Value;

use super::gentle::GentleGame;
use crate::geometry::{Point, Rect};
use crate::protocol::Answer;
use crate::scene::{Key, Millis, Pointer};
use crate::store::SaveId;
use crate::ui::typing::Typing;
use crate::ui::widgets::{Control, Cover, Menu, NoticeArea, Page, Painter};
use crate::ui::{Action, Context, Payload, Sheet};

/// Two presses within this time are a double click.
pub const DOUBLE_CLICK: Millis = 500;
/// After a game has stopped making moves automatically, a kiosk waits this long before it may
/// reset.
pub const AFTER_PLAYING_ITSELF: Millis = 5000;

pub trait GameScreen: TakesInput + Accessible + Drawn {
    fn save_id(&self) -> SaveId;

    /// Whether the game has been begun and not finished.
    fn is_under_way(&self) -> bool;

    /// Tells the screen whether the player is looking at it. The game's clock runs only while
    /// `active`. The shell calls this after every input, even if `active` has not changed. The screen
    /// must call `Clock::run` each time, or its clock will take the player to have left.
    fn set_active(&mut self, active: bool, context: &mut Context);

    /// Lays the screen out again, after a change to the window or the settings.
    fn rearrange(&mut self, context: &mut Context);

    /// Advances timers and automatic play. It is called after each input and each wake-up.
    fn tick(&mut self, _context: &mut Context) {}

    /// Offers the screen a background job's result. Returns `None` if the screen has used it, or
    /// else returns the result unchanged.
    fn receive(
        &mut self,
        answer: Box<dyn Answer>,
        _context: &mut Context,
    ) -> Option<Box<dyn Answer>> {
        Some(answer)
    }

    /// Stops waiting for the results of background jobs. It is called when a worker thread has
    /// panicked, so that one result will never arrive.
    fn give_up_jobs(&mut self, _context: &mut Context) {}

    /// A sheet that the game wants opened now, by itself. Each is returned once.
    fn take_sheet(&mut self, _context: &Context) -> Option<Sheet> {
        None
    }

    /// Stops any automatic play, and returns whether any was in progress.
    fn interrupt(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// The time before which a kiosk must not reset, because the player is watching automatic play
    /// or an animation.
    fn busy_until(&self, _context: &Context) -> Option<Millis> {
        None
    }

    /// Returns the screen as a `GentleGame` if it is in gentle play (the simplified mode). The
    /// shell uses this to show prompts when the player pauses.
    fn gentle(&self) -> Option<&dyn GentleGame> {
        None
    }

    fn gentle_mut(&mut self) -> Option<&mut dyn GentleGame> {
        None
    }
}

pub trait TakesInput {
    /// Carries out one of the game's own actions. `began` is when the key or pointer went down.
    fn act(&mut self, _action: &Payload, _began: Millis, _context: &mut Context) {}

    /// Handles every press that no control took, and that pointer's later moves and release.
    /// `is_double` is true if the press is the second of a double click.
    fn pointer(&mut self, pointer: Pointer, is_double: bool, context: &mut Context) -> Clicked;

    fn wheel(&mut self, _at: Point, _steps: f32, _context: &mut Context) {}

    /// Handles a sideways scroll with the pointer `at`, which should move the view `by` some pixels.
    fn slide(&mut self, _at: Point, _by: Point, _context: &mut Context) {}

    /// Offers the game a key before the shell handles it. Returns true if the game has used the
    /// key.
    fn key(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
    }

    /// The action that a key stands for, if the shell has no use for that key.
    fn shortcut(&self, _key: Key) -> Option<Action> {
        None
    }

    /// Whether a key that bears both a symbol and a digit, as on a French keyboard, should be read
    /// as the digit.
    fn prefers_digits(&self) -> bool {
        false
    }

    /// The text entry in progress, if any. While there is one, keys type text instead of acting as
    /// shortcuts.
    fn typing(&self) -> Option<&Typing> {
        None
    }

    /// Whether pieces or cards are being dragged, and no control can change meanwhile. The shell
    /// then reuses its drawing of the controls.
    fn is_holding(&self) -> bool {
        false
    }

    /// Whether a piece has been picked up with the keyboard. If so, the arrow keys move the piece
    /// instead of the focus.
    fn is_carrying(&self) -> bool {
        false
    }
}

/// What a game provides for keyboard focus, switch scanning and speech, so that those features need
/// no game-specific code.
pub trait Accessible {
    /// The pieces or cards that can receive keyboard focus.
    fn focusables(&self) -> Vec<Focusable>;

    /// Scrolls the piece or card with this id into view.
    fn reveal(&mut self, _id: usize) {}

    /// Acts on the piece or card with this id, as when Enter is pressed while it has the focus.
    fn activate(&mut self, id: usize, context: &mut Context);

    /// The items that switch scanning highlights in turn, for a player who selects with an
    /// accessibility switch. Any move must take at most two selections.
    fn choices(&self) -> Vec<Focusable> {
        self.focusables()
    }

    fn choose(&mut self, id: usize, context: &mut Context) {
        self.activate(id, context);
    }

    /// The spoken name of an item from `focusables` or `choices`.
    fn name_of(&self, id: usize, context: &Context) -> String;

    /// A spoken description of the whole game or, if `around` is an item's id, of the part near it.
    fn read_out(&self, around: Option<usize>, context: &Context) -> String;
}

pub trait Drawn {
    /// The controls and their labels, for drawing and hit-testing alike.
    fn page(&self, context: &Context) -> Page;

    /// The game's More menu. It should end with `common`, the shell's own entries for switching
    /// games, opening the settings and leaving.
    fn more_menu<'a>(&'a self, _common: Vec<Control>, _context: &'a Context) -> Option<Menu<'a>> {
        None
    }

    /// The contents of a `Sheet::Game`. Returns `None` if the menu is not one of this game's.
    fn menu<'a>(&'a self, _menu: &Payload, _context: &'a Context) -> Option<Menu<'a>> {
        None
    }

    /// Where a notice may be shown.
    fn notice_area(&self, context: &Context) -> NoticeArea;

    /// Draws what lies beneath the controls.
    fn draw(&mut self, painter: &mut Painter, context: &Context);

    /// Draws anything that goes on top of the controls. Like the controls, it is not redrawn during
    /// a drag.
    fn draw_on_controls(&self, _painter: &mut Painter, _context: &Context) {}

    /// Draws the topmost layer, above the controls: pieces or cards that are being dragged or
    /// animated.
    fn draw_above(&mut self, painter: &mut Painter, context: &Context);

    /// A small picture of the game as it lies, for its tile on the home screen.
    fn cover(&self, _context: &Context) -> Option<Cover> {
        None
    }

    /// The game's part of what `--describe` writes.
    fn describe(&self, context: &Context) -> Value;
}

/// A piece or card that the keyboard's focus can rest on.
#[derive(Clone, Copy, Debug)]
pub struct Focusable {
    pub id: usize,
    pub rect: Rect,
    /// The area used to decide which items are in line with this one, when an arrow key moves the
    /// focus. For a Spider card it is the card's whole column.
    pub extent: Rect,
}

impl Focusable {
    pub fn new(id: usize, rect: Rect) -> Focusable {
        Focusable { id, rect, extent: rect }
    }
}

/// What a pointer event has done, as far as the shell needs to know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clicked {
    No,
    /// The event made a move, which the second press of a double click could repeat by mistake.
    Yes,
    /// In gentle play, the press hit nothing that responds to presses.
    Stray,
}
