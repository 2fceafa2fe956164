//! Tests of when the server for photo uploads from a phone is running.

use super::staff::{locked_launch, staff};
use super::*;
use crate::protocol::{Outcome, PhoneNews};

impl Player {
    /// The requests to start (true) or stop (false) listening, since the last call.
    fn listenings(&mut self) -> Vec<bool> {
        self.effects
            .drain(..)
            .filter_map(|it| if let Effect::Listen(it) = it { Some(it.is_some()) } else { None })
            .collect()
    }
}

#[test]
fn it_listens_only_while_the_code_is_in_view_and_not_for_ever() {
    for (mut player, way_back) in
        [(start(Launch::default()), "home"), (staff(locked_launch()), "back")]
    {
        assert!(player.listenings().is_empty());
        player.choose(&["phone"]);
        player.receive(Outcome::Phone(PhoneNews::Listening("http://a/".into())));
        assert_eq!(
            (player.listenings(), &player.state()["address"]),
            (vec![true], &"http://a/".into())
        );
        for (input, listens) in [
            (Input::Shown(false), false),
            (Input::Shown(true), true),
            (Input::Key(Key::Help), false),
            (Input::Key(Key::Escape), true),
        ] {
            player.send(input);
            assert!(player.listenings() == [listens] && player.state()["address"].is_null());
        }
        player.choose(&[way_back]);
        assert_eq!(player.listenings(), [false]);

        player.choose(&["phone"]);
        player.wait(200_000);
        player.receive(Outcome::Phone(PhoneNews::Heard));
        player.wait(299_000);
        assert_eq!(player.listenings(), [true]);
        player.wait(1000);
        assert_eq!(player.listenings(), [false]);
    }
}

#[test]
fn no_phone_keeps_it_open_for_over_half_an_hour() {
    let mut player = start(Launch::default());
    player.choose(&["phone"]);
    let mut minutes = 0;
    while player.state()["screen"] == "phone" && minutes < 60 {
        player.receive(Outcome::Phone(PhoneNews::Heard));
        player.wait(60_000);
        minutes += 1;
    }
    assert_eq!(minutes, 30);
}

#[test]
fn with_no_network_it_says_so_and_keeps_looking() {
    let mut player =
        start(Launch { can_speak: true, ..with_aids(Launch::default(), |aids| aids.speak = true) });
    player.choose(&["phone"]);
    player.receive(Outcome::Phone(PhoneNews::NoNetwork));
    assert!(player.read_aloud().contains("not on a network"));
    player.wait(3000);
    assert_eq!(player.listenings(), [true, true]);
}

#[test]
fn the_setting_turns_it_off_though_staff_still_see_what_waits() {
    let mut launch = Launch::default();
    launch.settings.phone = false;
    assert!(!start(launch).has("phone"));
    let waiting = super::staff::photo("w", "", crate::library::Visibility::Waiting);
    let mut launch = Launch { collection: Some(vec![waiting]), ..locked_launch() };
    launch.settings.phone = false;
    let mut player = staff(launch);
    player.choose(&["phone"]);
    assert!(player.has("photo-1") && player.listenings().is_empty());
}

#[test]
fn escape_leaves_the_phone_screen() {
    let mut player = start(Launch::default());
    player.choose(&["phone"]);
    player.keys(&[Key::Escape]);
    assert_eq!(player.state()["screen"], "home");
}

fn sending(mut player: Player) -> Player {
    player.choose(&["phone"]);
    player.receive(Outcome::Phone(PhoneNews::Listening("http://a/".into())));
    player.receive(Outcome::Phone(PhoneNews::Expecting(true)));
    assert_eq!(player.listenings(), [true]);
    player
}

#[test]
fn a_sitting_lasts_while_a_phone_has_photos_left_and_no_longer() {
    let mut player = sending(start(Launch::default()));
    player.choose(&["home", "picture-1"]);
    player.wait(14 * 60_000);
    assert!(player.listenings().is_empty() && player.state()["receiving"] == true);
    player.receive(Outcome::Phone(PhoneNews::Expecting(false)));
    player.wait(2000);
    assert!(player.listenings() == [false] && player.state()["receiving"] == false);

    for (is_heard, wanted) in [(false, 15), (true, 60)] {
        let mut player = sending(start(Launch::default()));
        player.choose(&["home"]);
        let ends = |_: &u32| {
            is_heard.then(|| player.receive(Outcome::Phone(PhoneNews::Expecting(true))));
            player.wait(60_000);
            player.listenings() == [false]
        };
        assert_eq!((1..100).find(ends), Some(wanted));
    }
}

#[test]
fn staff_deal_with_photos_without_ending_the_sitting_but_can_end_it() {
    let waiting = super::staff::photo("w", "", crate::library::Visibility::Waiting);
    let mut player = sending(staff(Launch { collection: Some(vec![waiting]), ..locked_launch() }));
    player.choose(&["new-code"]);
    assert_eq!(player.listenings(), [true], "a new secret");
    player.choose(&["photo-1", "caption", "back", "remove", "cancel", "accept", "no-album"]);
    assert!(player.listenings().is_empty());
}

#[test]
fn staff_see_the_whole_and_the_latest_label_before_they_accept_a_photo() {
    let waiting = super::staff::photo("w", "", crate::library::Visibility::Waiting);
    let picture = waiting.picture.clone();
    let mut player = sending(staff(Launch { collection: Some(vec![waiting]), ..locked_launch() }));
    let label = crate::picture::PhotoLabel::from_text("Edith\nHer story");
    player.receive(Outcome::Thumbnail {
        picture: picture.clone(),
        label,
        result: Ok(gradient(&picture)),
    });
    player.choose(&["photo-1", "accept"]);
    assert!(player.reads("Edith Her story"));
    player.choose(&["back"]);
    player.receive(Outcome::Phone(PhoneNews::Arrived(picture.clone())));
    player.app.frame(&mut Atlas::new(4096));
    let is_reload = |it: &Effect| matches!(it, Effect::Thumbnails(all) if all.contains(&picture));
    assert!(player.app.take_effects().iter().any(is_reload) && !player.has("accept"));
}
