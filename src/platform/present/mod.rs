//! Shows a frame, by the cheapest way that the driver and the display have.

mod console;
mod outlet;
mod swap;
mod wayland;
mod x11;

use sdl2::video::Window;

use crate::geometry::{Point, Rect};
use crate::render::{BackBuffer, Renderer};
use outlet::{Fallible, Outlet};
use swap::Swapper;

/// Lives no longer than the window's context, which stays current.
pub struct Presenter {
    /// While there is one, the window's own buffers are not used.
    outlet: Option<Box<dyn Outlet>>,
    swapper: Swapper,
    /// The size of the last frame, unless the window may have changed since.
    size: Option<Point>,
}

impl Presenter {
    pub fn new(window: &Window, renderer: &Renderer) -> Presenter {
        let swapper = Swapper::new(window, renderer);
        let outlet =
            renderer.draws_in_memory().then(|| open_outlet(window, renderer)).and_then(|opened| {
                opened.inspect_err(|reason| log::info!("whole frames are sent: {reason}")).ok()
            });
        match &outlet {
            Some(_) => log::info!("presenting from memory"),
            None => log::info!("presenting by {swapper}"),
        }
        Presenter { outlet, swapper, size: None }
    }

    /// The window may have been resized, even if only there and back.
    pub fn forget_size(&mut self) {
        self.size = None;
    }

    /// Gets ready for a frame of this size. If that was in doubt, the frame is a whole one.
    pub fn fit(&mut self, window: &Window, size: Point, renderer: &mut Renderer) {
        if self.size.replace(size) == Some(size) {
            return;
        }
        renderer.invalidate();
        match &mut self.outlet {
            Some(outlet) => outlet.refit(),
            None => self.swapper.resize(window, size, renderer),
        }
    }

    pub fn back_buffer(&self) -> BackBuffer {
        if self.outlet.is_some() { BackBuffer::Unused } else { self.swapper.back_buffer() }
    }

    /// Returns whether the frame was shown. If not, the next is a whole one, and goes another way.
    pub fn present(&mut self, window: &Window, renderer: &Renderer, changed: &[Rect]) -> bool {
        let Some(outlet) = &mut self.outlet else {
            window.gl_swap_window();
            return true;
        };
        let frame = renderer.frame().ok_or("there is no room to keep a frame".into());
        if let Err(reason) = frame.and_then(|frame| outlet.show(window, &frame, changed)) {
            log::info!("whole frames are sent from now on: {reason}");
            (self.outlet, self.size) = (None, None);
        }
        self.outlet.is_some()
    }
}

fn open_outlet(window: &Window, renderer: &Renderer) -> Fallible<Box<dyn Outlet>> {
    Ok(match window.subsystem().current_video_driver().to_lowercase().as_str() {
        "x11" => Box::new(x11::X11::open(window)?),
        "wayland" => Box::new(wayland::Wayland::open(window)?),
        "kmsdrm" => Box::new(console::Console::open(window, renderer)?),
        _ => return Err("there is no display".into()),
    })
}
