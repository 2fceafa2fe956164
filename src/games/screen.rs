//! What the shell asks of a game's screen. The work is divided among four traits: the screen's life
//! ([`GameScreen`]), its input ([`TakesInput`]), the aids ([`Accessible`]) and drawing ([`Drawn`]).

use serde_json::Value;

use super::gentle::GentleGame;
use crate::geometry::{Point, Rect};
use crate::protocol::Answer;
use crate::scene::{Key, Millis, Pointer};
use crate::store::SaveId;
use crate::ui::typing::Typing;
use crate::ui::widgets::{Control, Menu, NoticeArea, Page, Painter};
use crate::ui::{Action, Context, Payload};

/// Two presses within this time are a double click.
pub const DOUBLE_CLICK: Millis = 500;
/// After a game has stopped playing itself, a kiosk waits this long before it may reset.
pub const AFTER_PLAYING_ITSELF: Millis = 5000;

pub trait GameScreen: TakesInput + Accessible + Drawn {
    fn save_id(&self) -> SaveId;

    /// Whether the game has been begun and not finished.
    fn is_under_way(&self) -> bool;

    /// Tells the screen whether the player is looking at it. The game's clock runs only then.
    fn set_active(&mut self, active: bool, context: &mut Context);

    /// Lays the screen out again, after a change to the window or the settings.
    fn rearrange(&mut self, context: &mut Context);

    /// Moves on whatever runs by itself. It is called after each input and each wake-up.
    fn tick(&mut self, _context: &mut Context) {}

    /// Takes the answer to a job if it is this game's, and otherwise hands it back.
    fn receive(
        &mut self,
        answer: Box<dyn Answer>,
        _context: &mut Context,
    ) -> Option<Box<dyn Answer>> {
        Some(answer)
    }

    /// Stops waiting for answers, because a worker has panicked and one of them will never come.
    fn give_up_jobs(&mut self, _context: &mut Context) {}

    /// Stops the game playing itself, and returns whether it was doing so.
    fn interrupt(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// The time before which a kiosk must not reset, because the game is playing itself.
    fn busy_until(&self, _context: &Context) -> Option<Millis> {
        None
    }

    /// Returns the screen itself if it is in gentle play. The shell then runs the growing help.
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

    /// Gets every press that no control took, and that pointer's moves and release. A press that
    /// `is_double` is the second half of a double click.
    fn pointer(&mut self, pointer: Pointer, is_double: bool, context: &mut Context) -> Clicked;

    fn wheel(&mut self, _at: Point, _steps: f32, _context: &mut Context) {}

    /// Sees a key before the shell does. Returns true if it has used the key.
    fn key(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
    }

    /// The action that a key stands for, if the shell has no use for that key.
    fn shortcut(&self, _key: Key) -> Option<Action> {
        None
    }

    /// Whether a key that has both a sign and a digit, as on a French keyboard, means the digit.
    fn prefers_digits(&self) -> bool {
        false
    }

    /// The text that the game is asking for. While there is one, keys type and are not shortcuts.
    fn typing(&self) -> Option<&Typing> {
        None
    }

    /// Whether pieces or cards are being dragged, and no control can change meanwhile. The shell
    /// then reuses its drawing of the controls.
    fn is_holding(&self) -> bool {
        false
    }

    /// Whether the arrow keys are carrying a piece, so that they do not move the focus.
    fn is_carrying(&self) -> bool {
        false
    }
}

/// What the keyboard's focus, a switch's scan and speech need. None of them knows any one game.
pub trait Accessible {
    /// The things on the table that the focus can move among.
    fn focusables(&self) -> Vec<Focusable>;

    /// Scrolls a focusable into view.
    fn reveal(&mut self, _id: usize) {}

    /// Does what Enter does to a focusable.
    fn activate(&mut self, id: usize, context: &mut Context);

    /// What a switch's scan offers now. One or two choices must make a whole move.
    fn choices(&self) -> Vec<Focusable> {
        self.focusables()
    }

    fn choose(&mut self, id: usize, context: &mut Context) {
        self.activate(id, context);
    }

    /// What speech calls a focusable or a choice.
    fn name_of(&self, id: usize, context: &Context) -> String;

    /// The whole game in words, or with `around` the part that is near one focusable.
    fn read_out(&self, around: Option<usize>, context: &Context) -> String;
}

pub trait Drawn {
    /// The controls and their labels, for drawing and hit-testing alike.
    fn page(&self, context: &Context) -> Page;

    /// The game's More menu. It should end with `common`, which the shell has made: the other games,
    /// the settings and the way out.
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

    /// Draws what lies on the controls. Like the controls, it is not drawn again during a drag.
    fn draw_on_controls(&self, _painter: &mut Painter, _context: &Context) {}

    /// Draws what is held or in flight, above the controls.
    fn draw_above(&mut self, painter: &mut Painter, context: &Context);

    /// The game's part of what `--describe` writes.
    fn describe(&self, context: &Context) -> Value;
}

/// A piece or card that the keyboard's focus can rest on.
#[derive(Clone, Copy, Debug)]
pub struct Focusable {
    pub id: usize,
    pub rect: Rect,
    /// The area that counts when an arrow key looks for things in line with this one. For a card
    /// of Spider it is the whole column.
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
    /// It has made a move that the second half of a double click could make again by mistake.
    Yes,
    /// In gentle play, it was a press on nothing that takes one.
    Stray,
}
