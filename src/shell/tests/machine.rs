//! The staff's pages about the machine: its clock, Wi-Fi, sound, updates, erasure and hotspot.

use super::staff::{locked_launch, staff};
use super::*;
use crate::machine::{
    Hotspot, JoinOutcome, Network, Networks, Password, Release, Reply, Request, Security,
    StartNews, Update, Zone,
};
use crate::protocol::{Outcome, PhoneNews, SoundOutput, SoundReport, SoundSocket};
use crate::ui::wall_clock::WallClock;

fn release(build: &str) -> Release {
    Release {
        build: build.to_owned(),
        version: "1.2.0".to_owned(),
        compatible: "parlour-pi".to_owned(),
    }
}

pub fn image_launch() -> Launch {
    let mut launch = locked_launch();
    (launch.setup.has_helper, launch.setup.image) = (true, Some(release("20270301093000")));
    launch
}

/// What a helper with a few zones, networks and an update would reply.
pub fn replies_to(request: &Request) -> Vec<Outcome> {
    let zone = |(name, country, ahead): (&str, &str, i32)| Zone {
        name: name.to_owned(),
        country: country.to_owned(),
        ahead,
    };
    let zones = [
        ("Europe/London", "Britain (UK)", 60),
        ("Europe/Berlin", "Germany", 120),
        ("Europe/Paris", "France", 120),
        ("Europe/Madrid", "Spain", 120),
        ("America/Argentina/Buenos_Aires", "Argentina", -180),
        ("Indian/Mauritius", "Mauritius", 240),
    ];
    let network = |(name, strength, security): (&str, u8, Security)| Network {
        name: name.to_owned(),
        strength,
        security,
        is_known: name == "Lounge",
        is_joined: false,
    };
    let networks = [
        ("Lounge", 80, Security::Wpa2),
        ("Guests", 30, Security::Open),
        ("Office", 60, Security::Wpa2),
        ("Nurses", 60, Security::Unsupported),
    ];
    let replies = match request {
        Request::ListZones => vec![Reply::Zones(zones.map(zone).into(), "UTC".to_owned())],
        Request::SetZone(name) => vec![Reply::Zones(zones.map(zone).into(), name.clone())],
        Request::ListNetworks { .. } => {
            let wireless = networks.map(network).into();
            vec![Reply::Networks(Networks { has_wifi: true, is_wired: false, wireless })]
        }
        Request::Join { .. } => vec![Reply::Join(JoinOutcome::WrongPassword)],
        Request::FindUpdate => vec![Reply::Update(Update::Ready(release("20270517140500")))],
        Request::InstallUpdate(_) => return vec![Outcome::Machine(Reply::Progress(40))],
        _ => Vec::new(),
    };
    replies.into_iter().chain([Reply::Done]).map(Outcome::Machine).collect()
}

pub fn three_outputs() -> Outcome {
    let output = |(id, name, socket, is_plugged_in): (&str, &str, _, _)| SoundOutput {
        id: id.to_owned(),
        name: name.to_owned(),
        socket,
        is_plugged_in,
    };
    let outputs = [
        ("Headphones,0", "bcm2835 Headphones", SoundSocket::BuiltIn, true),
        ("vc4hdmi0,0", "vc4-hdmi-0", SoundSocket::Hdmi, true),
        ("vc4hdmi1,0", "vc4-hdmi-1", SoundSocket::Hdmi, false),
    ];
    let (in_use, failure) = (Some("vc4hdmi0,0".to_owned()), None);
    Outcome::Sound(SoundReport {
        picks_card: true,
        outputs: outputs.map(output).into(),
        in_use,
        failure,
    })
}

pub fn on_hotspot() -> [Outcome; 2] {
    let hotspot =
        Hotspot { name: "Parlour 4821".to_owned(), password: Password("k3x9q2mw7hre".to_owned()) };
    let address = "http://10.42.73.1:8417/k3x9q2".to_owned();
    [PhoneNews::Hotspot { is_possible: true, open: Some(hotspot) }, PhoneNews::Listening(address)]
        .map(Outcome::Phone)
}

impl Player {
    /// Taps each control, with the helper answering in between. Returns what it was asked to change.
    fn choose_with_helper(&mut self, controls: &[&str]) -> Vec<Request> {
        let mut changes = Vec::new();
        for control in controls {
            self.choose(&[control]);
            while let Some(at) = self.effects.iter().position(|it| matches!(it, Effect::Machine(_)))
            {
                let Effect::Machine(request) = self.effects.remove(at) else { unreachable!() };
                replies_to(&request).into_iter().for_each(|it| self.receive(it));
                changes.push(request);
            }
            self.wait(700);
        }
        changes.retain(|it| {
            !matches!(it, Request::ListZones | Request::ListNetworks { .. } | Request::FindUpdate)
        });
        changes
    }

    /// Whether the display was last told to be off.
    fn is_display_off(&self) -> bool {
        let told = |effect: &Effect| {
            if let Effect::Platform(Platform::Sleep(is_off)) = effect {
                Some(*is_off)
            } else {
                None
            }
        };
        self.effects.iter().rev().find_map(told).unwrap_or(false)
    }
}

#[test]
fn the_clock_is_set_to_the_drafted_local_time_and_a_correction_ends() {
    let mut launch = image_launch();
    // 23:30 on 31 January 2027, an hour ahead of UTC.
    launch.clock =
        WallClock { since_1970: 1_801_434_600_000, ahead: 3_600_000, ..WallClock::default() };
    launch.settings.kiosk.clock_shift = 90;
    let mut player = staff(launch);
    let taps =
        ["hours", "clock", "time-zone", "region-America", "zone-America/Argentina/Buenos_Aires"];
    assert_eq!(
        player.choose_with_helper(&taps),
        [Request::SetZone("America/Argentina/Buenos_Aires".into())]
    );
    assert_eq!(
        (player.view().as_str(), player.staffs_settings().unwrap().kiosk.clock_shift),
        ("date-and-time", 0)
    );
    let asked =
        player.choose_with_helper(&["set-time", "month-on-1", "hour-on-1", "minute-back-10", "ok"]);
    assert_eq!(asked, [Request::SetTime("2027-03-01T00:20:00".into())]);
}

#[test]
fn a_password_is_sent_exactly_as_it_was_typed() {
    let mut player = staff(image_launch());
    let taps = [
        "machine",
        "wifi",
        "network-Office",
        "space",
        "key-a",
        "space",
        "space",
        "capital",
        "key-b",
        "layer-2",
        "key-\\",
        "ok",
    ];
    let password = Some(Password(" a  B\\".to_owned()));
    assert_eq!(
        player.choose_with_helper(&taps),
        [Request::Join { name: "Office".into(), password }]
    );
    assert_eq!(player.view(), "wifi");
    assert!(player.state()["message"].as_str().unwrap().contains("not accepted"));
    assert_eq!(
        player.choose_with_helper(&["network-Nurses", "network-Guests"]),
        [Request::Join { name: "Guests".into(), password: None }]
    );
    assert_eq!(
        player.choose_with_helper(&["network-Lounge", "wifi-forget"]),
        [Request::Forget("Lounge".into())]
    );
}

#[test]
fn every_sign_that_a_wifi_password_may_have_is_on_the_keyboard_in_each_language() {
    for language in crate::words::LANGUAGES {
        let mut launch = image_launch();
        launch.settings.language = Some(language.code.to_owned());
        let mut player = staff(launch);
        player.choose_with_helper(&["machine", "wifi", "network-Office"]);
        let mut missing = Vec::from_iter(('!'..='~').filter(|it| !it.is_ascii_uppercase()));
        for layer in ["layer-1", "layer-2", "layer-2"] {
            player.choose(&[layer]);
            missing.retain(|sign| !player.has(&format!("key-{sign}")));
        }
        assert_eq!(missing, ['-'; 0], "{}", language.code);
    }
}

#[test]
fn choosing_an_output_saves_it_and_plays_the_test() {
    let mut player = staff(locked_launch());
    player.choose(&["machine"]);
    assert!(!player.has("wifi") && !player.has("erase"));
    player.choose(&["sound-output"]);
    player.receive(three_outputs());
    player.wait(1500);
    player.choose(&["output-Headphones,0"]);
    assert_eq!(player.staffs_settings().unwrap().sound_output.as_deref(), Some("Headphones,0"));
    assert!(
        player.effects.iter().any(|it| matches!(it, Effect::Platform(Platform::Play(Sound::Test))))
    );
}

#[test]
fn an_update_keeps_its_screen_until_it_has_ended_and_a_failure_is_told() {
    let mut player = staff(image_launch());
    let asked = player.choose_with_helper(&["machine", "update", "install"]);
    assert_eq!(asked, [Request::InstallUpdate(release("20270517140500"))]);
    player.keys(&[Key::Escape]);
    player.wait(20 * 60_000);
    assert_eq!(player.state()["update"], "installing");
    player.receive(Outcome::Machine(Reply::Failed("the stick has gone".to_owned())));
    assert!(
        player.state()["message"]
            .as_str()
            .unwrap()
            .contains("nothing has changed (the stick has gone)")
    );
}

#[test]
fn an_update_that_was_undone_is_told_and_logged() {
    let mut player = start(image_launch());
    player.receive(Outcome::Machine(Reply::Start(StartNews::Undone)));
    assert!(player.state()["message"].as_str().unwrap().contains("earlier version"));
    let is_logged =
        |it: &Effect| matches!(it, Effect::Write(Write::Log(crate::store::Entry::Failed(_))));
    assert!(player.effects.iter().any(is_logged));
}

#[test]
fn erasing_takes_the_staff_code_again() {
    let mut player = staff(image_launch());
    assert!(!player.has("leave-kiosk"));
    player.choose_with_helper(&["machine"]);
    let mut erase = |last| {
        player.choose_with_helper(&["erase", "yes", "digit-2", "digit-5", "digit-8", last, "ok"])
    };
    assert_eq!([erase("digit-1"), erase("digit-0")], [vec![], vec![Request::Erase]]);
}

#[test]
fn the_display_is_turned_off_only_once_a_touch_has_woken_it_from_standby() {
    for (touch_after, is_safe) in [(20_000, true), (5_000, false)] {
        let mut player = staff(locked_launch());
        player.choose(&["settings", "sleep-300"]);
        assert_eq!(
            (player.view().as_str(), player.staffs_settings().unwrap().kiosk.display_off),
            ("wake-test", Some(false))
        );
        player.wait(1000);
        player.choose(&["wake-start"]);
        assert!(player.is_display_off());
        player.wait(touch_after);
        player.click(xy(5.0, 300.0));
        assert_eq!(player.is_display_off(), !is_safe);
        player.wait(45_000);
        assert!(!player.is_display_off());
        assert_eq!(player.staffs_settings().unwrap().kiosk.display_off, Some(is_safe));
        player.choose(&["ok", "back", "back-to-games"]);
        player.wait(10 * 60_000);
        assert_eq!(
            (player.state()["screen"].as_str(), player.is_display_off()),
            (Some("attract"), is_safe)
        );
    }
}

#[test]
fn opening_hours_ask_for_the_same_test_once_they_are_filled_in() {
    let mut player = staff(locked_launch());
    player.choose(&["hours", "keep-hours", "day-7", "back"]);
    assert_eq!(player.view(), "wake-test");
    player.choose(&["not-now"]);
    assert_eq!(
        (player.view().as_str(), player.staffs_settings().unwrap().kiosk.display_off),
        ("menu", Some(false))
    );
}

#[test]
fn the_hotspots_code_gives_way_to_the_pages_once_a_phone_has_joined() {
    let mut player = staff(image_launch());
    player.choose(&["phone"]);
    on_hotspot().into_iter().for_each(|it| player.receive(it));
    let step = |player: &Player| {
        ["hotspot-join", "hotspot-open"].map(|name| player.app.pages()[0].named(name).unwrap().on)
    };
    assert_eq!(
        (step(&player), player.state()["hotspot"].as_str()),
        ([true, false], Some("Parlour 4821"))
    );
    player.receive(Outcome::Phone(PhoneNews::Joined));
    assert_eq!(step(&player), [false, true]);
    player.wait(1500);
    player.choose(&["hotspot-join"]);
    assert_eq!(step(&player), [true, false]);
}
