//! The event pump: sleeps until there are events, and translates them into `Input`.

use std::os::fd::{AsFd, OwnedFd};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, eventfd, poll};
use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;

use super::console::Devices;
use super::drops;
use super::failure::Failure;
use super::input_queue::InputQueue;
use super::keys::{self, Keystroke};
use super::pad::{self, Pads};
use super::sdl_events::{SdlEvent, SdlEvents};
use super::waker::{self, Waker};
use super::window::Window;
use crate::geometry::xy;
use crate::scene::{Button, Calibration, Input, Millis, Phase, PointerId, Screen};

/// What happened while the pump waited.
#[derive(Debug, Default)]
pub struct Events {
    pub inputs: Vec<Input>,
    pub close_requested: bool,
    /// The Wayland compositor has exited, or has disconnected this client.
    pub disconnected: bool,
    /// The window must be redrawn in full, because its contents were lost or its size changed.
    pub exposed: bool,
    /// The console's monitors may have changed.
    pub monitor_news: bool,
}

/// The sources of events on the Linux console, where input is read through libinput and not SDL.
struct Console {
    devices: Devices,
    /// udev's news of graphics cards, which includes a monitor being plugged in.
    hotplug: udev::MonitorSocket,
    /// An eventfd that other threads write to in order to wake the pump.
    wake_fd: Arc<OwnedFd>,
}

pub struct Pump {
    pub pads: Pads,
    sdl: SdlEvents,
    console: Option<Console>,
    queue: InputQueue,
    start: Instant,
    /// `wait` does not return before this time.
    rests_until: Instant,
    last_input: Millis,
    /// The paths or lines of text received so far in the current drag and drop.
    dropped: Vec<Vec<u8>>,
}

impl Pump {
    pub fn new(window: &Window, start: Instant) -> Result<Pump, Failure> {
        let console = window.is_on_console().then(Console::open).transpose()?;
        let sdl = SdlEvents::new(&window.sdl).map_err(Failure::NoDisplay)?;
        waker::set(Some(Waker {
            events: window.sdl.event().map_err(Failure::NoDisplay)?.event_sender(),
            wake_fd: console.as_ref().map(|console| Arc::clone(&console.wake_fd)),
        }));
        Ok(Pump {
            pads: Pads::default(),
            sdl,
            console,
            queue: InputQueue::new(window.screen()),
            start,
            rests_until: start,
            last_input: 0,
            dropped: Vec::new(),
        })
    }

    pub fn now(&self) -> Millis {
        self.start.elapsed().as_millis() as Millis
    }

    /// Whether the last pointer used was a finger.
    pub fn is_touching(&self) -> bool {
        self.queue.is_touching()
    }

    pub fn calibrate(&mut self, calibration: Calibration) {
        self.queue.calibrate(calibration);
    }

    /// Turns text input on or off. While it is on, keys give the text that they type instead of
    /// acting as shortcuts.
    pub fn set_text_input(&mut self, takes_text: bool) {
        match &mut self.console {
            Some(console) => console.devices.set_text_input(takes_text),
            None if takes_text != self.sdl.takes_text() => self.sdl.set_text_input(takes_text),
            None => {}
        }
    }

    /// Updates the screen's size and rotation. Call this when the screen has been rotated.
    pub fn set_screen(&mut self, screen: Screen) {
        self.queue.resize(screen);
    }

    /// Makes the next `wait` last until `time` at least, even if events arrive sooner. This limits
    /// the frame rate.
    pub fn rest_until(&mut self, time: Instant) {
        self.rests_until = time;
    }

    /// Sleeps until there are events or until `deadline`, and returns what happened.
    pub fn wait(&mut self, window: &Window, deadline: Option<Millis>) -> Events {
        loop {
            self.sleep(deadline);
            let (now, events) = (self.now(), self.sdl_events());
            let any = !events.is_empty();
            let found = self.gather(events, window, now);
            if any
                || found.monitor_news
                || !found.inputs.is_empty()
                || deadline.is_some_and(|time| time <= now)
            {
                return found;
            }
        }
    }

    fn sleep(&self, deadline: Option<Millis>) {
        std::thread::sleep(self.rests_until.saturating_duration_since(Instant::now()));
        let now = self.now();
        let key_repeat = self.console.as_ref().and_then(|console| console.devices.next_repeat());
        let pad_poll = self.pads.poll_interval(now - self.last_input).map(|pause| now + pause);
        let due = [
            deadline,
            self.queue.next_touch_timeout(),
            key_repeat,
            self.pads.next_repeat(),
            pad_poll,
        ];
        match (due.into_iter().flatten().min().map(|due| due.saturating_sub(now)), &self.console) {
            (Some(0), _) => {}
            (timeout, Some(console)) => console.wait(timeout),
            (timeout, None) => self.sdl.wait(timeout),
        }
    }

    fn sdl_events(&mut self) -> Vec<SdlEvent> {
        self.pads.poll();
        self.sdl.take()
    }

    fn gather(&mut self, events: Vec<SdlEvent>, window: &Window, now: Millis) -> Events {
        let (mut found, was_down) = (Events::default(), self.queue.is_button_down());
        self.queue.begin(now);
        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            if let SdlEvent::Other(Event::KeyDown { keymod, .. } | Event::KeyUp { keymod, .. }) =
                event
                && self.console.is_none()
            {
                self.queue.modifier(keys::has_shift_or_ctrl(keymod));
            }
            match event {
                SdlEvent::Other(Event::Window { win_event: WindowEvent::Close, .. }) => {
                    found.close_requested = true
                }
                // SDL sends `Quit` after a close request, on a signal, or on losing the Wayland
                // compositor. SDL's signal handlers are turned off, so a `Quit` without a close
                // request means that the compositor has gone.
                SdlEvent::Other(Event::Quit { .. }) => found.disconnected |= !found.close_requested,
                SdlEvent::Other(Event::Window { win_event, .. }) => {
                    found.exposed |= self.window_event(win_event, window)
                }
                SdlEvent::Other(event) if event.is_controller() => {
                    self.queue.key(self.pads.handle(&event, now));
                    if pad::is_switch_release(&event) {
                        self.queue.push(Input::SwitchUp);
                    }
                }
                // On the console, ignore SDL's input events. SDL misreads several kinds of device,
                // so they are read through libinput below.
                _ if self.console.is_some() => {}
                SdlEvent::Other(Event::KeyDown {
                    keycode: Some(code),
                    scancode,
                    keymod,
                    repeat,
                    ..
                }) => {
                    let typed = match events.peek() {
                        Some(SdlEvent::Typed(text)) => text.chars().next(),
                        _ => None,
                    };
                    let place = scancode.and_then(keys::place);
                    let key = Keystroke { code, place, typed, held: keymod }.meaning();
                    let key = key.filter(|key| !(key.is_character() && self.sdl.takes_text()));
                    self.queue.key(key.filter(|&key| !repeat || keys::repeats(key)));
                }
                SdlEvent::Other(Event::KeyUp { keycode: Some(code), scancode, .. })
                    if keys::is_switch(code, scancode.and_then(keys::place)) =>
                {
                    self.queue.push(Input::SwitchUp)
                }
                SdlEvent::Typed(text) if self.sdl.takes_text() => {
                    keys::typed(&text).for_each(|key| self.queue.key(Some(key)))
                }
                SdlEvent::Typed(_) => {}
                SdlEvent::Dropped(line) => self.dropped.push(line),
                SdlEvent::Other(Event::DropComplete { .. }) => {
                    let files = drops::files(std::mem::take(&mut self.dropped), window);
                    self.queue.push(Input::Dropped(files));
                }
                SdlEvent::Other(event) => self.pointer_event(event, window),
            }
        }
        self.queue.key(self.pads.repeat(now));
        match &mut self.console {
            Some(console) => {
                let has_switched = console.devices.read(&mut self.queue, now);
                found.monitor_news = console.hotplug.iter().count() > 0 || has_switched;
            }
            // Capture the mouse while a button is down, so that a drag can leave the window. SDL
            // does this by itself only from version 2.0.22.
            None if was_down != self.queue.is_button_down() => {
                window.sdl.mouse().capture(!was_down)
            }
            None => {}
        }
        found.inputs = self.queue.take();
        if !found.inputs.is_empty() {
            self.last_input = now;
        }
        found
    }

    /// Handles a window event. Returns true if the window must be redrawn in full.
    fn window_event(&mut self, event: WindowEvent, window: &Window) -> bool {
        match event {
            WindowEvent::SizeChanged(..) | WindowEvent::DisplayChanged(_) => {
                self.queue.resize(window.screen());
                return true;
            }
            WindowEvent::Exposed => return true,
            WindowEvent::FocusLost => self.queue.cancel_all(),
            WindowEvent::Leave => self.queue.push(Input::Hover(None)),
            WindowEvent::Hidden | WindowEvent::Minimized => {
                self.queue.cancel_all();
                self.queue.push(Input::Shown(false));
            }
            WindowEvent::Shown | WindowEvent::Restored | WindowEvent::Maximized => {
                self.queue.push(Input::Shown(true));
                return true;
            }
            _ => {}
        }
        false
    }

    fn pointer_event(&mut self, event: Event, window: &Window) {
        let in_scene = |x, y| window.screen().in_scene(xy(x as f32, y as f32) * window.density());
        match event {
            Event::MouseMotion { x, y, .. } => self.queue.move_mouse(in_scene(x, y)),
            Event::MouseButtonDown { mouse_btn, x, y, .. }
            | Event::MouseButtonUp { mouse_btn, x, y, .. } => {
                let button = match mouse_btn {
                    MouseButton::Left => Button::Left,
                    MouseButton::Middle => Button::Middle,
                    MouseButton::Right => Button::Right,
                    _ => return,
                };
                self.queue.put_mouse(in_scene(x, y));
                self.queue.button(button, matches!(event, Event::MouseButtonDown { .. }));
            }
            Event::MouseWheel { precise_x, precise_y, .. } => {
                self.queue.scroll(xy(precise_x, precise_y))
            }
            Event::FingerDown { touch_id, finger_id, x, y, .. }
            | Event::FingerMotion { touch_id, finger_id, x, y, .. }
            | Event::FingerUp { touch_id, finger_id, x, y, .. } => {
                let phase = match event {
                    Event::FingerDown { .. } => Phase::Press,
                    Event::FingerMotion { .. } => Phase::Move,
                    _ => Phase::Release,
                };
                let id = PointerId::Finger { device: touch_id, finger: finger_id };
                self.queue.finger(id, phase, Some(xy(x, y)));
            }
            _ => {}
        }
    }
}

impl Drop for Pump {
    fn drop(&mut self) {
        waker::set(None);
    }
}

impl Console {
    fn open() -> Result<Console, Failure> {
        let wake_fd = eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK);
        Ok(Console {
            devices: Devices::open()?,
            hotplug: udev::MonitorBuilder::new()?.match_subsystem("drm")?.listen()?,
            wake_fd: Arc::new(wake_fd.map_err(std::io::Error::from)?),
        })
    }

    /// Sleeps until there is input, a wake-up or a timeout. On the console, SDL's own wait would
    /// poll a thousand times a second.
    fn wait(&self, timeout: Option<Millis>) {
        let timeout = timeout.and_then(|time| Timespec::try_from(Duration::from_millis(time)).ok());
        let files = [self.devices.file(), self.hotplug.as_fd(), self.wake_fd.as_fd()];
        // Both errors are harmless: a signal only ends the poll early, and the read that resets the
        // eventfd fails when nobody has written to it.
        let _ = poll(
            &mut files.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN)),
            timeout.as_ref(),
        );
        let _ = rustix::io::read(&self.wake_fd, &mut [0; 8]);
    }
}
