//! The prompts and the final celebration of gentle play (the simplified mode), shared by all games.

use serde_json::Value;

use super::cheer;
use super::controls::Strip;
use super::help::{Prompter, Suggestion, describe_pointing};
use crate::geometry::{Point, Rect};
use crate::scene::Millis;
use crate::ui::widgets::{Control, Painter};
use crate::ui::{Action, Context};

/// Where and when a finished game is celebrated.
#[derive(Clone, Copy)]
pub struct Finale {
    pub start: Millis,
    /// The area of the finished picture or card table. Stars burst at its corners.
    pub made: Rect,
    /// The centre of the button that goes on to the next game.
    pub next_button: Point,
}

/// Gives a game the prompts and the final celebration of gentle play (the simplified mode). The
/// game implements the six required methods. The shell calls the provided methods, except for
/// `controls`, which the game calls to build its page.
pub trait GentleGame {
    fn prompter(&self) -> &Prompter;

    fn prompter_mut(&mut self) -> &mut Prompter;

    /// The move that the prompts suggest to the player.
    fn suggestion(&self, context: &Context) -> Option<Suggestion>;

    /// The suggested move as a sentence, for speech.
    fn suggestion_in_words(&self, context: &Context) -> Option<String>;

    fn play_suggestion(&mut self, context: &mut Context);

    /// Returns `None` until the game is finished.
    fn finale(&self, context: &Context) -> Option<Finale>;

    /// The action that abandons this game and starts a new one. Short games have none.
    fn new_game(&self) -> Option<Action> {
        None
    }

    /// Handles the Hint button. The first press shows an animated hand tapping the suggested move.
    /// A press while the hand is showing makes that move for the player.
    fn ask_for_help(&mut self, context: &mut Context) {
        let Some(words) = self.suggestion_in_words(context) else { return };
        if self.prompter_mut().ask(context.now) {
            self.play_suggestion(context);
        } else {
            context.narrate(words);
        }
    }

    /// Advances to the next, stronger prompt when it is due, and speaks the suggested move when the
    /// pointing hand appears. Call it while the player is looking at the game.
    fn grow_help(&mut self, context: &mut Context) {
        if self.finale(context).is_none()
            && self.prompter_mut().tick(context)
            && let Some(words) = self.suggestion_in_words(context)
        {
            context.narrate(words);
        }
    }

    /// The time before which a kiosk must not reset, because help or the celebration is showing.
    fn helps_until(&self, context: &Context) -> Option<Millis> {
        let celebrates_until = self.finale(context).map(|finale| finale.start + cheer::CELEBRATION);
        celebrates_until.or(self.prompter().lasts_until())
    }

    /// Returns `None` until a few seconds after the game is finished.
    fn next_button(&self, context: &Context) -> Option<Control> {
        let Finale { start, next_button, .. } = self.finale(context)?;
        cheer::next_button(next_button, start, context)
    }

    /// The controls for the game's page: the Leave and Hint buttons during play, or the "next game"
    /// button once the game is finished.
    fn controls(&self, strip: Strip, context: &Context) -> Vec<Control> {
        match self.finale(context) {
            Some(_) => Vec::from_iter(self.next_button(context)),
            None => strip.game_controls(context),
        }
    }

    /// Draws the celebration if the game is finished. Otherwise draws the hand that points out the
    /// suggested move, if that prompt is due and `may_show_hand` is true.
    fn draw_help(&self, painter: &mut Painter, may_show_hand: bool, context: &Context) {
        if let Some(Finale { start, made, .. }) = self.finale(context) {
            cheer::draw_celebration(painter, made, self.next_button(context), start, context);
        } else if let Some(suggestion) = self.suggestion(context).filter(|_| may_show_hand) {
            self.prompter().draw_hand(painter, suggestion, context);
        }
    }

    /// The current prompt as JSON, for the `prompt` field in the output of `--describe`.
    fn describe_prompt(&self, context: &Context) -> Value {
        match self.next_button(context) {
            Some(button) => describe_pointing(button.rect, context),
            None => self.prompter().describe(self.suggestion(context), context),
        }
    }
}
