//! The event pump. It makes mouse and fingers one kind of pointer, merges queued motion, and ends
//! every press with exactly one release or cancel.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sdl2::event::{Event, EventSender, EventType, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::{EventPump, Sdl};

use super::keys;
use super::pad::Pads;
use super::window::Window;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Button, Input, Key, Millis, Phase, Pointer, PointerId, Screen};

/// Wayland sends nothing when it cancels a touch, so a finger this still has gone.
const LOST_FINGER: Millis = 30_000;
/// Where SDL cannot sleep, polling slows from the first pause to the second as input ceases.
const POLL: [Millis; 2] = [8, 100];

/// Set while there is a pump to wake.
static WAKER: Mutex<Option<EventSender>> = Mutex::new(None);

/// Ends the pump's wait, from any thread.
pub fn wake() {
    let (data1, data2) = (std::ptr::null_mut(), std::ptr::null_mut());
    if let Some(sender) = &*WAKER.lock() {
        // A queue too full to take this will wake the pump anyway.
        let _ = sender.push_event(Event::User {
            timestamp: 0,
            window_id: 0,
            type_: EventType::User as u32,
            code: 0,
            data1,
            data2,
        });
    }
}

/// What happened while the pump waited.
#[derive(Debug, Default)]
pub struct Events {
    pub inputs: Vec<Input>,
    pub close_requested: bool,
    /// The window's pixels were lost.
    pub exposed: bool,
}

struct Down {
    id: PointerId,
    at: Point,
    heard: Millis,
}

pub struct Pump {
    pub pads: Pads,
    /// The last pointer used was a finger.
    pub touching: bool,
    events: EventPump,
    sdl: Sdl,
    start: Instant,
    rests_until: Instant,
    screen: Screen,
    density: f32,
    on_console: bool,
    down: Vec<Down>,
    mouse: Point,
    dropped: Vec<PathBuf>,
    last_input: Millis,
    found: Events,
}

impl Pump {
    pub fn new(window: &Window, start: Instant) -> Result<Pump, String> {
        let (sdl, screen, on_console) =
            (window.sdl.clone(), window.screen(), window.is_on_console());
        let mut events = sdl.event_pump()?;
        events.disable_event(EventType::TextInput);
        events.disable_event(EventType::TextEditing);
        *WAKER.lock() = Some(sdl.event()?.event_sender());
        let pump = Pump {
            pads: Pads::default(),
            touching: false,
            events,
            sdl,
            start,
            rests_until: start,
            screen,
            density: window.density(),
            on_console,
            down: Vec::new(),
            mouse: screen.size / 2.0,
            dropped: Vec::new(),
            last_input: 0,
            found: Events::default(),
        };
        pump.sdl.mouse().set_relative_mouse_mode(pump.steers_mouse());
        Ok(pump)
    }

    pub fn now(&self) -> Millis {
        self.start.elapsed().as_millis() as Millis
    }

    /// Nothing else turns the mouse with the screen on the console, so its steps are added up here.
    fn steers_mouse(&self) -> bool {
        self.on_console && self.screen.turns != 0
    }

    /// Gathers events for at least this long in the next wait.
    pub fn rest_until(&mut self, time: Instant) {
        self.rests_until = time;
    }

    /// Sleeps until something happens, or until `deadline`.
    pub fn wait(&mut self, window: &Window, deadline: Option<Millis>) -> Events {
        let fingers =
            self.down.iter().filter(|down| is_finger(down.id)).map(|down| down.heard + LOST_FINGER);
        let mut next =
            self.first_event(fingers.chain(self.pads.next_repeat()).chain(deadline).min());
        if let Some(rest) = self.rests_until.checked_duration_since(Instant::now()) {
            std::thread::sleep(rest);
            next = next.or_else(|| self.events.poll_event());
        }
        while let Some(event) = next {
            self.handle(event, window);
            next = self.events.poll_event();
        }
        let now = self.now();
        self.found.inputs.extend(self.pads.repeat(now).map(Input::Key));
        self.cancel(|down| is_finger(down.id) && down.heard + LOST_FINGER <= now);
        if !self.found.inputs.is_empty() {
            self.last_input = now;
        }
        std::mem::take(&mut self.found)
    }

    fn first_event(&mut self, deadline: Option<Millis>) -> Option<Event> {
        loop {
            let left = deadline.map(|deadline| deadline.saturating_sub(self.now()));
            match left {
                Some(0) => return self.events.poll_event(),
                // SDL's own wait would poll a thousand times a second.
                _ if self.on_console || self.pads.any() => {}
                Some(left) => {
                    return self.events.wait_event_timeout(left.min(i32::MAX as Millis) as u32);
                }
                None => return Some(self.events.wait_event()),
            }
            if let Some(event) = self.events.poll_event() {
                return Some(event);
            }
            let pause = ((self.now() - self.last_input) / 200).clamp(POLL[0], POLL[1]);
            std::thread::sleep(Duration::from_millis(left.unwrap_or(pause).min(pause)));
        }
    }

    fn handle(&mut self, event: Event, window: &Window) {
        match event {
            Event::Quit { .. } => self.found.close_requested = true,
            Event::Window { win_event, .. } => self.window_event(win_event, window),
            Event::MouseMotion { xrel, yrel, .. } if self.steers_mouse() => {
                let moved = Rect::at(self.mouse + xy(xrel as f32, yrel as f32), Point::default());
                self.move_mouse(moved.kept_in(Rect::of_size(self.screen.size)).min);
            }
            Event::MouseMotion { x, y, .. } => self.move_mouse(self.mouse_at(x, y)),
            Event::MouseButtonDown { mouse_btn, x, y, .. } => {
                self.button(mouse_btn, Phase::Press, self.mouse_at(x, y))
            }
            Event::MouseButtonUp { mouse_btn, x, y, .. } => {
                self.button(mouse_btn, Phase::Release, self.mouse_at(x, y))
            }
            Event::MouseWheel { precise_y, .. } => {
                self.found.inputs.push(Input::Wheel { at: self.mouse, steps: precise_y })
            }
            Event::FingerDown { touch_id, finger_id, x, y, .. } => {
                self.finger(touch_id, finger_id, Phase::Press, xy(x, y))
            }
            Event::FingerMotion { touch_id, finger_id, x, y, .. } => {
                self.finger(touch_id, finger_id, Phase::Move, xy(x, y))
            }
            Event::FingerUp { touch_id, finger_id, x, y, .. } => {
                self.finger(touch_id, finger_id, Phase::Release, xy(x, y))
            }
            Event::KeyDown { keycode: Some(code), scancode, keymod, repeat, .. } => {
                let key: Option<Key> = keys::meaning(code, scancode, keymod)
                    .filter(|&key| !repeat || keys::repeats(key));
                self.found.inputs.extend(key.map(Input::Key));
            }
            Event::DropFile { filename, .. } => self.dropped.push(filename.into()),
            Event::DropComplete { .. } => {
                self.found.inputs.push(Input::Dropped(std::mem::take(&mut self.dropped)))
            }
            event => {
                let now = self.now();
                self.found.inputs.extend(self.pads.handle(&event, now).map(Input::Key));
            }
        }
    }

    fn window_event(&mut self, event: WindowEvent, window: &Window) {
        match event {
            WindowEvent::SizeChanged(..) | WindowEvent::DisplayChanged(_) => {
                (self.screen, self.density) = (window.screen(), window.density());
                self.found.inputs.push(Input::Resized(self.screen.size));
            }
            WindowEvent::Exposed => self.found.exposed = true,
            WindowEvent::FocusLost => self.cancel(|_| true),
            WindowEvent::Leave => self.found.inputs.push(Input::Hover(None)),
            WindowEvent::Hidden | WindowEvent::Minimized => {
                self.cancel(|_| true);
                self.found.inputs.push(Input::Shown(false));
            }
            WindowEvent::Shown | WindowEvent::Restored | WindowEvent::Maximized => {
                self.found.inputs.push(Input::Shown(true))
            }
            _ => {}
        }
    }

    fn mouse_at(&self, x: i32, y: i32) -> Point {
        if self.steers_mouse() {
            self.mouse
        } else {
            self.screen.in_scene(xy(x as f32, y as f32) * self.density)
        }
    }

    fn move_mouse(&mut self, at: Point) {
        (self.mouse, self.touching) = (at, false);
        let held: Vec<PointerId> =
            self.down.iter().map(|down| down.id).filter(|&id| !is_finger(id)).collect();
        if held.is_empty() {
            self.found.inputs.pop_if(|input| matches!(input, Input::Hover(_)));
            self.found.inputs.push(Input::Hover(Some(at)));
        }
        held.into_iter().for_each(|id| self.pointer(Pointer { id, phase: Phase::Move, at }));
    }

    fn button(&mut self, button: MouseButton, phase: Phase, at: Point) {
        let button = match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
            _ => return,
        };
        (self.mouse, self.touching) = (at, false);
        self.pointer(Pointer { id: PointerId::Mouse(button), phase, at });
    }

    /// `share` runs from 0 to 1 over the window.
    fn finger(&mut self, device: i64, finger: i64, phase: Phase, share: Point) {
        let size = self.screen.window_size();
        self.touching = true;
        self.pointer(Pointer {
            id: PointerId::Finger { device, finger },
            phase,
            at: self.screen.in_scene(xy(share.x * size.x, share.y * size.y)),
        });
    }

    fn pointer(&mut self, pointer: Pointer) {
        let Pointer { id, phase, at } = pointer;
        let down = Down { id, at, heard: self.now() };
        match (phase, self.down.iter().position(|down| down.id == id)) {
            (Phase::Press, _) => {
                // Its last release never came.
                self.cancel(|down| down.id == id);
                self.down.push(down);
            }
            (_, None) => return,
            (Phase::Move, Some(index)) => {
                self.down[index] = down;
                let moves = self.found.inputs.iter_mut().rev().map_while(|input| match input {
                    Input::Pointer(earlier) if earlier.phase == Phase::Move => Some(earlier),
                    _ => None,
                });
                match moves.into_iter().find(|earlier| earlier.id == id) {
                    Some(earlier) => earlier.at = at,
                    None => self.found.inputs.push(Input::Pointer(pointer)),
                }
                return;
            }
            (Phase::Release | Phase::Cancel, Some(index)) => drop(self.down.remove(index)),
        }
        self.found.inputs.push(Input::Pointer(pointer));
        if !is_finger(id) {
            // SDL does this by itself only from 2.0.22.
            self.sdl.mouse().capture(self.down.iter().any(|down| !is_finger(down.id)));
        }
    }

    fn cancel(&mut self, which: impl Fn(&Down) -> bool) {
        while let Some(&Down { id, at, .. }) = self.down.iter().find(|down| which(down)) {
            self.pointer(Pointer { id, phase: Phase::Cancel, at });
        }
    }
}

impl Drop for Pump {
    fn drop(&mut self) {
        *WAKER.lock() = None;
    }
}

fn is_finger(id: PointerId) -> bool {
    matches!(id, PointerId::Finger { .. })
}
