//! The window, its GL context, and drawing a frame into it.

use std::time::Duration;

use sdl2::video::{FullscreenType, GLContext, GLProfile};
use sdl2::{Sdl, VideoSubsystem};

use super::console;
use super::display_power::DisplayPower;
use super::failure::Failure;
use super::present::Presenter;
use super::x11_id::x11_id;
use crate::children;
use crate::geometry::{Point, Rect, xy};
use crate::render::{Gpu, Renderer, RendererOptions};
use crate::scene::{Atlas, DrawList, Screen};
use crate::screens::App;
use crate::store::WindowSize;

const USUAL_SIZE: [u32; 2] = [1280, 800];
const SMALLEST_SIZE: [u32; 2] = [320, 240];
/// The first that can be told to draw with no display.
const OFFSCREEN_SDL: (u8, u8) = (2, 26);
const HINTS: [(&str, &str); 12] = [
    // SDL 3, beneath sdl2-compat, would call every key on the top row a digit.
    ("SDL_KEYCODE_OPTIONS", "latin_letters"),
    // The screens that ask for text have a keyboard of their own.
    ("SDL_ENABLE_SCREEN_KEYBOARD", "0"),
    // The pump reads the queue to its end, and has no use for markers in it.
    ("SDL_POLL_SENTINEL", "0"),
    // Otherwise SDL polls a thousand times a second while any joystick is plugged in.
    ("SDL_AUTO_UPDATE_JOYSTICKS", "0"),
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
    /// The size that the player last gave it.
    pub remembered: Option<WindowSize>,
    pub fullscreen: bool,
    pub kiosk: bool,
    /// Clockwise quarter turns.
    pub turns: u8,
    pub max_texture_size: Option<u32>,
    /// Even where there is no GPU, for comparing the two ways of drawing.
    pub uses_shaders: bool,
    /// Drawn with no display.
    pub offscreen: bool,
}

impl WindowOptions {
    /// The scene's size, unless the desktop turns out to decide otherwise.
    pub fn likely_size(self) -> Point {
        let [width, height] = self.size.unwrap_or(USUAL_SIZE);
        Screen::filling(xy(width as f32, height as f32), self.turns).size
    }

    /// The size of a window for which none is given, in a desktop with this much room.
    fn own_size(self, room: [u32; 2]) -> WindowSize {
        let suitable =
            |axis: usize| USUAL_SIZE[axis].max(room[axis] * 3 / 4).min(room[axis] * 9 / 10);
        let first = WindowSize { width: suitable(0), height: suitable(1), maximised: false };
        let WindowSize { width, height, maximised } = self.remembered.unwrap_or(first);
        let [width, height] = [(0, width), (1, height)]
            .map(|(axis, side)| side.min(room[axis]).max(SMALLEST_SIZE[axis]));
        WindowSize { width, height, maximised }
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
    power: DisplayPower,
    turns: u8,
    own_size: Option<WindowSize>,
    /// These two wait for `change_state`.
    will_maximise: bool,
    will_toggle_fullscreen: bool,
}

impl Window {
    pub fn open(options: WindowOptions) -> Result<Window, Failure> {
        for (name, value) in HINTS {
            sdl2::hint::set(name, value);
        }
        if options.kiosk {
            // It needs no frame, and libdecor 0.1 can spin for ever once its compositor has gone.
            sdl2::hint::set("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", "0");
        }
        if options.offscreen {
            sdl2::hint::set_with_priority(
                "SDL_VIDEODRIVER",
                "offscreen",
                &sdl2::hint::Hint::Override,
            );
        }
        let version = sdl2::version::version();
        let unavailable = |said| match options.offscreen {
            true if (version.major, version.minor) < OFFSCREEN_SDL => Failure::OldSdl(version),
            true => Failure::NoGl(said),
            false => console::why_no_display(said),
        };
        let sdl = sdl2::init().map_err(unavailable)?;
        // SDL opens and closes the console's display several times, and is refused it if a child
        // still has it from the time before.
        let video = children::while_none_starts(|| sdl.video()).map_err(unavailable)?;
        let driver = video.current_video_driver();
        if matches!(driver, "offscreen" | "dummy" | "evdev") != options.offscreen {
            return Err(unavailable("no X11, Wayland or console screen was found".to_owned()));
        }
        // No input method should start until a screen asks for text.
        video.text_input().stop();

        let (size, is_own) = first_size(&video, options).map_err(Failure::NoDisplay)?;
        let (mut window, context, renderer) = create(&video, options, size, GLProfile::GLES, 0)
            .or_else(|_| create(&video, options, size, GLProfile::Compatibility, 1))
            .map_err(Failure::NoGl)?;
        log::info!("drawing on {driver} with {}", renderer.driver());
        let presenter = Presenter::new(&window, &renderer);
        // Xvfb refuses this, and the main loop paces frames anyway.
        let _ = video.gl_set_swap_interval(1);
        if options.kiosk {
            video.disable_screen_saver();
            window.set_keyboard_grab(true);
        }
        // SDL does not see the console's mouse move, so the game draws the pointer there.
        sdl.mouse().show_cursor(!is_console(&video));
        let atlas = Atlas::new(renderer.max_texture_size());
        Ok(Window {
            renderer,
            atlas,
            presenter,
            _context: context,
            window,
            sdl,
            power: DisplayPower::default(),
            turns: options.turns,
            own_size: is_own.then_some(size),
            will_maximise: size.maximised && is_wayland(&video),
            will_toggle_fullscreen: false,
        })
    }

    pub fn screen(&self) -> Screen {
        let (width, height) = self.window.drawable_size();
        Screen::filling(xy(width.max(1) as f32, height.max(1) as f32), self.turns)
    }

    pub fn turn(&mut self, turns: u8) {
        self.turns = turns;
        self.renderer.turn(turns);
    }

    /// Pixels to each of the units that the mouse moves in.
    pub fn density(&self) -> f32 {
        self.window.drawable_size().0 as f32 / self.window.size().0.max(1) as f32
    }

    /// The least time from one frame to the next, on the display that the window is on.
    pub fn frame_time(&self) -> Duration {
        let video = self.window.subsystem();
        let mode = self.window.display_index().and_then(|it| video.current_display_mode(it));
        frame_time(mode.map_or(0, |mode| mode.refresh_rate))
    }

    pub fn is_on_console(&self) -> bool {
        is_console(self.window.subsystem())
    }

    /// The size that it opened at, unless that was given or is the screen's.
    pub fn own_size(&self) -> Option<WindowSize> {
        self.own_size
    }

    pub fn size_unless_fullscreen(&self) -> Option<WindowSize> {
        let ((width, height), maximised) = (self.window.size(), self.window.is_maximized());
        let windowed = self.window.fullscreen_state() == FullscreenType::Off;
        windowed.then_some(WindowSize { width, height, maximised })
    }

    pub fn x11_id(&self) -> Option<u32> {
        x11_id(&self.window)
    }

    /// Makes the next frame a whole one, at whatever size the window has by then.
    pub fn refresh(&mut self) {
        self.presenter.forget_size();
    }

    /// Draws what has changed into the back buffer, and returns where that is.
    pub fn paint(&mut self, app: &mut App) -> Vec<Rect> {
        let list = self.compose(app);
        self.paint_list(&list)
    }

    /// The next frame, with its art in the renderer.
    fn compose(&mut self, app: &mut App) -> DrawList {
        loop {
            let list = app.frame(&mut self.atlas);
            if self.renderer.upload(&mut self.atlas) || !self.atlas.shrink() {
                return list;
            }
            let mebibytes = self.atlas.room() * 4.0 / (1 << 20) as f32;
            log::warn!("graphics memory is short, so pictures get {mebibytes} MiB and less detail");
        }
    }

    fn paint_list(&mut self, list: &DrawList) -> Vec<Rect> {
        let screen = Screen { size: list.size, turns: self.turns };
        self.presenter.fit(&self.window, screen.window_size(), &mut self.renderer);
        let changed = self.renderer.draw(list, &mut self.atlas, || self.presenter.back_buffer());
        changed.into_iter().map(|rect| screen.rect_in_window(rect)).collect()
    }

    /// Paints and presents. Returns whether anything had changed.
    pub fn draw(&mut self, app: &mut App) -> bool {
        let list = self.compose(app);
        self.show(&list)
    }

    pub fn show(&mut self, list: &DrawList) -> bool {
        let changed = self.paint_list(list);
        if !changed.is_empty() && !self.presenter.present(&self.window, &self.renderer, &changed) {
            return self.show(list);
        }
        !changed.is_empty()
    }

    pub fn toggle_fullscreen(&mut self) {
        self.will_toggle_fullscreen ^= !self.is_on_console();
    }

    /// Call it just after a frame. On Wayland, SDL shows the last frame again as it changes the
    /// state, and a compositor may end a client whose frame is of an earlier size.
    pub fn change_state(&mut self) {
        let windowed = self.window.fullscreen_state() == FullscreenType::Off;
        if std::mem::take(&mut self.will_toggle_fullscreen) {
            self.set_fullscreen(windowed);
        } else if windowed && std::mem::take(&mut self.will_maximise) {
            self.window.maximize();
        }
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        // libdecor 0.1 forgets its title bar in going straight from full screen to maximised.
        if wanted && is_wayland(self.window.subsystem()) && self.window.is_maximized() {
            self.window.restore();
            self.will_maximise = true;
        }
        let state = if wanted { FullscreenType::Desktop } else { FullscreenType::Off };
        if let Err(error) = self.window.set_fullscreen(state) {
            log::warn!("the window would not change to or from full screen: {error}");
        }
    }

    pub fn switch_display(&mut self, on: bool) {
        self.power.switch(on, &self.window);
    }
}

/// A little short, so that a swap which waits for the display sets the pace itself.
fn frame_time(hertz: i32) -> Duration {
    // A virtual display may give no rate, or an absurd one.
    let hertz = if (23..=500).contains(&hertz) { hertz } else { 60 };
    Duration::from_millis(960) / hertz as u32
}

fn is_console(video: &VideoSubsystem) -> bool {
    video.current_video_driver().eq_ignore_ascii_case("kmsdrm")
}

fn is_wayland(video: &VideoSubsystem) -> bool {
    video.current_video_driver() == "wayland"
}

/// The size to open at, and whether it is the window's own.
fn first_size(
    video: &VideoSubsystem,
    options: WindowOptions,
) -> Result<(WindowSize, bool), String> {
    let [width, height] = match options.size {
        size if options.offscreen => size.unwrap_or(USUAL_SIZE),
        // The console's video mode follows the window's size, so that must be the desktop's.
        _ if options.fullscreen || options.kiosk || is_console(video) => {
            video.desktop_display_mode(0).map(|mode| [mode.w as u32, mode.h as u32])?
        }
        Some(size) => size,
        None => return Ok((options.own_size(video.display_usable_bounds(0)?.size().into()), true)),
    };
    Ok((WindowSize { width, height, maximised: false }, false))
}

fn create(
    video: &VideoSubsystem,
    options: WindowOptions,
    size: WindowSize,
    profile: GLProfile,
    minor: u8,
) -> Result<(sdl2::video::Window, GLContext, Renderer), String> {
    let attributes = video.gl_attr();
    attributes.set_context_profile(profile);
    attributes.set_context_version(2, minor);
    attributes.set_red_size(8);
    attributes.set_green_size(8);
    attributes.set_blue_size(8);
    attributes.set_depth_size(0);

    let mut builder = video.window("Parlour", size.width, size.height);
    builder.opengl().resizable().allow_highdpi().position_centered();
    // On Wayland, SDL mistakes the size of a window that opens maximised.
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
    let context = window.gl_create_context()?;
    #[allow(unsafe_code)]
    // SAFETY: SDL has just made the context current, and finds its functions. `Window` drops its
    // renderer before its context.
    let gpu = unsafe { Gpu::new(|name| video.gl_get_proc_address(name).cast()) };
    let WindowOptions { max_texture_size, turns, uses_shaders, .. } = options;
    let renderer = Renderer::new(gpu, RendererOptions { max_texture_size, turns, uses_shaders })?;
    Ok((window, context, renderer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_come_at_the_displays_rate_or_sixty_a_second() {
        let times = [30, 60, 120, 0, 1, 100_000].map(|hertz| frame_time(hertz).as_millis());
        assert_eq!(times, [32, 16, 8, 16, 16, 16]);
    }
}
