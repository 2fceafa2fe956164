//! Helpers that run the real binary with a temporary home folder.

use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

/// A minimal HEIC file: enough for Parlour to recognise the format and load libheif.
pub const EMPTY_HEIC: &[u8] = b"\0\0\0\x10ftypheic\0\0\0\0\0\0\0\x0cmeta\0\0\0\0\0\0\0\x08mdat";

pub struct Home(TempDir);

impl Home {
    /// A new home that holds one picture, `photo.png`.
    pub fn new() -> Home {
        let home = Home(TempDir::new().unwrap());
        let colour = |x: u32, y: u32| {
            image::Rgb([
                (x * 255 / 300) as u8,
                (y * 255 / 200) as u8,
                ((x / 20 + y / 20) % 2 * 200) as u8,
            ])
        };
        image::RgbImage::from_fn(300, 200, colour).save(home.path("photo.png")).unwrap();
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Compiles the C code `source` into a shared library called `name` in the home folder.
    pub fn library(&self, name: &str, source: &str) {
        self.write("source.c", format!("#define _GNU_SOURCE\n#include <unistd.h>\n{source}"));
        let mut compiler = self.command("cc", &format!("-shared -fPIC -o {name} source.c"));
        assert!(compiler.status().unwrap().success());
    }

    /// Builds a fake libheif that runs the C code `behaviour` when it is loaded. It takes effect
    /// for a program whose library path is the home.
    pub fn stand_in_libheif(&self, behaviour: &str) {
        self.library(
            "libheif.so.1",
            &format!("__attribute__((constructor)) void f() {{ {behaviour}; }}"),
        );
    }

    /// A command that runs `program` with no display and none of the user's own files or settings.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_clear();
        command
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("HOME", self.0.path())
            .env("XDG_RUNTIME_DIR", self.0.path());
        command.envs([
            ("SDL_AUDIODRIVER", "dummy"),
            ("SDL_VIDEODRIVER", "x11"),
            ("LIBGL_ALWAYS_SOFTWARE", "1"),
            // Disable D-Bus. Otherwise, if dbus-launch is installed, SDL starts a bus daemon, which
            // sends its own messages to the tests' fake systemd socket.
            ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        ]);
        command
    }

    pub fn parlour(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_parlour"), arguments)
    }

    /// Runs Parlour, asserts that it succeeds, and returns its standard output.
    pub fn output(&self, arguments: &str) -> String {
        let output = self.parlour(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}

pub fn assert_refused(output: &Output, status: i32, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(
        (output.status.code(), message.lines().count(), output.stdout.len()),
        (Some(status), 1, 0),
        "{message}"
    );
    assert!(message.starts_with("parlour: ") && message.contains(cause), "{message} lacks {cause}");
}
