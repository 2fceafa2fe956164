//! Shows the back buffer, and knows what it then holds. SDL does not say, so this asks GLX or EGL.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::fmt;
use std::mem::transmute_copy;

use sdl2::video::Window;

use crate::geometry::Point;
use crate::render::{BackBuffer, Renderer};

type Handle = *mut c_void;
type QueryDrawable = unsafe extern "C" fn(Handle, c_ulong, c_int, *mut c_int);
type QuerySurface = unsafe extern "C" fn(Handle, Handle, c_int, *mut c_int) -> u32;

const GLX_SCREEN: c_int = 0x800c;
const GLX_BACK_BUFFER_AGE: c_int = 0x20f4;
const EGL_EXTENSIONS: c_int = 0x3055;
const EGL_DRAW: c_int = 0x3059;
const EGL_BUFFER_AGE: c_int = 0x313d;

/// Each holds the display and surface of the window's context.
#[derive(Clone, Copy)]
enum Method {
    GlxAge(QueryDrawable, Handle, c_ulong),
    /// The surface is looked up each time, since the console replaces it.
    EglAge(QuerySurface, Handle, unsafe extern "C" fn(c_int) -> Handle),
    Swap,
}

/// Lives no longer than the window's context, which stays current.
pub struct Swapper {
    method: Method,
    /// Mesa without a GPU looks at an X11 window's size only when it first draws after a swap.
    resizes_late: bool,
    /// The size that it was made with, until the first frame.
    first_size: Option<Point>,
}

impl Swapper {
    pub fn new(window: &Window, renderer: &Renderer) -> Swapper {
        let in_software =
            ["llvmpipe", "softpipe"].iter().any(|name| renderer.driver().contains(name));
        let on_x11 = window.subsystem().current_video_driver() == "x11";
        let method = on_x11.then(glx).flatten().or_else(egl).unwrap_or(Method::Swap);
        Swapper {
            method,
            resizes_late: in_software && on_x11,
            first_size: Some(renderer.viewport()),
        }
    }

    /// Gives the back buffer the window's size.
    pub fn resize(&mut self, window: &Window, size: Point, renderer: &Renderer) {
        if self.resizes_late && self.first_size.take() != Some(size) {
            // Its buffers never really swap, so this only shows the last frame again.
            window.gl_swap_window();
        }
        renderer.touch_window();
    }

    pub fn back_buffer(&self) -> BackBuffer {
        let mut age = 0;
        match self.method {
            Method::Swap => return BackBuffer::Unknown,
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

/// `None` unless the current context is GLX's.
fn glx() -> Option<Method> {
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
