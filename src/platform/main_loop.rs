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
use super::monitor_watch::MonitorWatch;
use super::pump::Pump;
use super::sound::Speaker;
use super::system_clock::{forget_time_zone, wall_clock};
use super::watchdog::Watchdog;
use super::window::Window;
use super::window_options::WindowOptions;
use super::window_size::SizeWatcher;
use super::{console, waker};
use crate::machine::{Reply, Request};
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

/// Why the loop has stopped turning.
enum Pause {
    Ended,
    MonitorsChanged,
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
    let is_image = launch.setup.image.is_some();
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
    let mut speaker = Speaker::new(options.kiosk, window.is_on_console());
    speaker.choose(&app.settings().sound_output);

    let describer = describe.map(Describer::new);
    let mut main_loop = MainLoop {
        app,
        services,
        outcomes,
        describer,
        sound: None,
        speaker,
        monitors: MonitorWatch::new(&window),
        is_start_unreported: is_image,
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
    let ending = loop {
        match main_loop.run(&stop, options.kiosk) {
            Ok(Pause::MonitorsChanged) => {
                // It may have to wait for a monitor, which a signal must be able to cut short.
                is_opening.store(true, Ordering::SeqCst);
                main_loop = main_loop.reopen(options, start)?;
                is_opening.store(false, Ordering::SeqCst);
            }
            ending => break ending.map(drop),
        }
    };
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
    monitors: MonitorWatch,
    /// Whether the machine's helper has yet to hear that the first frame has been shown. An update
    /// that never gets that far is undone.
    is_start_unreported: bool,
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
    fn run(&mut self, stop: &AtomicBool, kiosk: bool) -> Result<Pause, Failure> {
        let (mut wake, mut pads_started) = (Some(0), false);
        while !stop.load(Ordering::Relaxed) {
            let events = self.pump.wait(&self.window, wake);
            let (began, now) = (Instant::now(), self.pump.now());
            self.app.set_clock(wall_clock(), now);
            self.app.set_pixels_per_mm(self.window.pixels_per_mm());
            let is_playing = events
                .inputs
                .iter()
                .any(|it| matches!(it, Input::Pointer(_) | Input::Key(_) | Input::SwitchDown(_)));
            events.inputs.into_iter().for_each(|input| self.app.input(input, now));
            let mut opened: Vec<Source> = Vec::new();
            for outcome in self.outcomes.try_iter() {
                if let Outcome::Answer(answer) = &outcome {
                    opened.extend(answer.opened_picture().cloned());
                }
                if let Outcome::Machine(Reply::Zones(..)) = outcome {
                    forget_time_zone();
                    self.app.set_clock(wall_clock(), now);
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
            if self.have_monitors_changed(events.monitor_news, now) {
                return Ok(Pause::MonitorsChanged);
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
            let settings = self.app.settings();
            if is_playing && (settings.sound || settings.aids.speak) {
                self.speaker.note_input(&self.window.sdl, now);
            }
            if drew && std::mem::take(&mut self.is_start_unreported) {
                self.services.request(Effect::Machine(Request::Started));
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
        Ok(Pause::Ended)
    }

    fn have_monitors_changed(&mut self, has_news: bool, now: Millis) -> bool {
        if has_news {
            self.monitors.note_news(now);
        }
        // Some televisions describe themselves differently in standby, and a new mode would wake them.
        let may_look = !self.is_asleep && !self.app.is_pressed();
        let looked = may_look.then(|| self.monitors.look(&self.window, now)).flatten();
        if looked.is_some() {
            // A screen's speakers come and go with it.
            self.speaker.close();
        }
        looked == Some(true)
    }

    /// Opens the window again on the monitors that there are now. The screens stay as they were.
    fn reopen(mut self, options: WindowOptions, start: Instant) -> Result<MainLoop, Failure> {
        // Hiding the game saves it, in case no window opens.
        self.app.input(Input::Shown(false), self.pump.now());
        self.carry_out_effects();
        let generation = self.window.atlas.generation();
        drop((self.pump, self.window));
        let feed = || _ = self.watchdog.feed(start.elapsed().as_millis() as Millis);
        let (pump, mut window) =
            open_window(WindowOptions { turns: self.app.turns(), ..options }, feed)
                .and_then(|window| Ok((Pump::new(&window, start)?, window)))
                .inspect_err(|_| self.services.finish())?;
        window.atlas.follow(generation);
        for input in [Input::Resized(window.screen().size), Input::Shown(true)] {
            self.app.input(input, pump.now());
        }
        Ok(MainLoop { monitors: MonitorWatch::new(&window), pump, window, ..self })
    }

    /// Replaces the workers and the screens with those of another player.
    fn switch_player(&mut self, switch: Switch, now: Millis) -> Result<(), Failure> {
        self.speaker.say(None, &self.window.sdl, now);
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

    /// Applies the sound's output, the screen's rotation and the touch calibration, which staff can
    /// change at any time.
    fn follow_settings(&mut self, now: Millis) {
        self.speaker.choose(&self.app.settings().sound_output);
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
        let (monitors, watchdog) = (self.monitors.next_look(now), self.watchdog.feed(now));
        let wakes = [self.app.take_wake(), describe.flatten(), sound, size, monitors, watchdog];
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
            Some(Platform::Speak(speech)) => {
                self.speaker.say(speech, &self.window.sdl, self.pump.now())
            }
            Some(Platform::ReportSound) => {
                let now = self.pump.now();
                self.app.receive(Outcome::Sound(self.speaker.report(now)), now);
            }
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
