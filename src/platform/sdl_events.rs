//! Reads SDL's event queue through the C API, because the sdl2 crate assumes that all text and file
//! names in events are valid UTF-8.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use sdl2::event::{Event, EventType};
use sdl2::{EventPump, Sdl, sys};

use crate::scene::Millis;

pub enum SdlEvent {
    /// The text that the preceding key press typed, or that an input method has composed.
    Typed(String),
    /// A dropped file's path, or a line of dropped text.
    Dropped(Vec<u8>),
    Other(Event),
}

pub struct SdlEvents {
    pump: EventPump,
    takes_text: bool,
}

impl SdlEvents {
    pub fn new(sdl: &Sdl) -> Result<SdlEvents, String> {
        let mut pump = sdl.event_pump()?;
        pump.disable_event(EventType::TextEditing);
        pump.disable_event(EventType::TextInput);
        // SAFETY: the callback has the signature that SDL expects, and is valid for ever.
        unsafe { sys::SDL_AddEventWatch(Some(ask_for_text), null_mut()) };
        Ok(SdlEvents { pump, takes_text: false })
    }

    pub fn takes_text(&self) -> bool {
        self.takes_text
    }

    /// Starts or stops the input method, which composes accented letters and whole words from
    /// several key presses.
    pub fn set_text_input(&mut self, takes_text: bool) {
        self.takes_text = takes_text;
        // SAFETY: the calls take no arguments, and owning the `EventPump` proves that this is SDL's
        // thread.
        unsafe { if takes_text { sys::SDL_StartTextInput() } else { sys::SDL_StopTextInput() } }
        self.pump.disable_event(EventType::TextEditing);
    }

    /// Sleeps until there is an event, and leaves it in the queue.
    pub fn wait(&self, timeout: Option<Millis>) {
        let timeout = timeout.map_or(-1, |time| time.min(c_int::MAX as Millis) as c_int);
        // SAFETY: SDL accepts a null event pointer, and owning the `EventPump` proves that this is
        // SDL's thread.
        unsafe { sys::SDL_WaitEventTimeout(null_mut(), timeout) };
    }

    /// Removes and returns all pending events. `SDL_PollEvent` is not used, because it would return
    /// only the events that an earlier wait had gathered, and miss newer ones.
    pub fn take(&mut self) -> Vec<SdlEvent> {
        self.pump.pump_events();
        let events = std::iter::from_fn(next).collect();
        if !self.takes_text {
            self.pump.disable_event(EventType::TextInput);
        }
        events
    }
}

/// An event watch that enables text events as soon as a key goes down.
///
/// SDL reports every number-row key as a digit, so only the text event shows that the key typed a
/// symbol such as `-`. Text events are not enabled any earlier, because an input method could then
/// swallow the key press.
unsafe extern "C" fn ask_for_text(_: *mut c_void, event: *mut sys::SDL_Event) -> c_int {
    // SAFETY: `event` points to a valid event that SDL is about to queue, and `SDL_EventState`
    // takes no pointers.
    unsafe {
        if (*event).type_ == EventType::KeyDown as u32 {
            sys::SDL_EventState(EventType::TextInput as u32, sys::SDL_ENABLE as c_int);
        }
    }
    0
}

fn next() -> Option<SdlEvent> {
    let mut event = MaybeUninit::zeroed();
    let (get, last) = (sys::SDL_eventaction::SDL_GETEVENT, EventType::Last as u32);
    // SAFETY: there is room for one event, whose type says which union field is set. Its strings
    // are NUL-terminated, and the receiver of a drop event must free that event's string.
    unsafe {
        if sys::SDL_PeepEvents(event.as_mut_ptr(), 1, get, 0, last) != 1 {
            return None;
        }
        let event: sys::SDL_Event = event.assume_init();
        let is = |kind: EventType| event.type_ == kind as u32;
        Some(if is(EventType::TextInput) {
            let text = CStr::from_ptr(event.text.text.as_ptr()).to_string_lossy();
            SdlEvent::Typed(text.into_owned())
        } else if is(EventType::DropFile) || is(EventType::DropText) {
            let bytes = CStr::from_ptr(event.drop.file).to_bytes().to_vec();
            sys::SDL_free(event.drop.file.cast());
            SdlEvent::Dropped(bytes)
        } else {
            SdlEvent::Other(Event::from_ll(event))
        })
    }
}
