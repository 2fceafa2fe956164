//! Filters input for a player with a tremor: a press counts only once it has been held, and not
//! straight after another. Also detects the long hold of a switch that opens the aids menu.

use crate::geometry::Point;
use crate::kiosk::AppContext;
use crate::scene::{Input, Key, Millis, Phase, Pointer, PointerId};

/// Holding a switch for this long opens the aids menu.
const LONG_HOLD: Millis = 2000;
/// Replaces `LONG_HOLD` in two-switch mode. That player may be slow to let go, but someone with
/// only one switch still needs a way back to the menu.
const LONGER_HOLD: Millis = 8000;
/// After this many presses in a row that were shorter than the hold time, the switch is assumed to
/// be one that cannot be held, and its presses count at once.
const MOST_BRIEF: usize = 8;

#[derive(Default)]
pub struct TremorFilter {
    /// Presses that have not been held long enough yet, each with when it began.
    waiting: Vec<(Pointer, Millis)>,
    down: Vec<PointerId>,
    switch: Option<Switch>,
    brief_presses: usize,
    /// When the last accepted press ended.
    last_press: Option<Millis>,
    last_key: Option<(Key, Millis)>,
}

struct Switch {
    key: Key,
    since: Millis,
    has_counted: bool,
}

impl TremorFilter {
    /// Returns the input if it takes effect at once, or `None` if it is dropped or held back for
    /// `next_due`. A switch press is returned as a key press.
    pub fn filter(&mut self, input: Input, context: &AppContext) -> Option<Input> {
        match input {
            Input::Pointer(pointer) => self.filter_pointer(pointer, context).then_some(input),
            Input::Key(key) => self.accept_key(key, context),
            Input::SwitchDown(key) => {
                let has_counted =
                    context.settings().aids.hold_time == 0 || self.brief_presses >= MOST_BRIEF;
                self.switch = Some(Switch { key, since: context.now, has_counted });
                has_counted.then(|| self.accept_key(key, context))?
            }
            Input::SwitchUp => {
                let is_brief =
                    context.now < self.switch.take()?.since + context.settings().aids.hold_time;
                self.brief_presses = if is_brief { self.brief_presses + 1 } else { 0 };
                None
            }
            input => Some(input),
        }
    }

    /// The next input that has now been held long enough.
    pub fn next_due(&mut self, context: &AppContext) -> Option<Input> {
        let aids = context.settings().aids;
        let is_due = |due: Millis| !context.wait_until(due);
        if self.waiting.first().is_some_and(|&(_, since)| is_due(since + aids.hold_time)) {
            let (pointer, _) = self.waiting.remove(0);
            self.down.push(pointer.id);
            return Some(Input::Pointer(pointer));
        }
        let switch = self.switch.as_mut()?;
        if !switch.has_counted {
            switch.has_counted = is_due(switch.since + aids.hold_time);
            let key = switch.key;
            return switch.has_counted.then(|| self.accept_key(key, context))?;
        }
        let hold = match aids.scan {
            _ if aids.two_switches => LONGER_HOLD,
            0 => LONG_HOLD,
            // Timed scanning reaches the aids button anyway, so no long hold is needed.
            _ => return None,
        };
        let asks = is_due(switch.since + aids.hold_time + hold);
        self.switch.take_if(|_| asks).map(|_| Input::Key(Key::Aids))
    }

    /// The position of the oldest held-back press, and its progress from 0 to 1 towards the hold
    /// time.
    pub fn countdown(&self, context: &AppContext) -> Option<(Point, f32)> {
        let &(pointer, since) = self.waiting.first()?;
        Some((pointer.at, context.progress(since, context.settings().aids.hold_time)))
    }

    fn filter_pointer(&mut self, pointer: Pointer, context: &AppContext) -> bool {
        let Pointer { id, phase, at } = pointer;
        let was_down = self.down.contains(&id);
        match phase {
            Phase::Press if is_repeat(self.last_press, context) => return false,
            Phase::Press if context.settings().aids.hold_time > 0 => {
                self.waiting.push((pointer, context.now));
                return false;
            }
            Phase::Press => self.down.push(id),
            Phase::Move => {
                self.waiting.iter_mut().filter(|(it, _)| it.id == id).for_each(|(it, _)| it.at = at)
            }
            Phase::Release | Phase::Cancel => {
                self.waiting.retain(|(other, _)| other.id != id);
                self.down.retain(|&other| other != id);
                self.last_press = was_down.then_some(context.now).or(self.last_press);
            }
        }
        true
    }

    fn accept_key(&mut self, key: Key, context: &AppContext) -> Option<Input> {
        let last = self.last_key.filter(|&(last, _)| last == key).map(|(_, time)| time);
        (!is_repeat(last, context)).then(|| {
            self.last_key = Some((key, context.now));
            Input::Key(key)
        })
    }
}

fn is_repeat(last: Option<Millis>, context: &AppContext) -> bool {
    last.is_some_and(|time| context.now < time + context.settings().aids.ignore_repeats)
}
