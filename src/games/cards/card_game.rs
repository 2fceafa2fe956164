//! What a game supplies to the shared card table.

use super::jobs::Advised;
use super::lesson::Lesson;
use super::notation::Notated;
use super::rules::{Board, Card, Game, Grade, Move, Prefer};
use super::saves::Stored;
use crate::scene::Millis;
use crate::settings::Settings;
use crate::words::Words;

/// A picture for How to play.
pub struct Figure {
    pub board: Board,
    pub arrow: Move,
    /// The message id of the text under it.
    pub text: &'static str,
}

/// What the card table's screens need to know about a game. The game's rules (`Position`), saved
/// formats (`Stored`), solver and coach (`Advised`) and JSON (`Notated`) are traits of their own.
pub trait CardGame: Stored + Advised + Notated {
    /// What a variant's number counts. It is the message id of a variant's name, and begins the
    /// name of the button that chooses one. `how-many-` goes before it for the heading.
    const VARIANT: &str;
    /// Whether a player's first game begins by asking which variant to play.
    const ASKS_VARIANT: bool;
    /// In ordinary play, a press on the stock this soon after the last is taken for half of a double
    /// click.
    const DOUBLE_DEAL: Millis;
    const LESSONS: &[Lesson<Self>];

    /// The variant and the grade of a new game.
    fn choice(settings: &Settings) -> (Self::Variant, Option<Grade>);

    fn choice_mut(settings: &mut Settings) -> (&mut Self::Variant, &mut Option<Grade>);

    fn preference(_settings: &Settings) -> Prefer {
        Prefer::Leftmost
    }

    fn is_relaxed(_settings: &Settings) -> bool {
        false
    }

    /// Tells the player why a move was refused. `None` for a move that no player can have meant.
    fn refusal_in_words(refusal: Self::Refusal, words: &Words) -> Option<String>;

    /// Whether the cause of a refusal is that a column is empty.
    fn blames_gaps(_refusal: Self::Refusal) -> bool {
        false
    }

    fn how_to_play() -> Vec<Figure>;

    /// A few cards that stand for a variant.
    fn emblem(variant: Self::Variant) -> Vec<Card>;

    /// Deals a game for gentle play: the one with this number, or else one that `luck` picks.
    fn gentle_game(variant: Self::Variant, number: Option<u32>, luck: u64) -> Game<Self>;

    /// The piles and the moves that gentle play offers.
    fn gentle_board(&self) -> Board {
        self.board()
    }

    /// A move that is sure to lead to a win in gentle play, if one is known without a search.
    fn sure_move(&self) -> Option<Move> {
        None
    }
}
