//! Tests of a kiosk's settings files: which file takes precedence, and what happens when one of
//! them has a mistake.

use super::*;
use crate::settings::Settings;

impl Home {
    fn open_kiosk(&self) -> Store {
        Store::open_in(&self.path(""), true, |problem| panic!("{problem}"))
    }

    /// Reads the kiosk's settings with these bytes as the config file. `None` means that the file
    /// is missing.
    fn start_with(&self, config: Option<&[u8]>) -> KioskReading {
        let file = self.write("etc/k.toml", config.unwrap_or_default());
        if config.is_none() {
            fs::remove_file(&file).unwrap();
        }
        self.open_kiosk().kiosk_settings(Some(file), true)
    }

    fn start(&self, config: &str) -> KioskReading {
        self.start_with(Some(config.as_bytes()))
    }

    fn change_as_staff(&self, config: &str, change: impl FnOnce(&mut Settings)) {
        let before = self.start(config).settings;
        let mut after = before.clone();
        change(&mut after);
        self.open_kiosk().write(Write::StaffSettings(Box::new(SettingsChange { before, after })));
    }
}

fn code(reading: &KioskReading) -> Option<&str> {
    reading.settings.kiosk.exit_code.as_deref()
}

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_config_file_with_a_mistake_gives_way_to_its_last_good_self_but_for_its_folders() {
    let home = Home::new();
    let salvaged = home.start("title = 'A'\nsuits = 3\n[kiosk]\nidle 5\nexit_code = 9");
    let mut wanted = Settings { title: Some("A".into()), ..Settings::default() };
    wanted.kiosk.exit_code = Some("9".into());
    assert_eq!((salvaged.settings, salvaged.mistakes.len()), (wanted, 1), "it has never been good");

    let good = home.start("pieces = 6\nfolders = 'photos'\nkiosk.exit_code = '07'").settings;
    assert_eq!(good.folders, [home.path("etc/photos")]);
    for (config, line, folder) in [
        (Some("title = 'B'\n\n[kiosk"), Some(3), None),
        (Some("folder = 'others'"), Some(1), None),
        (Some("folders = 'others'\nsuits = 3"), Some(2), Some("etc/others")),
        (Some("\n"), None, None),
        (None, None, None),
    ] {
        let reading = home.start_with(config.map(str::as_bytes));
        let folders = Vec::from_iter(folder.map(|name| home.path(name)));
        assert_eq!(reading.settings, Settings { folders, ..good.clone() }, "{config:?}");
        assert_eq!(reading.mistakes[0].line, line);
    }
}

#[test]
fn a_code_counts_however_it_is_mistyped() {
    let texts = [
        "[kiosk]\nexit_code = 0451",
        "[kiosk]\r\nexit_code = “0451”  # 12 at most\r\n",
        "[kiosk]\nexit-code = '0451'",
        "[kiosk\nidle = 60\nexit_code = '0451'",
        "exit_code = '0451'\n[kiosk]",
        "[Kiosk]\nExit Code: 0451",
        "[kiosk]\n# exit_code = '1111'\nexit_code = \"0451",
        "title = 'exit code 5'\nversion = 2\nkiosk.exit_code = '0451'",
    ];
    let others =
        [utf_16("[kiosk]\r\nexit_code = '0451'"), b"kiosk.exit_code = \x930451\x94".into()];
    for text in texts.map(Vec::from).into_iter().chain(others) {
        let reading = Home::new().start_with(Some(&text));
        assert_eq!((code(&reading), reading.mistakes.len()), (Some("0451"), 1), "{text:?}");
    }
}

#[test]
fn only_a_mistake_that_could_be_a_code_seals_a_kiosk_that_has_none() {
    for (config, may_hide_code) in [
        (Some("[kiosk]\nexit_code = 'O451'"), true),
        (Some("[kiosk]\nexit_code = '04 51'"), true),
        (Some("[kiosk]\nexitcod = '0451'"), true),
        (Some("[kiosk]\npassword = 'sesame'"), true),
        (Some("kiosk = { idle = 9, exit_code = 0451 }"), true),
        (Some("[kiosk]\nwarning = 20 exit_code = '0451'"), true),
        (Some("[kiosk]\nidle: 60, Exit Code: 0451"), true),
        (Some("\0\0\0\0"), true),
        (Some("version = 2"), true),
        (None, true),
        (Some("folder = '/srv/2024'"), false),
        (Some("pieces = 99999\n[kiosk\nidle = 120\nidel = 60"), false),
    ] {
        let reading = Home::new().start_with(config.map(str::as_bytes));
        assert_eq!((code(&reading), reading.may_hide_code), (None, may_hide_code), "{config:?}");
    }
}

#[test]
fn the_owners_own_folders_are_a_kiosks_only_if_their_settings_are_for_one() {
    let home = Home::new();
    let folders = |config: Option<&str>| {
        let config = config.map(|text| home.write("k.toml", text));
        home.open_kiosk().kiosk_settings(config, true).settings.folders
    };
    home.write("config/settings.toml", "folders = '/mine'");
    assert!(folders(None).is_empty() && folders(Some("pieces = 6")).is_empty());
    home.write("config/settings.toml", "folders = '/mine'\n[kiosk]\nidle = 9");
    assert_eq!(folders(None), [Path::new("/mine")]);
    for config in ["pieces = 6", "folder = '/theirs'", "# folders = '/theirs'"] {
        assert!(folders(Some(config)).is_empty(), "{config}");
    }

    home.write("config/settings.toml", "[kiosk]\nexit_code = 0451");
    assert_eq!(code(&home.open_kiosk().kiosk_settings(None, true)), Some("0451"));
}

#[test]
fn what_staff_choose_wins_over_the_config_file_even_when_it_is_nothing() {
    let home = Home::new();
    home.change_as_staff("title = 'A'\ngentle = true\npieces = 6\nkiosk.sleep = 60", |it| {
        (it.title, it.gentle, it.kiosk.sleep) = (None, false, None)
    });
    let reading = home.start("title = 'B'\ngentle = true\npieces = 12\nkiosk.sleep = 90");
    let mut only_pieces = Settings::default();
    only_pieces.puzzle_mut().pieces = 12;
    assert_eq!(reading.settings, only_pieces);
    assert_eq!(home.open().settings(), Settings::default());
}

#[test]
fn the_staffs_code_outlasts_damage_to_their_file_or_its_loss_and_they_can_save_again() {
    for damage in [Some("\0\0\0"), Some(""), None] {
        let home = Home::new();
        home.change_as_staff("", |it| {
            (it.puzzle_mut().pieces, it.kiosk.exit_code) = (6, Some("1234".into()))
        });
        match damage {
            Some(text) => drop(home.write("config/staff.toml", text)),
            None => fs::remove_file(home.path("config/staff.toml")).unwrap(),
        }
        let reading = home.start("");
        assert_eq!((code(&reading), reading.mistakes.is_empty()), (Some("1234"), damage.is_none()));
        home.change_as_staff("", |it| it.volume = 50);
        let reading = home.start("");
        assert_eq!((code(&reading), reading.settings.volume), (Some("1234"), 50));
        assert!(
            reading.mistakes.is_empty()
                && (reading.settings.puzzle().pieces == 6) == damage.is_some()
        );
        let aside = fs::read_to_string(home.path("config/staff.toml.damaged")).ok();
        assert_eq!(aside.as_deref(), damage);
    }
}

#[test]
fn a_correction_of_the_clock_lasts_only_if_the_config_file_made_it() {
    let home = Home::new();
    let lasts = || home.start("kiosk.clock_shift = 60").settings.kiosk.clock_shift_lasts;
    assert_eq!(lasts(), None);
    home.write("config/staff.toml", "kiosk.clock_shift = 5");
    assert_eq!(lasts(), Some(false));
}

#[test]
fn a_code_file_is_read_as_any_editor_saves_it_and_anything_else_is_refused() {
    let read = |name: &str, bytes: &[u8]| {
        let home = Home::new();
        home.write(name, bytes);
        CodeFile::find(&home.path("")).map(|file| file.code().ok())
    };
    for (name, bytes) in [
        ("parlour-code.txt", &b"0451"[..]),
        ("PARLOUR-CODE.TXT", "\u{feff} 0451\r\n\r\n".as_bytes()),
        ("parlour-code.txt.txt", &utf_16("0451\r\n")),
    ] {
        assert_eq!(read(name, bytes), Some(Some("0451".to_owned())), "{name}");
    }
    for text in ["", "045", "04 51", "1234567890123", "{\\rtf1 0451}"] {
        assert_eq!(read("parlour-code.txt", text.as_bytes()), Some(None), "{text}");
    }
    for name in ["parlour-codex.txt", "parlour-code.txt~", "parlour-code.txt.bak"] {
        assert_eq!(read(name, b"0451"), None, "{name}");
    }
}

#[test]
fn of_several_tries_at_a_code_file_the_latest_good_one_counts_and_none_is_left() {
    let home = Home::new();
    let tries = [("txt", "1111"), ("txt.txt", "2222"), ("rtf", "{\\rtf1 3333}")];
    for (minute, (ending, text)) in (1..).zip(tries) {
        let file = home.write(format!("card/parlour-code.{ending}"), text);
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(60 * minute);
        fs::File::open(file).unwrap().set_modified(time).unwrap();
    }
    let file = CodeFile::find(&home.path("card")).unwrap();
    assert_eq!(file.code().unwrap(), "2222");
    file.remove();
    assert_eq!(fs::read_dir(home.path("card")).unwrap().count(), 0);
}
