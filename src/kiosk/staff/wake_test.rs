//! Finds out whether a touch wakes the display. Some touch screens feel nothing in standby, so a
//! sleeping kiosk would seem dead. Until staff have woken it once, it sleeps by showing black.

use super::action::StaffAction;
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::protocol::{Effect, Platform};
use crate::scene::Millis;
use crate::settings::Settings;
use crate::ui::widgets::Block;

/// A monitor goes on feeling touches until it has reached standby, so earlier ones prove nothing.
const REACHING_STANDBY: Millis = 15_000;
const PATIENCE: Millis = 45_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum WakeTest {
    #[default]
    Explaining,
    DarkSince(Millis),
    Ended {
        has_woken: bool,
    },
}

/// Whether a change of settings makes the display sleep, though nobody has seen it wake.
pub fn is_called_for(before: &Settings, after: &Settings) -> bool {
    let (before, after) = (&before.kiosk, &after.kiosk);
    let begins = (before.sleep.is_none() && after.sleep.is_some())
        || (before.hours.is_empty() && !after.hours.is_empty());
    begins && after.display_off != Some(true)
}

impl WakeTest {
    pub fn is_dark(self) -> bool {
        matches!(self, WakeTest::DarkSince(_))
    }

    pub fn start(&mut self, context: &mut AppContext) {
        *self = WakeTest::DarkSince(context.now);
        context.request(Effect::Platform(Platform::Sleep(true)));
    }

    pub fn tick(&mut self, context: &mut AppContext) {
        if matches!(*self, WakeTest::DarkSince(since) if !context.wait_until(since + PATIENCE)) {
            self.end(false, context);
        }
    }

    /// Returns true if this touch has woken the display.
    pub fn touch(&mut self, context: &mut AppContext) -> bool {
        let counts =
            matches!(*self, WakeTest::DarkSince(since) if context.now >= since + REACHING_STANDBY);
        if counts {
            self.end(true, context);
        }
        counts
    }

    /// Turns the display on again, if it is off.
    pub fn end(&mut self, has_woken: bool, context: &mut AppContext) {
        if self.is_dark() {
            *self = WakeTest::Ended { has_woken };
            context.request(Effect::Platform(Platform::Sleep(false)));
        }
    }

    pub fn content<'a>(self, context: &AppContext) -> Content<'a> {
        let start = |name| context.button(name, "power", StaffAction::StartWakeTest);
        let back = |name, icon| context.button(name, icon, StaffAction::Back);
        let (icon, text, footer) = match self {
            WakeTest::Ended { has_woken: true } => {
                ("check", "wake-passed", Block::footer(back("ok", "check"), Vec::new()))
            }
            WakeTest::Ended { .. } => (
                "close",
                "wake-failed",
                Block::footer(back("ok", "check"), vec![start("wake-again")]),
            ),
            _ => (
                "hand",
                "wake-text",
                Block::footer(start("wake-start"), vec![back("not-now", "close")]),
            ),
        };
        let blocks = vec![Block::Emblem(icon), Block::Message(context.words.say(text)), footer];
        Content::message(context.words.say("wake-test"), blocks)
    }
}
