//! All that is drawn of a game.

use crate::geometry::Point;
use crate::screens::context::Context;
use crate::screens::spider::advisor::Hint;
use crate::screens::spider::hand::Hand;
use crate::screens::spider::pick::Pick;
use crate::screens::spider::session::Session;
use crate::screens::spider::tableau::{Lifted, Tableau};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub session: &'a Session,
    pub tableau: &'a Tableau,
    pub hand: Option<Hand>,
    pub hint: Option<Hint>,
    pub pick: Option<Pick>,
    /// Cards that stir to be noticed, and how far they are from their places.
    pub stirring: Option<(Pick, Point)>,
}

impl Scene<'_> {
    pub fn lifted(self, context: &Context) -> Lifted {
        let stirring = || self.stirring.map(|(pick, shift)| self.tableau.lift(pick, shift));
        self.hand
            .map(|hand| hand.lifted(self.tableau, context))
            .or_else(stirring)
            .unwrap_or_default()
    }
}
