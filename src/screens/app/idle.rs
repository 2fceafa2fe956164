//! When nobody plays: a warning, the attract screen, a fresh start for the next visitor, sleep.

use super::{App, Screen};
use crate::geometry::Rect;
use crate::scene::Millis;
use crate::screens::action::Sheet;
use crate::screens::attract::Attract;
use crate::screens::effect::{Effect, Errand, Platform, Write};
use crate::screens::wish::Resume;
use crate::store::Settings;

pub struct Idle {
    after: Millis,
    warning: Millis,
    /// What each visitor starts with.
    settings: Settings,
}

impl Idle {
    pub fn new(seconds: u64, settings: &Settings) -> Idle {
        Idle {
            after: seconds * 1000,
            warning: settings.kiosk.warning.min(seconds) * 1000,
            settings: settings.clone(),
        }
    }
}

impl App {
    fn discards_games(&self) -> bool {
        self.context.kiosk && !self.context.settings.kiosk.keep_game
    }

    /// When the warning comes, and when the attract screen does.
    pub(super) fn idle_times(&self) -> Option<(Millis, Millis)> {
        let idle =
            self.idle.as_ref().filter(|_| !self.is_pressed() && self.screen != Screen::Loading)?;
        let warns = self.context.last_input.unwrap_or(0) + idle.after;
        let at_stake = self.discards_games() && (self.puzzle.is_some() || self.spider.is_some());
        Some((warns, warns + if at_stake { idle.warning } else { 0 }))
    }

    pub(super) fn watch_for_idleness(&mut self) {
        if self.attract.is_some() {
            return self.run_attract();
        }
        let (Some((warns, ends)), now) = (self.idle_times(), self.context.now) else { return };
        let warning = self.sheet.as_ref().is_some_and(|open| open.sheet == Sheet::StillThere);
        if now >= ends {
            self.start_attract();
        } else if now >= warns {
            if !warning {
                self.open_sheet(Sheet::StillThere, Rect::default());
            }
            self.context.wake_at(now + (ends - now - 1) % 1000 + 1);
        } else {
            self.sheet.take_if(|_| warning);
            self.context.wake_at(warns);
        }
    }

    fn start_attract(&mut self) {
        (self.sheet, self.focus, self.context.notice) = (None, None, None);
        self.attract = Some(Attract::new(self.context.now));
        self.settle();
        if self.discards_games() {
            (self.puzzle, self.spider, self.home_scroll) = (None, None, Default::default());
            self.saves.clear();
            self.spider_games.clear();
            self.context.effects.push(Effect::Write(Write::DeleteGames));
            self.show(Screen::Home);
        }
        if let Some(idle) = self.idle.as_ref().filter(|_| self.context.kiosk) {
            self.context.change_settings(|settings| *settings = idle.settings.clone());
            self.rearrange();
        }
        self.run_attract();
    }

    fn run_attract(&mut self) {
        let Some(attract) = &mut self.attract else { return };
        match self.context.settings.kiosk.sleep.map(|seconds| attract.since + seconds * 1000) {
            Some(time) if self.context.now < time => self.context.wake_at(time),
            Some(_) if !std::mem::replace(&mut attract.asleep, true) => {
                self.context.effects.push(Effect::Platform(Platform::AllowSleep(true)))
            }
            _ => {}
        }
        if let Some(picture) = attract.tick(&self.context) {
            self.request(picture, Resume::No);
            self.context.effects.push(Effect::Errand(Errand::Rescan));
        }
    }

    /// Ends the attract screen, and returns whether it was showing.
    pub(super) fn wake_up(&mut self) -> bool {
        let Some(attract) = self.attract.take() else { return false };
        self.context
            .effects
            .extend(attract.asleep.then_some(Effect::Platform(Platform::AllowSleep(false))));
        if self.screen == Screen::Home {
            self.go_home();
        }
        true
    }
}
