//! What every screen shares: the time, the window, the settings, and the way out for effects.

use std::cell::Cell;

use rustc_hash::FxHashSet;

use super::action::Action;
use super::clock_shift;
use super::effect::{Effect, Platform, Sound};
use super::gallery::Gallery;
use super::launch::{KioskSetup, Launch};
use super::notices::Notices;
use super::phone_link::PhoneLink;
use super::puzzle_options::{PuzzleOptions, Resume};
use super::random::{self, Random};
use super::wall_clock::{MINUTE, WEEK, WallClock};
use super::widgets::{Control, Theme};
use super::words::Words;
use crate::geometry::{Point, Rect};
use crate::picture::{PictureError, Source};
use crate::scene::{Millis, Screen};
use crate::store::{Entry, Event, SaveId, Settings, SettingsChange, Statistics, Write};

pub struct Context {
    pub now: Millis,
    pub window: Rect,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    pub theme: Theme,
    pub words: Words,
    pub settings: Settings,
    /// The settings that each of a kiosk's visitors starts with.
    pub usual: Settings,
    /// The seconds without input after which the attract screen shows.
    pub idle: Option<u64>,
    pub setup: KioskSetup,
    pub phone: PhoneLink,
    pub statistics: Statistics,
    pub gallery: Gallery,
    pub kiosk: bool,
    /// A speech synthesiser is installed.
    pub can_speak: bool,
    /// Shift or Ctrl is down.
    pub has_modifier: bool,
    /// When the player last did anything.
    pub last_input: Millis,
    /// When the window first could be seen.
    pub opened_at: Millis,
    pub notices: Notices,
    pub random: Random,
    pub visit: Visit,
    /// The clock's last reading, and `now` at that moment.
    clock: (WallClock, Millis),
    locale: String,
    effects: Vec<Effect>,
    narration: Vec<String>,
    wake: Cell<Option<Millis>>,
}

/// The time that one person spends at a kiosk. It ends when nobody has played for a while.
#[derive(Default)]
pub struct Visit {
    /// How many visits there have been before it.
    pub number: u64,
    /// The puzzles that have been played in it.
    pub puzzles: FxHashSet<SaveId>,
}

impl Context {
    pub fn new(launch: &Launch, size: Point) -> Context {
        let Launch { settings, locale, .. } = launch;
        Context {
            now: 0,
            window: Rect::of_size(size),
            turns: launch.turns,
            theme: Theme::new(size, settings),
            words: Words::new(settings.language.as_ref().unwrap_or(locale)),
            settings: settings.clone(),
            usual: settings.clone(),
            idle: launch.idle,
            setup: launch.setup.clone(),
            phone: PhoneLink::default(),
            statistics: launch.statistics.clone(),
            gallery: Gallery::default(),
            kiosk: launch.kiosk,
            can_speak: launch.can_speak,
            has_modifier: false,
            last_input: 0,
            opened_at: 0,
            notices: Notices::default(),
            random: random::seeded(launch.seed),
            visit: Visit::default(),
            clock: (launch.clock, 0),
            locale: locale.clone(),
            effects: Vec::new(),
            narration: Vec::new(),
            wake: Cell::new(None),
        }
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn write(&mut self, change: Write) {
        if let Write::Puzzle(save) = &change {
            self.visit.puzzles.insert(save.id);
        }
        self.request(Effect::Write(change));
    }

    /// Whether it is a kiosk on which each visitor finds a clear screen, and not the last one's game.
    pub fn clears_screen(&self) -> bool {
        self.kiosk && !self.usual.kiosk.keep_game
    }

    /// What choosing a picture does about the puzzles that have been begun with it.
    pub fn resume_for_choice(&self) -> Resume {
        match (self.settings.gentle, self.kiosk) {
            (true, _) => Resume::EveryFitting(PuzzleOptions::any(&self.settings)),
            (false, true) => Resume::Offer,
            // The owner's puzzles are all on the home screen.
            (false, false) => Resume::No,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn resize(&mut self, size: Point) {
        self.window = Rect::of_size(size);
        self.theme = Theme::new(size, &self.settings);
    }

    /// A kiosk's visitor changes nothing for good.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.resize(self.window.size());
        if before.language != self.settings.language {
            self.words = Words::new(self.settings.language.as_ref().unwrap_or(&self.locale));
        }
        if before != self.settings && !self.kiosk {
            let change = SettingsChange { before, after: self.settings.clone() };
            self.write(Write::Settings(Box::new(change)));
        }
    }

    /// Staff's change, for every visitor and for good. Whoever makes it keeps their other aids.
    pub fn change_usual(&mut self, mut after: Settings) {
        clock_shift::note_change(&self.usual, &mut after, self.clock());
        let before = std::mem::replace(&mut self.usual, after.clone());
        if before.kiosk.idle != after.kiosk.idle {
            self.idle = Some(after.kiosk.idle);
        }
        if before.kiosk.turns != after.kiosk.turns {
            self.turns = after.kiosk.turns;
        }
        let mut aids = self.settings.aids;
        if before.aids.speak != after.aids.speak {
            aids.speak = after.aids.speak;
        }
        self.change_settings(|settings| *settings = Settings { aids, ..after.clone() });
        self.write(Write::StaffSettings(Box::new(SettingsChange { before, after })));
    }

    /// A kiosk keeps no statistics.
    pub fn record(&mut self, event: Event) {
        if !self.kiosk {
            self.statistics.record(event);
            self.write(Write::Statistics(event));
        }
    }

    /// Only a kiosk keeps a logbook.
    pub fn log(&mut self, entry: Entry) {
        if self.kiosk {
            self.write(Write::Log(entry));
        }
    }

    /// The action that makes this change to the settings.
    pub fn setting(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Action::ChangeSettings(Box::new(settings))
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.request(Effect::Platform(Platform::Play(sound)));
        }
    }

    /// Tells a player who listens what one who looks can see.
    pub fn narrate(&mut self, text: String) {
        self.narration.push(text);
    }

    pub fn take_narration(&mut self) -> Vec<String> {
        std::mem::take(&mut self.narration)
    }

    /// A button labelled with the text of its own name.
    pub fn button(&self, name: &str, icon: &'static str, action: impl Into<Action>) -> Control {
        Control::new(name, self.words.say(name), action.into()).icon(icon)
    }

    pub fn clock(&self) -> WallClock {
        let (clock, read_at) = self.clock;
        clock.after(self.now.saturating_sub(read_at))
    }

    pub fn set_clock(&mut self, clock: WallClock, now: Millis) {
        let (before, _) = std::mem::replace(&mut self.clock, (clock, now));
        if self.kiosk && clock_shift::is_outdated(&self.usual, before, clock) {
            let before = self.usual.clone();
            (self.usual.kiosk.clock_shift, self.settings.kiosk.clock_shift) = (0, 0);
            let change = SettingsChange { before, after: self.usual.clone() };
            self.write(Write::StaffSettings(Box::new(change)));
        }
    }

    pub fn today(&self) -> i64 {
        self.clock().day()
    }

    /// Since Monday began. It asks to look again each minute, as the clock may be set.
    pub fn minute_of_week(&self) -> u32 {
        let time = self.clock().since_monday();
        self.wake_at(self.now + MINUTE - time % MINUTE);
        ((time / MINUTE + self.usual.kiosk.clock_shift) % (WEEK / MINUTE)) as u32
    }

    /// Whether it is within the opening hours.
    pub fn is_open(&self) -> bool {
        let hours = &self.settings.kiosk.hours;
        hours.is_empty() || hours.iter().any(|opening| opening.includes(self.minute_of_week()))
    }

    pub fn is_gentle_locked(&self) -> bool {
        self.kiosk && self.settings.gentle && self.usual.kiosk.lock_gentle && self.usual.gentle
    }

    pub fn title(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| self.words.say("parlour"))
    }

    /// Shows the text of this name as a notice.
    pub fn tell(&mut self, id: &str) {
        self.notify(self.words.say(id));
    }

    pub fn notify(&mut self, text: String) {
        self.notices.notify(text, self.now);
    }

    pub fn warn(&mut self, text: String) {
        self.notices.warn(text, self.now);
    }

    /// A kiosk passes over a bad picture in silence. It is in the log either way.
    pub fn report(&mut self, picture: &Source, error: &PictureError) {
        if !self.kiosk {
            self.warn(self.words.fill(error.message_id(), [("name", picture.name().into())]));
        }
    }

    /// As `--describe` gives it: in the window's own pixels, however the screen is turned.
    pub fn describe(&self, rect: Rect) -> serde_json::Value {
        let rect =
            Screen { size: self.window.size(), turns: self.turns }.rect_in_window(rect.rounded());
        [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|number| number as i64).into()
    }

    pub fn wake_at(&self, time: Millis) {
        self.wake.set(Some(self.wake.get().map_or(time, |known| known.min(time))));
    }

    /// Asks to be woken then, if so.
    pub fn is_before(&self, time: Millis) -> bool {
        if self.now < time {
            self.wake_at(time);
        }
        self.now < time
    }

    /// The earliest time that anything asked to be woken at, since this was last called.
    pub fn take_wake(&self) -> Option<Millis> {
        self.wake.take()
    }

    /// How far an animation has run, from 0 to 1. Asks for frames until it ends.
    pub fn progress(&self, start: Millis, duration: Millis) -> f32 {
        if self.now >= start + duration {
            return 1.0;
        }
        self.wake_at(start.max(self.now));
        self.now.saturating_sub(start) as f32 / duration as f32
    }

    /// The same for a movement, which slows as it lands, or is left out if motion is reduced.
    pub fn glide(&self, start: Millis, duration: Millis) -> f32 {
        if self.settings.reduced_motion {
            1.0
        } else {
            1.0 - (1.0 - self.progress(start, duration)).powi(3)
        }
    }
}
