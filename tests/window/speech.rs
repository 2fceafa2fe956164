//! Checks how the game runs speech synthesisers, and the text that it gives them.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::desk::{Desk, Process, eventually};

/// Starts a game whose `PATH` holds only one program: `script`, installed as `name`.
fn start_with(desk: &Desk, name: &str, script: &str, arguments: &str) -> Process {
    start_in(desk, name, script, arguments, &[])
}

fn start_in(
    desk: &Desk,
    name: &str,
    script: &str,
    arguments: &str,
    environment: &[(&str, &str)],
) -> Process {
    let path = std::env::var("PATH").unwrap();
    desk.home.write(&format!("bin/{name}"), format!("#!/bin/sh\nPATH='{path}'\n{script}\n"));
    let program = desk.home.path(&format!("bin/{name}"));
    fs::set_permissions(program, Permissions::from_mode(0o755)).unwrap();
    let game = Process::start(
        desk.parlour(arguments)
            .env("PATH", desk.home.path("bin"))
            .envs(environment.iter().copied()),
    );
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
    let script = "espeak-ng -q -x -v \"$2\" --stdin >sounds";
    let _game = start_with(&desk, "espeak-ng", script, "photo.png --speak --config de.toml");
    let sounds = read(&desk, "sounds", |sounds| sounds.contains("tsv'Wlf"));
    assert!(!sounds.contains("h@l'oU"), "{sounds}");
}

/// Has SDL write the game's stream to a file, and waits until that holds a second of speech.
fn assert_is_heard(desk: &Desk, synthesiser: &str, script: &str) {
    let file = desk.home.path("stream");
    let driver = [("SDL_AUDIODRIVER", "disk"), ("SDL_DISKAUDIOFILE", file.to_str().unwrap())];
    let _game = start_in(desk, synthesiser, script, "photo.png --speak", &driver);
    eventually("speech in the game's own stream", || {
        let stream = fs::read(&file).ok()?;
        let is_loud = |pair: &&[u8; 2]| i16::from_le_bytes(**pair).unsigned_abs() > 300;
        (stream.as_chunks().0.iter().filter(is_loud).count() > 48_000).then_some(())
    });
}

#[test]
fn espeak_is_mixed_into_the_games_own_stream() {
    let desk = Desk::new();
    desk.home.write("photo.txt", "The harbour on the day of the regatta, in the summer of 1962");
    assert_is_heard(&desk, "espeak-ng", "exec espeak-ng \"$@\"");
}

#[test]
fn pico_is_preferred_and_is_given_no_markup() {
    let desk = Desk::new();
    desk.home.write("photo.txt", "The harbour <genfile file=\"x\"> on the day of the regatta");
    desk.home.write("bin/espeak-ng", "");
    // Pico is not in Debian's main archive, so espeak-ng stands in for it here. The image's tests hear the real one.
    let script = "echo \"$1 $2\" >voice; tee text | espeak-ng --stdin --stdout >\"$4\"";
    assert_is_heard(&desk, "pico2wave", script);
    assert_eq!(read(&desk, "voice", |_| true), "--lang en-GB\n");
    let text = read(&desk, "text", |text| text.contains("genfile"));
    assert!(!text.contains(['<', '>']), "{text}");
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
