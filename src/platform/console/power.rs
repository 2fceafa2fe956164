//! The power of the console's display. Only SDL's own handle on the card may change it.
#![allow(unsafe_code)]

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};

use drm::control::Device;
use sdl2::sys::{SDL_GetVersion, SDL_GetWindowWMInfo, SDL_SysWMinfo, SDL_bool};
use sdl2::video::Window;

/// The values of a connector's `DPMS` property.
const ON: u64 = 0;
const OFF: u64 = 3;

struct Card<'a>(BorrowedFd<'a>);

impl AsFd for Card<'_> {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0
    }
}

impl drm::Device for Card<'_> {}
impl Device for Card<'_> {}

/// The window must be on the console.
pub fn switch_display(on: bool, window: &Window) -> io::Result<()> {
    let card = card_of(window).ok_or_else(|| io::Error::other(sdl2::get_error()))?;
    for &connector in card.resource_handles()?.connectors() {
        if card.get_connector(connector, false)?.current_encoder().is_none() {
            continue;
        }
        for (&property, _) in card.get_properties(connector)?.iter() {
            if card.get_property(property)?.name() == c"DPMS" {
                card.set_property(connector, property, if on { ON } else { OFF })?;
            }
        }
    }
    Ok(())
}

fn card_of(window: &Window) -> Option<Card<'_>> {
    // The bindings lack the console's kind of window, so no `SDL_SysWMinfo` is ever made of this.
    let mut info = MaybeUninit::<SDL_SysWMinfo>::zeroed();
    let info = info.as_mut_ptr();
    // SAFETY: SDL fills in the structure. For the console, its union starts with two integers: the
    // card's number and a descriptor, which stays open for as long as the window does.
    unsafe {
        SDL_GetVersion(&raw mut (*info).version);
        let is_known = SDL_GetWindowWMInfo(window.raw(), info) == SDL_bool::SDL_TRUE;
        let [_, descriptor] = (&raw const (*info).info).cast::<[i32; 2]>().read();
        (is_known && descriptor >= 0).then(|| Card(BorrowedFd::borrow_raw(descriptor)))
    }
}
