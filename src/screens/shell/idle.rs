//! When nobody plays: a warning, the attract screen, and a fresh start for the next visitor.

use super::stack::Stack;
use crate::geometry::Rect;
use crate::scene::Millis;
use crate::screens::action::Sheet;
use crate::screens::context::{Context, Visit};

#[derive(Default)]
pub struct Idle {
    /// Until when help has been shown to someone who was playing.
    helped_until: Millis,
}

impl Idle {
    /// Returns whether it has just started the attract screen.
    pub fn tick(&mut self, stack: &mut Stack, context: &mut Context) -> bool {
        let is_held_off = stack.navigator().is_loading() || stack.navigator().is_tended();
        let Some(limit) = context.idle.filter(|_| !is_held_off).map(|seconds| seconds * 1000)
        else {
            return false;
        };
        let loses_aids = context.kiosk && context.settings.aids != context.usual.aids;
        let at_stake = loses_aids || (context.clears_screen() && stack.navigator().has_games());
        let helps_until = stack.game().and_then(|game| game.helps_until(context));
        self.helped_until = self.helped_until.max(helps_until.unwrap_or(0));
        let (now, warns) = (context.now, self.helped_until.max(context.last_input + limit));
        let ends = warns + if at_stake { limit.min(context.usual.kiosk.warning * 1000) } else { 0 };
        if now >= ends {
            self.end_visit(stack, context);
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

    /// Every game stays saved, whatever the settings are.
    fn end_visit(&self, stack: &mut Stack, context: &mut Context) {
        stack.sheets_mut().close();
        let navigator = stack.navigator_mut();
        navigator.start_attract(context);
        if context.clears_screen() {
            navigator.clear_screen(context);
        }
        context.visit = Visit { number: context.visit.number + 1, ..Visit::default() };
        if context.kiosk {
            stack.change_settings(context.usual.clone(), context);
        }
    }
}
