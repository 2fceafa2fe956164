//! The screens' [`Context`], with the powers that only the shell and the staff screen may have.

use std::ops::{Deref, DerefMut};

use super::clock_shift;
use super::phone_link::PhoneLink;
use super::setup::KioskSetup;
use crate::protocol::Effect;
use crate::scene::Millis;
use crate::settings::Settings;
use crate::store::{SettingsChange, Write};
use crate::ui::Context;
use crate::ui::wall_clock::{MINUTE, WEEK, WallClock};

/// It dereferences to the `Context`, which is all that a game is handed.
pub struct AppContext {
    context: Context,
    /// The settings that each of a kiosk's visitors starts with. Only these hold the staff code.
    pub visitor_defaults: Settings,
    pub setup: KioskSetup,
    pub phone: PhoneLink,
    /// The seconds without input after which the attract screen shows. `None` is never.
    pub idle: Option<u64>,
    /// Whether a speech synthesiser is installed.
    pub can_speak: bool,
    /// When the window could first be seen.
    pub opened_at: Millis,
    effects: Vec<Effect>,
}

impl Deref for AppContext {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl DerefMut for AppContext {
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.context
    }
}

impl AppContext {
    pub fn new(context: Context, visitor_defaults: Settings, setup: KioskSetup) -> AppContext {
        let (phone, idle, can_speak, opened_at, effects) = Default::default();
        AppContext { context, visitor_defaults, setup, phone, idle, can_speak, opened_at, effects }
    }

    /// Asks for any effect at all. It is carried out after those that a game has asked for so far.
    pub fn request(&mut self, effect: Effect) {
        self.effects.extend(self.context.take_screen_effects());
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.extend(self.context.take_screen_effects());
        std::mem::take(&mut self.effects)
    }

    /// Makes a staff change, which is saved and applies to every visitor. The person who makes it
    /// keeps the aids that they are using, unless the change is to speech.
    pub fn change_visitor_defaults(&mut self, mut after: Settings) {
        clock_shift::note_change(&self.visitor_defaults, &mut after, self.clock());
        let before = std::mem::replace(&mut self.visitor_defaults, after.clone());
        if before.kiosk.idle != after.kiosk.idle {
            self.idle = Some(after.kiosk.idle);
        }
        if before.kiosk.turns != after.kiosk.turns {
            self.turns = after.kiosk.turns;
        }
        let mut aids = self.settings().aids;
        if before.aids.speak != after.aids.speak {
            aids.speak = after.aids.speak;
        }
        self.change_settings(|settings| *settings = Settings { aids, ..after.clone() });
        self.save_staff_change(before, after);
    }

    fn save_staff_change(&mut self, before: Settings, after: Settings) {
        let change = Box::new(SettingsChange { before, after });
        self.request(Effect::Write(Write::StaffSettings(change)));
    }

    /// Takes a reading of the wall clock. If that shows that the clock has been set, the staff's
    /// correction of it may end.
    pub fn follow_clock(&mut self, clock: WallClock, now: Millis) {
        let earlier = self.set_clock(clock, now);
        if self.policy().has_staff()
            && clock_shift::is_outdated(&self.visitor_defaults, earlier, clock)
        {
            let before = self.visitor_defaults.clone();
            self.visitor_defaults.kiosk.clock_shift = 0;
            self.change_settings(|settings| settings.kiosk.clock_shift = 0);
            self.save_staff_change(before, self.visitor_defaults.clone());
        }
    }

    /// The minutes since Monday began, with the staff's correction. It schedules a wake-up for the
    /// next minute, since the clock may be set meanwhile.
    pub fn minute_of_week(&self) -> u32 {
        let time = self.clock().since_monday();
        self.wake_at(self.now + MINUTE - time % MINUTE);
        ((time / MINUTE + self.visitor_defaults.kiosk.clock_shift) % (WEEK / MINUTE)) as u32
    }

    /// Whether it is within the opening hours.
    pub fn is_open(&self) -> bool {
        let hours = &self.visitor_defaults.kiosk.hours;
        hours.is_empty() || hours.iter().any(|opening| opening.includes(self.minute_of_week()))
    }

    /// Whether gentle play is on, and staff have said that visitors cannot turn it off.
    pub fn is_gentle_locked(&self) -> bool {
        let defaults = &self.visitor_defaults;
        self.policy().has_staff()
            && self.settings().gentle
            && defaults.gentle
            && defaults.kiosk.lock_gentle
    }

    // These two only forward, so that a caller may use the context in making the text. The borrow
    // checker does not allow that through `DerefMut`.

    pub fn notify(&mut self, text: String) {
        self.context.notify(text);
    }

    pub fn warn(&mut self, text: String) {
        self.context.warn(text);
    }
}
