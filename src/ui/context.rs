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
use super::widgets::{Control, Theme, felt};
use crate::geometry::{Point, Rect};
use crate::picture::{PictureError, Source};
use crate::policy::Policy;
use crate::protocol::{Effect, Job, Platform, Queue, Sound};
use crate::scene::{Colour, Millis, Screen};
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
    /// Whether the last press was a finger's. Before any press, a kiosk is taken to be touched.
    pub is_touching: bool,
    pub window: Rect,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    /// The screen's pixel density, if its real size is known. Call `resize` after changing it.
    pub pixels_per_mm: Option<f32>,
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
    /// `seed` initialises `random`, the generator behind every random choice that the screens make.
    pub fn new(
        size: Point,
        mut settings: Settings,
        policy: Policy,
        locale: String,
        seed: u64,
    ) -> Context {
        settings.kiosk.exit_code = None;
        let mut gallery = Gallery::default();
        gallery.keeps_unlisted = !policy.has_staff();
        gallery.offer_built_in(settings.built_in_pictures);
        Context {
            now: 0,
            last_input: 0,
            has_modifier: false,
            is_touching: policy.expects_strangers(),
            window: Rect::of_size(size),
            turns: 0,
            pixels_per_mm: None,
            theme: Theme::new(size, None, &settings),
            words: Words::new(settings.language.as_ref().unwrap_or(&locale)),
            gallery,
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
        self.theme = Theme::new(size, self.pixels_per_mm, &self.settings);
    }

    /// The settings in force. They never include the staff code.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the current settings, and saves the change if the policy allows. This method never
    /// saves changes to the `[kiosk]` section.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.settings.kiosk.exit_code = None;
        self.resize(self.window.size());
        self.gallery.offer_built_in(self.settings.built_in_pictures);
        if before.language != self.settings.language {
            self.words = Words::new(self.settings.language.as_ref().unwrap_or(&self.locale));
        }
        if before != self.settings && self.policy.remembers_settings() {
            let after = Settings { kiosk: before.kiosk.clone(), ..self.settings.clone() };
            let change = Box::new(SettingsChange { before, after });
            self.effects.push(Effect::Write(Write::Settings(change)));
        }
    }

    /// Returns an action that applies `change` to the current settings.
    pub fn setting(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Action::ChangeSettings(Box::new(settings))
    }

    pub fn locale(&self) -> &str {
        &self.locale
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    /// Whether the games on screen are cleared between visitors, so that nobody starts in the
    /// previous visitor's game.
    pub fn clears_screen(&self) -> bool {
        self.policy.shares_games() && !self.settings.kiosk.keep_game
    }

    pub fn visit(&self) -> &Visit {
        &self.visit
    }

    pub fn begin_next_visit(&mut self) {
        self.visit = Visit { number: self.visit.number + 1, ..Visit::default() };
    }

    /// Queues a change to one of the game's files, such as a saved game. It is written in the
    /// background.
    pub fn save(&mut self, change: impl Change) {
        self.visit.games.extend(change.saved_game());
        self.effects.push(Effect::Write(Write::game(change)));
    }

    /// Adds an entry to the logbook that a kiosk's staff can read. Does nothing if there are no
    /// staff.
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

    /// Returns a new unique id (a "ticket"), for matching a job's answer to the request for it.
    pub fn new_ticket(&mut self) -> u64 {
        self.last_ticket += 1;
        self.last_ticket
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Platform(Platform::Play(sound)));
        }
    }

    /// Removes and returns the queued effects: the writes, jobs and sounds that screens have
    /// requested since the last call.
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

    /// Shows the translated message `id` as a notice.
    pub fn tell(&mut self, id: &str) {
        self.notify(self.words.say(id));
    }

    pub fn notify(&mut self, text: String) {
        self.notices.notify(text, self.now);
    }

    pub fn warn(&mut self, text: String) {
        self.notices.warn(text, self.now);
    }

    /// Warns the player that a picture could not be opened, and why, if the policy allows. The
    /// error is in the log either way.
    pub fn report(&mut self, picture: &Source, error: &PictureError) {
        if self.policy.shows_errors() {
            self.warn(self.words.fill(error.message_id(), [("name", picture.name().into())]));
        }
    }

    /// A button called `name`, which is also the message id of its label.
    pub fn button(&self, name: &str, icon: &'static str, action: impl Into<Action>) -> Control {
        Control::new(name, self.words.say(name), action.into()).icon(icon)
    }

    /// The line that explains the control or setting `name`: the text `name-means`, if there is one.
    pub fn explanation(&self, name: &str) -> Option<String> {
        let id = format!("{name}-means");
        self.words.has(&id).then(|| self.words.say(&id))
    }

    /// Like `button`, with the line that explains it.
    pub fn entry(&self, name: &str, icon: &'static str, action: impl Into<Action>) -> Control {
        self.button(name, icon, action).explained(self.explanation(name).unwrap_or_default())
    }

    /// The colour of the felt that cards and the home screen's pictures lie on.
    pub fn felt(&self) -> Colour {
        let colour = felt(self.settings.felt);
        if self.theme.high_contrast { colour.mixed(Colour::BLACK, 0.55) } else { colour }
    }

    /// The heading of the home screen.
    pub fn title(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| self.words.say("parlour"))
    }

    /// Formats a rectangle for `--describe` as `[x, y, width, height]`. The numbers are the
    /// window's real pixel coordinates, even if the screen is rotated.
    pub fn describe(&self, rect: Rect) -> serde_json::Value {
        let rect =
            Screen { size: self.window.size(), turns: self.turns }.rect_in_window(rect.rounded());
        [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|number| number as i64).into()
    }

    pub fn clock(&self) -> WallClock {
        let (clock, read_at) = self.clock;
        clock.after(self.now.saturating_sub(read_at))
    }

    /// Stores a reading of the wall clock that was made at `now`, and returns the previous reading.
    pub fn set_clock(&mut self, clock: WallClock, now: Millis) -> WallClock {
        std::mem::replace(&mut self.clock, (clock, now)).0
    }

    /// The local date, as days since 1 January 1970.
    pub fn today(&self) -> i64 {
        self.clock().day()
    }

    /// Schedules a tick and a redraw at `time`. Without a wake-up, the program may sleep past it.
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

    /// Like `progress`, but eased so that the movement slows towards its end. If the reduced-motion
    /// setting is on, it always returns 1.
    pub fn glide(&self, start: Millis, duration: Millis) -> f32 {
        if self.settings.reduced_motion {
            1.0
        } else {
            1.0 - (1.0 - self.progress(start, duration)).powi(3)
        }
    }
}
