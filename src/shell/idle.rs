//! The idle timeout: a warning, then the attract screen and a fresh start for the next visitor.

use super::stack::Stack;
use crate::geometry::Rect;
use crate::kiosk::AppContext;
use crate::scene::Millis;
use crate::ui::Sheet;

/// Moving the mouse closes the idle warning, but only after the mouse has been still for this long.
/// Otherwise a click that was meant for the warning would land on the game.
const POINTER_REST: Millis = 2000;

#[derive(Default)]
pub struct Idle {
    /// The time until which the game is showing help, playing itself or celebrating a win. The idle
    /// warning does not appear before then.
    helped_until: Millis,
    /// When the pointer last moved with no button down.
    hovered: Option<Millis>,
}

impl Idle {
    pub fn note_hover(&mut self, now: Millis) {
        self.hovered = Some(now);
    }

    /// Returns whether this tick started the attract screen.
    pub fn tick(&mut self, stack: &mut Stack, context: &mut AppContext) -> bool {
        let is_held_off =
            stack.navigator().screen().is_loading() || stack.navigator().screen().has_own_timeout();
        let Some(limit) = context.idle.filter(|_| !is_held_off).map(|seconds| seconds * 1000)
        else {
            return false;
        };
        let loses_aids = !context.policy().remembers_settings()
            && context.settings().aids != context.visitor_defaults.aids;
        let at_stake = loses_aids || stack.navigator().would_lose_place(context);
        let helps_until = stack.game().and_then(|game| {
            game.busy_until(context).or_else(|| game.gentle()?.helps_until(context))
        });
        self.helped_until = self.helped_until.max(helps_until.unwrap_or(0));
        let (now, warns) = (context.now, self.helped_until.max(context.last_input + limit));
        let ends = warns
            + if at_stake { limit.min(context.visitor_defaults.kiosk.warning * 1000) } else { 0 };
        if now >= ends {
            stack.sheets_mut().close();
            stack.navigator_mut().end_visit(context);
        } else if now >= warns {
            if !stack.sheets().is_idle_warning() {
                stack.open_sheet(Sheet::StillThere { until: ends }, Rect::default(), context);
            }
            // Wake when the countdown's number of seconds next changes.
            context.wake_at(now + (ends - now - 1) % 1000 + 1);
        } else {
            let hovered = self.hovered.filter(|&time| time == context.last_input);
            let is_aiming = || hovered.is_some_and(|time| context.wait_until(time + POINTER_REST));
            if stack.sheets().is_idle_warning() && !is_aiming() {
                stack.sheets_mut().close();
            }
            context.wake_at(warns);
        }
        now >= ends
    }
}
