//! What every screen shares: the time, the window, the settings, and the way out for effects.

use std::cell::Cell;

use super::action::Action;
use super::effect::{Effect, Platform, Sound, Write};
use super::gallery::Gallery;
use super::widgets::{Control, Notice, Theme};
use super::words::Words;
use crate::geometry::{Point, Rect};
use crate::scene::{Millis, Screen};
use crate::store::{Settings, Statistics};

/// A notice stays this long, and longer for each letter.
const NOTICE_TIME: [Millis; 2] = [2500, 55];

pub struct Context {
    pub now: Millis,
    pub last_input: Option<Millis>,
    pub window: Rect,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    pub theme: Theme,
    pub words: Words,
    pub settings: Settings,
    pub statistics: Statistics,
    pub gallery: Gallery,
    pub kiosk: bool,
    /// About the game, and gone with its next move.
    pub notice: Option<Notice>,
    /// About a file. It hides the notice, and stays its time whatever the player does.
    warning: Option<Notice>,
    pub effects: Vec<Effect>,
    /// Milliseconds since 1970 when `now` was 0.
    pub epoch: u64,
    locale: String,
    wake: Cell<Option<Millis>>,
}

impl Context {
    pub fn new(size: Point, settings: Settings, locale: String) -> Context {
        Context {
            now: 0,
            last_input: None,
            window: Rect::of_size(size),
            turns: 0,
            theme: Theme::new(size, &settings),
            words: Words::new(settings.language.as_ref().unwrap_or(&locale)),
            settings,
            statistics: Statistics::default(),
            gallery: Gallery::default(),
            kiosk: false,
            notice: None,
            warning: None,
            effects: Vec::new(),
            epoch: 0,
            locale,
            wake: Cell::new(None),
        }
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
            self.effects
                .push(Effect::Write(Write::Settings(Box::new([before, self.settings.clone()]))));
        }
    }

    /// The action that makes this change to the settings.
    pub fn setting(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Action::Change(Box::new(settings))
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Platform(Platform::Play(sound)));
        }
    }

    /// A button labelled with the text of its own name.
    pub fn button(&self, name: &str, icon: &'static str, action: impl Into<Action>) -> Control {
        Control::new(name, self.words.say(name), action.into()).icon(icon)
    }

    pub fn title(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| self.words.say("parlour"))
    }

    pub fn tell(&mut self, id: &str) {
        self.notify(self.words.say(id));
    }

    pub fn notify(&mut self, text: String) {
        self.notice = Some(self.passing(text));
    }

    /// Warnings that come together are shown together.
    pub fn warn(&mut self, text: String) {
        let earlier = self
            .warning
            .iter()
            .flat_map(|warning| warning.text.lines())
            .filter(|&line| line != text);
        let lines: Vec<&str> = std::iter::once(text.as_str()).chain(earlier).take(3).collect();
        self.warning = Some(self.passing(lines.join("\n")));
    }

    fn passing(&self, text: String) -> Notice {
        Notice {
            until: Some(self.now + NOTICE_TIME[0] + NOTICE_TIME[1] * text.len() as Millis),
            text,
            offer: None,
        }
    }

    pub fn shown_notice(&self) -> Option<&Notice> {
        self.warning.as_ref().or(self.notice.as_ref())
    }

    pub fn expire_notices(&mut self) {
        for notice in [&mut self.notice, &mut self.warning] {
            notice.take_if(|notice| notice.until.is_some_and(|until| until <= self.now));
        }
        self.shown_notice()
            .and_then(|notice| notice.until)
            .into_iter()
            .for_each(|until| self.wake_at(until));
    }

    /// A notice with a button, which stays until the next move.
    pub fn offer(&mut self, text: String, offer: Control) {
        self.notice = Some(Notice { text, offer: Some(offer), until: None });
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
