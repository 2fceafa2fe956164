//! Tells a run of quick taps on one pile from a double click.
//!
//! The second of two quick taps is ignored, since it may be half of a double click. If a third
//! follows in the same rhythm, the player was playing quickly, so the second is played after all,
//! and so is each later one.

use super::tableau::Tableau;
use crate::games::cards::rules::{Pick, Pile};
use crate::games::screen::DOUBLE_CLICK;
use crate::geometry::Point;
use crate::scene::Millis;

/// Nobody plays two cards on purpose with less time than this between the presses.
const QUICKEST_PLAY: Millis = 200;

#[derive(Default)]
pub struct Taps {
    last: Option<Tap>,
}

#[derive(Clone, Copy)]
struct Tap {
    pile: Pile,
    pressed: Millis,
    outcome: Outcome,
}

#[derive(Clone, Copy)]
enum Outcome {
    Played,
    /// The tap was ignored. It came here, this long after the one before.
    Ignored {
        at: Point,
        after: Millis,
    },
    PlayedInRhythm,
}

impl Taps {
    /// The cards that a press takes. A column gets shorter under a finger that keeps tapping it, so
    /// in a run of taps the felt below its end stands for its last card.
    pub fn pick_at(&self, at: Point, tableau: &Tableau, now: Millis) -> Option<Pick> {
        let board = tableau.board();
        let below = tableau
            .pile_at(at)
            .filter(|&it| self.pile_in_rhythm(now) == Some(it) && board.last(it).is_some());
        let on_card = tableau.card_at(at).map(|card| board.pick_from(card.pile, card.index));
        on_card.or(below.map(|pile| Pick { pile, cards: 1 }))
    }

    /// The pile that the player is tapping quickly, if a press now would carry that on.
    fn pile_in_rhythm(&self, now: Millis) -> Option<Pile> {
        let is_on =
            |tap: &Tap| now < tap.pressed + DOUBLE_CLICK && !matches!(tap.outcome, Outcome::Played);
        self.last.filter(is_on).map(|tap| tap.pile)
    }

    /// Records a tap on `pile`, and returns the points of the taps to play now: none, this one, or
    /// the one before and then this one. `is_double` says that it came soon after one that played.
    pub fn add(
        &mut self,
        pile: Pile,
        (at, pressed): (Point, Millis),
        is_double: bool,
    ) -> Vec<Point> {
        let last = self.last.filter(|last| last.pile == pile);
        let pause = last.map_or(0, |last| pressed.saturating_sub(last.pressed));
        let is_playable = (QUICKEST_PLAY..DOUBLE_CLICK).contains(&pause);
        let (outcome, points) = match last.map(|last| last.outcome).filter(|_| is_playable) {
            Some(Outcome::PlayedInRhythm) => (Outcome::PlayedInRhythm, vec![at]),
            Some(Outcome::Ignored { at: earlier, after })
                if after >= QUICKEST_PLAY && 2 * pause <= 3 * after =>
            {
                (Outcome::PlayedInRhythm, vec![earlier, at])
            }
            _ if is_double => (Outcome::Ignored { at, after: pause }, Vec::new()),
            _ => (Outcome::Played, vec![at]),
        };
        self.last = Some(Tap { pile, pressed, outcome });
        points
    }
}
