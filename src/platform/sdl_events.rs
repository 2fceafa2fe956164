//! SDL's event queue, read beneath the sdl2 crate, which takes all text and names for UTF-8.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use sdl2::event::{Event, EventType};
use sdl2::{EventPump, Sdl, sys};

use crate::scene::Millis;

pub enum SdlEvent {
    /// What the key before it typed, or what an input method has put together.
    Typed(String),
    /// A file's path, or a line of text.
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
        // SAFETY: the function is of the type wanted, and lives for ever.
        unsafe { sys::SDL_AddEventWatch(Some(ask_for_text), null_mut()) };
        Ok(SdlEvents { pump, takes_text: false })
    }

    pub fn takes_text(&self) -> bool {
        self.takes_text
    }

    /// Starts or stops the input method, which makes accents and whole words from several keys.
    pub fn take_text(&mut self, takes_text: bool) {
        self.takes_text = takes_text;
        // SAFETY: the calls take nothing, and the pump shows that this is SDL's thread.
        unsafe { if takes_text { sys::SDL_StartTextInput() } else { sys::SDL_StopTextInput() } }
        self.pump.disable_event(EventType::TextEditing);
    }

    /// Sleeps until there is an event, and leaves it in the queue.
    pub fn wait(&self, timeout: Option<Millis>) {
        let timeout = timeout.map_or(-1, |time| time.min(c_int::MAX as Millis) as c_int);
        // SAFETY: SDL takes null for no event, and the pump shows that this is its thread.
        unsafe { sys::SDL_WaitEventTimeout(null_mut(), timeout) };
    }

    /// All that has happened up to now. Polling would stop at what had happened by an earlier wait.
    pub fn take(&mut self) -> Vec<SdlEvent> {
        self.pump.pump_events();
        let events = std::iter::from_fn(next).collect();
        if !self.takes_text {
            self.pump.disable_event(EventType::TextInput);
        }
        events
    }
}

/// SDL calls every key on the top row a digit, so only its text shows that one is a sign. Text is
/// asked for only once a key is down, or an input method could take that key for itself.
unsafe extern "C" fn ask_for_text(_: *mut c_void, event: *mut sys::SDL_Event) -> c_int {
    // SAFETY: SDL passes an event that it is about to queue, and the call takes only numbers.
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
    // SAFETY: there is room for one event, whose type says which field is set. Its strings are
    // terminated, and that of a drop is ours to free.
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
