//! When nobody plays: a warning, the attract screen, and a fresh start for the next visitor.

use super::stack::Stack;
use crate::geometry::Rect;
use crate::scene::Millis;
use crate::screens::action::Sheet;
use crate::screens::context::Context;
use crate::store::Settings;

pub struct Idle {
    /// How long without input before the warning, or `None` if that never comes.
    limit: Option<Millis>,
    /// What each visitor starts with.
    settings: Settings,
    /// Until when help has been shown to someone who was playing.
    helped_until: Millis,
}

impl Idle {
    pub fn new(seconds: Option<u64>, settings: &Settings) -> Idle {
        Idle {
            limit: seconds.map(|seconds| seconds * 1000),
            settings: settings.clone(),
            helped_until: 0,
        }
    }

    /// Returns whether it has just started the attract screen.
    pub fn tick(&mut self, stack: &mut Stack, context: &mut Context) -> bool {
        let Some(limit) = self.limit.filter(|_| !stack.navigator().is_loading()) else {
            return false;
        };
        let discards = context.kiosk && !context.settings.kiosk.keep_game;
        let loses_aids = context.kiosk && context.settings.aids != self.settings.aids;
        let at_stake = loses_aids || (discards && stack.navigator().has_games());
        let helps_until = stack.game().and_then(|game| game.helps_until(context));
        self.helped_until = self.helped_until.max(helps_until.unwrap_or(0));
        let (now, warns) = (context.now, self.helped_until.max(context.last_input + limit));
        let ends = warns + if at_stake { limit.min(self.settings.kiosk.warning * 1000) } else { 0 };
        if now >= ends {
            self.end_visit(discards, stack, context);
        } else if now >= warns {
            if !stack.sheets().is_idle_warning() {
                stack.open_sheet(Sheet::StillThere { until: ends }, Rect::default(), context);
            }
            // When the countdown next changes.
            context.wake_at(now + (ends - now - 1) % 1000 + 1);
        } else {
            if stack.sheets().is_idle_warning() {
                stack.sheets_mut().close();
            }
            context.wake_at(warns);
        }
        now >= ends
    }

    fn end_visit(&self, discards: bool, stack: &mut Stack, context: &mut Context) {
        stack.sheets_mut().close();
        let navigator = stack.navigator_mut();
        navigator.start_attract(context);
        if discards {
            navigator.discard_games(context);
        }
        if context.kiosk {
            stack.change_settings(self.settings.clone(), context);
        }
    }
}
