//! Games survive quitting, other games, and being killed.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::Value;

use crate::desk::{Desk, placed};

#[test]
fn a_puzzle_resumes_exactly_with_its_undo_after_other_games_and_without_its_photo() {
    let desk = Desk::new();
    // Use a fixed seed. The view is saved in whole table units, so with a few random layouts an
    // edge would come back one pixel off.
    let game = desk.start("photo.png --grid 9x7 --break --seed 1");
    desk.xdotool("key h h h");
    desk.until("three pieces placed", |screen| placed(screen) == 3);
    desk.xdotool("key ctrl+z");
    let fitted = desk.until("the undo", |screen| placed(screen) == 2);
    desk.xdotool("key plus");
    let left = desk.until("the zoom", |screen| screen["board"] != fitted["board"]);
    drop(game);
    for other in ["photo.png --style tiles --break", "photo.png --grid 9x7 --style jigsaw --new"] {
        let _game = desk.start(other);
        assert_eq!(placed(&desk.screen()) == 0, other.ends_with("--break"));
    }
    std::fs::remove_file(desk.home.path("photo.png")).unwrap();
    let _game = desk.start("photo.png --style jigsaw");
    let resumed = desk.screen();
    assert_eq!((&resumed["pieces"], &resumed["board"]), (&left["pieces"], &left["board"]));
    desk.xdotool("key ctrl+y");
    desk.until("the redo", |screen| placed(screen) == 3);
}

#[test]
fn spider_resumes_the_latest_game_that_fits() {
    let desk = Desk::new();
    let rows_left = |arguments: &str| {
        let _game = desk.start(arguments);
        let rows = |screen: &Value| screen["game"]["stock"].as_array().unwrap().len();
        let found = rows(&desk.screen());
        desk.press("stock");
        desk.until("a deal", |screen| rows(screen) < found);
        found
    };
    let launches = [
        "spider --suits 2 --deal 7",
        "spider",
        "spider --suits 4",
        "spider --suits 2",
        "spider --deal 7 --new",
        "spider --suits 4",
    ];
    assert_eq!(launches.map(rows_left), [5, 4, 5, 3, 5, 4]);
}

/// The state that must survive a restart: Spider's cards, or the number of placed pieces.
fn position(screen: &Value) -> Value {
    if screen["screen"] == "spider" { screen["game"].clone() } else { placed(screen).into() }
}

fn survives_fifty_kills(first: &str, again: &str, keys: &str) {
    let (desk, mut random) = (Desk::new(), Xoshiro256PlusPlus::seed_from_u64(9));
    drop(desk.start(first));
    let mut allowed = None::<Vec<Value>>;
    for kill in 0..=50 {
        let mut game = desk.start(again);
        let screen = desk.screen();
        assert!(
            screen["message"].is_null() && screen["broken"] != false,
            "after kill {kill}: {screen}"
        );
        assert!(
            allowed.is_none_or(|allowed| allowed.contains(&position(&screen))),
            "kill {kill} lost more than a second"
        );

        // Each position, and when it was first seen.
        let mut seen = vec![(position(&screen), Instant::now())];
        let until = Instant::now()
            + Duration::from_millis(if kill % 4 == 0 { 1400 } else { random.random_range(0..300) });
        while Instant::now() < until {
            // Once Spider's stock is empty, undo all five deals, so that there is always a move.
            let dealt_out = desk.screen()["game"]["stock"].as_array().is_some_and(Vec::is_empty);
            for key in if dealt_out { vec!["ctrl+z"; 5] } else { vec![keys] } {
                desk.xdotool(&format!("key {key}"));
                let next =
                    desk.until("a move", |screen| position(screen) != seen[seen.len() - 1].0);
                seen.push((position(&next), Instant::now()));
            }
            // A second deal any sooner would be ignored as an accidental double press.
            sleep(Duration::from_millis(random.random_range(if keys == "d" {
                500..700
            } else {
                0..60
            })));
        }
        let killed = Instant::now();
        game.signal(Signal::KILL);
        game.ending();
        let safe = seen
            .iter()
            .rposition(|(_, time)| *time + Duration::from_secs(1) <= killed)
            .unwrap_or(0);
        allowed = Some(seen.drain(safe..).map(|(position, _)| position).collect());
    }
}

#[test]
fn a_jigsaw_killed_fifty_times_always_resumes_from_its_last_second() {
    survives_fifty_kills("photo.png --pieces 700 --break", "photo.png", "h");
}

#[test]
fn spider_killed_fifty_times_always_resumes_from_its_last_second() {
    survives_fifty_kills("spider --suits 4 --deal 1", "spider", "d");
}

#[test]
fn a_new_cut_of_a_resumed_puzzle_keeps_its_picture_though_the_photo_was_edited() {
    let desk = Desk::new();
    drop(desk.start("photo.png --style tiles --grid 2x2 --break"));
    std::fs::create_dir(desk.home.path("before")).unwrap();
    std::fs::rename(desk.home.path("photo.png"), desk.home.path("before/photo.png")).unwrap();
    image::RgbImage::new(50, 90).save(desk.home.path("photo.png")).unwrap();
    let game = desk.start("photo.png");
    ["across", "across-3", "break"].into_iter().for_each(|control| desk.press(control));
    desk.until("the new cut", |screen| screen["pieces"].as_array().unwrap().len() == 6);
    drop(game);
    let copies: Vec<_> = std::fs::read_dir(desk.home.path(".local/share/parlour/pictures"))
        .unwrap()
        .map(|copy| std::fs::read(copy.unwrap().path()).unwrap())
        .collect();
    assert!(copies == [std::fs::read(desk.home.path("before/photo.png")).unwrap()]);
}
