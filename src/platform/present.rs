//! Shows a frame, and knows what the back buffer then holds. SDL does not say, so this asks GLX
//! or EGL.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::mem::transmute_copy;

use sdl2::video::Window;

use crate::geometry::{Point, Rect, xy};
use crate::render::{BackBuffer, Renderer};

type Handle = *mut c_void;
type CopySubBuffer = unsafe extern "C" fn(Handle, c_ulong, c_int, c_int, c_int, c_int);
type QueryDrawable = unsafe extern "C" fn(Handle, c_ulong, c_int, *mut c_int);
type QuerySurface = unsafe extern "C" fn(Handle, Handle, c_int, *mut c_int) -> u32;

const GLX_SCREEN: c_int = 0x800c;
const GLX_SIZE: [c_int; 2] = [0x801d, 0x801e];
const GLX_BACK_BUFFER_AGE: c_int = 0x20f4;
const EGL_EXTENSIONS: c_int = 0x3055;
const EGL_DRAW: c_int = 0x3059;
const EGL_BUFFER_AGE: c_int = 0x313d;

/// Each holds the display and surface of the window's context.
#[derive(Clone, Copy, Debug)]
enum Method {
    /// Mesa without a GPU: only the damage is sent to the X server, and buffers never swap.
    CopyDamage(CopySubBuffer, QueryDrawable, Handle, c_ulong),
    GlxAge(QueryDrawable, Handle, c_ulong),
    /// The surface is looked up each time, since the console replaces it.
    EglAge(QuerySurface, Handle, unsafe extern "C" fn(c_int) -> Handle),
    Swap,
}

/// Lives no longer than the window's context, which stays current.
pub struct Presenter {
    method: Method,
    /// Mesa without a GPU looks at an X11 window's size only when it first draws after a swap.
    resizes_late: bool,
    /// The back buffer's size, while that is known to be the window's.
    size: Option<Point>,
    /// The size that it was made with, until the first frame.
    first_size: Option<Point>,
}

impl Presenter {
    pub fn new(window: &Window, renderer: &str, buffer_size: Point) -> Presenter {
        let in_software = ["llvmpipe", "softpipe"].iter().any(|name| renderer.contains(name));
        let on_x11 = window.subsystem().current_video_driver() == "x11";
        let method =
            on_x11.then(|| glx(window, in_software)).flatten().or_else(egl).unwrap_or(Method::Swap);
        log::info!("presenting by {method:?}");
        Presenter {
            method,
            resizes_late: in_software && on_x11,
            size: None,
            first_size: Some(buffer_size),
        }
    }

    /// The window may have been resized, even if only there and back.
    pub fn forget_size(&mut self) {
        self.size = None;
    }

    /// Gives the back buffer the window's size. If that was in doubt, the next frame is a whole one.
    pub fn fit(&mut self, window: &Window, size: Point, renderer: &mut Renderer) {
        if self.size == Some(size) {
            return;
        }
        renderer.invalidate();
        if self.resizes_late && self.first_size.take() != Some(size) {
            // Its buffers never really swap, so this only shows the last frame again.
            window.gl_swap_window();
        }
        // The window may be resized again meanwhile, and a copy from beyond the buffer is fatal.
        let before = self.size_on_server();
        renderer.touch_window();
        let is_right = |found: Option<Point>| found.is_none_or(|found| found == size);
        self.size = (is_right(before) && is_right(self.size_on_server())).then_some(size);
    }

    /// `None` where whole buffers are presented, which is safe at any size.
    fn size_on_server(&self) -> Option<Point> {
        let Method::CopyDamage(_, query, display, drawable) = self.method else { return None };
        let [width, height] = GLX_SIZE.map(|side| {
            let mut pixels = 0;
            // SAFETY: the handles are those of the current context, and one integer is written.
            unsafe { query(display, drawable, side, &mut pixels) };
            pixels as f32
        });
        Some(xy(width, height))
    }

    pub fn back_buffer(&self) -> BackBuffer {
        let mut age = 0;
        match self.method {
            Method::Swap => return BackBuffer::Unknown,
            Method::CopyDamage(..) => age = 1,
            // SAFETY: the handles are those of the current context, and one integer is written.
            Method::GlxAge(query, display, drawable) => unsafe {
                query(display, drawable, GLX_BACK_BUFFER_AGE, &mut age)
            },
            // SAFETY: as above.
            Method::EglAge(query, display, surface) => unsafe {
                query(display, surface(EGL_DRAW), EGL_BUFFER_AGE, &mut age);
            },
        }
        BackBuffer::Aged(age.max(0) as usize)
    }

    pub fn present(&self, window: &Window, changed: &[Rect]) {
        let (Method::CopyDamage(copy, _, display, drawable), Some(size)) = (self.method, self.size)
        else {
            return window.gl_swap_window();
        };
        for rect in changed {
            let [x, y, width, height] =
                [rect.min.x, size.y - rect.max.y, rect.width(), rect.height()]
                    .map(|number| number as c_int);
            // SAFETY: the handles are those of the current context, and the rest are numbers.
            unsafe { copy(display, drawable, x, y, width, height) };
        }
    }
}

/// `None` unless the current context is GLX's.
fn glx(window: &Window, in_software: bool) -> Option<Method> {
    let library = c"libGL.so.1";
    // SAFETY: each function has the type that GLX 1.3 or its extension gives it, and is called
    // with the handles of a current context.
    unsafe {
        let context =
            function::<unsafe extern "C" fn() -> Handle>(library, c"glXGetCurrentContext")?();
        if context.is_null() {
            return None;
        }
        let display =
            function::<unsafe extern "C" fn() -> Handle>(library, c"glXGetCurrentDisplay")?();
        let drawable =
            function::<unsafe extern "C" fn() -> c_ulong>(library, c"glXGetCurrentDrawable")?();
        let mut screen = 0;
        function::<unsafe extern "C" fn(Handle, Handle, c_int, *mut c_int) -> c_int>(
            library,
            c"glXQueryContext",
        )?(display, context, GLX_SCREEN, &mut screen);
        let extensions = function::<unsafe extern "C" fn(Handle, c_int) -> *const c_char>(
            library,
            c"glXQueryExtensionsString",
        )?(display, screen);
        let query = function(library, c"glXQueryDrawable")?;
        if in_software && lists(extensions, "GLX_MESA_copy_sub_buffer") {
            let copy: Option<CopySubBuffer> =
                transmute_copy(&window.subsystem().gl_get_proc_address("glXCopySubBufferMESA"));
            return Some(Method::CopyDamage(copy?, query, display, drawable));
        }
        Some(if lists(extensions, "GLX_EXT_buffer_age") {
            Method::GlxAge(query, display, drawable)
        } else {
            Method::Swap
        })
    }
}

/// `None` unless the current context is EGL's, and gives a buffer age.
fn egl() -> Option<Method> {
    let library = c"libEGL.so.1";
    // SAFETY: each function has the type that EGL 1.4 gives it, and the display is current.
    unsafe {
        let display =
            function::<unsafe extern "C" fn() -> Handle>(library, c"eglGetCurrentDisplay")?();
        let query = function::<unsafe extern "C" fn(Handle, c_int) -> *const c_char>(
            library,
            c"eglQueryString",
        )?;
        let ages =
            !display.is_null() && lists(query(display, EGL_EXTENSIONS), "EGL_EXT_buffer_age");
        let method = Method::EglAge(
            function(library, c"eglQuerySurface")?,
            display,
            function(library, c"eglGetCurrentSurface")?,
        );
        ages.then_some(method)
    }
}

/// # Safety
/// `F` must be the function's own pointer type. The library is never unloaded.
unsafe fn function<F>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both names are terminated, neither pointer is used if null, and the caller vouches for `F`.
    unsafe {
        let library = sdl2::sys::SDL_LoadObject(library.as_ptr());
        let address =
            (!library.is_null()).then(|| sdl2::sys::SDL_LoadFunction(library, name.as_ptr()))?;
        (!address.is_null()).then(|| transmute_copy(&address))
    }
}

/// # Safety
/// `extensions` must be null or a terminated string.
unsafe fn lists(extensions: *const c_char, name: &str) -> bool {
    // SAFETY: the caller vouches for the string.
    !extensions.is_null()
        && unsafe { CStr::from_ptr(extensions) }
            .to_string_lossy()
            .split(' ')
            .any(|listed| listed == name)
}
