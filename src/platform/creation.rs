//! Creates SDL's window, with or without a GL context.

use std::fs;
use std::path::Path;

use sdl2::VideoSubsystem;
use sdl2::video::{FullscreenType, GLContext, GLProfile, Window};

use super::console;
use super::present::Presenter;
use super::window_options::{DEFAULT_SIZE, SMALLEST_SIZE, WindowOptions};
use crate::render::{Gpu, Renderer, RendererKind};
use crate::store::WindowSize;

/// A new window and what draws in it. The fields are dropped in order, and GL objects must be
/// dropped before their context.
pub struct Created {
    pub renderer: Renderer,
    pub presenter: Presenter,
    pub context: Option<GLContext>,
    pub window: Window,
}

pub fn create(
    video: &VideoSubsystem,
    options: WindowOptions,
    size: WindowSize,
) -> Result<Created, String> {
    let with_gl = || {
        create_with_gl(video, options, size, GLProfile::GLES, 0)
            .or_else(|_| create_with_gl(video, options, size, GLProfile::Compatibility, 1))
    };
    let without_gl = || create_without_gl(video, options, size);
    // SDL loads OpenGL for every window except on X11.
    match options.renderer {
        _ if video.current_video_driver() != "x11" => with_gl(),
        RendererKind::Gl => with_gl(),
        RendererKind::Auto if has_gpu(Path::new("/dev")) => {
            with_gl().or_else(|failure| without_gl().ok_or(failure))
        }
        // With no GPU, loading Mesa and LLVM would take most of the program's start and memory.
        RendererKind::Auto | RendererKind::Memory => without_gl().map_or_else(with_gl, Ok),
    }
}

/// Returns `None` if the X server cannot show frames straight from memory, for example because
/// its pixels have another format.
fn create_without_gl(
    video: &VideoSubsystem,
    options: WindowOptions,
    size: WindowSize,
) -> Option<Created> {
    let window = build(video, options, size, false).ok()?;
    let presenter = Presenter::without_gl(&window)
        .inspect_err(|reason| log::info!("OpenGL is needed to show frames: {reason}"))
        .ok()?;
    let renderer = Renderer::without_gl(options.for_renderer());
    Some(Created { renderer, presenter, context: None, window })
}

/// Whether the folder `devices` holds a device that a GL driver uses to reach a GPU: a DRM render
/// node, or the device of NVIDIA's driver, Arm's Mali driver or Windows's Linux subsystem.
fn has_gpu(devices: &Path) -> bool {
    let mut drm = fs::read_dir(devices.join("dri")).into_iter().flatten().flatten();
    drm.any(|entry| entry.file_name().to_string_lossy().starts_with("renderD"))
        || ["nvidiactl", "mali", "mali0", "dxg"].iter().any(|name| devices.join(name).exists())
}

/// Creates the window with a GL context of version 2.`minor` in the given profile.
fn create_with_gl(
    video: &VideoSubsystem,
    options: WindowOptions,
    size: WindowSize,
    profile: GLProfile,
    minor: u8,
) -> Result<Created, String> {
    let attributes = video.gl_attr();
    attributes.set_context_profile(profile);
    attributes.set_context_version(2, minor);
    attributes.set_red_size(8);
    attributes.set_green_size(8);
    attributes.set_blue_size(8);
    attributes.set_depth_size(0);

    let mut window = build(video, options, size, true)?;
    let context = window.gl_create_context()?;
    #[allow(unsafe_code)]
    // SAFETY: SDL has just made the context current, and `gl_get_proc_address` returns that
    // context's functions. The renderer and the presenter are dropped before the context.
    let gpu = unsafe { Gpu::new(|name| video.gl_get_proc_address(name).cast()) };
    let renderer = Renderer::new(gpu, options.for_renderer())?;
    if is_console(video) {
        set_console_mode(&mut window, gpu);
    }
    let presenter = Presenter::new(&window, gpu, &renderer);
    // Xvfb refuses vsync. That is harmless, because the main loop limits the frame rate anyway.
    let _ = video.gl_set_swap_interval(1);
    Ok(Created { renderer, presenter, context: Some(context), window })
}

fn build(
    video: &VideoSubsystem,
    options: WindowOptions,
    size: WindowSize,
    has_gl: bool,
) -> Result<Window, String> {
    let mut builder = video.window("Parlour", size.width, size.height);
    builder.resizable().allow_highdpi().position_centered();
    if has_gl {
        builder.opengl();
    }
    if is_console(video) {
        let place = video.display_bounds(console::display_to_use(video))?;
        builder.position(place.x(), place.y());
    }
    // On Wayland, SDL gets the size wrong for a window that opens maximised, so there the window is
    // maximised after the first frame.
    if size.maximised && !is_wayland(video) {
        builder.maximized();
    }
    // On the console, going full screen or setting a size makes SDL drop the next frame.
    let on_desktop = !options.offscreen && !is_console(video);
    if on_desktop && (options.fullscreen || options.kiosk) {
        builder.fullscreen_desktop();
    }
    let mut window = builder.build().map_err(|error| error.to_string())?;
    if on_desktop {
        let [width, height] = SMALLEST_SIZE;
        window.set_minimum_size(width, height).map_err(|error| error.to_string())?;
    }
    Ok(window)
}

pub fn is_console(video: &VideoSubsystem) -> bool {
    video.current_video_driver().eq_ignore_ascii_case("kmsdrm")
}

pub fn is_wayland(video: &VideoSubsystem) -> bool {
    video.current_video_driver() == "wayland"
}

/// Returns the size to open the window at, and whether that size came from
/// `WindowOptions::automatic_size`.
pub fn first_size(
    video: &VideoSubsystem,
    options: WindowOptions,
) -> Result<(WindowSize, bool), String> {
    let [width, height] = match options.size {
        size if options.offscreen => size.unwrap_or(DEFAULT_SIZE),
        // On the console, SDL sets the video mode from the window's size, so the window must have
        // the size of the mode that is wanted.
        _ if is_console(video) => {
            let display = console::display_to_use(video);
            let own = video.desktop_display_mode(display)?;
            let mode = console::better_mode(video, display).unwrap_or(own);
            [mode.w as u32, mode.h as u32]
        }
        _ if options.fullscreen || options.kiosk => {
            video.desktop_display_mode(0).map(|mode| [mode.w as u32, mode.h as u32])?
        }
        Some(size) => size,
        None => {
            let room = video.display_usable_bounds(0)?.size().into();
            return Ok((options.automatic_size(room), true));
        }
    };
    Ok((WindowSize { width, height, maximised: false }, false))
}

/// Changes to a better mode, if the console's monitor has one. The window's size alone would give
/// that size at the monitor's old refresh rate.
fn set_console_mode(window: &mut Window, gpu: Gpu) {
    let video = window.subsystem();
    let Some(mode) = console::better_mode(video, console::display_to_use(video)) else { return };
    // The sdl2 crate's `set_display_mode` gives SDL a pointer to a value that has been dropped.
    let mode = mode.to_ll();
    #[allow(unsafe_code)]
    // SAFETY: the window is alive, and SDL copies the mode before it returns.
    let status = unsafe { sdl2::sys::SDL_SetWindowDisplayMode(window.raw(), &mode) };
    let outcome = if status < 0 { Err(sdl2::get_error()) } else { Ok(()) };
    if let Err(error) = outcome.and_then(|()| window.set_fullscreen(FullscreenType::True)) {
        log::warn!("the display's mode could not be set: {error}");
    }
    // SDL makes its buffers anew at the next swap, and drops that frame.
    gpu.touch_window();
    window.gl_swap_window();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_display_without_a_render_node_is_no_gpu() {
        for (device, expected) in
            [("dri/card0", false), ("null", false), ("dri/renderD129", true), ("nvidiactl", true)]
        {
            let devices = tempfile::tempdir().unwrap();
            fs::create_dir(devices.path().join("dri")).unwrap();
            fs::write(devices.path().join(device), "").unwrap();
            assert_eq!(has_gpu(devices.path()), expected, "{device}");
        }
    }
}
