//! Finds what gentle play should suggest. It follows a win that the solver has found, and if the
//! player has left every such line, it leads back to the last position that could be won.

use crate::games::cards::CardGame;
use crate::games::cards::jobs::{Solved, Thought};
use crate::games::cards::rules::{Game, Move};
use crate::games::cards::screens::knowledge::{Knowledge, LastWinnable};
use crate::scene::Millis;
use crate::ui::Context;

/// How long the solver may think about one position.
const SEARCH_TIME: Millis = 4000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Play(Move),
    /// Undo until this many moves are left.
    GoBack(usize),
    /// The game never could be won, and no useful move is left.
    DealAgain,
}

#[derive(Default)]
pub struct Guide {
    knowledge: Knowledge,
    /// `None` once the game is won, or if the solver is thinking and the coach has no plan.
    way: Option<Way>,
}

impl Guide {
    pub fn way(&self) -> Option<Way> {
        self.way
    }

    pub fn learn<T: CardGame>(&mut self, Solved { table, relaxed, verdict }: Solved<T>) {
        self.knowledge.learn(*table, relaxed, verdict);
    }

    /// Works out the way from the game's position, or starts the search that will.
    pub fn consult<T: CardGame>(&mut self, game: &Game<T>, context: &mut Context) {
        let table = game.table();
        let known = table.sure_move().or_else(|| table.board().finishing_move());
        self.way = known.or_else(|| self.knowledge.winning_move(table)).map(Way::Play);
        if self.way.is_some() || table.is_won() {
            return self.rest(context);
        }
        // Only Patience gets here, and its coach is quick enough for the main thread. The short game
        // of Spider always has a sure move.
        let plans = table.plans(false, Thought::Full, &|| false);
        let coached = plans.first().map(|plan| Way::Play(plan[0]));
        self.way = match self.knowledge.last_winnable(game) {
            // The coach stands in until the solver has answered.
            LastWinnable::Needs(table) => {
                self.knowledge.search(&*table, false, SEARCH_TIME, context);
                coached
            }
            LastWinnable::After { moves } => Some(Way::GoBack(moves)),
            // Only a deal that was asked for by number, or from a file, can be like this.
            LastWinnable::Never => coached.or(Some(Way::DealAgain)),
        };
    }

    pub fn rest(&mut self, context: &mut Context) {
        self.knowledge.stop_search(context);
    }

    /// Forgets a search whose answer will never come.
    pub fn give_up_search(&mut self) {
        self.knowledge.forget_search();
    }
}
