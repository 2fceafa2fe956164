//! Lets any thread wake the event pump from its sleep.

use std::os::fd::OwnedFd;
use std::ptr::null_mut;
use std::sync::Arc;

use parking_lot::Mutex;
use sdl2::event::{Event, EventSender, EventType};

/// The means to wake the event pump. `None` while no `Pump` exists.
static WAKER: Mutex<Option<Waker>> = Mutex::new(None);

pub struct Waker {
    pub events: EventSender,
    /// An eventfd that wakes the pump on the console, where it sleeps in `poll` and not in SDL.
    pub wake_fd: Option<Arc<OwnedFd>>,
}

pub fn set(waker: Option<Waker>) {
    *WAKER.lock() = waker;
}

pub fn wake() {
    let Some(Waker { events, wake_fd }) = &*WAKER.lock() else { return };
    let (type_, data1, data2) = (EventType::User as u32, null_mut(), null_mut());
    // These fail only if the event queue or the eventfd is full, and then the pump wakes anyway.
    let _ =
        events.push_event(Event::User { timestamp: 0, window_id: 0, type_, code: 0, data1, data2 });
    if let Some(wake_fd) = wake_fd {
        let _ = rustix::io::write(wake_fd, &1u64.to_ne_bytes());
    }
}
