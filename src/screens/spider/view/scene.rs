//! All that is drawn of a game.

use crate::screens::context::Context;
use crate::screens::spider::advisor::Hint;
use crate::screens::spider::hand::Hand;
use crate::screens::spider::session::Session;
use crate::screens::spider::tableau::{Lifted, Tableau};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub session: &'a Session,
    pub tableau: &'a Tableau,
    pub hand: Option<Hand>,
    pub hint: Option<Hint>,
}

impl Scene<'_> {
    pub fn lifted(self, context: &Context) -> Lifted {
        self.hand.map(|hand| hand.lifted(self.tableau, context)).unwrap_or_default()
    }
}
