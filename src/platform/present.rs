//! Shows a frame, and knows what the back buffer then holds. SDL does not say, so this asks GLX
//! or EGL.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::mem::transmute_copy;

use sdl2::video::Window;

use crate::geometry::{Point, Rect};
use crate::render::BackBuffer;

type Handle = *mut c_void;
type CopySubBuffer = unsafe extern "C" fn(Handle, c_ulong, c_int, c_int, c_int, c_int);
type QueryDrawable = unsafe extern "C" fn(Handle, c_ulong, c_int, *mut c_int);
type QuerySurface = unsafe extern "C" fn(Handle, Handle, c_int, *mut c_int) -> u32;

const GLX_SCREEN: c_int = 0x800c;
const GLX_BACK_BUFFER_AGE: c_int = 0x20f4;
const EGL_EXTENSIONS: c_int = 0x3055;
const EGL_DRAW: c_int = 0x3059;
const EGL_BUFFER_AGE: c_int = 0x313d;

/// Each holds the display and surface of the window's context.
#[derive(Clone, Copy, Debug)]
enum Method {
    /// Mesa without a GPU: only the damage is sent to the X server, and buffers never swap.
    CopyDamage(CopySubBuffer, Handle, c_ulong),
    GlxAge(QueryDrawable, Handle, c_ulong),
    /// The surface is looked up each time, since the console replaces it.
    EglAge(QuerySurface, Handle, unsafe extern "C" fn(c_int) -> Handle),
    Swap,
}

/// Lives no longer than the window's context, which stays current.
pub struct Presenter {
    method: Method,
    size: Option<Point>,
}

impl Presenter {
    pub fn new(window: &Window, renderer: &str) -> Presenter {
        let in_software = ["llvmpipe", "softpipe"].iter().any(|name| renderer.contains(name));
        let on_x11 = window.subsystem().current_video_driver() == "x11";
        let method =
            on_x11.then(|| glx(window, in_software)).flatten().or_else(egl).unwrap_or(Method::Swap);
        log::info!("presenting by {method:?}");
        Presenter { method, size: None }
    }

    /// Returns whether the size has changed, which leaves the back buffer holding nothing.
    pub fn follow_size(&mut self, window: &Window, size: Point) -> bool {
        let resized = self.size.replace(size).is_some_and(|before| before != size);
        if resized && matches!(self.method, Method::CopyDamage(..)) {
            // Mesa looks at the window's size only after it has presented something.
            self.present(window, &[Rect::new(0.0, 0.0, 1.0, 1.0)]);
        }
        resized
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
        let (Method::CopyDamage(copy, display, drawable), Some(size)) = (self.method, self.size)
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
        if in_software && lists(extensions, "GLX_MESA_copy_sub_buffer") {
            let copy: Option<CopySubBuffer> =
                transmute_copy(&window.subsystem().gl_get_proc_address("glXCopySubBufferMESA"));
            return Some(Method::CopyDamage(copy?, display, drawable));
        }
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
