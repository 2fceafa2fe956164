//! Navigation when the player changes: leaving one player's screens, and the first of the next one's.

use super::Navigator;
use super::screen::Screen;
use crate::kiosk::AppContext;
use crate::kiosk::staff::Staff;
use crate::library::PersonEdit;
use crate::protocol::{Effect, Lookup, Switch, Then};

impl Navigator {
    /// Saves the games, and asks for the change.
    pub fn switch_player(&mut self, switch: Switch, context: &mut AppContext) {
        self.go_to(Screen::Home, context);
        context.switch_player(switch);
    }

    /// Returns to the public screen because the person has gone away. Their game opens when they return.
    pub(super) fn end_persons_visit(&mut self, context: &mut AppContext) {
        let playing =
            self.playing().filter(|_| self.game().is_some_and(|game| game.is_under_way()));
        let game = playing.map(|game| game.definition().name.to_owned());
        context.request(Effect::Lookup(Lookup::EditPerson(PersonEdit::PausedIn(game))));
        self.switch_player(Switch::to_house(Then::Attract), context);
    }

    /// While a person is being arranged, only the staff screen may show. However it was left, the
    /// person's home screen must not appear, since whoever is at the screen now may be a visitor.
    pub fn guard_arranging(&mut self, context: &mut AppContext) {
        if context.seat.arranging.is_some() && self.staff().is_none() {
            context.switch_player(Switch::to_house(Then::Play));
        }
    }

    pub(super) fn arrive(&mut self, then: Then, context: &mut AppContext) {
        let staff = match then {
            Then::Play => return self.go_home(context),
            Then::Attract => return self.end_visit(context),
            Then::Arrange { import, .. } if !import.is_empty() => Staff::importing(import, context),
            Then::Staff | Then::Arrange { .. } => Staff::new(context),
            Then::People { .. } => Staff::at_people(context),
        };
        self.open_staff(staff, context);
    }
}
