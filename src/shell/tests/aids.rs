//! Aids for tremor, and how a visitor turns on each aid with only that aid's own input.

use super::*;

fn kiosk(is_gentle: bool) -> Player {
    let mut launch = Launch { kiosk: true, can_speak: true, idle: Some(60), ..Launch::default() };
    launch.settings.gentle = is_gentle;
    let mut player = start(launch);
    player.wait(61_000);
    assert_eq!(player.state()["screen"], "attract");
    player
}

impl Player {
    fn hold(&mut self, at: Point, time: u64) {
        self.pointer(FINGERS[0], Phase::Press, at);
        self.wait(time);
        self.pointer(FINGERS[0], Phase::Release, at);
    }

    fn wait_for_reset(&mut self) {
        while self.state()["menu"] != "still-there" {
            assert_ne!(self.state()["screen"], "attract", "losing an aid needs a warning");
            assert!(self.now < 1_000_000);
            self.wait(1000);
        }
        self.wait(20_000);
        assert_eq!(self.state()["screen"], "attract");
    }
}

#[test]
fn a_touch_or_a_switch_counts_only_once_it_has_been_held() {
    let launch = puzzle_launch(Style::Jigsaw, 4, 3, true);
    let mut player = start(with_aids(launch, |aids| aids.hold_time = 400));
    let hint = player.control("hint").centre();
    player.hold(hint, 350);
    player.wait(1000);
    assert_eq!(player.placed(), 0);
    player.hold(hint, 450);
    assert_eq!(player.placed(), 1);

    player.press_switch(Key::Enter);
    player.wait(1000);
    assert!(player.state()["focus"].is_null());
    player.send(Input::SwitchDown(Key::Enter));
    player.wait(450);
    assert!(player.state()["focus"].is_array());
}

#[test]
fn a_press_soon_after_another_is_ignored_and_does_not_prolong_the_wait() {
    let launch = puzzle_launch(Style::Jigsaw, 4, 3, true);
    let mut player = start(with_aids(launch, |aids| aids.ignore_repeats = 1000));
    let hint = player.control("hint").centre();
    for placed in [1, 1, 1, 2] {
        player.hold(hint, 50);
        assert_eq!(player.placed(), placed);
        player.wait(350);
    }
    for placed in [3, 3, 3, 4] {
        player.keys(&[Key::Char('h')]);
        assert_eq!(player.placed(), placed);
        player.wait(400);
    }
}

#[test]
fn holding_a_switch_opens_the_aids_which_scan_and_speak_and_a_reset_turns_them_off() {
    for is_gentle in [false, true] {
        let mut player = kiosk(is_gentle);
        player.send(Input::SwitchDown(Key::Space));
        player.wait(2100);
        player.send(Input::SwitchUp);
        assert_eq!(player.state()["menu"], "aids");
        assert!(player.state()["spoken"].as_str().unwrap().contains("Read aloud. Off"));
        ["speak", "scan", "close", if is_gentle { "picture-5" } else { "picture-1" }]
            .into_iter()
            .for_each(|it| player.scan_to_control(it));
        assert_eq!(player.state()["screen"], if is_gentle { "sizes" } else { "puzzle" });

        player.wait_for_reset();
        player.effects.clear();
        player.press_switch(Key::Space);
        player.wait(5000);
        assert!(player.state()["screen"] == "home" && player.state()["focus"].is_null());
        assert!(
            !player
                .effects
                .iter()
                .any(|effect| matches!(effect, Effect::Platform(Platform::Speak(_))))
        );
    }
}

#[test]
fn a_pointer_that_cannot_click_finds_its_way_to_dwell_and_a_reset_turns_that_off() {
    for is_gentle in [false, true] {
        let mut player = kiosk(is_gentle);
        for _ in 0..2 {
            player.rest_on(xy(500.0, 300.0), 3000);
            player.rest_on(player.control("picture-5").centre(), 3000);
            assert_eq!(player.state()["screen"], "home");
            for control in ["aids", "dwell", "close", "picture-5"] {
                player.rest_on(player.control(control).centre(), 3000);
            }
            assert_ne!(player.state()["screen"], "home");
            player.wait_for_reset();
        }
    }
}

#[test]
fn someone_with_one_switch_can_take_back_two_switches() {
    let mut player = start(with_aids(gentle_launch(3, 2), |aids| aids.two_switches = true));
    player.send(Input::SwitchDown(Key::Space));
    player.wait(7000);
    assert!(player.state()["menu"].is_null());
    player.wait(1100);
    player.send(Input::SwitchUp);
    player.scan_to_control("two-switches");
    assert!(!player.last_settings().aids.two_switches);
}

#[test]
fn a_switch_that_cannot_be_held_counts_in_the_end() {
    let mut player = start(with_aids(gentle_launch(3, 2), |aids| aids.hold_time = 400));
    for press in 1..=9 {
        player.press_switch(Key::Enter);
        assert_eq!(player.state()["focus"].is_array(), press == 9);
    }
}

#[test]
fn a_pointer_that_turns_dwell_off_in_a_game_can_turn_it_on_again() {
    let launch = puzzle_launch(Style::Jigsaw, 4, 3, true);
    let mut player = start(with_aids(launch, |aids| aids.dwell = 800));
    player.click(xy(5.0, 5.0));
    for is_on in [false, true] {
        for control in ["more", "aids", "dwell", "close"] {
            player.rest_on(player.control(control).centre(), 3000);
        }
        assert_eq!(player.last_settings().aids.dwell > 0, is_on);
    }
}

#[test]
fn a_mouse_that_has_clicked_may_rest_on_the_aids() {
    let mut player = start(Launch::default());
    player.click(xy(5.0, 5.0));
    player.rest_on(player.control("aids").centre(), 5000);
    assert!(player.state()["menu"].is_null());
}

#[test]
fn each_aid_has_a_switch_and_each_time_a_button() {
    let mut player = start(Launch { can_speak: true, ..Launch::default() });
    player.tap("aids");
    let timed = ["scan", "dwell", "ignore-repeats", "hold-time"];
    for control in
        ["speak", "two-switches", "tap-to-place", "choose-column"].into_iter().chain(timed)
    {
        player.wait(1500);
        player.tap(control);
    }
    for control in timed {
        player.hold(player.control(&format!("{control}-seconds")).centre(), 700);
        player.wait(1500);
    }
    let [tap_to_place, choose_column, two_switches, speak] = [true; 4];
    let (scan, dwell, hold_time, ignore_repeats) = (3000, 2000, 600, 1000);
    let wanted = Aids {
        tap_to_place,
        choose_column,
        scan,
        two_switches,
        press_anywhere: true,
        dwell,
        hold_time,
        ignore_repeats,
        speak,
    };
    assert_eq!(player.last_settings().aids, wanted);
}
