//! What staff can set, and that it holds for every visitor.

use super::staff::{locked_launch, staff};
use super::*;
use crate::scene::{Calibration, Screen};
use crate::settings::{Opening, Settings};

/// A copy of `settings` without the staff code, which is how the screens see them.
fn without_code(settings: &Settings) -> Settings {
    let mut settings = settings.clone();
    settings.kiosk.exit_code = None;
    settings
}

#[test]
fn each_control_changes_its_own_setting_and_no_other() {
    let mut player = staff(locked_launch());
    player.choose(&["settings"]);
    let mut wanted = locked_launch().settings;
    type Step = (&'static [&'static str], fn(&mut Settings));
    let steps: [Step; 21] = [
        (
            &[
                "title",
                "key-o",
                "key-a",
                "key-x",
                "backspace",
                "space",
                "layer-2",
                "capital",
                "key-é",
                "layer-1",
                "key-2",
                "ok",
            ],
            |it| it.title = Some("Oa É2".into()),
        ),
        (&["title", "clear", "ok"], |it| it.title = None),
        (&["draw-3"], |it| it.patience_mut().draw = crate::games::patience::rules::Draw::Three),
        (&["gentle"], |it| it.gentle = true),
        (&["gentle-pieces-6"], |it| it.puzzle_mut().gentle_pieces = 6),
        (&["gentle-pairs-6"], |it| it.pairs_mut().gentle_pairs = 6),
        (&["gentle-face-up"], |it| it.pairs_mut().gentle_face_up = false),
        (&["keep-games"], |it| it.kiosk.keep_game = true),
        (&["allow-phone"], |it| it.phone = false),
        (&["volume-150"], |it| it.volume = 150),
        (&["volume-0"], |it| it.sound = false),
        (&["count-6"], |it| it.puzzle_mut().piece_counts.insert(0, 6)),
        (&["count-24"], |it| {
            (it.puzzle_mut().pieces, _) = (12, it.puzzle_mut().piece_counts.remove(2))
        }),
        (&["pieces-48"], |it| it.puzzle_mut().pieces = 48),
        (&["lock-gentle"], |it| it.kiosk.lock_gentle = true),
        (&["patience", "spider", "pairs"], |it| {
            it.offered_mut().games = vec![game_named("puzzle")]
        }),
        (&["idle-300"], |it| it.kiosk.idle = 300),
        (&["warning-60"], |it| it.kiosk.warning = 60),
        (&["sleep-900", "not-now"], |it| {
            (it.kiosk.sleep, it.kiosk.display_off) = (Some(900), Some(false))
        }),
        (&["language-de"], |it| it.language = Some("de".into())),
        (&["turn-180"], |it| it.kiosk.turns = 2),
    ];
    for (controls, change) in steps {
        player.choose(controls);
        change(&mut wanted);
        assert_eq!(
            (player.staffs_settings().as_ref(), player.app.settings()),
            (Some(&wanted), &without_code(&wanted)),
            "{controls:?}"
        );
    }
    assert_eq!(player.app.turns(), 2);
}

#[test]
fn staffs_choices_outlast_a_reset_and_a_visitors_do_not_become_theirs() {
    let mut player = start(locked_launch());
    player.choose(&["settings", "high-contrast", "close"]);
    player.enter_code("2580");
    player.choose(&["settings", "gentle", "idle-60", "back", "back-to-games"]);
    let chosen = player.staffs_settings().unwrap();
    assert!(!chosen.high_contrast && player.state()["gentle"] == true);
    player.choose(&["aids", "gentle"]);
    assert_eq!(player.state()["gentle"], false);
    player.wait(60_000);
    assert!(
        player.state()["screen"] == "attract" && *player.app.settings() == without_code(&chosen)
    );
}

#[test]
fn what_a_flag_has_set_cannot_be_changed_nor_the_last_count_taken_away() {
    let mut launch = locked_launch();
    (
        launch.setup.has_fixed_idle,
        launch.setup.has_fixed_turns,
        launch.settings.puzzle_mut().piece_counts,
    ) = (true, true, vec![24]);
    let mut player = staff(launch);
    player.choose(&["settings", "count-24", "idle-60", "turn-90"]);
    assert_eq!(
        (
            player.app.settings().kiosk.idle,
            player.app.turns(),
            &player.app.settings().puzzle().piece_counts[..]
        ),
        (120, 0, &[24][..])
    );
}

#[test]
fn hours_are_set_a_day_at_a_time_and_other_days_keep_their_breaks() {
    let mut launch = locked_launch();
    launch.settings.kiosk.hours =
        ["mon,tue 9-12", "mon,tue 14-18"].map(|it| Opening::parse(it).unwrap()).into();
    let mut player = staff(launch);
    player.choose(&["hours"]);
    for (controls, wanted) in [
        (
            &["opens-2", "hour-8", "minute-30", "ok"][..],
            "mon 09:00-12:00; mon 14:00-18:00; tue 08:30-18:00",
        ),
        (&["day-1", "day-2"], "tue 08:30-18:00"),
        (&["day-7", "closes-7", "hour-1", "ok"], "tue 08:30-18:00; sun 08:30-01:00"),
        (&["closes-7", "every-day", "ok"], "tue 08:30-01:00; sun 08:30-01:00"),
        (&["keep-hours"], ""),
    ] {
        player.choose(controls);
        let hours = player.staffs_settings().unwrap().kiosk.hours;
        assert_eq!(Vec::from_iter(hours.iter().map(Opening::to_string)).join("; "), wanted);
    }
}

#[test]
fn the_hours_go_by_the_time_that_staff_say_it_is() {
    let mut launch = locked_launch();
    (launch.idle, launch.settings.kiosk.hours) =
        (Some(60), vec![Opening::parse("sat 9-17").unwrap()]);
    let mut player = staff(launch);
    player.set_clock(5 * 24 + 20, 0);
    player.choose(&[
        "hours",
        "clock",
        "day-5",
        "hour-16",
        "minute-55",
        "back",
        "back",
        "back-to-games",
    ]);
    let is_asleep = |player: &Player| {
        player.effects.iter().any(|it| matches!(it, Effect::Platform(Platform::Sleep(true))))
    };
    player.wait(280_000);
    assert!(player.state()["screen"] == "attract" && !is_asleep(&player));
    player.wait(20_000);
    assert!(is_asleep(&player));
}

#[test]
fn a_real_keyboard_types_text_too_up_to_its_limit() {
    let mut player = staff(locked_launch());
    player.choose(&["settings", "title"]);
    player.keys(&[Key::Typed('M'), Key::Space, Key::Typed('x'), Key::Backspace]);
    player.keys(&[Key::Typed('s'); 70]);
    player.keys(&[Key::Enter]);
    assert_eq!(player.staffs_settings().unwrap().title.unwrap(), format!("M {}", "s".repeat(58)));
}

#[test]
fn a_resting_finger_starts_a_calibration_that_corrects_any_panel_on_any_screen() {
    let panels: [fn(Point) -> Point; 3] = [
        |at| xy(1.0 - at.x, at.y),
        |at| xy(at.y, at.x),
        |at| xy(0.8 * at.x + 0.15, 1.1 * at.y - 0.02),
    ];
    for (turns, panel) in (0..).zip(panels) {
        let mut player = staff(locked_launch());
        player.choose(&["settings", ["turn-0", "turn-90", "turn-180"][turns]]);
        let (screen, unit) = (Screen { size: SIZE, turns: turns as u8 }, Rect::UNIT);
        let window = Rect::of_size(screen.window_size());
        // Simulates a touch at a point of the window: the panel distorts the point, and then the
        // calibration and the screen's rotation are applied, as in the real event loop.
        let touch = |player: &mut Player, at: Point, time| {
            let share = player.app.settings().kiosk.touch.apply(panel(window.map(at, unit)));
            let at = screen.in_scene(unit.map(share, window));
            player.pointer(FINGERS[0], Phase::Press, at);
            player.wait(time);
            player.pointer(FINGERS[0], Phase::Release, at);
            player.wait(1000);
        };
        // Calibrate twice. The second calibration starts from the result of the first.
        for _ in 0..2 {
            let before = player.app.settings().kiosk.touch;
            touch(&mut player, window.centre(), 5000);
            for miss in [0.0, 0.0, 0.0, 90.0, 0.0, 0.0, 0.0, 0.0] {
                assert_eq!(
                    (player.view(), player.app.settings().kiosk.touch),
                    ("touch".into(), before)
                );
                let target = rect(&player.state()["target"]).centre();
                touch(&mut player, target - xy(miss, miss), 100);
            }
            let found = player.staffs_settings().unwrap().kiosk.touch;
            assert!(player.view() == "settings" && found != Calibration::default());
            assert!(
                unit.corners().into_iter().all(|at| (found.apply(panel(at)) - at).length() < 0.005),
                "{found:?}"
            );
        }
        touch(&mut player, window.centre(), 5000);
        player.wait(30_000);
        assert_eq!(player.view(), "settings");
    }
}

#[test]
fn a_carer_can_leave_one_size_with_speech_and_no_way_out_of_gentle_play() {
    let mut player = staff(Launch { can_speak: true, ..locked_launch() });
    player.choose(&["settings", "gentle", "lock-gentle", "speak", "gentle-pieces-6"]);
    player.choose(&["back", "back-to-games"]);
    assert!(player.app.settings().aids.speak && !player.has("aids"));
    player.keys(&[Key::Aids]);
    assert!(player.has("scan") && !player.has("gentle"));
    player.keys(&[Key::Escape]);
    player.choose(&["picture-5"]);
    assert_eq!(player.state()["screen"], "puzzle");
    player.keys(&[Key::Char('h'); 2]);
    assert_eq!(player.last_puzzle_save().puzzle.cut().count(), 6);
    player.choose(&["leave"]);
    assert!(player.has("home") && !player.has("aids"));
}
