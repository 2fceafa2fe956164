//! Sends the changed parts of each frame to the console's display. This works only for displays
//! that copy their picture from memory when told of a change: a virtual machine's display, the
//! firmware's framebuffer or a USB display.

use drm::buffer::{Buffer, DrmFourcc};
use drm::control::dumbbuffer::DumbMapping;
use drm::control::{ClipRect, Device as _, PageFlipFlags, framebuffer};
use drm::{Device as _, DriverCapability};
use sdl2::video::Window;

use super::frame_sink::{Fallible, FrameSink};
use crate::geometry::{Point, Rect, xy};
use crate::platform::console::Card;
use crate::render::{Frame, Gpu};

/// Presents frames through a DRM framebuffer. No `Drop` is needed: the kernel frees the framebuffer
/// when the DRM device is closed, which happens after SDL has restored the console's previous
/// picture.
pub struct Console {
    card: Card,
    framebuffer: framebuffer::Handle,
    pixels: DumbMapping<'static>,
    size: Point,
    row_bytes: usize,
}

impl Console {
    pub fn open(window: &Window, gpu: Gpu) -> Fallible<Console> {
        let card = Card::of(window)?;
        if card.get_driver_capability(DriverCapability::DumbPreferShadow)? != 0 {
            return Err("the display shows its buffer as it is written, which would tear".into());
        }
        // SDL chooses the monitor and sets its mode at the first swap, so swap once to make it do
        // so.
        gpu.touch_window();
        window.gl_swap_window();
        let resources = card.resource_handles()?;
        let crtcs = resources.crtcs().iter().filter_map(|&crtc| card.get_crtc(crtc).ok());
        let (crtc, shown) = crtcs
            .filter_map(|crtc| Some((crtc.handle(), crtc.framebuffer()?)))
            // Find the monitor that shows SDL's frame. `resources` lists only the framebuffers made
            // through SDL's descriptor.
            .find(|(_, shown)| resources.framebuffers().contains(shown))
            .ok_or("SDL's first frame is not on any monitor")?;
        // This call fails on a display that does not accept reports of changed areas.
        card.dirty_framebuffer(shown, &[ClipRect::new(0, 0, 1, 1)])?;

        let (width, height) = window.drawable_size();
        let buffer = card.create_dumb_buffer((width, height), DrmFourcc::Xrgb8888, 32)?;
        let (framebuffer, row_bytes) = (card.add_framebuffer(&buffer, 24, 32)?, buffer.pitch());
        // Leak `buffer`, which is only a small handle, because the mapping must borrow it for
        // `'static`.
        let pixels = card.map_dumb_buffer(Box::leak(Box::new(buffer)))?;
        card.page_flip(crtc, framebuffer, PageFlipFlags::empty(), None)?;
        let size = xy(width as f32, height as f32);
        Ok(Console { card, framebuffer, pixels, size, row_bytes: row_bytes as usize })
    }
}

impl FrameSink for Console {
    fn show(&mut self, _: &Window, frame: &Frame, changed: &[Rect]) -> Fallible<()> {
        if frame.size() != self.size {
            return Err("the display has changed its size".into());
        }
        frame.update(changed, &mut self.pixels, self.row_bytes);
        let clip = |&Rect { min, max }: &Rect| {
            ClipRect::new(min.x as u16, min.y as u16, max.x as u16, max.y as u16)
        };
        let clips: Vec<ClipRect> = changed.iter().map(clip).collect();
        Ok(self.card.dirty_framebuffer(self.framebuffer, &clips)?)
    }
}
