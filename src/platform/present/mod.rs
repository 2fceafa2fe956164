//! Puts finished frames on the screen, in the cheapest way that the driver and display support.

mod console;
mod frame_sink;
mod swap;
mod wayland;
mod x11;

use sdl2::video::Window;

use crate::geometry::{Point, Rect};
use crate::render::{BackBuffer, Gpu, Renderer};
use frame_sink::{Fallible, FrameSink};
use swap::Swapper;

/// Presents frames through a `FrameSink` if they are drawn in memory and the display allows it, and
/// otherwise by swapping GL buffers. It must not outlive the window's GL context, which must stay
/// current.
pub struct Presenter {
    /// Sends frames straight to the display, bypassing GL. If `None`, frames are shown by swapping
    /// the window's GL buffers.
    sink: Option<Box<dyn FrameSink>>,
    /// `None` if the window has no GL context. There is then always a sink.
    swapper: Option<Swapper>,
    /// The size of the last frame. `None` if the window may have changed since then.
    size: Option<Point>,
}

impl Presenter {
    pub fn new(window: &Window, gpu: Gpu, renderer: &Renderer) -> Presenter {
        let swapper = Swapper::new(window, gpu);
        let sink = renderer.draws_in_memory().then(|| open_sink(window, gpu)).and_then(|opened| {
            opened.inspect_err(|reason| log::info!("whole frames are sent: {reason}")).ok()
        });
        match &sink {
            Some(_) => log::info!("presenting from memory"),
            None => log::info!("presenting by {swapper}"),
        }
        Presenter { sink, swapper: Some(swapper), size: None }
    }

    /// A presenter for an X11 window that has no GL context.
    pub fn without_gl(window: &Window) -> Fallible<Presenter> {
        let sink = Box::new(x11::X11::open(window)?);
        log::info!("presenting from memory");
        Ok(Presenter { sink: Some(sink), swapper: None, size: None })
    }

    /// Call this when the window may have been resized, even if it ended up at the same size.
    pub fn forget_size(&mut self) {
        self.size = None;
    }

    /// Prepares for a frame of this size. If the size has changed or was forgotten, the frame will
    /// be redrawn in full.
    pub fn fit(&mut self, window: &Window, size: Point, renderer: &mut Renderer) {
        if self.size.replace(size) == Some(size) {
            return;
        }
        renderer.invalidate();
        if let Some(sink) = &mut self.sink {
            sink.refit();
        } else if let Some(swapper) = &mut self.swapper {
            swapper.resize(window, size);
        }
    }

    pub fn back_buffer(&self) -> BackBuffer {
        match (&self.sink, &self.swapper) {
            (None, Some(swapper)) => swapper.back_buffer(),
            _ => BackBuffer::Unused,
        }
    }

    /// Shows the frame that was just drawn. Returns false if the `FrameSink` failed and GL can take
    /// over. The caller must then draw the frame again, and it and all later frames are shown by
    /// swapping GL buffers.
    pub fn present(&mut self, window: &Window, renderer: &Renderer, changed: &[Rect]) -> bool {
        let Some(sink) = &mut self.sink else {
            window.gl_swap_window();
            return true;
        };
        let frame = renderer.frame().ok_or("there is no room to keep a frame".into());
        if let Err(reason) = frame.and_then(|frame| sink.show(window, &frame, changed)) {
            self.size = None;
            if self.swapper.is_some() {
                log::info!("whole frames are sent from now on: {reason}");
                self.sink = None;
            } else {
                log::warn!("a frame could not be shown: {reason}");
            }
        }
        self.sink.is_some()
    }
}

fn open_sink(window: &Window, gpu: Gpu) -> Fallible<Box<dyn FrameSink>> {
    Ok(match window.subsystem().current_video_driver().to_lowercase().as_str() {
        "x11" => Box::new(x11::X11::open(window)?),
        "wayland" => Box::new(wayland::Wayland::open(window)?),
        "kmsdrm" => Box::new(console::Console::open(window, gpu)?),
        _ => return Err("there is no display".into()),
    })
}
