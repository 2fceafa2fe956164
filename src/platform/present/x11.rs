//! Sends the changed parts of each frame to an X server.

use memmap2::MmapMut;
use sdl2::video::Window;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::shm::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, ImageFormat, ImageOrder};
use x11rb::rust_connection::RustConnection;

use super::frame_sink::{Fallible, FrameSink, shared_memory};
use crate::geometry::Rect;
use crate::platform::x11_id::x11_id;
use crate::render::Frame;

/// The most pixel data to send in one request. With its header, this fits the maximum request size
/// of any server. Larger areas are split into horizontal bands, or use shared memory.
const BAND_BYTES: usize = 250_000;

pub struct X11 {
    server: RustConnection,
    window: u32,
    context: u32,
    depth: u8,
    band: Vec<u8>,
    shares_memory: bool,
    shared: Option<(shm::Seg, MmapMut)>,
}

impl X11 {
    pub fn open(window: &Window) -> Fallible<X11> {
        let window = x11_id(window).ok_or("the window is not Xlib's")?;
        let (server, _) = x11rb::connect(None)?;
        let depth = server.get_geometry(window)?.reply()?.depth;
        let visual = server.get_window_attributes(window)?.reply()?.visual;
        let setup = server.setup();
        let depths = setup.roots.iter().flat_map(|screen| &screen.allowed_depths);
        let mut visuals = depths.flat_map(|depth| &depth.visuals);
        let takes_frames = setup.image_byte_order == ImageOrder::LSB_FIRST
            && setup.pixmap_formats.iter().any(|it| (it.depth, it.bits_per_pixel) == (depth, 32))
            && visuals.any(|it| (it.visual_id, it.red_mask) == (visual, 0xff_0000));
        if !takes_frames {
            return Err("the screen has another kind of pixel".into());
        }
        let context = server.generate_id()?;
        server.create_gc(context, window, &CreateGCAux::new())?.check()?;
        let shares_memory = is_local(&server) && supports_shm_fd(&server);
        Ok(X11 { server, window, context, depth, band: Vec::new(), shares_memory, shared: None })
    }

    /// Sends an area of the frame over the socket, in bands of at most `BAND_BYTES`.
    fn put_in_bands(&mut self, frame: &Frame, rect: Rect) -> Fallible<()> {
        let row_bytes = 4 * rect.width() as usize;
        let rows = BAND_BYTES / row_bytes;
        for top in (rect.min.y as usize..rect.max.y as usize).step_by(rows) {
            let band = Rect::new(rect.min.x, top as f32, rect.width(), rows as f32).clipped(rect);
            self.band.resize(row_bytes * band.height() as usize, 0);
            frame.read(band, &mut self.band, row_bytes);
            self.server.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.context,
                band.width() as u16,
                band.height() as u16,
                band.min.x as i16,
                band.min.y as i16,
                0,
                self.depth,
                &self.band,
            )?;
        }
        Ok(())
    }

    /// Sends an area of the frame through shared memory. This waits for a reply from the server, so
    /// it is faster only for a large area.
    fn put_shared(&mut self, frame: &Frame, rect: Rect) -> Fallible<()> {
        let (width, height) = (rect.width() as u16, rect.height() as u16);
        let bytes = 4 * frame.size().x as usize * frame.size().y as usize;
        if let Some((segment, _)) = self.shared.take_if(|(_, pixels)| pixels.len() < bytes) {
            self.server.shm_detach(segment)?;
        }
        let (segment, pixels) = match &mut self.shared {
            Some(shared) => shared,
            none => {
                let ((file, pixels), segment) = (shared_memory(bytes)?, self.server.generate_id()?);
                self.server.shm_attach_fd(segment, file, true)?.check()?;
                none.insert((segment, pixels))
            }
        };
        frame.read(rect, pixels, 4 * usize::from(width));
        let request = shm::PutImageRequest {
            drawable: self.window,
            gc: self.context,
            total_width: width,
            total_height: height,
            src_width: width,
            src_height: height,
            dst_x: rect.min.x as i16,
            dst_y: rect.min.y as i16,
            depth: self.depth,
            format: ImageFormat::Z_PIXMAP.into(),
            shmseg: *segment,
            ..Default::default()
        };
        Ok(self.server.send_trait_request_without_reply(request)?.check()?)
    }
}

impl FrameSink for X11 {
    fn show(&mut self, _: &Window, frame: &Frame, changed: &[Rect]) -> Fallible<()> {
        for &rect in changed {
            if self.shares_memory && 4.0 * rect.area() > BAND_BYTES as f32 {
                let Err(reason) = self.put_shared(frame, rect) else { continue };
                log::info!("frames go through the socket from now on: {reason}");
                self.shares_memory = false;
            }
            self.put_in_bands(frame, rect)?;
        }
        self.server.flush()?;
        // Discard events. The server tells every client when the keyboard mapping changes, and
        // those events would pile up unread.
        while self.server.poll_for_event()?.is_some() {}
        Ok(())
    }
}

/// Whether the connection to the X server is a Unix socket. A remote server reached through a
/// tunnel may claim to support shared memory, but sending it a file descriptor would break the
/// connection.
fn is_local(server: &RustConnection) -> bool {
    let address = rustix::net::getsockname(server.stream());
    address.is_ok_and(|address| address.address_family() == rustix::net::AddressFamily::UNIX)
}

/// Whether the server has MIT-SHM 1.2 or later, which takes shared memory as a file descriptor.
fn supports_shm_fd(server: &RustConnection) -> bool {
    let version = server.shm_query_version().ok().and_then(|cookie| cookie.reply().ok());
    version.is_some_and(|version| (version.major_version, version.minor_version) >= (1, 2))
}
