//! Checks how the game runs speech synthesisers, and the text that it gives them.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::desk::{Desk, Process, eventually};

/// Starts a game whose `PATH` holds only one program: `script`, installed as `name`.
fn start_with(desk: &Desk, name: &str, script: &str, arguments: &str) -> Process {
    let path = std::env::var("PATH").unwrap();
    desk.home.write(&format!("bin/{name}"), format!("#!/bin/sh\nPATH='{path}'\n{script}\n"));
    let program = desk.home.path(&format!("bin/{name}"));
    fs::set_permissions(program, Permissions::from_mode(0o755)).unwrap();
    let game = Process::start(desk.parlour(arguments).env("PATH", desk.home.path("bin")));
    desk.screen();
    desk.xdotool("mousemove 400 470");
    game
}

fn read(desk: &Desk, file: &str, wanted: impl Fn(&str) -> bool) -> String {
    eventually(file, || fs::read_to_string(desk.home.path(file)).ok().filter(|text| wanted(text)))
}

#[test]
fn espeak_says_a_caption_as_text_in_the_games_language() {
    let desk = Desk::new();
    desk.home.write("photo.txt", "--help $(zwölf) [[h@l'oU]]");
    desk.home.write("de.toml", "language = 'de'");
    let script = "exec espeak-ng -x -w said.wav \"$@\" >sounds";
    let _game = start_with(&desk, "espeak-ng", script, "photo.png --speak --config de.toml");
    let sounds = read(&desk, "sounds", |sounds| sounds.contains("tsv'Wlf"));
    assert!(!sounds.contains("h@l'oU"), "{sounds}");
    eventually("a sound", || {
        (fs::metadata(desk.home.path("said.wav")).ok()?.len() > 20_000).then_some(())
    });
}

#[test]
fn a_key_ends_the_synthesiser_and_so_does_quitting() {
    let desk = Desk::new();
    let mut game = start_with(&desk, "espeak-ng", "echo $$ >id; exec sleep 600", "spider --speak");
    let is_running = |id: &str| fs::exists(format!("/proc/{}", id.trim())).unwrap();
    let first = read(&desk, "id", |id| id.ends_with('\n'));
    assert!(is_running(&first));
    desk.xdotool("key a");
    let second = read(&desk, "id", |id| id.ends_with('\n') && id != first);
    assert!(!is_running(&first) && is_running(&second));
    game.signal(rustix::process::Signal::TERM);
    game.ending();
    assert!(!is_running(&second));
}

#[test]
fn speech_dispatcher_serves_where_there_is_no_espeak() {
    let desk = Desk::new();
    let _game = start_with(&desk, "spd-say", "echo \"$@\" >>calls", "spider --gentle --speak");
    let calls = read(&desk, "calls", |calls| calls.ends_with('\n'));
    assert!(
        calls.starts_with("--language en --priority text -- Column 1: king of spades."),
        "{calls}"
    );
    desk.xdotool("key s");
    read(&desk, "calls", |calls| calls.ends_with("--stop\n"));
}
