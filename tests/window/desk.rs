//! An X server, and a game on it that is watched through `--describe`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::common::Home;

pub type Point = [i64; 2];

/// The timeout for every wait. It is so long that only a hang reaches it.
const PATIENCE: Duration = Duration::from_secs(60);

/// What Weston shows where there is no window.
pub const BACKDROP: Rgb<u8> = Rgb([255, 0, 255]);
/// The environment that runs a game under `Desk::weston`, with no window decorations.
pub const WAYLAND: &[(&str, &str)] = &[
    ("SDL_VIDEODRIVER", "wayland"),
    ("WAYLAND_DISPLAY", "test"),
    ("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", "0"),
];

/// Limits Mesa to GLES 2.0, as on a Pi 3.
pub const GLES_2: (&str, &str) = ("MESA_GLES_VERSION_OVERRIDE", "2.0");
pub const EGL: (&str, &str) = ("SDL_VIDEO_X11_FORCE_EGL", "1");

/// Adds `--renderer` to a game's arguments, unless they have it. `scripts/test` runs these tests
/// twice, and sets this variable to `gl` the second time.
fn with_renderer(arguments: &str) -> String {
    match std::env::var("PARLOUR_TEST_RENDERER") {
        Ok(kind) if !arguments.contains("--renderer") => format!("{arguments} --renderer {kind}"),
        _ => arguments.to_owned(),
    }
}

/// Whether this is the run of the tests in which the shaders draw.
pub fn is_through_gl() -> bool {
    with_renderer("").ends_with("gl")
}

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

impl Home {
    /// Adds a photo with its name appended to its bytes, so that every photo has different content.
    pub fn add_photo(&self, name: &str) {
        self.write(
            name,
            [&std::fs::read(self.path("photo.png")).unwrap(), name.as_bytes()].concat(),
        );
    }
}

/// A child process that is killed when its test ends.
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
        // A game that has crashed leaves its description behind, so a test sees only a timeout.
        if let Ok(Some(status)) = self.0.try_wait()
            && std::thread::panicking()
        {
            println!("a process had already ended, with {status}");
        }
        if let Ok(None) = self.0.try_wait() {
            self.signal(Signal::TERM);
            let start = Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && start.elapsed() < PATIENCE {
                sleep(Duration::from_millis(10));
            }
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

pub struct Desk {
    pub server: Process,
    pub display: String,
    pub home: Home,
}

/// Prints the last description when a test fails, because the folder that holds it is then deleted.
impl Drop for Desk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let text = std::fs::read_to_string(self.home.path("screen.json")).unwrap_or_default();
            println!("the last description: {text:.4000}");
        }
    }
}

impl Desk {
    pub fn new() -> Desk {
        Desk::of_size([800, 480])
    }

    pub fn of_size([width, height]: [u32; 2]) -> Desk {
        let home = Home::new();
        let options = format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
        let mut command = home.command("Xvfb", &options);
        let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Desk { server, display: format!(":{number}"), home }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.home.command(program, arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn parlour(&self, arguments: &str) -> Command {
        self.parlour_of_any_size(&format!("{arguments} --size 800x480"))
    }

    pub fn parlour_of_any_size(&self, arguments: &str) -> Command {
        let _ = std::fs::remove_file(self.home.path("screen.json"));
        let arguments = with_renderer(&format!("{arguments} --describe screen.json"));
        self.command(env!("CARGO_BIN_EXE_parlour"), &arguments)
    }

    /// Starts Openbox, and returns once it is managing windows.
    pub fn openbox(&self) -> Process {
        let manager = Process::start(self.command("openbox", "").stderr(Stdio::null()));
        // Openbox announces itself just before it accepts requests, and loses any sent in between.
        // So wait until it has managed a test window.
        let takes_a_window = || {
            let _probe = Process::start(self.command("xlogo", "").stderr(Stdio::null()));
            sleep(Duration::from_millis(300));
            let windows = self.command("wmctrl", "-l").output().unwrap().stdout;
            (!windows.is_empty()).then_some(())
        };
        eventually("Openbox take a window", takes_a_window);
        manager
    }

    /// Runs `wmctrl` until it succeeds, which needs the window manager and any named window to
    /// exist.
    pub fn wmctrl(&self, arguments: &str) {
        let works = || self.command("wmctrl", arguments).output().unwrap().status.success();
        eventually(arguments, || works().then_some(()));
    }

    /// Starts Weston with a magenta backdrop. It fills the X screen and takes its keys and pointer.
    pub fn weston(&self) -> Process {
        let shell = "panel-position=none\nstartup-animation=none\nclose-animation=none\nbackground-color=0xffff00ff";
        self.home.write(
            "weston.ini",
            format!("[core]\nidle-time=0\n[shell]\n{shell}\n[input-method]\npath=\n"),
        );
        let (width, height) = self.picture("-root").unwrap().dimensions();
        let options = format!(
            "--backend=x11-backend.so --use-pixman --socket=test --width={width} --height={height} --config={}",
            self.home.path("weston.ini").display()
        );
        let weston = Process::start(self.command("weston", &options).stderr(Stdio::null()));
        let is_ready = || self.picture("-root").filter(|shown| shown[(200, 200)] == BACKDROP);
        eventually("Weston's backdrop", is_ready);
        // Weston tracks the pointer by adding up relative motions, and may miss where it began.
        // Moving into the corner resets that.
        self.xdotool(&format!("mousemove 0 0 sleep 0.1 mousemove {} {}", width / 2, height / 2));
        weston
    }

    /// Installs a default cursor theme whose arrow is one clear pixel, since Weston draws the
    /// pointer into the picture.
    pub fn hide_cursors(&self) {
        const IMAGE: u32 = 0xfffd_0002;
        let (header, contents) = ([u32::from_le_bytes(*b"Xcur"), 16, 1 << 16, 1], [IMAGE, 24, 28]);
        let words = [&header[..], &contents, &[36, IMAGE, 24, 1, 1, 1, 0, 0, 0, 0]].concat();
        let file: Vec<u8> = words.into_iter().flat_map(u32::to_le_bytes).collect();
        for name in ["left_ptr", "default"] {
            self.home.write(&format!(".icons/default/cursors/{name}"), &file);
        }
    }

    /// Starts the game, and returns once it is on screen.
    pub fn start(&self, arguments: &str) -> Process {
        let game = Process::start(&mut self.parlour(arguments));
        self.screen();
        game
    }

    /// Waits until the game's window covers the backdrop. A compositor gives a new window its input
    /// a moment after showing it.
    pub fn until_covered(&self) {
        eventually("the window", || self.picture("-root").filter(|it| it[(400, 240)] != BACKDROP));
        sleep(Duration::from_millis(500));
    }

    pub fn screen(&self) -> Value {
        self.until("a screen", |screen| screen["screen"] != "loading")
    }

    pub fn until(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || self.described().filter(&wanted))
    }

    pub fn described(&self) -> Option<Value> {
        Some(serde_json::from_slice(&std::fs::read(self.home.path("screen.json")).ok()?).unwrap())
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

    /// Captures the screen with `xwd`. `of` is `-root`, or `-name` followed by a window's name.
    pub fn picture(&self, of: &str) -> Option<RgbImage> {
        let dump = self.command("xwd", &format!("{of} -silent -nobdrs")).output().unwrap().stdout;
        let field = |index: usize| Some(u32::from_be_bytes(*dump.as_chunks().0.get(index)?));
        let (width, height, pixel_bytes, row_bytes) =
            (field(4)?, field(5)?, field(11)? / 8, field(12)?);
        let pixels = &dump[dump.len().checked_sub((height * row_bytes) as usize)?..];
        Some(RgbImage::from_fn(width, height, |x, y| {
            let at = (y * row_bytes + x * pixel_bytes) as usize;
            Rgb([pixels[at + 2], pixels[at + 1], pixels[at]])
        }))
    }

    /// The reference image that `--screenshot` draws for these arguments.
    pub fn fresh_frame(&self, arguments: &str, (width, height): (u32, u32)) -> RgbImage {
        let arguments = format!("{arguments} --size {width}x{height} --screenshot fresh.png");
        assert!(self.home.parlour(&with_renderer(&arguments)).status().unwrap().success());
        image::open(self.home.path("fresh.png")).unwrap().into_rgb8()
    }
}

/// How many pixels differ by more than rounding.
pub fn differences(a: &RgbImage, b: &RgbImage) -> usize {
    assert_eq!(a.dimensions(), b.dimensions());
    let differ = |(a, b): &(&Rgb<u8>, &Rgb<u8>)| (0..3).any(|part| a[part].abs_diff(b[part]) > 6);
    a.pixels().zip(b.pixels()).filter(differ).count()
}
