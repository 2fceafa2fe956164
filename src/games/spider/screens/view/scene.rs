//! A borrowed view of all the state that is needed to draw a game.

use crate::games::spider::rules::Move;
use crate::games::spider::screens::hand::Hand;
use crate::games::spider::screens::hint::Hint;
use crate::games::spider::screens::pick::Pick;
use crate::games::spider::screens::session::Session;
use crate::games::spider::screens::tableau::{Lifted, Tableau};
use crate::geometry::Point;
use crate::ui::Context;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub session: &'a Session,
    pub tableau: &'a Tableau,
    pub hand: Option<Hand>,
    pub hint: Option<&'a Hint>,
    /// In a review, the move that the player made here.
    pub mistake: Option<Move>,
    pub shows_keys: bool,
    pub pick: Option<Pick>,
    /// Cards that sway to attract attention in gentle play, and their offset in this frame.
    pub stirring: Option<(Pick, Point)>,
}

impl Scene<'_> {
    /// If the current hint moves cards from this column, returns those cards and the move.
    pub fn hinted_move(self, column: usize) -> Option<(Pick, Move)> {
        match self.hint?.step() {
            step @ Move::Shift { from, cards, .. } if from == column => {
                Some((Pick { column, cards }, step))
            }
            _ => None,
        }
    }

    pub fn lifted(self, context: &Context) -> Lifted {
        let stirring = || self.stirring.map(|(pick, shift)| self.tableau.lift(pick, shift));
        self.hand
            .map(|hand| hand.lifted(self.tableau, context))
            .or_else(stirring)
            .unwrap_or_default()
    }
}
