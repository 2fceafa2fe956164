//! Lets a mouse button, a touch, or the key 1 or 2 act as an accessibility switch during scanning,
//! because many switch interfaces send those instead of Space and Enter.

use super::scan;
use super::stack::Stack;
use crate::geometry::Point;
use crate::kiosk::AppContext;
use crate::scene::{Button, Input, Key, Millis, Phase, Pointer, PointerId};
use crate::ui::{Action, Sheet};

/// A switch never moves the mouse. A click on a control within this time of the mouse moving is
/// therefore a helper's, and presses that control.
const AIMING_TIME: Millis = 3000;
/// Replaces `AIMING_TIME` in the aids menu, where a helper may watch the scan before clicking again.
const AIMING_TIME_IN_AIDS: Millis = 30_000;
/// The first switch moves the highlight if there are two, and the second selects.
const SWITCHES: [Key; 2] = [Key::Space, Key::Enter];

#[derive(Default)]
pub struct SwitchInputs {
    /// The pointers that are down and count as a switch. Together they make one press.
    down: Vec<PointerId>,
    mouse: Option<Point>,
    mouse_moved_at: Option<Millis>,
}

impl SwitchInputs {
    /// Returns the input to act on, which may be a switch's, or `None` if there is nothing to do.
    pub fn translate(
        &mut self,
        input: Input,
        stack: &Stack,
        context: &AppContext,
    ) -> Option<Input> {
        match input {
            Input::Pointer(pointer) => return self.translate_pointer(pointer, stack, context),
            Input::Hover(Some(at)) => self.follow_mouse(at, context.now),
            Input::Key(
                Key::Char(digit @ ('1' | '2'))
                | Key::Typed(digit @ ('1' | '2'))
                | Key::SignOrDigit { digit: digit @ ('1' | '2'), .. },
            ) if scan::is_on(stack, context) && !is_for_staff(stack) => {
                return Some(Input::SwitchDown(SWITCHES[usize::from(digit == '2')]));
            }
            _ => {}
        }
        Some(input)
    }

    fn translate_pointer(
        &mut self,
        pointer: Pointer,
        stack: &Stack,
        context: &AppContext,
    ) -> Option<Input> {
        let Pointer { id, phase, at } = pointer;
        if matches!(id, PointerId::Mouse(_)) {
            self.follow_mouse(at, context.now);
        }
        match phase {
            Phase::Press if self.is_switch(pointer, stack, context) => {
                let is_second = match id {
                    PointerId::Mouse(button) => button != Button::Left,
                    _ => at.x > context.window.centre().x,
                };
                self.down.push(id);
                (self.down.len() == 1)
                    .then_some(Input::SwitchDown(SWITCHES[usize::from(is_second)]))
            }
            _ if !self.down.contains(&id) => Some(Input::Pointer(pointer)),
            Phase::Press | Phase::Move => None,
            Phase::Release | Phase::Cancel => {
                self.down.retain(|&other| other != id);
                self.down.is_empty().then_some(Input::SwitchUp)
            }
        }
    }

    fn follow_mouse(&mut self, at: Point, now: Millis) {
        if self.mouse.replace(at).is_some_and(|before| before != at) {
            self.mouse_moved_at = Some(now);
        }
    }

    fn is_switch(
        &self,
        Pointer { id, at, .. }: Pointer,
        stack: &Stack,
        context: &AppContext,
    ) -> bool {
        let aids = context.settings().aids;
        if !aids.uses_switches() || !aids.press_anywhere || is_for_staff(stack) {
            return false;
        }
        let (page, notice) = (stack.front_page(context), stack.notice_page(context));
        let Some(control) = notice.control_at(at).or(page.control_at(at)) else { return true };
        let is_in_aids = matches!(stack.sheets().current(), Some(Sheet::Aids { .. }));
        match id {
            PointerId::Mouse(Button::Left) => {
                let aiming = if is_in_aids { AIMING_TIME_IN_AIDS } else { AIMING_TIME };
                self.mouse_moved_at.is_none_or(|time| context.now >= time + aiming)
            }
            // A finger can always reach the staff screen, and turn scanning off again.
            PointerId::Finger { .. } => {
                !matches!(control.action, Action::TitleTap | Action::Open(Sheet::Aids { .. }))
                    && !is_in_aids
            }
            _ => true,
        }
    }
}

/// Staff use the pointer and the digits as usual, even if scanning is on for visitors.
fn is_for_staff(stack: &Stack) -> bool {
    stack.navigator().staff().is_some()
        || matches!(stack.sheets().current(), Some(Sheet::ExitCode(_)))
}
