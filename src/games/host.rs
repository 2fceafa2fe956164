//! What keeps a game between one visit to its screen and the next.

use std::any::Any;

use super::command::Request;
use super::screen::GameScreen;
use crate::protocol::Answer;
use crate::store::SaveId;
use crate::ui::Context;

/// Each game has one host for as long as the program runs. The host owns the game's screen once
/// the game has been started, and decides whether to carry on with a save or to start afresh.
pub trait Host: Any {
    fn screen(&self) -> Option<&dyn GameScreen>;

    fn screen_mut(&mut self) -> Option<&mut dyn GameScreen>;

    /// Makes sure that there is a screen to go to. Returns false if a picture must be opened first.
    fn start(&mut self, context: &mut Context) -> bool;

    /// Starts the game with which the program opens. With no request, that is the default game.
    fn launch(&mut self, _request: Option<Box<dyn Request>>, _context: &mut Context) {}

    /// Whether this is a save that the host has offered to the player, and can `resume`.
    fn offers(&self, _save: SaveId) -> bool {
        false
    }

    fn resume(&mut self, _save: SaveId, _context: &mut Context) {}

    /// Whether `start` would carry on with a game that has been begun.
    fn is_under_way(&self, context: &Context) -> bool;

    /// Whether it holds any game that `clear` would put away.
    fn has_games(&self) -> bool;

    /// Called when gentle play has been turned on or off.
    fn switch_gentle(&mut self);

    /// Forgets its screens and its list of saves. Nothing is deleted from disk.
    fn clear(&mut self);

    /// Starts a job that reads its list of saves again.
    fn reload(&mut self, _context: &mut Context) {}

    /// Takes the answer to a job if it is this game's, and otherwise hands it back.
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

/// Whether the player should go back to this screen and not to a new game. A gentle game that is
/// finished has no button for the next one, so it is replaced.
pub fn can_go_back_to(screen: Option<&dyn GameScreen>, context: &Context) -> bool {
    screen.is_some_and(|screen| screen.is_under_way() || !context.settings().gentle)
}
