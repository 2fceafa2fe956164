//! The buttons of a jigsaw that people play together. They are in the four corners, so that each side
//! has one of each kind, and their signs look the same from every side.

use crate::games::gentle::round;
use crate::geometry::Rect;
use crate::scene::Millis;
use crate::ui::widgets::Control;
use crate::ui::{Action, Context};

/// Leaving takes two presses, because a written question would face only one way. A second press that
/// comes sooner than this is a double tap, and must not end everybody's game.
const SECOND_PRESS_EARLIEST: Millis = 700;
/// After this long, the first press is forgotten.
const SECOND_PRESS_LATEST: Millis = 5000;

/// The action of a first press on a button for leaving.
#[derive(Clone)]
pub struct AskToLeave;

#[derive(Default)]
pub struct Corners {
    asked_at: Option<Millis>,
}

impl Corners {
    pub fn ask_to_leave(&mut self, context: &Context) {
        if !self.is_asking(context) {
            self.asked_at = Some(context.now);
        }
    }

    fn is_asking(&self, context: &Context) -> bool {
        self.asked_at.is_some_and(|time| context.wait_until(time + SECOND_PRESS_LATEST))
    }

    /// `places` are the corners, clockwise.
    pub fn controls(&self, places: [Rect; 4], context: &Context) -> Vec<Control> {
        let is_asking = self.is_asking(context);
        let leaves = is_asking
            && self.asked_at.is_some_and(|time| context.now >= time + SECOND_PRESS_EARLIEST);
        let action = if leaves { Action::Home } else { Action::of_game(AskToLeave) };
        let leave = round("leave", "close", action, context).primary(is_asking);
        let hint = round("hint", "target", Action::AskForHelp, context).primary(!is_asking);
        in_corners([&leave, &hint, &leave, &hint], places)
    }
}

/// The buttons of a finished puzzle.
pub fn next_buttons(places: [Rect; 4], context: &Context) -> Vec<Control> {
    in_corners([&round("next", "close", Action::Home, context).primary(true); 4], places)
}

/// The second button of a kind has `-2` after its name, and so on.
fn in_corners(buttons: [&Control; 4], places: [Rect; 4]) -> Vec<Control> {
    let place = |(index, button): (usize, &&Control)| {
        let name = match buttons[..index].iter().filter(|other| other.name == button.name).count() {
            0 => button.name.clone(),
            earlier => format!("{}-{}", button.name, earlier + 1),
        };
        Control { name, ..(*button).clone().at(places[index]) }
    };
    buttons.iter().enumerate().map(place).collect()
}
