//! An X server, and a game on it that is watched through `--describe`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::common::Home;

pub type Point = [i64; 2];

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "never saw {what}");
        sleep(Duration::from_millis(10));
    }
}

pub fn middle(rect: &Value) -> Point {
    [0, 1].map(|axis| {
        rect[axis].as_i64().expect("a rectangle") + rect[axis + 2].as_i64().unwrap() / 2
    })
}

pub fn placed(screen: &Value) -> usize {
    screen["pieces"]
        .as_array()
        .map_or(0, |pieces| pieces.iter().filter(|piece| piece["placed"] == true).count())
}

/// A child that ends with its test.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Process {
        Process(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
        )
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    pub fn ending(&mut self) -> ExitStatus {
        eventually("the program end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            self.signal(Signal::TERM);
            let _ = self.0.wait();
        }
    }
}

pub struct Desk {
    _server: Process,
    display: String,
    pub home: Home,
}

impl Desk {
    pub fn new() -> Desk {
        let home = Home::new();
        let mut command =
            home.command("Xvfb", "-displayfd 1 -screen 0 800x480x24 -nolisten tcp -noreset");
        let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Desk { _server: server, display: format!(":{number}"), home }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.home.command(program, arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn parlour(&self, arguments: &str) -> Command {
        let _ = std::fs::remove_file(self.home.path("screen.json"));
        self.command(
            env!("CARGO_BIN_EXE_parlour"),
            &format!("{arguments} --size 800x480 --describe screen.json"),
        )
    }

    /// Returns once the game is on screen.
    pub fn start(&self, arguments: &str) -> Process {
        let game = Process::start(&mut self.parlour(arguments));
        self.screen();
        game
    }

    pub fn screen(&self) -> Value {
        self.until("a screen", |screen| screen["screen"] != "loading")
    }

    pub fn until(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || {
            Some(
                serde_json::from_slice(&std::fs::read(self.home.path("screen.json")).ok()?)
                    .unwrap(),
            )
            .filter(&wanted)
        })
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(self.command("xdotool", arguments).status().unwrap().success(), "{arguments}");
    }

    pub fn click(&self, [x, y]: Point) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    pub fn press(&self, control: &str) {
        self.click(middle(
            &self.until(control, |screen| screen["controls"][control].is_array())["controls"]
                [control],
        ));
    }

    pub fn drag(&self, [x, y]: Point, [to_x, to_y]: Point) {
        self.xdotool(&format!("mousemove {x} {y} mousedown 1 mousemove 400 240 sleep 0.03 mousemove {to_x} {to_y} mouseup 1"));
    }

    /// What the X server shows, as blue, green, red and a spare byte for each pixel.
    pub fn pixels(&self) -> Vec<u8> {
        let dump = self.command("xwd", "-root -silent").output().unwrap().stdout;
        dump[dump.len() - 800 * 480 * 4..].to_vec()
    }

    /// Waits until the X server shows what `--screenshot` draws with these arguments.
    pub fn shows(&self, arguments: &str) {
        self.home.output(&format!("{arguments} --size 800x480 --screenshot expected.png"));
        let expected = image::open(self.home.path("expected.png")).unwrap().into_rgb8();
        let alike = |(shown, wanted): (&[u8], &image::Rgb<u8>)| {
            (0..3).all(|channel| shown[2 - channel].abs_diff(wanted[channel]) <= 6)
        };
        eventually(arguments, || {
            self.pixels().chunks(4).zip(expected.pixels()).all(alike).then_some(())
        });
    }
}
