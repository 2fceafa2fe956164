//! Opening the staff screen, and the effects of its commands on the games and the machine.

use super::*;
use crate::kiosk::KioskSetup;
use crate::library::{ImportNews, Survey};
use crate::library::{ListedPhoto, Report, Visibility};
use crate::protocol::{Lookup, Outcome, Power};
use crate::settings::{Settings, SettingsError};
use crate::store::Entry;
use crate::ui::wall_clock::WallClock;

pub fn locked_launch() -> Launch {
    let mut launch = Launch { kiosk: true, idle: Some(120), ..Launch::default() };
    launch.settings.kiosk.exit_code = Some("2580".to_owned());
    launch
}

pub fn staff(launch: Launch) -> Player {
    let mut player = start(launch);
    player.enter_code("2580");
    assert_eq!(player.view(), "menu");
    player
}

pub fn photo(name: &str, album: &str, visibility: Visibility) -> ListedPhoto {
    let picture = Source::File(format!("/{name}.jpg").into());
    ListedPhoto { visibility, ..ListedPhoto::plain(picture, [album]) }
}

/// The news that these photos are on a stick.
pub fn on_stick(fingerprint: u64, photos: Vec<ListedPhoto>) -> Outcome {
    let survey = Survey { photos, ..Survey::default() };
    Outcome::Import(ImportNews::Listed { fingerprint, survey })
}

fn mistake() -> SettingsError {
    SettingsError { file: "/etc/k.toml".into(), line: Some(3), cause: "unknown key".to_owned() }
}

fn first_start() -> Launch {
    let setup = KioskSetup { is_first_start: true, ..KioskSetup::default() };
    Launch { kiosk: true, idle: Some(120), setup, ..Launch::default() }
}

impl Player {
    /// Taps each control in turn at a person's pace, scrolling to it if necessary.
    pub fn choose(&mut self, controls: &[&str]) {
        for control in controls {
            let is_whole =
                |player: &Player| player.has(control) && player.control(control).height() >= 44.0;
            for steps in [100.0].into_iter().chain([-1.0; 40]) {
                if !is_whole(self) {
                    self.send(Input::Wheel { at: xy(5.0, 5.0), steps });
                }
            }
            self.tap(control);
            self.wait(700);
        }
    }

    pub fn view(&self) -> String {
        self.state()["staff"].as_str().unwrap_or_default().to_owned()
    }

    pub fn tap_title(&mut self) {
        (0..5).for_each(|_| self.tap("title"));
    }

    pub fn type_digits(&mut self, code: &str) {
        code.chars().for_each(|digit| self.choose(&[&format!("digit-{digit}")]));
        self.choose(&["ok"]);
    }

    pub fn enter_code(&mut self, code: &str) {
        self.tap_title();
        self.type_digits(code);
    }

    pub fn receive(&mut self, outcome: Outcome) {
        self.app.receive(outcome, self.now);
        self.wait(0);
    }

    pub fn staffs_settings(&self) -> Option<Settings> {
        let written = |effect: &Effect| {
            if let Effect::Write(Write::StaffSettings(change)) = effect {
                Some(change.after.clone())
            } else {
                None
            }
        };
        self.effects.iter().rev().find_map(written)
    }

    /// Presses W, which reads out the current screen, and returns the spoken text.
    pub fn read_aloud(&mut self) -> String {
        self.keys(&[Key::Char('w')]);
        self.state()["spoken"].as_str().unwrap().to_owned()
    }

    fn logged(&mut self) -> Vec<Entry> {
        self.effects
            .drain(..)
            .filter_map(
                |it| if let Effect::Write(Write::Log(entry)) = it { Some(entry) } else { None },
            )
            .collect()
    }
}

#[test]
fn each_wrong_code_doubles_the_wait_in_which_even_the_right_one_is_not_looked_at() {
    let mut launch = locked_launch();
    launch.idle = None;
    let mut player = start(launch);
    let try_code = |player: &mut Player, code: &str| {
        player.keys(&[Key::Escape, Key::StaffExit]);
        code.chars().for_each(|digit| player.keys(&[Key::Char(digit)]));
        player.keys(&[Key::Enter]);
        player.effects.iter().any(|it| matches!(it, Effect::Platform(Platform::Quit)))
    };
    for seconds in [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300] {
        assert!(!try_code(&mut player, "258"));
        assert_eq!(player.message(), "That code is not right.");
        player.wait(seconds * 1000 - 1);
        assert!(!try_code(&mut player, "2580"), "within {seconds} s");
        player.wait(1);
    }
    assert!(try_code(&mut player, "2580"));
}

#[test]
fn a_first_start_takes_a_code_that_is_typed_twice_and_is_long_enough() {
    let mut player = start(first_start());
    player.choose(&["choose-code"]);
    player.type_digits("123");
    player.type_digits("4");
    player.type_digits("1235");
    assert!(player.message().contains("not the same") && player.staffs_settings().is_none());
    (0..2).for_each(|_| player.type_digits("0451"));
    assert_eq!(
        (player.view(), player.staffs_settings().unwrap().kiosk.exit_code),
        ("menu".into(), Some("0451".into()))
    );
    player.choose(&["back-to-games"]);
    player.enter_code("1234");
    assert_eq!(player.state()["screen"], "home");
    player.enter_code("0451");
    assert_eq!(player.view(), "menu");
}

#[test]
fn the_offer_of_a_code_ends_after_five_minutes_whatever_is_being_typed() {
    let mut player = start(first_start());
    player.choose(&["not-now"]);
    assert_eq!(player.state()["screen"], "home");
    player.tap_title();
    player.wait(280_000 - player.now);
    player.choose(&["choose-code"]);
    player.type_digits("1111");
    player.wait(299_999 - player.now);
    assert_eq!(player.view(), "code");
    player.wait(1);
    assert!(
        player.state()["screen"] == "home"
            && !player.has("title")
            && player.staffs_settings().is_none()
    );
}

#[test]
fn those_five_minutes_start_when_there_is_a_monitor() {
    let mut player = start(first_start());
    player.now = 3_600_000;
    player.app.note_window_open(player.now);
    player.wait(290_000);
    player.choose(&["choose-code"]);
    assert_eq!(player.view(), "code");
}

#[test]
fn no_other_start_offers_a_code_nor_one_that_has_a_code() {
    let player = start(Launch { setup: KioskSetup::default(), ..first_start() });
    assert!(player.state()["screen"] == "home" && !player.has("title"));
    let mut player = start(Launch { setup: first_start().setup, ..locked_launch() });
    player.tap_title();
    assert_eq!(player.state()["menu"], "keypad");
}

#[test]
fn a_mistake_that_may_hide_the_code_is_told_at_the_start_and_lets_nobody_out() {
    let setup = KioskSetup { mistake: Some(mistake()), is_sealed: true, ..KioskSetup::default() };
    let mut player = start(Launch { setup, ..first_start() });
    player.now = 3_600_000;
    player.app.note_window_open(player.now);
    player.send(Input::Hover(Some(xy(5.0, 5.0))));
    player.wait(29_000);
    assert_eq!(player.message(), "For staff: k.toml has a mistake on line 3.");
    player.wait(1000);
    assert_eq!(player.message(), "");
    for ask in [Player::tap_title, |player: &mut Player| player.keys(&[Key::StaffExit])] {
        ask(&mut player);
        assert_eq!(player.state()["menu"], "sealed");
        player.choose(&["ok"]);
    }
    assert!(!player.effects.iter().any(|it| matches!(it, Effect::Platform(Platform::Quit))));
}

#[test]
fn a_correction_of_the_clock_ends_when_the_clock_is_set_unless_the_network_was_keeping_it() {
    let wrong = WallClock { since_1970: 1 << 40, at_boot: 1 << 39, ..WallClock::default() };
    let by_network = WallClock { is_synchronised: true, ..wrong };
    let by_hand = WallClock { at_boot: wrong.at_boot - 90_000, ..wrong };
    let drifted = WallClock { at_boot: wrong.at_boot + 900, ..wrong.after(86_400_000) };
    let stepped = WallClock { is_synchronised: true, ..by_hand };
    for (before, after, lasts) in [
        (wrong, by_network, false),
        (wrong, by_hand, false),
        (wrong, drifted, true),
        (by_network, stepped, true),
    ] {
        let mut player = staff(Launch { clock: before, ..locked_launch() });
        player.choose(&["hours", "clock", "hour-9"]);
        let corrected = player.staffs_settings().unwrap();
        assert_ne!(corrected.kiosk.clock_shift, 0);
        let mut restarted = start(Launch { settings: corrected, clock: before, ..locked_launch() });
        for player in [&mut player, &mut restarted] {
            player.app.set_clock(after, player.now);
            player.wait(0);
            let saved = player.staffs_settings().is_none_or(|it| it.kiosk.clock_shift != 0);
            assert_eq!([saved, player.app.settings().kiosk.clock_shift != 0], [lasts; 2]);
        }
    }
}

#[test]
fn a_staff_screen_that_is_left_locks_itself_and_leaves_no_notice() {
    let mut player = staff(locked_launch());
    player.choose(&["settings"]);
    player.wait(298_000);
    assert_eq!(player.view(), "settings");
    player.receive(Outcome::PowerRefused("no".to_owned()));
    assert!(player.message().ends_with("no"));
    player.wait(1000);
    assert!(player.state()["screen"] == "attract" && player.message().is_empty());
}

#[test]
fn clearing_restarting_and_shutting_down_each_ask_first() {
    let mut launch = locked_launch();
    launch.settings.kiosk.keep_game = true;
    let mut player = start(launch);
    player.choose(&["spider", "stock", "home"]);
    player.enter_code("2580");
    let asked = |player: &mut Player| {
        let name = |effect| match effect {
            Effect::Write(Write::DeleteGames) => Some("clear-games"),
            Effect::Lookup(Lookup::Power(Power::Restart)) => Some("reboot"),
            Effect::Lookup(Lookup::Power(Power::ShutDown)) => Some("shut-down"),
            _ => None,
        };
        Vec::from_iter(player.effects.drain(..).filter_map(name))
    };
    for control in ["clear-games", "reboot", "shut-down"] {
        player.choose(&[control, "cancel"]);
        assert!(asked(&mut player).is_empty());
        player.choose(&[control]);
        if control == "clear-games" {
            player.choose(&["yes"]);
            assert!(asked(&mut player).is_empty(), "it has not yet said how many games go");
            player.receive(Outcome::GameCount(7));
            assert!(player.labels().join(" ").contains("7 unfinished games"));
        }
        player.choose(&["yes"]);
        assert_eq!(asked(&mut player), [control]);
    }
    player.choose(&["back-to-games", "spider"]);
    assert_eq!(player.state()["game"]["stock"].as_array().unwrap().len(), 5);
}

#[test]
fn a_kiosk_counts_each_game_once_as_it_is_started_and_finished() {
    let mut player = start(Launch { kiosk: true, ..puzzle_launch(Style::Jigsaw, 2, 2, true) });
    let hint = Key::Char('h');
    for (keys, wanted) in [
        (&[Key::Char('g')][..], &[][..]),
        (&[hint], &[Entry::GameStarted]),
        (&[Key::Undo, hint, hint, hint, hint], &[Entry::GameFinished]),
        (&[Key::Undo, hint], &[]),
        (&[Key::Char('b'), hint], &[Entry::GameStarted]),
    ] {
        for &key in keys {
            player.keys(&[key]);
            player.wait(1000);
        }
        assert_eq!(player.logged(), wanted, "{keys:?}");
    }
    for (launch, kiosk) in
        [(gentle_launch(2, 2), true), (short_launch(1), true), (short_launch(1), false)]
    {
        let mut player = start(Launch { kiosk, ..launch });
        while !player.is_finished() {
            player.keys(&[hint]);
            player.wait(1000);
        }
        assert_eq!(
            player.logged(),
            &[Entry::GameStarted, Entry::GameFinished][..2 * usize::from(kiosk)]
        );
    }
}

#[test]
fn staff_are_shown_the_mistake_the_disk_the_last_failure_the_skipped_files_and_the_days() {
    let mut launch =
        Launch { can_speak: true, ..with_aids(locked_launch(), |aids| aids.speak = true) };
    launch.setup.mistake = Some(mistake());
    let mut player = staff(launch);
    assert!(player.read_aloud().contains("has a mistake"));
    player.choose(&["status"]);
    let mut report = Report {
        skipped: vec![(Source::File("/srv/a.jpg".into()), crate::picture::PictureError::CutOff)],
        ..Report::default()
    };
    report.space = Some(crate::store::Space {
        free: 110_000_000,
        total: 31_960_000_000,
        is_read_only: false,
        is_overlay: false,
    });
    report.logbook.last_failure =
        Some(("2027-01-02 03:04".to_owned(), crate::store::Failure::PowerCut));
    let day = report.logbook.days.entry("2027-01-01".to_owned()).or_default();
    (day.started, day.finished) = (17, 9);
    player.receive(Outcome::Report(Box::new(report)));
    let text = player.read_aloud();
    for part in [
        "line 3: unknown key",
        "nearly full",
        "0.1 GB free, of 31.9",
        "03:04: The power was cut",
        "/srv/a.jpg is incomplete",
        "2027-01-01 17 9",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}

#[test]
fn random_input_on_the_staff_screen_causes_no_panic() {
    for seed in 0..4 {
        let collection = || {
            (0..9).map(|it| {
                photo(
                    &it.to_string(),
                    ["", "A"][it % 2],
                    [Visibility::Shown, Visibility::Hidden, Visibility::Waiting][it % 3],
                )
            })
        };
        let open = || staff(Launch { collection: Some(collection().collect()), ..locked_launch() });
        let (mut player, mut monkey) = (open(), Monkey::new(seed));
        let (mut atlas, mut views) = (Atlas::new(2048), std::collections::BTreeSet::new());
        for _ in 0..500 {
            if player.view().is_empty() {
                monkey.let_go();
                player = open();
            }
            monkey.inputs(&player.app).into_iter().for_each(|input| player.send(input));
            player.wait(10 * monkey.pause());
            player.app.frame(&mut atlas);
            views.insert(player.view());
        }
        assert!(views.len() > 6, "{views:?}");
    }
}
