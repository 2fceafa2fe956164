//! What is known of the present player's turn at the screen, from one change of player to the next.

use rand::RngExt;

use crate::scene::Millis;
use crate::settings::Settings;
use crate::store::LoggedVisit;
use crate::ui::Context;

/// A visit is recorded this often while it goes on, so that a power cut loses little of it.
const LOG_INTERVAL: Millis = 60_000;

#[derive(Default)]
pub struct Seat {
    /// The person's settings as they are saved. `None` for the default player.
    pub saved_settings: Option<Settings>,
    pub arranging: Option<Arranging>,
    /// A change of player has been asked for, so this player's screens take no more input.
    pub is_leaving: bool,
    /// The visit as it was last recorded, and when it began.
    visit: Option<(LoggedVisit, Millis)>,
}

/// Who is arranging a person's photos and settings. Nobody is playing meanwhile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arranging {
    /// Staff, or a desktop's owner, who came from the list of people.
    Staff,
    /// The person, on a desktop.
    Themselves,
}

impl Seat {
    pub fn new(saved_settings: Option<Settings>, arranging: Option<Arranging>) -> Seat {
        Seat { saved_settings, arranging, ..Seat::default() }
    }

    /// Records how long the person has played, if staff have asked for that. A visit lasts until the
    /// person's last input. Unless it `is_over`, it is recorded only now and then.
    pub fn log_visit(&mut self, is_over: bool, context: &mut Context) {
        if !context.settings().log_visits
            || self.saved_settings.is_none()
            || self.arranging.is_some()
        {
            return;
        }
        let (visit, since) = self.visit.get_or_insert_with(|| {
            let (id, began) = (context.random.random(), context.clock().stamp());
            (LoggedVisit { id, began, seconds: 0 }, context.now)
        });
        let played = context.last_input.saturating_sub(*since);
        if played >= 1000 * visit.seconds + if is_over { 1000 } else { LOG_INTERVAL } {
            visit.seconds = played / 1000;
            context.save(visit.clone());
        }
    }
}
