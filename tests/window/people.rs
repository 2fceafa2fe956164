//! People in the real window, and a backup that carries them to another home folder.

use std::fs;

use serde_json::Value;

use crate::common::assert_refused;
use crate::desk::{Desk, Process, WAYLAND, placed};
use crate::staff::choose;

fn until_player(desk: &Desk, name: Value) -> Value {
    desk.until("the player", |screen| screen["person"] == name && screen["screen"] == "home")
}

#[test]
fn a_persons_puzzle_is_theirs_and_a_backup_carries_it_to_another_home() {
    let (old, new) = (Desk::new(), Desk::new());
    old.home.add_photo("Pictures/Parlour/pier.png");
    let mut game = old.start("--player Ann Pictures/Parlour/pier.png --grid 3x2 --break");
    old.xdotool("key h h");
    old.until("two pieces", |screen| placed(screen) == 2);
    choose(&old, "home goodbye");
    assert!(until_player(&old, Value::Null)["controls"].get("resume-1").is_none());
    old.home.output(&format!("backup {}", new.home.path("all.parlour").display()));
    let refused = old
        .home
        .parlour(&format!("restore {}", new.home.path("all.parlour").display()))
        .output()
        .unwrap();
    assert_refused(
        &std::process::Output { stdout: Vec::new(), ..refused },
        1,
        "another Parlour is running",
    );
    old.xdotool("key ctrl+q");
    game.ending();
    fs::remove_dir_all(old.home.path("Pictures")).unwrap();

    // The restore is made on the screen, and the program starts again by itself.
    let _game = new.start("all.parlour");
    choose(&new, "yes");
    new.until("the restart", |screen| {
        screen["controls"].get("people").is_some() && screen["staff"].is_null()
    });
    choose(&new, "people person-1");
    until_player(&new, "Ann".into());
    choose(&new, "resume-1");
    let screen = new.until("her puzzle", |screen| placed(screen) == 2);
    assert_eq!(screen["picture"], new.home.path("Pictures/Parlour/pier.png").to_str().unwrap());
}

#[test]
fn a_gifts_puzzle_and_message_outlast_its_file() {
    ["", "--player Newcomer"].into_iter().for_each(open_a_gift_and_finish_it_later);
}

fn open_a_gift_and_finish_it_later(player: &str) {
    let desk = Desk::new();
    desk.home.output("pack gift.parlour photo.png --pieces 4 --message Congratulations");
    let mut game = desk.start(&format!("gift.parlour --break {player}"));
    desk.xdotool("key h");
    desk.until("a piece", |screen| placed(screen) == 1);
    desk.xdotool("key ctrl+q");
    game.ending();
    fs::remove_file(desk.home.path("gift.parlour")).unwrap();
    let _game = desk.start(player);
    choose(&desk, "resume-1");
    desk.until("the puzzle", |screen| placed(screen) == 1);
    desk.xdotool("key h h h h h");
    desk.until("the message", |screen| {
        screen["menu"] == "story" && screen["message"] == "Congratulations"
    });
}

#[test]
fn the_player_changes_on_wayland() {
    let desk = Desk::new();
    let _weston = desk.weston();
    let mut command =
        desk.parlour_of_any_size("--player Ann photo.png --grid 3x2 --break --fullscreen");
    let _game = Process::start(command.envs(WAYLAND.iter().copied()));
    desk.until("the puzzle", |screen| screen["broken"] == true);
    desk.until_covered();
    choose(&desk, "hint home goodbye");
    assert!(until_player(&desk, Value::Null)["controls"].get("resume-1").is_none());
    choose(&desk, "people person-1 resume-1");
    desk.until("her puzzle", |screen| screen["person"] == "Ann" && placed(screen) == 1);
}
