//! What kind of window is asked for, and the size that it gets if none is.

use crate::geometry::{Point, xy};
use crate::render::{RendererKind, RendererOptions};
use crate::scene::Screen;
use crate::store::WindowSize;

pub const DEFAULT_SIZE: [u32; 2] = [1280, 800];
pub const SMALLEST_SIZE: [u32; 2] = [320, 240];

#[derive(Clone, Copy, Debug, Default)]
pub struct WindowOptions {
    pub size: Option<[u32; 2]>,
    /// The size that the player last gave the window.
    pub remembered: Option<WindowSize>,
    pub fullscreen: bool,
    pub kiosk: bool,
    /// How far the screen is rotated, in clockwise quarter turns.
    pub turns: u8,
    pub max_texture_size: Option<u32>,
    pub renderer: RendererKind,
    /// Draw offscreen, without a display.
    pub offscreen: bool,
}

impl WindowOptions {
    pub(super) fn for_renderer(self) -> RendererOptions {
        let WindowOptions { max_texture_size, turns, renderer: kind, .. } = self;
        RendererOptions { max_texture_size, turns, kind }
    }

    /// A guess at the scene's size, for use before the window opens. The desktop may choose
    /// another.
    pub fn likely_size(self) -> Point {
        let [width, height] = self.size.unwrap_or(DEFAULT_SIZE);
        Screen::filling(xy(width as f32, height as f32), self.turns).size
    }

    /// Chooses the window's size when none was asked for: the remembered size or else a default,
    /// kept within `room`, the desktop's usable area.
    pub(super) fn automatic_size(self, room: [u32; 2]) -> WindowSize {
        let suitable =
            |axis: usize| DEFAULT_SIZE[axis].max(room[axis] * 3 / 4).min(room[axis] * 9 / 10);
        let first = WindowSize { width: suitable(0), height: suitable(1), maximised: false };
        let WindowSize { width, height, maximised } = self.remembered.unwrap_or(first);
        let [width, height] = [(0, width), (1, height)]
            .map(|(axis, side)| side.min(room[axis]).max(SMALLEST_SIZE[axis]));
        WindowSize { width, height, maximised }
    }
}
