//! What lets a kiosk run with nobody looking after it.

use super::*;
use crate::store::formats;

fn open_kiosk(home: &Home) -> Store {
    Store::open_in(&home.path(""), true, |problem| panic!("{problem}"))
}

#[test]
fn a_config_file_with_a_mistake_gives_way_to_its_last_good_self() {
    let home = Home::new();
    let start = |name: &str, text: Option<&str>| {
        let file = home.write(name, text.unwrap_or_default());
        if text.is_none() {
            fs::remove_file(&file).unwrap();
        }
        let (settings, mistake) = open_kiosk(&home).settings_despite_mistakes(file);
        (settings, mistake.map(|mistake| mistake.line))
    };
    let (salvaged, mistake) =
        start("etc/a.toml", Some("title = 'A'\nsuits = 3\n[kiosk]\nidle 5\nexit_code = 9"));
    let mut wanted = Settings { title: Some("A".into()), ..Settings::default() };
    (wanted.kiosk.exit_code, wanted.kiosk.keep_game) = (Some("9".into()), true);
    assert_eq!((salvaged, mistake.is_some()), (wanted, true), "it has never been good");
    start("etc/a.toml", Some("title = 'Old'"));
    let (good, mistake) = start("etc/a.toml", Some("folders = 'photos'\nkiosk.exit_code = '07'"));
    assert!(mistake.is_none() && good.folders == [home.path("etc/photos")] && good.title.is_none());
    assert_eq!(start("etc/a.toml", Some("title = 'B'\n\n[kiosk")), (good.clone(), Some(Some(3))));
    assert_eq!(start("etc/a.toml", None), (good, Some(None)));
    assert_eq!(start("etc/b.toml", Some("[")).0.kiosk.exit_code, None, "it is another file's copy");
}

#[test]
fn only_a_kiosk_drops_unfinished_puzzles_and_never_the_one_with_most_work_in_it() {
    let communal = hinted(&save_of(jigsaw(20, 10)), 150);
    let saves: Vec<_> =
        [communal].into_iter().chain((0..30).map(|_| hinted(&save_of(jigsaw(3, 2)), 4))).collect();
    for (open, kept) in [(open_kiosk as fn(&Home) -> Store, 20), (Home::open, 31)] {
        let home = Home::new();
        let store = open(&home);
        for save in &saves {
            store.save_puzzle(save.clone());
            store.flush();
        }
        let ids: Vec<_> = open(&home).puzzles().iter().map(|it| it.id).collect();
        assert_eq!(ids.len(), kept);
        assert!([&saves[..1], &saves[15..]].concat().iter().all(|save| ids.contains(&save.id)));
    }
}

#[test]
fn a_picture_is_blamed_for_two_crashes_while_it_opened_until_it_changes() {
    let home = Home::new();
    let [bad, good] = ["bad.jpg", "good.jpg"].map(|name| Source::File(home.write(name, "1")));
    let start = || Crashes::open_in(&home.path("run"), &home.path("cache"));
    for _ in 0..3 {
        let crashes = start();
        crashes.begin_opening(&good);
        crashes.end_opening(Some(&good));
    }
    for _ in 0..2 {
        // A run in which nothing opens counts for nothing.
        start();
        let crashes = start();
        assert!(!crashes.is_to_blame(&bad));
        crashes.begin_opening(&bad);
        crashes.end_opening(Some(&good));
    }
    assert!(start().is_to_blame(&bad) && !start().is_to_blame(&good));
    fs::remove_dir_all(home.path("run")).unwrap();
    assert!(start().is_to_blame(&bad), "after the machine has restarted");
    home.write("bad.jpg", "22");
    assert!(!start().is_to_blame(&bad));
}

#[test]
fn what_staff_choose_wins_over_the_config_file_even_when_it_is_nothing() {
    let home = Home::new();
    let start = |config: &str| {
        let store = open_kiosk(&home);
        let (settings, _) = store
            .with_staff_settings(store.settings_despite_mistakes(home.write("k.toml", config)).0);
        (store, settings)
    };
    let (store, before) = start("title = 'A'\ngentle = true\npieces = 6\nkiosk.sleep = 60");
    let mut after = Settings { title: None, gentle: false, ..before.clone() };
    after.kiosk.sleep = None;
    store.write(Write::StaffSettings(Box::new(SettingsChange { before, after: after.clone() })));
    drop(store);
    let (store, settings) = start("title = 'B'\ngentle = true\npieces = 12\nkiosk.sleep = 90");
    assert_eq!(
        (settings, store.settings()),
        (Settings { pieces: 12, ..after }, Settings::default())
    );
}

#[test]
fn only_a_start_that_finds_nothing_and_can_leave_a_mark_is_the_first() {
    let home = Home::new();
    home.write("new/lost+found/x", "");
    home.write("upgraded/.cache/x", "");
    let find = |name| FirstStart::find(&home.path(name));
    assert!(find("new").is_some(), "this one never opens its window");
    home.write("new/.cache/x", "");
    find("new").unwrap().spend();
    assert!(["new", "upgraded", "missing"].into_iter().all(|name| find(name).is_none()));
    fs::create_dir(home.path("full")).unwrap();
    home.write(DISK_FULL, "");
    assert!(find("full").is_none());
}

#[test]
fn the_logbook_tells_a_crash_from_a_power_cut_and_keeps_a_year_of_days() {
    let (mut book, mut now) = (Logbook::default(), jiff::civil::date(2027, 1, 2).at(3, 4, 0, 0));
    let failures = [
        (Entry::Opened, "a"),
        (Entry::Closed, "a"),
        (Entry::Opened, "b"),
        (Entry::Opened, "b"),
        (Entry::Opened, "c"),
    ]
    .map(|(entry, boot)| {
        book.record(entry, now, boot);
        book.last_failure.take()
    });
    let at = |failure| Some(("2027-01-02 03:04".to_owned(), failure));
    assert_eq!(failures, [None, None, None, at(Failure::Crash), at(Failure::PowerCut)]);
    for _ in 0..400 {
        now = now.tomorrow().unwrap();
        [Entry::GameStarted, Entry::GameStarted, Entry::GameFinished]
            .into_iter()
            .for_each(|it| book.record(it, now, "c"));
    }
    let (date, day) = book.days.last_key_value().unwrap();
    assert_eq!((book.days.len(), &**date, day.started, day.finished), (366, "2028-02-06", 2, 1));
    assert_eq!(formats::read_logbook(formats::write_logbook(&book).as_bytes()), Ok(book));
}

#[test]
fn a_logbook_from_a_newer_release_is_left_alone() {
    let home = Home::new();
    let file = home.write("data/logbook.json", r#"{"version": 2}"#);
    let store = Store::open_in(&home.path(""), true, |problem| {
        assert_eq!(problem.message_id(), "store-newer")
    });
    store.write(Write::Log(Entry::GameStarted));
    store.flush();
    assert_eq!(
        (store.logbook().days.len(), fs::read_to_string(file).unwrap()),
        (1, r#"{"version": 2}"#.to_owned())
    );
}

#[test]
fn notes_outlast_a_torn_line_and_their_file_stays_bounded() {
    let (home, [a, b]) = (Home::new(), ["/a.jpg", "/b.jpg"].map(|it| Source::File(it.into())));
    let open = || Photos::open(&home.path("data"));
    let caption = |photos: &Photos, photo: &Source, text: &str| {
        photos
            .change(std::slice::from_ref(photo), |_, note| note.caption = Some(text.to_owned()))
            .unwrap()
    };
    caption(&open(), &a, "kept");
    let (file, torn) = (home.path("data/notes.jsonl"), "\n{\"version\":1,\"photo\":\"/a.j");
    File::options().append(true).open(&file).unwrap().write_all(torn.as_bytes()).unwrap();
    let photos = open();
    for number in 0..3000 {
        caption(&photos, &b, &number.to_string());
        if number == 0 {
            assert_eq!(open().note(&b).caption.unwrap(), "0");
        }
    }
    assert_eq!([&a, &b].map(|photo| open().note(photo).caption.unwrap()), ["kept", "2999"]);
    let text = fs::read_to_string(file).unwrap();
    assert!(text.lines().count() < 1100 && text.contains(&format!("{torn}\n")));
}

#[test]
fn damage_to_the_staffs_file_loses_no_code_and_each_change_that_is_not_saved_is_told() {
    let home = Home::new();
    let set_code = |store: &Store, code: &str| {
        let mut after = Settings::default();
        after.kiosk.exit_code = Some(code.to_owned());
        store.write(Write::StaffSettings(Box::new(SettingsChange {
            before: Settings::default(),
            after,
        })));
        store.flush();
    };
    set_code(&open_kiosk(&home), "1234");
    home.write("config/staff.toml", "\0\0\0");
    let store = home.open();
    let (settings, mistake) = store.with_staff_settings(Settings::default());
    assert_eq!((settings.kiosk.exit_code.as_deref(), mistake.is_some()), (Some("1234"), true));
    ["1", "2"].into_iter().for_each(|code| set_code(&store, code));
    store.flush();
    assert_eq!(home.told(), ["store-damaged"; 2]);
}

#[test]
fn a_photo_is_hidden_even_if_that_cannot_be_written_and_all_are_if_the_notes_cannot_be_read() {
    let (home, [a, b]) = (Home::new(), ["/a.jpg", "/b.jpg"].map(|it| [Source::File(it.into())]));
    let open = || Photos::open(&home.path("data"));
    let (photos, obstacle) = (open(), home.path("data/notes.jsonl"));
    fs::create_dir_all(&obstacle).unwrap();
    assert!(photos.change(&a, |_, note| note.hidden = true).is_err());
    assert_eq!(
        [photos.note(&a[0]), photos.note(&b[0]), open().note(&b[0])].map(|note| note.hidden),
        [true, false, true]
    );
    fs::remove_dir(obstacle).unwrap();
    photos.change(&b, |_, note| note.album = Some("x".into())).unwrap();
    assert!(open().note(&a[0]).hidden);
}
