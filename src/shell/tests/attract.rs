//! What the attract screen shows, and where a touch on it leads.

use super::*;
use crate::picture::Collection;
use crate::settings::Settings;

fn idle(launch: Launch, change: impl FnOnce(&mut Settings)) -> Player {
    let mut launch = Launch { idle: Some(60), ..launch };
    change(&mut launch.settings);
    let mut player = start(launch);
    player.wait(85_000);
    assert_eq!(player.state()["screen"], "attract");
    player
}

fn kiosk() -> Launch {
    Launch { kiosk: true, ..Launch::default() }
}

#[test]
fn a_touch_starts_the_picture_that_is_showing_and_a_key_only_wakes() {
    for (is_gentle, screen) in [(false, "puzzle"), (true, "sizes")] {
        let mut player = idle(kiosk(), |it| it.gentle = is_gentle);
        let showing = player.opened.pop();
        player.opened.clear();
        player.touch(SIZE / 2.0);
        assert!(player.state()["screen"] == screen && player.opened.pop() == showing);
    }
    let mut player = idle(kiosk(), |_| {});
    player.keys(&[Key::Enter]);
    assert_eq!(player.state()["screen"], "home");
}

#[test]
fn a_touch_on_a_dark_display_only_wakes_it_even_if_a_movement_comes_first() {
    for moves_first in [false, true] {
        let mut player = idle(kiosk(), |it| it.kiosk.sleep = Some(10));
        if moves_first {
            player.send(Input::Hover(Some(SIZE / 2.0)));
            player.wait(20);
        }
        player.touch(SIZE / 2.0);
        assert_eq!(player.state()["screen"], "home");
    }
}

#[test]
fn a_touch_leads_back_to_a_game_that_was_left_on_screen() {
    for is_kiosk in [false, true] {
        let launch = Launch { kiosk: is_kiosk, ..pairs_launch(3, 1) };
        let mut player = idle(launch, |it| it.kiosk.keep_game = is_kiosk);
        player.touch(SIZE / 2.0);
        assert_eq!(player.state()["screen"], "pairs");
    }
}

#[test]
fn it_is_light_and_shows_no_childrens_picture() {
    let mut player = idle(kiosk(), |_| {});
    assert!(player.app.frame(&mut Atlas::new(2048)).background.0[1] > 200);
    (0..30).for_each(|_| _ = player.wait(30_000));
    assert!(player.opened.len() > Source::built_in().len());
    assert!(player.opened.iter().all(|it| it.collection() != Some(Collection::Children)));
}

#[test]
fn it_asks_for_frames_for_a_third_of_the_time_and_hardly_any_with_less_motion() {
    for (is_reduced, most) in [(false, 0.4), (true, 0.02)] {
        let mut player = idle(kiosk(), |it| it.reduced_motion = is_reduced);
        let (mut atlas, mut moving) = (Atlas::new(2048), 0.0);
        for _ in 0..200 {
            player.wait(50);
            player.app.frame(&mut atlas);
            moving += f32::from(player.app.take_wake() == Some(player.now));
        }
        assert!(moving / 200.0 <= most, "{moving}");
    }
}
