//! Pairs, with real pointer and key events, real photos and real saves.

use image::{Rgb, RgbImage};
use rustix::process::Signal;
use serde_json::Value;

use crate::desk::{Desk, eventually, middle};
use crate::gentle::on_each_desktop;

const COLOURS: [[u8; 3]; 3] = [[200, 30, 30], [30, 200, 30], [30, 30, 200]];

fn cards(screen: &Value) -> &[Value] {
    screen["cards"].as_array().unwrap()
}

/// Clicks both cards of a pair, and returns the screen once its close-up shows.
fn find_pair(desk: &Desk, pair: &Value) -> Value {
    let screen = desk.screen();
    for (index, card) in cards(&screen).iter().enumerate().filter(|(_, it)| it["pair"] == *pair) {
        desk.click(middle(&card["rect"]));
        desk.until("it turned", |screen| {
            screen["cards"][index]["chosen"] == true || screen["cards"][index]["matched"] == true
        });
    }
    desk.until("the close-up", |screen| screen["close_up"]["pair"] == *pair)
}

fn close_it(desk: &Desk, screen: &Value) {
    desk.click(middle(&screen["close_up"]["rect"]));
    desk.until("it closed", |screen| screen["close_up"].is_null());
}

#[test]
fn clicks_alone_finish_gentle_pairs() {
    on_each_desktop("pairs --gentle --pairs 3 --seed 1", |desk| {
        for pair in 0..3 {
            find_pair(desk, &pair.into());
            desk.xdotool("key Escape");
            desk.until("it closed", |screen| screen["close_up"].is_null());
        }
        desk.until("the way on", |screen| screen["controls"]["next"].is_array());
    });
}

#[test]
fn a_folder_of_photos_is_shown_large_with_captions_and_resumed_but_not_with_another_folder() {
    let desk = Desk::new();
    for (number, colour) in COLOURS.into_iter().enumerate() {
        desk.home.write(&format!("family/{number}.txt"), format!("Caption {number}"));
        let photo = RgbImage::from_pixel(1500, 1000, Rgb(colour));
        photo.save(desk.home.path(&format!("family/{number}.png"))).unwrap();
    }
    desk.home.add_photo("other/photo.png");
    let mut game = desk.start("pairs family");
    let dealt = desk.screen();
    assert_eq!((&dealt["screen"], cards(&dealt).len()), (&"pairs".into(), 6));
    let is_blue = |card: &&Value| card["picture"].as_str().unwrap().ends_with("2.png");
    let screen = find_pair(&desk, &cards(&dealt).iter().find(is_blue).unwrap()["pair"]);
    assert_eq!(screen["close_up"]["caption"], "Caption 2");
    let is_near = |pixel: Rgb<u8>| (0..3).all(|it| pixel[it].abs_diff(COLOURS[2][it]) < 12);
    eventually("the photo", || {
        desk.picture("-root").filter(|it| is_near(it[(250, 100)]) && is_near(it[(550, 300)]))
    });
    close_it(&desk, &screen);
    let played = desk.screen();
    game.signal(Signal::TERM);
    game.ending();

    let other = desk.start("pairs other");
    assert!(cards(&desk.screen()).iter().all(|card| card["face_up"] == false));
    drop(other);
    let _game = desk.start("pairs family");
    assert_eq!(desk.screen()["cards"], played["cards"]);
}
