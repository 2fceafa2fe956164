//! Sends the changed parts of each frame to a Wayland compositor. SDL marks the whole of its own
//! surface as damaged in every frame, so frames go to a subsurface instead, which covers SDL's
//! surface (the parent) and takes no input.
#![allow(unsafe_code)]

use std::io::ErrorKind;
use std::os::fd::AsFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use memmap2::MmapMut;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use sdl2::video::Window;
use wayland_client::backend::{Backend, ObjectId, WaylandError};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_buffer::{self, WlBuffer};
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_region::WlRegion;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::protocol::wl_shm_pool::WlShmPool;
use wayland_client::protocol::wl_subcompositor::WlSubcompositor;
use wayland_client::protocol::wl_subsurface::WlSubsurface;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols::wp::viewporter::client::wp_viewporter::WpViewporter;

use super::frame_sink::{Fallible, FrameSink, shared_memory};
use crate::geometry::{Point, Rect};
use crate::render::{Damage, Frame};

/// The most frame buffers in use at once: one on the screen, one queued, and one being written.
const MAX_BUFFERS: usize = 3;
/// How often SDL's own surface (the parent) is committed while frames are being drawn. SDL
/// acknowledges some changes of window state without telling the game, and they take effect only at
/// such a commit. The parent is also committed on the first of a series of frames that each change
/// much of the window.
const PARENT_INTERVAL: Duration = Duration::from_millis(250);

/// Presents frames on a Wayland subsurface. It must be dropped before the window, whose display
/// connection and surface it uses.
pub struct Wayland {
    queue: EventQueue<Events>,
    memory: WlShm,
    /// SDL's surface.
    parent: WlSurface,
    surface: WlSurface,
    subsurface: WlSubsurface,
    viewport: WpViewport,
    /// A blank buffer of the window's size, which the parent surface must have attached. It is
    /// never written to, and the subsurface hides it.
    backing: Option<Buffer>,
    buffers: Vec<Buffer>,
    /// When the parent was last committed. `None` if the window may have changed since then.
    parent_committed: Option<Instant>,
    /// Whether the last frame changed more than a quarter of the window.
    was_large: bool,
}

struct Buffer {
    handle: WlBuffer,
    pixels: MmapMut,
    size: Point,
    /// The areas in which this buffer differs from the newest frame.
    stale: Damage,
    /// True from when the buffer is attached until the compositor releases it.
    is_busy: Arc<AtomicBool>,
}

impl Wayland {
    pub fn open(window: &Window) -> Fallible<Wayland> {
        let display = window.display_handle().map(|handle| handle.as_raw());
        let (Ok(RawDisplayHandle::Wayland(display)), Ok(RawWindowHandle::Wayland(handle))) =
            (display, window.window_handle().map(|handle| handle.as_raw()))
        else {
            return Err("the window is not Wayland's".into());
        };
        // SAFETY: these are SDL's `wl_display` and `wl_surface`, which last as long as the window.
        let (backend, parent) = unsafe {
            let backend = Backend::from_foreign_display(display.display.as_ptr().cast());
            (backend, ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast())?)
        };
        let connection = Connection::from_backend(backend);
        let parent = WlSurface::from_id(&connection, parent)?;
        let (globals, queue) = registry_queue_init(&connection)?;
        let events = &queue.handle();
        let compositor: WlCompositor = globals.bind(events, 4..=4, ())?;
        let subcompositor: WlSubcompositor = globals.bind(events, 1..=1, ())?;
        let viewporter: WpViewporter = globals.bind(events, 1..=1, ())?;
        let memory = globals.bind(events, 1..=1, ())?;

        let (surface, region) =
            (compositor.create_surface(events, ()), compositor.create_region(events, ()));
        surface.set_input_region(Some(&region));
        region.add(0, 0, i32::MAX, i32::MAX);
        surface.set_opaque_region(Some(&region));
        region.destroy();
        Ok(Wayland {
            subsurface: subcompositor.get_subsurface(&surface, &parent, events, ()),
            viewport: viewporter.get_viewport(&surface, events, ()),
            queue,
            memory,
            parent,
            surface,
            backing: None,
            buffers: Vec::new(),
            parent_committed: None,
            was_large: false,
        })
    }

    fn new_buffer(&self, size: Point) -> Fallible<Buffer> {
        let (width, height, events) = (size.x as i32, size.y as i32, &self.queue.handle());
        let bytes = i32::try_from(4 * i64::from(width) * i64::from(height))?;
        let (file, pixels) = shared_memory(bytes as usize)?;
        let (pool, is_busy) =
            (self.memory.create_pool(file.as_fd(), bytes, events, ()), Arc::default());
        let handle = pool.create_buffer(
            0,
            width,
            height,
            4 * width,
            Format::Xrgb8888,
            events,
            Arc::clone(&is_busy),
        );
        pool.destroy();
        let mut stale = Damage::default();
        stale.add(Rect::of_size(size));
        Ok(Buffer { handle, pixels, size, stale, is_busy })
    }

    /// Returns the index of a buffer that the compositor is not using. Blocks if the compositor has
    /// fallen behind and holds them all.
    fn free_buffer(&mut self, size: Point) -> Fallible<usize> {
        self.queue.dispatch_pending(&mut Events)?;
        loop {
            let is_free = |buffer: &Buffer| !buffer.is_busy.load(Ordering::Relaxed);
            if let Some(index) = self.buffers.iter().position(is_free) {
                return Ok(index);
            }
            if self.buffers.len() < MAX_BUFFERS {
                self.buffers.push(self.new_buffer(size)?);
            } else {
                self.queue.blocking_dispatch(&mut Events)?;
            }
        }
    }

    /// Commits the subsurface and its parent atomically, since a compositor may disconnect a client
    /// whose surfaces do not have the size it expects.
    fn commit_with_parent(&mut self, window: &Window, size: Point) -> Fallible<()> {
        if self.backing.is_none() {
            // Without this extra commit, Weston centres a full-screen window as if libdecor's
            // decorations were still around it.
            self.parent.commit();
        }
        let outgrown = self.backing.take_if(|backing| backing.size != size);
        let backing = self.backing.take().map_or_else(|| self.new_buffer(size), Ok)?;
        // Weston applies a new window state only if a buffer is attached, even the same buffer.
        self.parent.attach(Some(&self.backing.insert(backing).handle), 0, 0);
        let (width, height) = window.size();
        self.viewport.set_destination(width.max(1) as i32, height.max(1) as i32);
        self.subsurface.set_sync();
        self.surface.commit();
        self.parent.commit();
        self.subsurface.set_desync();
        self.parent_committed = Some(Instant::now());
        drop(outgrown);
        Ok(())
    }
}

impl FrameSink for Wayland {
    fn refit(&mut self) {
        self.parent_committed = None;
    }

    fn show(&mut self, window: &Window, frame: &Frame, changed: &[Rect]) -> Fallible<()> {
        let size = frame.size();
        // Keep buffers of the old size alive until after the commit, as one is still on the screen.
        let _outgrown: Vec<Buffer> = self.buffers.extract_if(.., |it| it.size != size).collect();
        for &rect in changed {
            self.buffers.iter_mut().for_each(|buffer| buffer.stale.add(rect));
            let [x, y, width, height] =
                [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|number| number as i32);
            self.surface.damage_buffer(x, y, width, height);
        }
        let index = self.free_buffer(size)?;
        let buffer = &mut self.buffers[index];
        let stale = std::mem::take(&mut buffer.stale);
        frame.update(stale.rects(), &mut buffer.pixels, 4 * size.x as usize);
        buffer.is_busy.store(true, Ordering::Relaxed);
        self.surface.attach(Some(&buffer.handle), 0, 0);
        let is_large = 4.0 * changed.iter().map(|rect| rect.area()).sum::<f32>() > size.x * size.y;
        let was_large = std::mem::replace(&mut self.was_large, is_large);
        if (was_large || !is_large)
            && self.parent_committed.is_some_and(|time| time.elapsed() < PARENT_INTERVAL)
        {
            self.surface.commit();
        } else {
            self.commit_with_parent(window, size)?;
        }
        match self.queue.flush() {
            // The socket is full. SDL flushes the rest when it next looks for events.
            Err(WaylandError::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(()),
            sent => Ok(sent?),
        }
    }
}

impl Drop for Wayland {
    fn drop(&mut self) {
        self.viewport.destroy();
        self.subsurface.destroy();
        self.surface.destroy();
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.handle.destroy();
    }
}

/// Handles the compositor's events. Only the release of a buffer matters.
struct Events;

impl Dispatch<WlBuffer, Arc<AtomicBool>> for Events {
    fn event(
        _: &mut Events,
        _: &WlBuffer,
        _release: wl_buffer::Event,
        is_busy: &Arc<AtomicBool>,
        _: &Connection,
        _: &QueueHandle<Events>,
    ) {
        is_busy.store(false, Ordering::Relaxed);
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Events {
    fn event(
        _: &mut Events,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Events>,
    ) {
    }
}

delegate_noop!(Events: WlCompositor);
delegate_noop!(Events: WlRegion);
delegate_noop!(Events: WlShmPool);
delegate_noop!(Events: WlSubcompositor);
delegate_noop!(Events: WlSubsurface);
delegate_noop!(Events: WpViewport);
delegate_noop!(Events: WpViewporter);
delegate_noop!(Events: ignore WlShm);
delegate_noop!(Events: ignore WlSurface);
