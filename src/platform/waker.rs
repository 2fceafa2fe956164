//! Ends the pump's sleep, from any thread.

use std::os::fd::OwnedFd;
use std::ptr::null_mut;
use std::sync::Arc;

use parking_lot::Mutex;
use sdl2::event::{Event, EventSender, EventType};

/// Set while there is a pump to wake.
static WAKER: Mutex<Option<Waker>> = Mutex::new(None);

pub struct Waker {
    pub events: EventSender,
    /// An eventfd, for the console, where the pump does not sleep in SDL.
    pub bell: Option<Arc<OwnedFd>>,
}

pub fn set(waker: Option<Waker>) {
    *WAKER.lock() = waker;
}

pub fn wake() {
    let Some(Waker { events, bell }) = &*WAKER.lock() else { return };
    let (type_, data1, data2) = (EventType::User as u32, null_mut(), null_mut());
    // Either fails only when it is full, which wakes the pump anyway.
    let _ =
        events.push_event(Event::User { timestamp: 0, window_id: 0, type_, code: 0, data1, data2 });
    if let Some(bell) = bell {
        let _ = rustix::io::write(bell, &1u64.to_ne_bytes());
    }
}
