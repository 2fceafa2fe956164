//! What the menus and the staff pages promise: explanations, photos with questions, and distance
//! between the obvious button and a destructive one.

use super::staff::{locked_launch, photo, staff};
use super::*;
use crate::library::Visibility;
use crate::ui::widgets::{Look, Page};

fn front(player: &Player) -> Page {
    let [page, _] = player.app.pages();
    page
}

fn with_photos(count: usize) -> Player {
    let photos = (0..count).map(|number| photo(&number.to_string(), "", Visibility::Shown));
    staff(Launch { collection: Some(photos.collect()), ..locked_launch() })
}

#[test]
fn every_switch_in_the_settings_and_the_aids_is_explained() {
    let (owner, staff) = (|| start(Launch::default()), || staff(locked_launch()));
    for (mut player, menu) in [(owner(), "settings"), (owner(), "aids"), (staff(), "settings")] {
        player.choose(&[menu]);
        // The games' switches share one explanation.
        let is_game = |name: &str| crate::games::GAMES.iter().any(|game| game.name == name);
        for control in front(&player).controls.iter().filter(|it| it.look == Look::Switch) {
            assert!(!control.explanation.is_empty() || is_game(&control.name), "{}", control.name);
        }
    }
}

#[test]
fn a_question_about_photos_shows_them_and_counts_those_that_do_not_fit() {
    for question in ["remove", "album"] {
        let mut player = with_photos(30);
        player.choose(&["photos", "select-all", question]);
        let prints = front(&player).ornaments.len();
        assert!(prints >= 3 && player.labels().contains(&format!("+{}", 30 - prints)));
    }
}

#[test]
fn a_destructive_answer_is_small_and_far_from_the_safe_one() {
    for size in [SIZE, xy(480.0, 800.0)] {
        let mut player = with_photos(1);
        player.send(Input::Resized(size));
        player.choose(&["photos", "photo-1", "remove"]);
        let (safe, risky) = (player.control("cancel"), player.control("yes"));
        assert!(2.0 * risky.area() < safe.area() && !risky.grown(20.0).overlaps(safe));
    }
}

#[test]
fn a_short_staff_page_is_in_the_middle_of_the_screen() {
    for view in ["stick", "shut-down", "status", "hours"] {
        let mut player = staff(locked_launch());
        player.send(Input::Resized(xy(1080.0, 1920.0)));
        player.choose(&[view]);
        let card = front(&player).card.unwrap();
        assert!((card.centre().y - 960.0).abs() < 100.0, "{view}: {card:?}");
    }
}

#[test]
fn the_tools_for_photos_appear_once_one_is_chosen() {
    let mut player = with_photos(2);
    player.choose(&["photos"]);
    let all = player.control("select-all");
    assert!(!player.has("remove") && player.labels().iter().any(|it| it.starts_with("Tap photos")));
    player.choose(&["photo-1"]);
    assert!(player.has("remove") && player.control("select-all") == all);
}

#[test]
fn an_aids_time_appears_when_it_is_turned_on_and_nothing_else_moves() {
    let mut player = start(Launch::default());
    player.choose(&["aids"]);
    let before = player.control("tap-to-place");
    assert!(!player.has("ignore-repeats-seconds"));
    player.choose(&["ignore-repeats"]);
    assert!(player.has("ignore-repeats-seconds") && player.control("tap-to-place") == before);
}

#[test]
fn escape_leaves_the_phone_screen() {
    let mut player = start(Launch::default());
    player.choose(&["phone"]);
    player.keys(&[Key::Escape]);
    assert_eq!(player.state()["screen"], "home");
}
