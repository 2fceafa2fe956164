//! A duplicate of SDL's file descriptor for the console's DRM device (the graphics card). Only
//! SDL's descriptor is allowed to change the display, so opening the device again would not do.
#![allow(unsafe_code)]

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use sdl2::sys::{SDL_GetVersion, SDL_GetWindowWMInfo, SDL_SysWMinfo, SDL_bool};
use sdl2::video::Window;

pub struct Card(OwnedFd);

impl Card {
    /// Duplicates SDL's DRM descriptor. `window` must be running on the Linux console (KMSDRM).
    pub fn of(window: &Window) -> io::Result<Card> {
        // The Rust bindings have no variant for a KMSDRM window, so this memory is only read
        // through raw pointers and never turned into an `SDL_SysWMinfo` value.
        let mut info = MaybeUninit::<SDL_SysWMinfo>::zeroed();
        let info = info.as_mut_ptr();
        // SAFETY: SDL fills in the structure. For the console, its union starts with two integers:
        // the card's number and a descriptor, which stays open for as long as the window does.
        let descriptor = unsafe {
            SDL_GetVersion(&raw mut (*info).version);
            let is_known = SDL_GetWindowWMInfo(window.raw(), info) == SDL_bool::SDL_TRUE;
            let [_, descriptor] = (&raw const (*info).info).cast::<[i32; 2]>().read();
            (is_known && descriptor >= 0).then(|| BorrowedFd::borrow_raw(descriptor))
        };
        let descriptor = descriptor.ok_or_else(|| io::Error::other(sdl2::get_error()))?;
        descriptor.try_clone_to_owned().map(Card)
    }
}

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for Card {}
impl drm::control::Device for Card {}
