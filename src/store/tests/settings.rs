//! The settings file, and an operator's config file.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use super::*;
use crate::games::cards::rules::Grade;
use crate::games::cards::settings::{CardBack, CardSettings, CardSize};
use crate::games::patience::rules::Draw;
use crate::games::patience::settings::PatienceSettings;
use crate::games::puzzle::rules::{CutKind, Style};
use crate::games::puzzle::settings::PuzzleSettings;
use crate::games::spider::settings::SpiderSettings;
use crate::games::{PUZZLE, setting_keys};
use crate::scene::Colour;
use crate::settings::{Aids, KioskSettings, Opening, Settings, SettingsError, TableColour};

/// Settings that differ from the defaults in every field.
pub fn unusual() -> Settings {
    let mut settings = Settings {
        sound_output: Some("vc4hdmi0,0".to_owned()),
        built_in_pictures: false,
        table_colour: TableColour::Plum,
        felt: TableColour::Blue,
        large_text: true,
        high_contrast: true,
        reduced_motion: true,
        sound: false,
        volume: 150,
        phone: false,
        phone_address: "127.0.0.1:8080".parse().ok(),
        draw_pointer: true,
        language: Some("de".into()),
        of_games: Default::default(),
        folders: vec!["/srv/photos".into(), OsStr::from_bytes(b"/caf\xe9").into()],
        title: Some("Bücherei \"Süd\"".into()),
        gentle: true,
        bar_colour: Some(Colour::hex(0x102a4c)),
        accent_colour: Some(Colour::hex(0x7fd1c7)),
        log_visits: true,
        aids: Aids {
            tap_to_place: true,
            choose_column: true,
            scan: 2500,
            two_switches: true,
            press_anywhere: true,
            dwell: 1000,
            hold_time: 150,
            ignore_repeats: 500,
            speak: true,
        },
        kiosk: KioskSettings {
            display_off: Some(false),
            hotspot: true,
            purpose: Some(crate::settings::Purpose::OnePerson),
            idle: 300,
            warning: 0,
            keep_game: true,
            lock_gentle: true,
            sleep: Some(600),
            hours: ["mon-fri 9:00-17:30", "sat 22-02"].map(|it| Opening::parse(it).unwrap()).into(),
            exit_code: Some("0451".into()),
            turns: 3,
            clock_shift: 90,
            clock_shift_lasts: Some(true),
            touch: crate::scene::Calibration::new([0.0, -1.05, 1.02, 0.9, 0.0, 0.013]).unwrap(),
            sticks: vec!["/mnt".into()],
        },
    };
    *settings.puzzle_mut() = PuzzleSettings {
        gentle_follows: true,
        gentle_unaided: 2,
        together: true,
        style: Style::Tiles,
        cut: CutKind::Cairo,
        pieces: 150,
        rotation: true,
        strict: true,
        pointing_hints: true,
        lesson_seen: false,
        hide_bar: true,
        wide_trays: true,
        box_picture: true,
        box_x: 5,
        box_y: 60,
        box_width: 40,
        piece_counts: vec![6, 20_000],
        gentle_pieces: 6,
    };
    *settings.spider_mut() = SpiderSettings {
        suits: Suits::Four,
        grade: Some(Grade::Hard),
        relaxed_deal: true,
        best_column: true,
    };
    *settings.patience_mut() = PatienceSettings { draw: Draw::Three, grade: Some(Grade::Easy) };
    *settings.cards_mut() = CardSettings {
        coach: true,
        card_back: CardBack::Night,
        card_size: CardSize::Largest,
        hide_score: true,
        four_colours: true,
        left_handed: true,
        any_deal: true,
        suits_asked: true,
        lessons_done: Some(vec![1, 4]),
    };
    settings.offered_mut().games = vec![PUZZLE];
    settings
}

fn overlay(text: impl AsRef<[u8]>) -> Result<Settings, SettingsError> {
    let home = Home::new();
    Settings::default().overlaid(&home.write("kiosk.toml", text), setting_keys())
}

#[test]
fn every_setting_can_be_changed_and_changed_back() {
    let home = Home::new();
    for wanted in [unusual(), Settings::default()] {
        let store = home.open();
        change_settings(&store, |settings| *settings = wanted.clone());
        assert_eq!(store.settings(), wanted);
        drop(store);
        assert_eq!(home.open().settings(), wanted);
    }
    assert!(home.told().is_empty());
}

#[test]
fn a_change_leaves_the_rest_of_the_file_and_a_link_to_it_alone() {
    let home = Home::new();
    let real =
        home.write("dotfiles/parlour.toml", "# Mine\npieces = 48 # for Ann\n[kiosk]\nidle = 9\n");
    fs::create_dir(home.path("config")).unwrap();
    std::os::unix::fs::symlink(&real, home.path("config/settings.toml")).unwrap();
    change_settings(&home.open(), |it| (it.puzzle_mut().pieces, it.sound) = (96, false));
    let wanted = "# Mine\npieces = 96 # for Ann\nversion = 1\nsound = false\n[kiosk]\nidle = 9\n";
    assert_eq!(fs::read_to_string(real).unwrap(), wanted);
}

#[test]
fn a_value_out_of_range_is_not_written() {
    let home = Home::new();
    change_settings(&home.open(), |it| (it.puzzle_mut().pieces, it.sound) = (1, false));
    assert_eq!(home.open().settings(), Settings { sound: false, ..Settings::default() });
}

#[test]
fn a_config_file_changes_only_its_own_keys() {
    let home = Home::new();
    let file =
        home.write("etc/kiosk.toml", "folders = ['a', '/b', '~/c']\ntitle = ''\nkiosk.idle = 5");
    let mut wanted = unusual();
    wanted.folders = vec![home.path("etc/a"), "/b".into(), dirs::home_dir().unwrap().join("c")];
    (wanted.title, wanted.kiosk.idle) = (None, 5);
    assert_eq!(unusual().overlaid(&file, setting_keys()), Ok(wanted));
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let clean = "style = \"tiles\"\nsuits = 2\nsound = false\n[kiosk]\nexit_code = \"12\"\n";
    for variant in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \t\n\n"),
        clean.replace("tiles", " TILES "),
        clean.replace("false", "'False'").replace("= 2", "= '2'").replace("\"12\"", "12"),
        format!("version = 1\n{}", clean.trim_end()),
    ] {
        assert_eq!(overlay(&variant).unwrap(), overlay(clean).unwrap(), "{variant:?}");
    }
}

#[test]
fn a_mistake_is_named_with_its_file_and_line() {
    for (text, wanted) in [
        (&b"\n\npeices = 4"[..], "line 3: unknown key `peices`"),
        (b"folder = 'a'", "line 1: unknown key `folder`; write `folders`, above any [kiosk]"),
        (b"idle = 4", "line 1: unknown key `idle`; write `idle`, under [kiosk]"),
        (
            b"[kiosk]\nTable-Color = 1",
            "line 2: unknown key `Table-Color`; write `table_colour`, above any [kiosk]",
        ),
        (b"\xef\xbb\xbf\r\npieces = 1", "line 2: `pieces` must be a whole number from 2 to 20000"),
        (
            b"piece_counts = [4, 20001]",
            "line 1: `piece_counts` must be a list of whole numbers from 2 to 20000",
        ),
        (b"suits = 3", "line 1: `suits` must be 1, 2 or 4"),
        (b"style = 'hex'", "line 1: `style` must be one of \"jigsaw\", \"tiles\""),
        (
            b"[kiosk]\n\nexit_code = 'a1'",
            "line 3: `kiosk.exit_code` must be up to 12 digits, such as \"0451\"",
        ),
        (
            b"[kiosk]\nexit_code = '1234567890123'",
            "line 2: `kiosk.exit_code` must be up to 12 digits, such as \"0451\"",
        ),
        (b"[kiosk]\nhours = '9-5'", "line 2: `kiosk.hours` must be on the 24-hour clock"),
        (b"kiosk.hours = [9, 17]", "line 1: `kiosk.hours` must be a list such as"),
        (b"kiosk.rotate = 45", "line 1: `kiosk.rotate` must be one of \"0\", \"90\""),
        (b"kiosk.touch = [0, 0, 0, 0, 0, 0]", "line 1: `kiosk.touch` must be the six numbers"),
        (b"phone_address = '0.0.0.0'", "line 1: `phone_address` must be one of this machine's"),
        (b"\n[sound]", "line 2: `sound` must be true or false"),
        (b"kiosk = true", "line 1: `kiosk` must be the heading [kiosk]"),
        (b"\ntitle = 'caf\xe9'", "line 2: the text is not UTF-8; save it as that"),
        (b"new = 1\nversion = 2", "line 2: it is for a newer Parlour"),
        (b"sound = true\nsound = false", "line 2: duplicate key"),
        (b"\nstyle = tiles", "line 2: "),
    ] {
        let message = overlay(text).unwrap_err().to_string();
        assert!(message.contains(&format!("kiosk.toml, {wanted}")), "{message}");
        assert_eq!(message.lines().count(), 1);
    }
    let missing =
        Settings::default().overlaid(&Home::new().path("none.toml"), setting_keys()).unwrap_err();
    assert!(missing.to_string().contains("none.toml: there is no such file"));
}

#[test]
fn an_aids_time_is_read_however_it_is_typed_or_is_refused_by_name() {
    for (typed, time) in [("2", 2000), ("1.5", 1500), ("'1,5'", 1500), ("\" 0.3 \"", 300), ("0", 0)]
    {
        assert_eq!(overlay(format!("scan = {typed}")).unwrap().aids.scan, time, "{typed}");
    }
    for typed in ["true", "-1", "0.001", "61", "nan", "inf", "'2 s'", "[1]"] {
        let error = overlay(format!("\ndwell = {typed}")).unwrap_err().to_string();
        assert!(error.contains("line 2: `dwell` must be a number of seconds"), "{error}");
    }
}
