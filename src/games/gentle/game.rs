//! Gentle play's growing help and its ending, for any game.

use serde_json::Value;

use super::cheer;
use super::controls::Strip;
use super::help::{Prompter, Suggestion, describe_pointing};
use crate::geometry::{Point, Rect};
use crate::scene::Millis;
use crate::ui::Context;
use crate::ui::widgets::{Control, Painter};

/// Where and when a finished game is celebrated.
#[derive(Clone, Copy)]
pub struct Finale {
    pub start: Millis,
    /// What the player has made. Stars burst at its corners.
    pub made: Rect,
    /// The centre of the button that goes on to the next game.
    pub next_button: Point,
}

/// A game supplies the first six methods. The shell calls the rest, except for `controls`.
pub trait GentleGame {
    fn prompter(&self) -> &Prompter;

    fn prompter_mut(&mut self) -> &mut Prompter;

    /// The move that the help shows.
    fn suggestion(&self, context: &Context) -> Option<Suggestion>;

    /// The same move as a sentence, for speech.
    fn suggestion_in_words(&self, context: &Context) -> Option<String>;

    fn play_suggestion(&mut self, context: &mut Context);

    /// Returns `None` until the game is finished.
    fn finale(&self, context: &Context) -> Option<Finale>;

    /// The first request shows the move. A request while the hand is showing it makes the move.
    fn ask_for_help(&mut self, context: &mut Context) {
        let Some(words) = self.suggestion_in_words(context) else { return };
        if self.prompter_mut().ask(context.now) {
            self.play_suggestion(context);
        } else {
            context.narrate(words);
        }
    }

    /// Brings on the next prompt when it is due. Call it while the player is looking at the game.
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

    /// The controls for the game's page: the strip's two buttons, or at the end the next button.
    fn controls(&self, strip: Strip, context: &Context) -> Vec<Control> {
        match self.finale(context) {
            Some(_) => Vec::from_iter(self.next_button(context)),
            None => strip.game_controls(context),
        }
    }

    /// Draws the celebration, or else the hand if it is due and `may_show_hand`.
    fn draw_help(&self, painter: &mut Painter, may_show_hand: bool, context: &Context) {
        if let Some(Finale { start, made, .. }) = self.finale(context) {
            cheer::draw_celebration(painter, made, self.next_button(context), start, context);
        } else if let Some(suggestion) = self.suggestion(context).filter(|_| may_show_hand) {
            self.prompter().draw_hand(painter, suggestion, context);
        }
    }

    /// The value of `prompt` in `--describe`.
    fn describe_prompt(&self, context: &Context) -> Value {
        match self.next_button(context) {
            Some(button) => describe_pointing(button.rect, context),
            None => self.prompter().describe(self.suggestion(context), context),
        }
    }
}
