//! Game pads. Their buttons and left stick are translated into key presses.

use std::ops::RangeInclusive;

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::scene::{Key, Millis};

/// How long a direction is held before it starts to repeat.
const REPEAT_DELAY: Millis = 350;
const REPEAT_INTERVAL: Millis = 70;
/// The shortest and longest interval between polls of the game pads, which SDL reads only when
/// polled. The longer there has been no input, the longer the interval.
const POLL: RangeInclusive<Millis> = 8..=100;
/// The interval between polls while no pad is connected. Polling is how a new pad is noticed.
const SEARCH_INTERVAL: Millis = 3000;
/// How far the stick must move to press a direction, and how far back to release it. The gap
/// between the two keeps a stick near the threshold from pressing over and over.
const STICK_PRESS: u16 = 18_000;
const STICK_RELEASE: u16 = 10_000;

#[derive(Default)]
pub struct Pads {
    open: Vec<GameController>,
    subsystem: Option<GameControllerSubsystem>,
    /// The direction held, and when it next repeats.
    held: Option<(Key, Millis)>,
    /// The direction in which the left stick is pushed, on its horizontal and vertical axes.
    stick: [Option<Key>; 2],
}

impl Pads {
    /// Starts looking for pads. This is slow, so call it only after the first frame is shown.
    pub fn start(&mut self, sdl: &Sdl) {
        self.subsystem =
            sdl.game_controller().inspect_err(|error| log::info!("no game pads: {error}")).ok();
    }

    pub fn any(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn poll(&self) {
        if let Some(subsystem) = &self.subsystem {
            subsystem.update();
        }
    }

    /// How soon to poll again, given that there has been no input for `idle` milliseconds. `None`
    /// if pad support is not running.
    pub fn poll_interval(&self, idle: Millis) -> Option<Millis> {
        let pause = if self.any() {
            (idle / 200).clamp(*POLL.start(), *POLL.end())
        } else {
            SEARCH_INTERVAL
        };
        self.subsystem.is_some().then_some(pause)
    }

    /// Handles a controller event, and returns the key that it presses, if any.
    pub fn handle(&mut self, event: &Event, now: Millis) -> Option<Key> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                self.open.extend(self.subsystem.as_ref()?.open(which).ok())
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which);
                (self.held, self.stick) = Default::default();
            }
            Event::ControllerButtonDown { button, .. } => {
                return Some(self.press(meaning(button)?, now));
            }
            Event::ControllerButtonUp { button, .. } => self.release(meaning(button)),
            Event::ControllerAxisMotion { axis, value, .. } => {
                let (index, ends) = match axis {
                    Axis::LeftX => (0, [Key::Left, Key::Right]),
                    Axis::LeftY => (1, [Key::Up, Key::Down]),
                    _ => return None,
                };
                let least = if self.stick[index].is_some() { STICK_RELEASE } else { STICK_PRESS };
                let far_enough = value.unsigned_abs() > least;
                let pushed = far_enough.then_some(ends[usize::from(value > 0)]);
                let before = std::mem::replace(&mut self.stick[index], pushed);
                if before != pushed {
                    self.release(before);
                    return Some(self.press(pushed?, now));
                }
            }
            _ => {}
        }
        None
    }

    /// Returns the held direction if it is due to repeat.
    pub fn repeat(&mut self, now: Millis) -> Option<Key> {
        let (key, due) = self.held.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + REPEAT_INTERVAL;
        Some(*key)
    }

    pub fn next_repeat(&self) -> Option<Millis> {
        self.held.map(|(_, due)| due)
    }

    fn press(&mut self, key: Key, now: Millis) -> Key {
        self.held = key.direction().map(|_| (key, now + REPEAT_DELAY));
        key
    }

    fn release(&mut self, key: Option<Key>) {
        self.held.take_if(|(held, _)| Some(*held) == key);
    }
}

/// Whether the event releases button A, which acts as Enter and so as an accessibility switch.
pub fn is_switch_release(event: &Event) -> bool {
    matches!(event, Event::ControllerButtonUp { button: Button::A, .. })
}

fn meaning(button: Button) -> Option<Key> {
    Some(match button {
        Button::DPadLeft => Key::Left,
        Button::DPadRight => Key::Right,
        Button::DPadUp => Key::Up,
        Button::DPadDown => Key::Down,
        Button::A => Key::Enter,
        Button::B => Key::Escape,
        Button::X => Key::Undo,
        Button::Y => Key::Char('h'),
        Button::LeftShoulder => Key::Previous,
        Button::RightShoulder => Key::Next,
        Button::Start => Key::Char('m'),
        Button::Back => Key::Help,
        _ => return None,
    })
}
