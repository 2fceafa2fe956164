//! What every screen is given: the time, the window, the settings, and ways to ask for work.
//!
//! A game's screens get nothing else. They can save, start jobs and change the player's settings,
//! but cannot quit, edit photos, or read or change the staff code. `kiosk::AppContext` adds those.

use std::cell::Cell;

use rustc_hash::FxHashSet;

use super::action::Action;
use super::gallery::Gallery;
use super::notices::Notices;
use super::random::{self, Random};
use super::wall_clock::WallClock;
use super::widgets::{Control, Theme};
use crate::geometry::{Point, Rect};
use crate::picture::{PictureError, Source};
use crate::policy::Policy;
use crate::protocol::{Effect, Job, Platform, Queue, Sound};
use crate::scene::{Millis, Screen};
use crate::settings::Settings;
use crate::store::{Change, Entry, SaveId, SettingsChange, Write};
use crate::words::Words;

pub struct Context {
    /// The time since the program started.
    pub now: Millis,
    /// When the player last did anything.
    pub last_input: Millis,
    /// Whether Shift or Ctrl is down.
    pub has_modifier: bool,
    pub window: Rect,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    pub theme: Theme,
    pub words: Words,
    pub gallery: Gallery,
    pub notices: Notices,
    pub random: Random,
    settings: Settings,
    policy: Policy,
    visit: Visit,
    /// The wall clock's last reading, and `now` at that moment.
    clock: (WallClock, Millis),
    /// The system's locale, which gives the language unless the settings name one.
    locale: String,
    last_ticket: u64,
    effects: Vec<Effect>,
    narration: Vec<String>,
    wake: Cell<Option<Millis>>,
}

/// The time that one person spends at a kiosk. It ends when nobody has played for a while.
#[derive(Default)]
pub struct Visit {
    /// How many visits there have been before this one.
    pub number: u64,
    /// The games that have been saved during this visit.
    pub games: FxHashSet<SaveId>,
}

impl Context {
    /// `seed` decides everything that the screens leave to chance.
    pub fn new(
        size: Point,
        mut settings: Settings,
        policy: Policy,
        locale: String,
        seed: u64,
    ) -> Context {
        settings.kiosk.exit_code = None;
        Context {
            now: 0,
            last_input: 0,
            has_modifier: false,
            window: Rect::of_size(size),
            turns: 0,
            theme: Theme::new(size, &settings),
            words: Words::new(settings.language.as_ref().unwrap_or(&locale)),
            gallery: Gallery::default(),
            notices: Notices::default(),
            random: random::seeded(seed),
            settings,
            policy,
            visit: Visit::default(),
            clock: Default::default(),
            locale,
            last_ticket: 0,
            effects: Vec::new(),
            narration: Vec::new(),
            wake: Cell::new(None),
        }
    }

    pub fn resize(&mut self, size: Point) {
        self.window = Rect::of_size(size);
        self.theme = Theme::new(size, &self.settings);
    }

    /// The settings in force. They never include the staff code.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings in force, and saves the change if the policy allows. The `[kiosk]`
    /// table is never saved from here.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.settings.kiosk.exit_code = None;
        self.resize(self.window.size());
        if before.language != self.settings.language {
            self.words = Words::new(self.settings.language.as_ref().unwrap_or(&self.locale));
        }
        if before != self.settings && self.policy.remembers_settings() {
            let after = Settings { kiosk: before.kiosk.clone(), ..self.settings.clone() };
            let change = Box::new(SettingsChange { before, after });
            self.effects.push(Effect::Write(Write::Settings(change)));
        }
    }

    /// The action that makes this change to the settings.
    pub fn setting(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Action::ChangeSettings(Box::new(settings))
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    /// Whether each visitor finds a clear screen, and not the game that the last one left.
    pub fn clears_screen(&self) -> bool {
        self.policy.shares_games() && !self.settings.kiosk.keep_game
    }

    pub fn visit(&self) -> &Visit {
        &self.visit
    }

    pub fn begin_next_visit(&mut self) {
        self.visit = Visit { number: self.visit.number + 1, ..Visit::default() };
    }

    /// Changes one of the game's files. The writing is done in the background.
    pub fn save(&mut self, change: impl Change) {
        self.visit.games.extend(change.saved_game());
        self.effects.push(Effect::Write(Write::game(change)));
    }

    /// Adds to the staff's logbook, if there is one.
    pub fn log(&mut self, entry: Entry) {
        if self.policy.has_staff() {
            self.effects.push(Effect::Write(Write::Log(entry)));
        }
    }

    /// Hands slow work to a worker thread. Its answer comes to the game's `receive`.
    pub fn start_job(&mut self, job: impl Job) {
        self.effects.push(Effect::Job(Box::new(job)));
    }

    pub fn stop_jobs(&mut self, queue: Queue) {
        self.effects.push(Effect::Stop(queue));
    }

    /// A number that has not been given before, by which a job's answer can be matched to its job.
    pub fn new_ticket(&mut self) -> u64 {
        self.last_ticket += 1;
        self.last_ticket
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Platform(Platform::Play(sound)));
        }
    }

    /// The effects that the methods above have asked for since this was last called.
    pub fn take_screen_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Says aloud what has just happened on screen, if speech is on.
    pub fn narrate(&mut self, text: String) {
        self.narration.push(text);
    }

    pub fn take_narration(&mut self) -> Vec<String> {
        std::mem::take(&mut self.narration)
    }

    /// Shows the text with this id as a notice.
    pub fn tell(&mut self, id: &str) {
        self.notify(self.words.say(id));
    }

    pub fn notify(&mut self, text: String) {
        self.notices.notify(text, self.now);
    }

    pub fn warn(&mut self, text: String) {
        self.notices.warn(text, self.now);
    }

    /// Says why a picture would not open, if the policy allows. The log has the error either way.
    pub fn report(&mut self, picture: &Source, error: &PictureError) {
        if self.policy.shows_errors() {
            self.warn(self.words.fill(error.message_id(), [("name", picture.name().into())]));
        }
    }

    /// A button whose label is the text with the id `name`.
    pub fn button(&self, name: &str, icon: &'static str, action: impl Into<Action>) -> Control {
        Control::new(name, self.words.say(name), action.into()).icon(icon)
    }

    /// The heading of the home screen.
    pub fn title(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| self.words.say("parlour"))
    }

    /// A rectangle as `--describe` gives it: in the window's own pixels, however the screen is turned.
    pub fn describe(&self, rect: Rect) -> serde_json::Value {
        let rect =
            Screen { size: self.window.size(), turns: self.turns }.rect_in_window(rect.rounded());
        [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|number| number as i64).into()
    }

    pub fn clock(&self) -> WallClock {
        let (clock, read_at) = self.clock;
        clock.after(self.now.saturating_sub(read_at))
    }

    /// Takes a reading of the wall clock that was made at `now`, and returns the reading before.
    pub fn set_clock(&mut self, clock: WallClock, now: Millis) -> WallClock {
        std::mem::replace(&mut self.clock, (clock, now)).0
    }

    /// The days since 1970, by the player's date.
    pub fn today(&self) -> i64 {
        self.clock().day()
    }

    /// Makes sure that there is a tick and a frame at this time. Otherwise the program may sleep.
    pub fn wake_at(&self, time: Millis) {
        self.wake.set(Some(self.wake.get().map_or(time, |known| known.min(time))));
    }

    /// Returns true while the time is still ahead, and schedules a wake-up for it.
    pub fn wait_until(&self, time: Millis) -> bool {
        if self.now < time {
            self.wake_at(time);
        }
        self.now < time
    }

    /// The earliest wake-up that has been scheduled since this was last called.
    pub fn take_wake(&self) -> Option<Millis> {
        self.wake.take()
    }

    /// How far an animation has run, from 0 to 1. It asks for frames until the animation ends.
    pub fn progress(&self, start: Millis, duration: Millis) -> f32 {
        if self.now >= start + duration {
            return 1.0;
        }
        self.wake_at(start.max(self.now));
        self.now.saturating_sub(start) as f32 / duration as f32
    }

    /// Like `progress`, for a movement that slows as it lands. With reduced motion it is always 1.
    pub fn glide(&self, start: Millis, duration: Millis) -> f32 {
        if self.settings.reduced_motion {
            1.0
        } else {
            1.0 - (1.0 - self.progress(start, duration)).powi(3)
        }
    }
}
