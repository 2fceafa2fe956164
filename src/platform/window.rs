//! The window, its GL context, and drawing a frame into it.

use sdl2::video::{FullscreenType, GLContext, GLProfile};
use sdl2::{Sdl, VideoSubsystem};

use super::failure::Failure;
use super::present::Presenter;
use crate::geometry::{Point, Rect, xy};
use crate::render::{Gpu, Renderer};
use crate::scene::{Atlas, DrawList, Screen};
use crate::screens::App;

const USUAL_SIZE: [u32; 2] = [1280, 800];
const HINTS: [(&str, &str); 8] = [
    // Fingers are handled as fingers, or one tap would act twice.
    ("SDL_TOUCH_MOUSE_EVENTS", "0"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // SDL would turn SIGTERM into a close request, which a kiosk ignores.
    ("SDL_NO_SIGNAL_HANDLERS", "1"),
    ("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    // Otherwise Alt+Tab leaves a kiosk in spite of the keyboard grab.
    ("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0"),
    ("SDL_APP_NAME", "Parlour"),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct WindowOptions {
    pub size: Option<[u32; 2]>,
    pub fullscreen: bool,
    pub kiosk: bool,
    /// Clockwise quarter turns.
    pub turns: u8,
    pub max_texture_size: Option<u32>,
    /// Drawn with no display.
    pub offscreen: bool,
}

impl WindowOptions {
    /// The scene's size, unless the desktop turns out to decide otherwise.
    pub fn likely_size(self) -> Point {
        let [width, height] = self.size.unwrap_or(USUAL_SIZE);
        Screen::filling(xy(width as f32, height as f32), self.turns).size
    }
}

/// Fields drop in order, and GL objects must go before their context.
pub struct Window {
    pub renderer: Renderer,
    pub atlas: Atlas,
    presenter: Presenter,
    _context: GLContext,
    window: sdl2::video::Window,
    pub sdl: Sdl,
    turns: u8,
}

impl Window {
    pub fn open(options: WindowOptions) -> Result<Window, Failure> {
        for (name, value) in HINTS {
            sdl2::hint::set(name, value);
        }
        if options.offscreen {
            sdl2::hint::set_with_priority(
                "SDL_VIDEODRIVER",
                "offscreen",
                &sdl2::hint::Hint::Override,
            );
        }
        let unavailable = if options.offscreen { Failure::NoGl } else { Failure::NoDisplay };
        let sdl = sdl2::init().map_err(unavailable)?;
        let video = sdl.video().map_err(unavailable)?;
        let driver = video.current_video_driver();
        if matches!(driver, "offscreen" | "dummy" | "evdev") && !options.offscreen {
            return Err(Failure::NoDisplay(
                "no X11, Wayland or console screen was found".to_owned(),
            ));
        }
        // The sdl2 crate panics on text events that are not UTF-8, and nothing here takes text.
        video.text_input().stop();

        let (mut window, context, gpu) = create(&video, options, GLProfile::GLES, 0)
            .or_else(|_| create(&video, options, GLProfile::Compatibility, 1))
            .map_err(Failure::NoGl)?;
        let renderer = Renderer::new(gpu, options.max_texture_size, options.turns);
        log::info!("drawing on {driver} with {}", renderer.driver());
        let presenter = Presenter::new(&window, &renderer.driver());
        // Xvfb refuses this, and the main loop paces frames anyway.
        let _ = video.gl_set_swap_interval(1);
        if options.kiosk {
            video.disable_screen_saver();
            window.set_keyboard_grab(true);
        }
        let atlas = Atlas::new(renderer.max_texture_size());
        Ok(Window {
            renderer,
            atlas,
            presenter,
            _context: context,
            window,
            sdl,
            turns: options.turns,
        })
    }

    pub fn screen(&self) -> Screen {
        let (width, height) = self.window.drawable_size();
        Screen::filling(xy(width.max(1) as f32, height.max(1) as f32), self.turns)
    }

    /// Pixels to each of the units that the mouse moves in.
    pub fn density(&self) -> f32 {
        self.window.drawable_size().0 as f32 / self.window.size().0.max(1) as f32
    }

    pub fn is_on_console(&self) -> bool {
        is_console(self.window.subsystem())
    }

    /// Draws what has changed into the back buffer, and returns where that is.
    pub fn paint(&mut self, app: &mut App) -> Vec<Rect> {
        let list = app.frame(&mut self.atlas);
        self.paint_list(&list)
    }

    fn paint_list(&mut self, list: &DrawList) -> Vec<Rect> {
        let screen = Screen { size: list.size, turns: self.turns };
        if self.presenter.follow_size(&self.window, screen.window_size()) {
            self.renderer.invalidate();
        }
        let changed = self.renderer.draw(list, &mut self.atlas, || self.presenter.back_buffer());
        changed.into_iter().map(|rect| screen.rect_in_window(rect)).collect()
    }

    /// Paints and presents. Returns whether anything had changed.
    pub fn draw(&mut self, app: &mut App) -> bool {
        let list = app.frame(&mut self.atlas);
        self.show(&list)
    }

    pub fn show(&mut self, list: &DrawList) -> bool {
        let changed = self.paint_list(list);
        if !changed.is_empty() {
            self.presenter.present(&self.window, &changed);
        }
        !changed.is_empty()
    }

    pub fn toggle_fullscreen(&mut self) {
        let windowed = self.window.fullscreen_state() == FullscreenType::Off;
        if let Err(error) = self.window.set_fullscreen(if windowed {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        }) {
            log::warn!("the window would not change to or from full screen: {error}");
        }
    }

    pub fn allow_sleep(&self, allowed: bool) {
        let video = self.window.subsystem();
        if allowed { video.enable_screen_saver() } else { video.disable_screen_saver() }
    }
}

fn is_console(video: &VideoSubsystem) -> bool {
    video.current_video_driver().eq_ignore_ascii_case("kmsdrm")
}

fn create(
    video: &VideoSubsystem,
    options: WindowOptions,
    profile: GLProfile,
    minor: u8,
) -> Result<(sdl2::video::Window, GLContext, Gpu), String> {
    let attributes = video.gl_attr();
    attributes.set_context_profile(profile);
    attributes.set_context_version(2, minor);
    attributes.set_red_size(8);
    attributes.set_green_size(8);
    attributes.set_blue_size(8);
    attributes.set_depth_size(0);

    let desktop =
        video.desktop_display_mode(0).map(|mode| [mode.w, mode.h].map(|side| side as u32))?;
    // The console's video mode follows the window's size, so that must be the desktop's.
    let fills_screen =
        !options.offscreen && (options.fullscreen || options.kiosk || is_console(video));
    let [width, height] = match options.size {
        _ if fills_screen => desktop,
        Some(size) => size,
        None if options.offscreen => USUAL_SIZE,
        None => [0, 1].map(|axis| USUAL_SIZE[axis].min(desktop[axis] * 9 / 10)),
    };
    let mut builder = video.window("Parlour", width, height);
    builder.opengl().resizable().allow_highdpi().position_centered();
    if fills_screen {
        builder.fullscreen_desktop();
    }
    let mut window = builder.build().map_err(|error| error.to_string())?;
    window.set_minimum_size(320, 240).map_err(|error| error.to_string())?;
    let context = window.gl_create_context()?;
    let gpu = Gpu::new(|name| video.gl_get_proc_address(name).cast())?;
    Ok((window, context, gpu))
}
