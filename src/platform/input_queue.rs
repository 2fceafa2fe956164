//! Gathers a frame's input. It makes mouse and fingers one kind of pointer, merges queued motion,
//! and ends every press with exactly one release or cancel.

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Button, Calibration, Input, Key, Millis, Phase, Pointer, PointerId, Screen};

/// Wayland sends nothing when it cancels a touch, so a finger this still has gone.
const LOST_FINGER: Millis = 30_000;

struct Down {
    id: PointerId,
    at: Point,
    heard: Millis,
}

pub struct InputQueue {
    screen: Screen,
    calibration: Calibration,
    inputs: Vec<Input>,
    down: Vec<Down>,
    mouse: Point,
    touching: bool,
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

    /// Sets the time of what follows.
    pub fn begin(&mut self, now: Millis) {
        self.now = now;
    }

    pub fn take(&mut self) -> Vec<Input> {
        let now = self.now;
        self.cancel(|down| is_finger(down.id) && down.heard + LOST_FINGER <= now);
        std::mem::take(&mut self.inputs)
    }

    /// When a finger that says no more will be given up.
    pub fn next_loss(&self) -> Option<Millis> {
        let fingers = self.down.iter().filter(|down| is_finger(down.id));
        fingers.map(|down| down.heard + LOST_FINGER).min()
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

    pub fn key(&mut self, key: Option<Key>) {
        self.inputs.extend(key.map(|key| match key {
            Key::Enter | Key::Space => Input::SwitchDown(key),
            _ => Input::Key(key),
        }));
    }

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

    /// Where a point lies in the scene. `share` runs from 0 to 1 over the window.
    pub fn place_of(&self, share: Point) -> Point {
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

    /// The step is as the player sees it, however the screen is turned.
    pub fn move_mouse_by(&mut self, step: Point) {
        let moved = Rect::at(self.mouse + step, xy(1.0, 1.0));
        self.move_mouse(moved.kept_in(Rect::of_size(self.screen.size)).min);
    }

    /// Says where the mouse is, for a button that follows.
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

    /// With no `share` of the window, the finger is where it was.
    pub fn finger(&mut self, id: PointerId, phase: Phase, share: Option<Point>) {
        let before = self.down.iter().find(|down| down.id == id).map(|down| down.at);
        if let Some(at) = share.map(|share| self.place_of(self.calibration.apply(share))).or(before)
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
        let down = Down { id, at, heard: self.now };
        match (phase, self.down.iter().position(|down| down.id == id)) {
            (Phase::Press, _) => {
                // Its last release never came.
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

    fn cancel(&mut self, which: impl Fn(&Down) -> bool) {
        while let Some(&Down { id, at, .. }) = self.down.iter().find(|down| which(down)) {
            self.pointer(Pointer { id, phase: Phase::Cancel, at });
        }
    }
}

fn is_finger(id: PointerId) -> bool {
    matches!(id, PointerId::Finger { .. })
}
