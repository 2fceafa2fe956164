//! Supports presenting by a GL buffer swap. To redraw only what changed, the renderer must know
//! which earlier frame the back buffer holds (its buffer age). SDL does not say, so this module
//! asks GLX or EGL.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::fmt;
use std::mem::transmute_copy;

use sdl2::video::Window;

use crate::geometry::Point;
use crate::render::{BackBuffer, Gpu};

type Handle = *mut c_void;
type QueryDrawable = unsafe extern "C" fn(Handle, c_ulong, c_int, *mut c_int);
type QuerySurface = unsafe extern "C" fn(Handle, Handle, c_int, *mut c_int) -> u32;

const GLX_SCREEN: c_int = 0x800c;
const GLX_BACK_BUFFER_AGE: c_int = 0x20f4;
const EGL_EXTENSIONS: c_int = 0x3055;
const EGL_DRAW: c_int = 0x3059;
const EGL_BUFFER_AGE: c_int = 0x313d;

/// How to ask for the back buffer's age (how many frames old its contents are). `GlxAge` and
/// `EglAge` hold the query function, the display and a way to identify the window's surface. `Swap`
/// means that the driver cannot report the age.
#[derive(Clone, Copy)]
enum Method {
    GlxAge(QueryDrawable, Handle, c_ulong),
    /// The last field is the function `eglGetCurrentSurface`. A stored surface would go out of
    /// date, because on the console SDL replaces the window's surface.
    EglAge(QuerySurface, Handle, unsafe extern "C" fn(c_int) -> Handle),
    Swap,
}

/// Reports the back buffer's age and keeps it at the window's size. It must not outlive the
/// window's GL context, which must stay current.
pub struct Swapper {
    gpu: Gpu,
    method: Method,
    /// True for Mesa's software renderers on X11, which notice a new window size only at the first
    /// draw after a swap.
    resizes_late: bool,
    /// The size that the window was created with. It is needed only for the first frame.
    first_size: Option<Point>,
}

impl Swapper {
    pub fn new(window: &Window, gpu: Gpu) -> Swapper {
        let in_software = ["llvmpipe", "softpipe"].iter().any(|name| gpu.name().contains(name));
        let on_x11 = window.subsystem().current_video_driver() == "x11";
        let method = on_x11.then(glx).flatten().or_else(egl).unwrap_or(Method::Swap);
        Swapper {
            gpu,
            method,
            resizes_late: in_software && on_x11,
            first_size: Some(gpu.viewport()),
        }
    }

    /// Gives the back buffer the window's size.
    pub fn resize(&mut self, window: &Window, size: Point) {
        if self.resizes_late && self.first_size.take() != Some(size) {
            // Swap once, so that Mesa notices the new size at the next draw. Its software renderers
            // copy the back buffer instead of swapping it, so this only shows the last frame again.
            window.gl_swap_window();
        }
        self.gpu.touch_window();
    }

    pub fn back_buffer(&self) -> BackBuffer {
        let mut age = 0;
        match self.method {
            Method::Swap => return BackBuffer::Unknown,
            // SAFETY: the handles are those of the current context, and one integer is written.
            Method::GlxAge(query, display, drawable) => unsafe {
                query(display, drawable, GLX_BACK_BUFFER_AGE, &mut age)
            },
            // SAFETY: the display and surface are those of the current context, and the query
            // writes one integer.
            Method::EglAge(query, display, surface) => unsafe {
                query(display, surface(EGL_DRAW), EGL_BUFFER_AGE, &mut age);
            },
        }
        BackBuffer::Aged(age.max(0) as usize)
    }
}

impl fmt::Display for Swapper {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self.method {
            Method::GlxAge(..) => "GLX's swap, with buffer age",
            Method::EglAge(..) => "EGL's swap, with buffer age",
            Method::Swap => "a swap of the whole frame",
        })
    }
}

/// Returns `None` unless the current context is a GLX context.
fn glx() -> Option<Method> {
    let library = c"libGL.so.1";
    // SAFETY: each function is given the signature that GLX 1.3 or its extension specifies, and is
    // called with the handles of a current context.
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
        Some(if has_extension(extensions, "GLX_EXT_buffer_age") {
            Method::GlxAge(query, display, drawable)
        } else {
            Method::Swap
        })
    }
}

/// Returns `None` unless the current context is an EGL context that reports buffer age.
fn egl() -> Option<Method> {
    let library = c"libEGL.so.1";
    // SAFETY: each function is given the signature that EGL 1.4 specifies, and the display is that
    // of the current context.
    unsafe {
        let display =
            function::<unsafe extern "C" fn() -> Handle>(library, c"eglGetCurrentDisplay")?();
        let query = function::<unsafe extern "C" fn(Handle, c_int) -> *const c_char>(
            library,
            c"eglQueryString",
        )?;
        let ages = !display.is_null()
            && has_extension(query(display, EGL_EXTENSIONS), "EGL_EXT_buffer_age");
        let method = Method::EglAge(
            function(library, c"eglQuerySurface")?,
            display,
            function(library, c"eglGetCurrentSurface")?,
        );
        ages.then_some(method)
    }
}

/// Looks up a function in a shared library, which is loaded if need be and never unloaded.
///
/// # Safety
/// `F` must be the function's own pointer type.
unsafe fn function<F>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both names are NUL-terminated, neither pointer is used if null, and the caller
    // guarantees that `F` is the function's type.
    unsafe {
        let library = sdl2::sys::SDL_LoadObject(library.as_ptr());
        let address =
            (!library.is_null()).then(|| sdl2::sys::SDL_LoadFunction(library, name.as_ptr()))?;
        (!address.is_null()).then(|| transmute_copy(&address))
    }
}

/// Whether the space-separated list `extensions` contains `name`.
///
/// # Safety
/// `extensions` must be null or a NUL-terminated string.
unsafe fn has_extension(extensions: *const c_char, name: &str) -> bool {
    // SAFETY: the caller guarantees that a non-null `extensions` is a NUL-terminated string.
    !extensions.is_null()
        && unsafe { CStr::from_ptr(extensions) }
            .to_string_lossy()
            .split(' ')
            .any(|listed| listed == name)
}
