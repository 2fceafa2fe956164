//! Touch screens, mice, touchpads, pens and keyboards, read through libinput as a desktop does.

use std::os::fd::{AsFd, BorrowedFd};

use input::event::gesture::{GestureEvent, GesturePinchEvent, GesturePinchEventTrait};
use input::event::keyboard::{KeyState, KeyboardEvent, KeyboardEventTrait};
use input::event::pointer::{Axis, ButtonState, PointerEvent, PointerScrollEvent};
use input::event::tablet_tool::{TabletToolEvent, TabletToolEventTrait, TipState};
use input::event::touch::{TouchEvent, TouchEventPosition, TouchEventSlot};
use input::event::{DeviceEvent, Event, EventTrait};
use input::{AccelProfile, Device, DeviceCapability, Libinput};

use super::grab::Grabber;
use super::keyboard::Keyboard;
use crate::geometry::{Point, xy};
use crate::platform::failure::Failure;
use crate::platform::input_queue::InputQueue;
use crate::platform::keys;
use crate::scene::{Button, Input, Millis, Phase, PointerId};

/// The kernel's numbers for a mouse's buttons.
const BUTTONS: [(u32, Button); 3] =
    [(0x110, Button::Left), (0x111, Button::Right), (0x112, Button::Middle)];
/// A scroll of this many pixels on a touchpad is one step of a wheel.
const SCROLL_STEP: f64 = 30.0;
/// A touchpad pinch that grows by this factor is one step of a wheel.
const PINCH_STEP: f64 = 1.2;

pub struct Devices {
    libinput: Libinput,
    keyboard: Keyboard,
    /// The scale that the last event of the current touchpad pinch reported.
    pinch: f64,
}

impl Devices {
    pub fn open() -> Result<Devices, Failure> {
        let grabber = Grabber::default();
        let mut libinput = Libinput::new_with_udev(grabber.clone());
        libinput.udev_assign_seat("seat0").map_err(|()| Failure::NoInput("udev"))?;
        libinput.dispatch()?;
        let added: Vec<Device> = libinput.by_ref().map(|event| event.device()).collect();
        if added.is_empty() && grabber.was_denied() {
            return Err(Failure::NoAccess("keyboard, mouse and touch screen"));
        }
        added.into_iter().for_each(configure);
        let keyboard = Keyboard::new().ok_or(Failure::NoInput("xkb-data"))?;
        Ok(Devices { libinput, keyboard, pinch: 1.0 })
    }

    /// The descriptor to poll. It becomes readable when `read` has events to handle.
    pub fn file(&self) -> BorrowedFd<'_> {
        self.libinput.as_fd()
    }

    pub fn next_repeat(&self) -> Option<Millis> {
        self.keyboard.next_repeat()
    }

    pub fn set_text_input(&mut self, takes_text: bool) {
        self.keyboard.set_text_input(takes_text);
    }

    /// Returns whether a switch has moved, such as a laptop's lid.
    pub fn read(&mut self, queue: &mut InputQueue, now: Millis) -> bool {
        let mut has_switched = false;
        if let Err(error) = self.libinput.dispatch() {
            log::info!("an input device could not be read: {error}");
        }
        for event in self.libinput.by_ref() {
            match event {
                Event::Device(DeviceEvent::Added(event)) => configure(event.device()),
                Event::Device(event)
                    if event.device().has_capability(DeviceCapability::Pointer) =>
                {
                    queue.push(Input::Hover(None))
                }
                // The same key may be held on several keyboards at once. `seat_key_count` says on
                // how many, so act only on the first press and the last release.
                Event::Keyboard(KeyboardEvent::Key(event)) => {
                    match (event.key_state(), event.seat_key_count()) {
                        (KeyState::Pressed, 1) => self
                            .keyboard
                            .press(event.key(), now)
                            .into_iter()
                            .for_each(|key| queue.key(Some(key))),
                        (KeyState::Released, 0) => {
                            self.keyboard.release(event.key());
                            if self.keyboard.is_switch(event.key()) {
                                queue.push(Input::SwitchUp);
                            }
                        }
                        _ => {}
                    }
                    queue.modifier(keys::has_shift_or_ctrl(self.keyboard.modifiers()));
                }
                Event::Pointer(event) => pointer(event, queue),
                Event::Touch(event) => touch(event, queue),
                Event::Tablet(event) => pen(event, queue),
                Event::Gesture(GestureEvent::Pinch(GesturePinchEvent::Update(event))) => {
                    let before = std::mem::replace(&mut self.pinch, event.scale());
                    queue.wheel((event.scale() / before).log(PINCH_STEP) as f32);
                }
                Event::Gesture(_) => self.pinch = 1.0,
                Event::Switch(_) => has_switched = true,
                _ => {}
            }
        }
        queue.key(self.keyboard.repeat(now));
        has_switched
    }
}

/// Enables tap-to-click on a touchpad. On any other device, turns acceleration off, so that the
/// pointer moves one pixel for each unit that the mouse reports, at any speed.
fn configure(mut device: Device) {
    // A device refuses a setting that does not apply to it, which is harmless.
    let _ = if device.config_tap_finger_count() > 0 {
        device.config_tap_set_enabled(true)
    } else {
        device.config_accel_set_profile(AccelProfile::Flat)
    };
}

fn point(x: f64, y: f64) -> Point {
    xy(x as f32, y as f32)
}

fn pointer(event: PointerEvent, queue: &mut InputQueue) {
    let steps = match event {
        PointerEvent::Motion(event) => return queue.move_mouse_by(point(event.dx(), event.dy())),
        PointerEvent::MotionAbsolute(event) => {
            let share = point(event.absolute_x_transformed(1), event.absolute_y_transformed(1));
            return queue.move_mouse(queue.to_scene(share));
        }
        PointerEvent::Button(event) => {
            if let Some(&(_, button)) = BUTTONS.iter().find(|known| known.0 == event.button()) {
                queue.button(button, event.button_state() == ButtonState::Pressed);
            }
            return;
        }
        PointerEvent::ScrollWheel(event) => {
            scrolled(&event, |axis| event.scroll_value_v120(axis) / 120.0)
        }
        PointerEvent::ScrollFinger(event) => {
            scrolled(&event, |axis| event.scroll_value(axis) / SCROLL_STEP)
        }
        PointerEvent::ScrollContinuous(event) => {
            scrolled(&event, |axis| event.scroll_value(axis) / SCROLL_STEP)
        }
        _ => return,
    };
    queue.scroll(steps);
}

/// A scroll in wheel steps, to the right and away from the player. `steps` reads one axis, which
/// libinput allows only if the event has it.
fn scrolled(event: &impl PointerScrollEvent, steps: impl Fn(Axis) -> f64) -> Point {
    let along = |axis: Axis| if event.has_axis(axis) { steps(axis) } else { 0.0 };
    point(along(Axis::Horizontal), -along(Axis::Vertical))
}

fn touch(event: TouchEvent, queue: &mut InputQueue) {
    fn share(event: &impl TouchEventPosition) -> Option<Point> {
        Some(point(event.x_transformed(1), event.y_transformed(1)))
    }
    let (slot, phase, share) = match &event {
        TouchEvent::Down(event) => (event.seat_slot(), Phase::Press, share(event)),
        TouchEvent::Motion(event) => (event.seat_slot(), Phase::Move, share(event)),
        TouchEvent::Up(event) => (event.seat_slot(), Phase::Release, None),
        TouchEvent::Cancel(event) => (event.seat_slot(), Phase::Cancel, None),
        _ => return,
    };
    // libinput's seat slot numbers are unique across all touch screens, so `device` can always be
    // 0.
    queue.finger(PointerId::Finger { device: 0, finger: slot.into() }, phase, share);
}

/// Treats a pen as a mouse, with its tip as the left button.
fn pen(event: TabletToolEvent, queue: &mut InputQueue) {
    queue.move_mouse(queue.to_scene(point(event.x_transformed(1), event.y_transformed(1))));
    if let TabletToolEvent::Tip(event) = event {
        queue.button(Button::Left, event.tip_state() == TipState::Down);
    }
}
