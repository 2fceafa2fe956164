//! All that is drawn of a game.

use crate::geometry::Point;
use crate::screens::context::Context;
use crate::screens::spider::hand::Hand;
use crate::screens::spider::hint::Hint;
use crate::screens::spider::pick::Pick;
use crate::screens::spider::session::Session;
use crate::screens::spider::tableau::{Lifted, Tableau};
use crate::spider::Move;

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
    /// Cards that stir to be noticed, and how far they are from their places.
    pub stirring: Option<(Pick, Point)>,
}

impl Scene<'_> {
    /// The cards of this column that a hint is showing, and their move.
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
