//! Collects the input for one frame. The queue reports mouse buttons and fingers alike as pointers,
//! merges consecutive moves, and ends every press with exactly one release or cancel.

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Button, Calibration, Input, Key, Millis, Phase, Pointer, PointerId, Screen};

/// A touch that sends no event for this long is cancelled. When Wayland cancels a touch, no event
/// reaches the game, so the finger would otherwise stay down for ever.
const TOUCH_TIMEOUT: Millis = 30_000;

/// A mouse button or finger that is being held down.
struct HeldPointer {
    id: PointerId,
    at: Point,
    last_event: Millis,
}

pub struct InputQueue {
    screen: Screen,
    calibration: Calibration,
    inputs: Vec<Input>,
    down: Vec<HeldPointer>,
    /// The mouse's position in the scene.
    mouse: Point,
    touching: bool,
    /// Whether Shift or Ctrl is held.
    has_modifier: bool,
    now: Millis,
}

impl InputQueue {
    pub fn new(screen: Screen) -> InputQueue {
        let (calibration, inputs, down) = Default::default();
        InputQueue {
            screen,
            calibration,
            inputs,
            down,
            mouse: screen.size / 2.0,
            touching: false,
            has_modifier: false,
            now: 0,
        }
    }

    /// Sets the timestamp for the events that are added after this call.
    pub fn begin(&mut self, now: Millis) {
        self.now = now;
    }

    /// Cancels any touches that have timed out, then returns and clears the queued input.
    pub fn take(&mut self) -> Vec<Input> {
        let now = self.now;
        self.cancel(|down| is_finger(down.id) && down.last_event + TOUCH_TIMEOUT <= now);
        std::mem::take(&mut self.inputs)
    }

    /// When the next touch that has stopped sending events will be cancelled.
    pub fn next_touch_timeout(&self) -> Option<Millis> {
        let fingers = self.down.iter().filter(|down| is_finger(down.id));
        fingers.map(|down| down.last_event + TOUCH_TIMEOUT).min()
    }

    /// Whether the last pointer used was a finger.
    pub fn is_touching(&self) -> bool {
        self.touching
    }

    pub fn is_button_down(&self) -> bool {
        self.down.iter().any(|down| !is_finger(down.id))
    }

    pub fn push(&mut self, input: Input) {
        self.inputs.push(input);
    }

    /// Queues a key press, if there is one. Enter and Space become `SwitchDown`, because
    /// accessibility switches send these keys and it matters how long they are held.
    pub fn key(&mut self, key: Option<Key>) {
        self.inputs.extend(key.map(|key| match key {
            Key::Enter | Key::Space => Input::SwitchDown(key),
            _ => Input::Key(key),
        }));
    }

    /// Records whether Shift or Ctrl is held, and queues an input if that has changed.
    pub fn modifier(&mut self, is_down: bool) {
        if std::mem::replace(&mut self.has_modifier, is_down) != is_down {
            self.push(Input::Modifier(is_down));
        }
    }

    pub fn resize(&mut self, screen: Screen) {
        self.screen = screen;
        self.push(Input::Resized(screen.size));
    }

    pub fn calibrate(&mut self, calibration: Calibration) {
        self.calibration = calibration;
    }

    /// Converts a position in the window to scene coordinates. `share` gives the position as
    /// fractions, from 0 to 1, of the window's width and height.
    pub fn to_scene(&self, share: Point) -> Point {
        let size = self.screen.window_size();
        self.screen.in_scene(xy(share.x * size.x, share.y * size.y))
    }

    pub fn move_mouse(&mut self, at: Point) {
        self.put_mouse(at);
        let held: Vec<PointerId> =
            self.down.iter().map(|down| down.id).filter(|&id| !is_finger(id)).collect();
        if held.is_empty() {
            self.inputs.pop_if(|input| matches!(input, Input::Hover(_)));
            self.push(Input::Hover(Some(at)));
        }
        for id in held {
            self.pointer(Pointer { id, phase: Phase::Move, at });
        }
    }

    /// Moves the mouse by `step`, keeping it on the screen. The step is in scene coordinates, so
    /// the pointer follows the player's hand however the screen is rotated.
    pub fn move_mouse_by(&mut self, step: Point) {
        let moved = Rect::at(self.mouse + step, xy(1.0, 1.0));
        self.move_mouse(moved.kept_in(Rect::of_size(self.screen.size)).min);
    }

    /// Records the mouse's position for the next button or wheel event, without queuing a move.
    pub fn put_mouse(&mut self, at: Point) {
        (self.mouse, self.touching) = (at, false);
    }

    pub fn button(&mut self, button: Button, pressed: bool) {
        let phase = if pressed { Phase::Press } else { Phase::Release };
        self.pointer(Pointer { id: PointerId::Mouse(button), phase, at: self.mouse });
    }

    pub fn wheel(&mut self, steps: f32) {
        if steps.is_normal() {
            self.push(Input::Wheel { at: self.mouse, steps });
        }
    }

    /// Queues a scroll, in wheel steps to the right and away from the player. Fingers on a touchpad
    /// never move quite straight, so only the main direction counts.
    pub fn scroll(&mut self, steps: Point) {
        if steps.x.is_normal() && steps.x.abs() > steps.y.abs() {
            self.push(Input::SidewaysWheel { at: self.mouse, steps: steps.x });
        } else {
            self.wheel(steps.y);
        }
    }

    /// Queues a touch event. `share` is the uncalibrated position, as fractions of the window's
    /// size. `None` means that the finger is where it last was.
    pub fn finger(&mut self, id: PointerId, phase: Phase, share: Option<Point>) {
        let before = self.down.iter().find(|down| down.id == id).map(|down| down.at);
        if let Some(at) = share.map(|share| self.to_scene(self.calibration.apply(share))).or(before)
        {
            self.touching = true;
            self.pointer(Pointer { id, phase, at });
        }
    }

    pub fn cancel_all(&mut self) {
        self.cancel(|_| true);
    }

    fn pointer(&mut self, pointer: Pointer) {
        let Pointer { id, phase, at } = pointer;
        let down = HeldPointer { id, at, last_event: self.now };
        match (phase, self.down.iter().position(|down| down.id == id)) {
            (Phase::Press, _) => {
                // If this pointer is already down, its release was lost, so cancel the old press.
                self.cancel(|down| down.id == id);
                self.down.push(down);
            }
            (_, None) => return,
            (Phase::Move, Some(index)) => {
                self.down[index] = down;
                let mut moves = self.inputs.iter_mut().rev().map_while(|input| match input {
                    Input::Pointer(earlier) if earlier.phase == Phase::Move => Some(earlier),
                    _ => None,
                });
                if let Some(earlier) = moves.find(|earlier| earlier.id == id) {
                    earlier.at = at;
                    return;
                }
            }
            (Phase::Release | Phase::Cancel, Some(index)) => drop(self.down.remove(index)),
        }
        self.push(Input::Pointer(pointer));
    }

    fn cancel(&mut self, which: impl Fn(&HeldPointer) -> bool) {
        while let Some(&HeldPointer { id, at, .. }) = self.down.iter().find(|down| which(down)) {
            self.pointer(Pointer { id, phase: Phase::Cancel, at });
        }
    }
}

fn is_finger(id: PointerId) -> bool {
    matches!(id, PointerId::Finger { .. })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scroll_goes_only_in_its_main_direction() {
        let mut queue = InputQueue::new(Screen { size: xy(100.0, 100.0), turns: 0 });
        queue.scroll(xy(2.0, 0.1));
        queue.scroll(xy(0.1, -1.0));
        let at = xy(50.0, 50.0);
        let wanted = [Input::SidewaysWheel { at, steps: 2.0 }, Input::Wheel { at, steps: -1.0 }];
        assert_eq!(queue.take(), wanted);
    }
}
