//! The main loop. Each iteration gives the app its input and the results of background work
//! (outcomes), carries out the app's requests (effects) and draws a frame. The loop sleeps whenever
//! nothing is due.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::describe::Describer;
use super::failure::Failure;
use super::pump::Pump;
use super::sound::Speaker;
use super::system_clock::wall_clock;
use super::watchdog::Watchdog;
use super::window::{Window, WindowOptions};
use super::window_size::SizeWatcher;
use super::{console, waker};
use crate::picture::Source;
use crate::protocol::{Effect, Outcome, Platform, Sound, Switch};
use crate::scene::{Input, Millis};
use crate::services::Services;
use crate::shell::{App, Launch, Start};
use crate::store::{Entry, Write};

const MONITOR_POLL: Duration = Duration::from_secs(2);
const STOP_SIGNALS: [i32; 3] = [SIGTERM, SIGINT, SIGHUP];

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Quit,
    /// The program is to start again, because a backup has been restored.
    Restart,
}

/// Runs the game until the player quits, a signal arrives or an error occurs, and saves the game in
/// each case.
pub fn play(
    launch: Launch,
    options: WindowOptions,
    describe: Option<PathBuf>,
    services: Services,
    outcomes: Receiver<Outcome>,
) -> Result<Ending, Failure> {
    let (start, is_opening) = (Instant::now(), Arc::new(AtomicBool::new(true)));
    let stop = watch_for_signals(&is_opening)?;
    let mut watchdog = Watchdog::start();
    let decodes_first = matches!(launch.start, Start::Puzzle { .. } | Start::Saved { .. });
    let mut app = App::new(launch, options.likely_size());
    if decodes_first {
        // Start the background work early, so that the picture is decoded while the window opens.
        for effect in app.take_effects() {
            services.request(effect);
        }
    }
    let feed = || _ = watchdog.feed(start.elapsed().as_millis() as Millis);
    let window = open_window(options, feed).inspect_err(|_| services.finish())?;
    is_opening.store(false, Ordering::SeqCst);
    let pump = Pump::new(&window, start)?;
    app.note_window_open(pump.now());
    if window.is_on_console() {
        app.draw_own_pointer();
    }
    app.input(Input::Resized(window.screen().size), pump.now());

    let describer = describe.map(Describer::new);
    let mut main_loop = MainLoop {
        app,
        services,
        outcomes,
        describer,
        sound: None,
        speaker: Speaker::default(),
        size_watcher: window.automatic_size().map(SizeWatcher::new),
        watchdog,
        is_asleep: false,
        ending: None,
        switch: None,
        pump,
        window,
    };
    let log = |services: &Services, entry| {
        if options.kiosk {
            services.request(Effect::Write(Write::Log(entry)));
        }
    };
    log(&main_loop.services, Entry::Opened);
    let ending = main_loop.run(&stop, options.kiosk);
    if let Err(failure) = &ending {
        log(&main_loop.services, Entry::Failed(failure.to_string()));
    }
    log(&main_loop.services, Entry::Closed);
    main_loop.app.close(main_loop.pump.now());
    main_loop.carry_out_effects();
    main_loop.remember_size(Millis::MAX);
    if !matches!(ending, Err(Failure::Disconnected)) {
        main_loop.window.switch_display(true);
    }
    main_loop.services.finish();
    ending.map(|()| main_loop.ending.unwrap_or(Ending::Quit))
}

/// Opens the window. A kiosk with no monitor waits for one instead of failing, since the monitor
/// may be off until morning. `while_waiting` is called at each poll.
fn open_window(options: WindowOptions, mut while_waiting: impl FnMut()) -> Result<Window, Failure> {
    loop {
        match Window::open(options) {
            Err(Failure::NoMonitor) if options.kiosk => log::warn!("{}", Failure::NoMonitor),
            outcome => return outcome,
        }
        loop {
            while_waiting();
            thread::sleep(MONITOR_POLL);
            if !console::lacks_monitor() {
                break;
            }
        }
    }
}

/// Returns a flag that is set when a stop signal arrives. While `is_opening` is true, a signal ends
/// the program at once instead: opening a window can block for ever, and there is nothing to save
/// yet.
fn watch_for_signals(is_opening: &Arc<AtomicBool>) -> std::io::Result<Arc<AtomicBool>> {
    for signal in STOP_SIGNALS {
        signal_hook::flag::register_conditional_shutdown(signal, 0, Arc::clone(is_opening))?;
    }
    let (stop, mut signals) = (Arc::new(AtomicBool::new(false)), Signals::new(STOP_SIGNALS)?);
    let seen = Arc::clone(&stop);
    thread::Builder::new().name("signals".to_owned()).spawn(move || {
        for _ in &mut signals {
            seen.store(true, Ordering::Relaxed);
            waker::wake();
        }
    })?;
    Ok(stop)
}

struct MainLoop {
    app: App,
    services: Services,
    outcomes: Receiver<Outcome>,
    describer: Option<Describer>,
    /// The sound to play after the next frame is drawn. It waits until then because opening the
    /// audio device would delay the frame.
    sound: Option<Sound>,
    speaker: Speaker,
    size_watcher: Option<SizeWatcher>,
    watchdog: Watchdog,
    /// Whether the app wants the display off. A kiosk's display is turned off after drawing a
    /// frame, and turned back on before drawing the next.
    is_asleep: bool,
    /// Set once the app has asked to end.
    ending: Option<Ending>,
    /// The change of player that the app has asked for.
    switch: Option<Switch>,
    pump: Pump,
    window: Window,
}

impl MainLoop {
    fn run(&mut self, stop: &AtomicBool, kiosk: bool) -> Result<(), Failure> {
        let (mut wake, mut pads_started) = (Some(0), false);
        while !stop.load(Ordering::Relaxed) {
            let events = self.pump.wait(&self.window, wake);
            let (began, now) = (Instant::now(), self.pump.now());
            self.app.set_clock(wall_clock(), now);
            self.app.set_pixels_per_mm(self.window.pixels_per_mm());
            events.inputs.into_iter().for_each(|input| self.app.input(input, now));
            let mut opened: Vec<Source> = Vec::new();
            for outcome in self.outcomes.try_iter() {
                if let Outcome::Answer(answer) = &outcome {
                    opened.extend(answer.opened_picture().cloned());
                }
                receive(&mut self.app, outcome, now)?;
            }
            self.app.tick(now);
            self.carry_out_effects();
            while let Some(switch) = self.switch.take() {
                self.switch_player(switch, now)?;
            }
            if self.ending.is_some() || (events.close_requested && !kiosk) {
                break;
            }
            if events.disconnected {
                return Err(Failure::Disconnected);
            }
            self.follow_settings(now);
            self.pump.set_text_input(self.app.wants_text());
            if events.exposed {
                self.window.refresh();
                if let Some(watcher) = &mut self.size_watcher {
                    watcher.may_have_changed(now);
                }
            }
            let drew = self.app.is_shown() && self.window.draw(&mut self.app);
            opened.iter().for_each(|picture| self.services.end_opening(picture));
            if self.is_asleep && kiosk {
                self.window.switch_display(false);
            }
            wake = self.after_frame(now, drew)?;
            if !self.app.is_loading() && !std::mem::replace(&mut pads_started, true) {
                self.pump.pads.start(&self.window.sdl);
            }
            if drew || wake.is_some_and(|wake| wake <= now) {
                // Limit the frame rate here, because not every driver's buffer swap waits for
                // vsync.
                self.pump.rest_until(began + self.window.frame_time());
            }
        }
        Ok(())
    }

    /// Replaces the workers and the screens with those of another player.
    fn switch_player(&mut self, switch: Switch, now: Millis) -> Result<(), Failure> {
        self.services.leave();
        // The last player's outcomes go to their own screens, which are never drawn again.
        self.outcomes.try_iter().try_for_each(|outcome| receive(&mut self.app, outcome, now))?;
        let still_matters = |effect: &Effect| {
            matches!(
                effect,
                Effect::Platform(Platform::Restart) | Effect::Listen(_) | Effect::Write(_)
            )
        };
        let last_effects = self.app.take_effects().into_iter().filter(still_matters);
        last_effects.for_each(|effect| self.carry_out(effect));
        self.services = self.services.switch(&switch)?;
        self.app.switch_player(switch.then, self.services.library());
        self.app.tick(now);
        self.carry_out_effects();
        Ok(())
    }

    /// Applies the screen rotation and touch calibration, which staff can change at any time.
    fn follow_settings(&mut self, now: Millis) {
        self.pump.calibrate(self.app.settings().kiosk.touch);
        if self.window.screen().turns != self.app.turns() {
            self.window.turn(self.app.turns());
            self.pump.set_screen(self.window.screen());
            self.app.input(Input::Resized(self.window.screen().size), now);
        }
    }

    /// Does the work that must follow a frame. Returns when the loop must next run, or `None` if it
    /// can sleep until an event arrives.
    fn after_frame(&mut self, now: Millis, drew: bool) -> Result<Option<Millis>, Failure> {
        self.carry_out_effects();
        self.window.change_state();
        let (mouse, wanted) =
            (self.window.sdl.mouse(), self.app.wants_system_pointer() && !self.pump.is_touching());
        if mouse.is_cursor_showing() != wanted {
            mouse.show_cursor(wanted);
        }
        let describe = self
            .describer
            .as_mut()
            .map(|describer| describer.update(&self.app, now))
            .transpose()?;
        if let Some(sound) = self.sound.take() {
            self.speaker.play(sound, self.app.settings().volume, &self.window.sdl, now);
        }
        let (sound, size) = (self.speaker.tick(now, drew), self.remember_size(now));
        let wakes =
            [self.app.take_wake(), describe.flatten(), sound, size, self.watchdog.feed(now)];
        Ok(wakes.into_iter().flatten().min())
    }

    /// Saves the window's size if it has changed and settled. Returns when to check again, or
    /// `None` if no check is pending.
    fn remember_size(&mut self, now: Millis) -> Option<Millis> {
        let watcher = self.size_watcher.as_mut()?;
        if let Some(size) = watcher.look(&self.window, now) {
            self.services.request(Effect::Write(Write::Window(size)));
        }
        watcher.next_look()
    }

    fn carry_out_effects(&mut self) {
        self.app.take_effects().into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(&mut self, effect: Effect) {
        match self.services.request(effect) {
            Some(Platform::Quit) => self.ending = Some(Ending::Quit),
            Some(Platform::Restart) => self.ending = Some(Ending::Restart),
            Some(Platform::Switch(switch)) => self.switch = Some(switch),
            Some(Platform::Play(sound)) => self.sound = self.sound.max(Some(sound)),
            Some(Platform::ToggleFullscreen) => self.window.toggle_fullscreen(),
            Some(Platform::Sleep(true)) => self.is_asleep = true,
            Some(Platform::Sleep(false)) => {
                self.is_asleep = false;
                self.window.switch_display(true);
            }
            None => {}
        }
    }
}

/// Passes the result of background work to the app, and logs any problems that it reports. Fails if
/// the app is left with no picture to play.
pub fn receive(app: &mut App, outcome: Outcome, now: Millis) -> Result<(), Failure> {
    let mut problems = outcome.problems();
    app.receive(outcome, now);
    let fatal = if app.has_given_up() { problems.pop() } else { None };
    problems.iter().for_each(|problem| log::warn!("{problem}"));
    fatal.map_or(Ok(()), |problem| Err(Failure::Picture(problem)))
}
