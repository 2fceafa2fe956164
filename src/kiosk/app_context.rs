//! Extends the screens' [`Context`] with the operations that only the shell and the staff screen
//! may use.

use std::ops::{Deref, DerefMut};

use super::clock_shift;
use super::phone_link::PhoneLink;
use super::seat::Seat;
use super::setup::KioskSetup;
use crate::library::Household;
use crate::protocol::{Effect, Platform, Switch};
use crate::scene::Millis;
use crate::settings::Settings;
use crate::store::{Person, SettingsChange, Write};
use crate::ui::Context;
use crate::ui::wall_clock::{MINUTE, WEEK, WallClock};

/// A `Context` plus the kiosk's state and privileged operations. It dereferences to the `Context`,
/// which is the only part that a game receives.
pub struct AppContext {
    context: Context,
    /// The settings that each of a kiosk's visitors starts with. Only these hold the staff code.
    pub visitor_defaults: Settings,
    pub setup: KioskSetup,
    pub household: Household,
    pub seat: Seat,
    pub phone: PhoneLink,
    /// The seconds without input after which the attract screen (the screensaver) shows. `None`
    /// means never.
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
        let (phone, idle, can_speak, opened_at, effects, household, seat) = Default::default();
        AppContext {
            context,
            visitor_defaults,
            setup,
            household,
            seat,
            phone,
            idle,
            can_speak,
            opened_at,
            effects,
        }
    }

    /// Queues an effect of any kind, including those that games cannot request. It runs after the
    /// effects already queued through the inner `Context`.
    pub fn request(&mut self, effect: Effect) {
        self.effects.extend(self.context.take_screen_effects());
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.extend(self.context.take_screen_effects());
        std::mem::take(&mut self.effects)
    }

    /// The person who is playing, or whose photos are being arranged.
    pub fn player(&self) -> Option<&Person> {
        self.household.player.as_ref()
    }

    /// The heading of the home screen, which is the person's name if there is one.
    pub fn title(&self) -> String {
        self.player().map_or_else(|| self.context.title(), |person| person.name.clone())
    }

    /// Whether added photos are Parlour's own files, which can be removed and may wait to be accepted.
    pub fn keeps_photos(&self) -> bool {
        self.policy().has_staff() || self.player().is_some()
    }

    /// The default player's settings, even while a person is playing.
    pub fn house_settings(&self) -> &Settings {
        if self.keeps_photos() { &self.visitor_defaults } else { self.settings() }
    }

    pub fn log_visit(&mut self, is_over: bool) {
        self.seat.log_visit(is_over, &mut self.context);
    }

    /// Asks for a change of player. The games must have been saved first.
    pub fn switch_player(&mut self, switch: Switch) {
        if !std::mem::replace(&mut self.seat.is_leaving, true) {
            self.log_visit(true);
            self.request(Effect::Platform(Platform::Switch(switch)));
        }
    }

    /// Saves a change that has been made to a person's settings while they are being arranged.
    pub fn change_personal_settings(&mut self, after: Settings) {
        if let Some(before) = self.seat.saved_settings.replace(after.clone()) {
            self.request(Effect::Write(Write::Settings(Box::new(SettingsChange {
                before,
                after,
            }))));
        }
    }

    /// Saves and applies a change that staff have made to the settings for every visitor. The
    /// accessibility aids in use now are kept, except that a change to speech applies at once.
    pub fn change_visitor_defaults(&mut self, mut after: Settings) {
        if !self.policy().has_staff() {
            return self.change_settings(|settings| *settings = after);
        }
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

    /// Records a new reading of the system clock. If the reading shows that the clock has been set,
    /// discards any temporary correction that staff made to the time.
    pub fn follow_clock(&mut self, clock: WallClock, now: Millis) {
        let earlier = self.set_clock(clock, now);
        if self.policy().has_staff()
            && clock_shift::is_outdated(&self.visitor_defaults, earlier, clock)
        {
            self.drop_clock_shift();
        }
    }

    /// Discards any correction that staff made to the time, because the system's clock is now right.
    pub fn drop_clock_shift(&mut self) {
        if self.visitor_defaults.kiosk.clock_shift != 0 {
            let before = self.visitor_defaults.clone();
            self.visitor_defaults.kiosk.clock_shift = 0;
            self.change_settings(|settings| settings.kiosk.clock_shift = 0);
            self.save_staff_change(before, self.visitor_defaults.clone());
        }
    }

    /// The minutes since Monday 00:00, including any correction that staff have made to the clock.
    /// Schedules a wake-up for the next minute, since the system clock may be set meanwhile.
    pub fn minute_of_week(&self) -> u32 {
        let time = self.clock().since_monday();
        self.wake_at(self.now + MINUTE - time % MINUTE);
        ((time / MINUTE + self.visitor_defaults.kiosk.clock_shift) % (WEEK / MINUTE)) as u32
    }

    /// Whether the current time is within the kiosk's opening hours.
    pub fn is_open(&self) -> bool {
        let hours = &self.visitor_defaults.kiosk.hours;
        hours.is_empty() || hours.iter().any(|opening| opening.includes(self.minute_of_week()))
    }

    /// Whether gentle play is on, and staff have said that visitors cannot turn it off.
    pub fn is_gentle_locked(&self) -> bool {
        let defaults = self.seat.saved_settings.as_ref().unwrap_or(&self.visitor_defaults);
        self.policy().has_staff()
            && self.settings().gentle
            && defaults.gentle
            && defaults.kiosk.lock_gentle
    }

    // `notify` and `warn` only forward to `Context`. They exist so that a call such as
    // `context.warn(context.words.say(id))` compiles, which it would not through `DerefMut`.

    pub fn notify(&mut self, text: String) {
        self.context.notify(text);
    }

    pub fn warn(&mut self, text: String) {
        self.context.warn(text);
    }
}
