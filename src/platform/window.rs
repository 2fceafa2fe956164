//! The window, and drawing a frame into it.

use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::video::{FullscreenType, GLContext};

use super::console;
use super::creation::{self, Created, is_console, is_wayland};
use super::display_power::DisplayPower;
use super::failure::Failure;
use super::painting_pace::PaintingPace;
use super::pixel_density::PixelDensity;
use super::present::Presenter;
use super::window_options::WindowOptions;
use super::x11_id::x11_id;
use crate::children;
use crate::geometry::{Rect, xy};
use crate::render::Renderer;
use crate::scene::{Atlas, DrawList, Screen};
use crate::shell::App;
use crate::store::WindowSize;

/// The first SDL version whose offscreen video driver can be selected.
const OFFSCREEN_SDL: (u8, u8) = (2, 26);
const HINTS: [(&str, &str); 13] = [
    // On the console, SDL would otherwise queue one more frame, which makes a drag lag.
    ("SDL_VIDEO_DOUBLE_BUFFER", "1"),
    // Without this hint, SDL 3 (under sdl2-compat) reports every number-row key as a digit,
    // whatever the keyboard layout.
    ("SDL_KEYCODE_OPTIONS", "latin_letters"),
    // The game's screens draw their own on-screen keyboard when they ask for text.
    ("SDL_ENABLE_SCREEN_KEYBOARD", "0"),
    // `SdlEvents` drains the event queue without `SDL_PollEvent`, so SDL need not add its
    // end-of-poll marker events.
    ("SDL_POLL_SENTINEL", "0"),
    // With automatic updates, SDL wakes a thousand times a second while a joystick is plugged in.
    ("SDL_AUTO_UPDATE_JOYSTICKS", "0"),
    // Touches are handled directly. If SDL also sent them as mouse events, a tap would act twice.
    ("SDL_TOUCH_MOUSE_EVENTS", "0"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // SDL would turn SIGTERM into a close request, which a kiosk ignores.
    ("SDL_NO_SIGNAL_HANDLERS", "1"),
    ("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    // By default, SDL lets Alt+Tab switch away from a kiosk even though the keyboard is grabbed.
    ("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0"),
    ("SDL_APP_NAME", "Parlour"),
];

/// The window and everything needed to draw in it. The order of the fields matters: they are
/// dropped in order, and GL objects must be dropped before their context.
pub struct Window {
    pub renderer: Renderer,
    pub atlas: Atlas,
    presenter: Presenter,
    _context: Option<GLContext>,
    window: sdl2::video::Window,
    pub sdl: Sdl,
    power: DisplayPower,
    pixel_density: PixelDensity,
    pace: PaintingPace,
    turns: u8,
    automatic_size: Option<WindowSize>,
    /// `will_maximise` and `will_toggle_fullscreen` are requests that `change_state` applies later.
    will_maximise: bool,
    will_toggle_fullscreen: bool,
}

impl Window {
    pub fn open(options: WindowOptions) -> Result<Window, Failure> {
        for (name, value) in HINTS {
            sdl2::hint::set(name, value);
        }
        if options.kiosk {
            // A kiosk needs no window decorations, and libdecor 0.1 can loop for ever once its
            // compositor has exited.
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
        let unavailable = |sdl_error| match options.offscreen {
            true if (version.major, version.minor) < OFFSCREEN_SDL => Failure::OldSdl(version),
            true => Failure::NoGl(sdl_error),
            false => console::why_no_display(sdl_error),
        };
        let sdl = sdl2::init().map_err(unavailable)?;
        // Start no child process while SDL starts its video driver. SDL opens and closes the
        // console's display device several times, and would be refused the device if a newly forked
        // child still held a copy of an earlier descriptor.
        let video = children::without_spawning(|| sdl.video()).map_err(unavailable)?;
        let driver = video.current_video_driver();
        if matches!(driver, "offscreen" | "dummy" | "evdev") != options.offscreen {
            return Err(unavailable("no X11, Wayland or console screen was found".to_owned()));
        }
        // SDL starts with text input on. Turn it off, so that no input method (IME) runs until a
        // screen asks for text.
        video.text_input().stop();

        let (size, is_automatic) =
            creation::first_size(&video, options).map_err(Failure::NoDisplay)?;
        let Created { renderer, presenter, context, mut window } =
            creation::create(&video, options, size).map_err(Failure::NoGl)?;
        log::info!("drawing on {driver} with {}", renderer.driver());
        if options.kiosk {
            video.disable_screen_saver();
            window.set_keyboard_grab(true);
        }
        // On the Linux console SDL does not see the mouse move, so hide SDL's cursor there. The
        // game draws its own.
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
            pixel_density: PixelDensity::default(),
            pace: PaintingPace::new(),
            turns: options.turns,
            automatic_size: is_automatic.then_some(size),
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

    /// The number of pixels per unit of mouse coordinates. It is above 1 on a high-DPI display.
    pub fn density(&self) -> f32 {
        self.window.drawable_size().0 as f32 / self.window.size().0.max(1) as f32
    }

    /// The density of the display that the window is on, or `None` if its real size is unknown.
    pub fn pixels_per_mm(&mut self) -> Option<f32> {
        self.pixel_density.pixels_per_mm(&self.window)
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

    /// The size that the game chose for the window when it opened. `None` if the user gave a size,
    /// or if the window opened offscreen or filling the screen. In those cases the window's size is
    /// not saved for the next run.
    pub fn automatic_size(&self) -> Option<WindowSize> {
        self.automatic_size
    }

    pub fn size_unless_fullscreen(&self) -> Option<WindowSize> {
        let ((width, height), maximised) = (self.window.size(), self.window.is_maximized());
        let windowed = self.window.fullscreen_state() == FullscreenType::Off;
        windowed.then_some(WindowSize { width, height, maximised })
    }

    pub fn x11_id(&self) -> Option<u32> {
        x11_id(&self.window)
    }

    /// Makes the next frame a full redraw, at whatever size the window has by then.
    pub fn refresh(&mut self) {
        self.presenter.forget_size();
    }

    /// Draws the app's next frame without presenting it. Returns the areas that changed, in window
    /// pixels.
    pub fn paint(&mut self, app: &mut App) -> Vec<Rect> {
        let list = self.compose(app);
        self.paint_list(&list)
    }

    /// Builds the next frame's draw list and uploads the art that it needs. If graphics memory runs
    /// out, shrinks the atlas and tries again.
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

    /// Draws and presents the app's next frame. Returns false if nothing had changed.
    pub fn draw(&mut self, app: &mut App) -> bool {
        self.atlas.set_work_in_a_frame(self.pace.work());
        let start = Instant::now();
        let list = self.compose(app);
        if self.atlas.delays() > 0 {
            self.pace.note(start.elapsed());
        }
        self.show(&list)
    }

    /// Draws and presents `list`. Returns false if nothing had changed.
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

    /// Applies a pending full-screen toggle or maximise. Call this just after presenting a frame:
    /// on Wayland, SDL presents the last frame again as it changes the window's state, and a
    /// compositor may disconnect a client whose frame has an out-of-date size.
    pub fn change_state(&mut self) {
        let windowed = self.window.fullscreen_state() == FullscreenType::Off;
        if std::mem::take(&mut self.will_toggle_fullscreen) {
            self.set_fullscreen(windowed);
        } else if windowed && std::mem::take(&mut self.will_maximise) {
            self.window.maximize();
        }
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        // libdecor 0.1 loses the title bar when a window goes straight from full screen to
        // maximised. So restore the window first, and maximise it again after it leaves full
        // screen.
        if wanted && is_wayland(self.window.subsystem()) && self.window.is_maximized() {
            self.window.restore();
            self.will_maximise = true;
        }
        let state = if wanted { FullscreenType::Desktop } else { FullscreenType::Off };
        if let Err(error) = self.window.set_fullscreen(state) {
            log::warn!("the window would not change to or from full screen: {error}");
        }
    }

    pub fn probe_monitors(&self) -> console::Monitors {
        console::Monitors::probe(&self.window)
    }

    pub fn switch_display(&mut self, on: bool) {
        self.power.switch(on, &self.window);
    }
}

/// The minimum time between frames at a given refresh rate. It is 4% shorter than the refresh
/// period, so that on drivers whose buffer swap waits for vsync, vsync and not this limit sets the
/// frame rate.
fn frame_time(hertz: i32) -> Duration {
    // A virtual display may give no rate, or an absurd one.
    let hertz = if (23..=500).contains(&hertz) { hertz } else { 60 };
    Duration::from_millis(960) / hertz as u32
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
