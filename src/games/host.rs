//! The `Host` trait. A host keeps a game's state while the player is on other screens.

use std::any::Any;

use super::command::Request;
use super::screen::GameScreen;
use crate::protocol::Answer;
use crate::store::SaveId;
use crate::ui::widgets::Cover;
use crate::ui::{Context, Payload};

/// A second way to start a game, which has a button under the game's tile on the home screen.
pub struct QuickStart {
    /// The button's name in `--describe`.
    pub name: String,
    pub label: String,
    pub icon: &'static str,
    /// The game's own action, which is carried out once its screen is showing.
    pub action: Payload,
}

/// The kind of play that a saved game needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    /// The game can be resumed in the present kind of play, whether that is gentle or ordinary.
    Present,
    /// Gentle play must be turned off first.
    Ordinary,
}

/// Each game has one host for as long as the program runs. The host owns the game's screen once
/// the game has been started, and decides whether to carry on with a save or to start afresh.
pub trait Host: Any {
    fn screen(&self) -> Option<&dyn GameScreen>;

    fn screen_mut(&mut self) -> Option<&mut dyn GameScreen>;

    /// Creates the game's screen if necessary. Returns false if a picture must be opened first.
    fn start(&mut self, context: &mut Context) -> bool;

    /// Starts the game when the program opens with it. `request` is what the command line asked
    /// for, and `None` means the defaults.
    fn launch(&mut self, _request: Option<Box<dyn Request>>, _context: &mut Context) {}

    /// How this save is played, if the host has offered it to the player and can `resume` it.
    fn offers(&self, _save: SaveId) -> Option<Play> {
        None
    }

    fn resume(&mut self, _save: SaveId, _context: &mut Context) {}

    /// Whether `start` would carry on with a game that has been begun.
    fn is_under_way(&self, context: &Context) -> bool;

    /// A small picture of the game that `start` would carry on with.
    fn cover(&self, _context: &Context) -> Option<Cover> {
        None
    }

    fn quick_start(&self, _context: &Context) -> Option<QuickStart> {
        None
    }

    /// Whether the host has a game open, which `clear` would discard.
    fn has_games(&self) -> bool;

    /// Called when gentle play has been turned on or off.
    fn switch_gentle(&mut self);

    /// Drops the host's screens and its list of saves. Nothing is deleted from disk.
    fn clear(&mut self);

    /// Starts a background job that re-reads the game's list of saves.
    fn reload(&mut self, _context: &mut Context) {}

    /// Offers the host a background job's result. Returns `None` if this game has used it, or else
    /// returns the result unchanged.
    fn receive(
        &mut self,
        answer: Box<dyn Answer>,
        context: &mut Context,
    ) -> Option<Box<dyn Answer>> {
        match self.screen_mut() {
            Some(screen) => screen.receive(answer, context),
            None => Some(answer),
        }
    }
}

/// Whether the player should return to `screen` instead of getting a new game. In gentle play only
/// a game under way is kept, because a finished one has no button that deals another.
pub fn can_go_back_to(screen: Option<&dyn GameScreen>, context: &Context) -> bool {
    screen.is_some_and(|screen| screen.is_under_way() || !context.settings().gentle)
}
