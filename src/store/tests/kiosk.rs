//! Tests of what an unattended kiosk relies on: limits on saves, the crash record, detecting the
//! first start, the logbook and the notes on photos.

use super::*;
use crate::games::puzzle::saves::{PageHead, retention};
use crate::picture::PhotoLabel;
use crate::store::formats;

#[test]
fn a_kiosk_keeps_every_puzzle_for_a_day_and_then_those_with_most_work_in_them() {
    const HOUR: u64 = 3_600_000;
    let saves = [1, 3].map(|pieces| hinted(&save_of(jigsaw(3, 2)), pieces));
    // Makes `count` puzzles saved `apart` milliseconds apart, of which every tenth has more pieces
    // placed. Returns the indices of those that would be deleted, where 0 is the newest.
    let dropped = |count: u64, apart: u64, is_kiosk: bool| {
        let head =
            |age: u64| PageHead::of(&saves[usize::from(age % 10 == 9)], (1 << 40) - age * apart);
        let puzzles = Vec::from_iter((0..count).map(|age| (SaveId::new(), head(age))));
        let surplus = retention::surplus(&puzzles, is_kiosk);
        Vec::from_iter((0..count).filter(|&age| surplus.contains(&puzzles[age as usize].0)))
    };
    assert!(dropped(1000, 60_000, true).is_empty() && dropped(1100, HOUR, false).is_empty());
    assert_eq!(dropped(226, HOUR, true), [0; 0]);
    assert_eq!(dropped(233, HOUR, true), [225, 226, 227, 228, 230, 231, 232]);
    assert_eq!(dropped(1002, 1000, true), [1000, 1001]);

    // A Raspberry Pi has no clock battery, so its clock leaps forward when it first reaches a
    // network.
    let head = |age: u64| PageHead::of(&saves[0], if age == 0 { 1 << 40 } else { HOUR - age });
    let around_a_leap = Vec::from_iter((0..500).map(|age| (SaveId::new(), head(age))));
    assert_eq!(retention::surplus(&around_a_leap, true), []);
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
        // A run that opens no picture must not change the crash count.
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
fn only_a_start_that_finds_nothing_and_can_leave_a_mark_is_the_first() {
    let home = Home::new();
    home.write("new/lost+found/x", "");
    home.write("upgraded/.cache/x", "");
    let find = |name| FirstStart::find(&home.path(name));
    assert!(find("new").is_some(), "nobody chooses a code at this one");
    home.write("new/.cache/x", "");
    find("new").unwrap().spend();
    assert!(["new", "upgraded", "missing"].into_iter().all(|name| find(name).is_none()));
    ["overlaid/starting", "overlaid/started"]
        .into_iter()
        .for_each(|mark| drop(home.write(mark, "")));
    assert!(find("overlaid").is_none());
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
            .change(std::slice::from_ref(photo), |_, note| {
                note.label = Some(PhotoLabel::from_text(text))
            })
            .unwrap()
    };
    caption(&open(), &a, "kept");
    let (file, torn) = (home.path("data/notes.jsonl"), "\n{\"version\":1,\"photo\":\"/a.j");
    File::options().append(true).open(&file).unwrap().write_all(torn.as_bytes()).unwrap();
    let photos = open();
    for number in 0..3000 {
        caption(&photos, &b, &number.to_string());
        if number == 0 {
            assert_eq!(open().note(&b).label.unwrap().title, "0");
        }
    }
    assert_eq!([&a, &b].map(|photo| open().note(photo).label.unwrap().title), ["kept", "2999"]);
    let text = fs::read_to_string(file).unwrap();
    assert!(text.lines().count() < 1100);
}

#[test]
fn a_damaged_note_hides_every_photo_that_has_no_good_one() {
    let (home, [a, b]) = (Home::new(), ["/a.jpg", "/b.jpg"].map(|it| [Source::File(it.into())]));
    let open = || Photos::open(&home.path("data"));
    open().set_hidden(&a, true).unwrap();
    let text = fs::read_to_string(home.path("data/notes.jsonl")).unwrap();
    home.write("data/notes.jsonl", text.replace("true", "t\0\0\0"));
    open().set_hidden(&b, false).unwrap();
    assert!(open().problem().is_some() && open().note(&a[0]).hidden && !open().note(&b[0]).hidden);
}

#[test]
fn a_photo_is_hidden_even_if_that_cannot_be_written_and_all_are_if_the_notes_cannot_be_read() {
    let (home, [a, b]) = (Home::new(), ["/a.jpg", "/b.jpg"].map(|it| [Source::File(it.into())]));
    let open = || Photos::open(&home.path("data"));
    let (photos, obstacle) = (open(), home.write("data", "not a folder"));
    assert!(photos.set_hidden(&a, true).is_err());
    assert_eq!([&a, &b].map(|photo| photos.note(&photo[0]).hidden), [true, false]);
    fs::remove_file(obstacle).unwrap();
    photos.change(&b, |_, note| note.turns = 1).unwrap();
    assert!(open().note(&a[0]).hidden && !open().note(&b[0]).hidden);
    fs::remove_file(home.path("data/notes.jsonl")).unwrap();
    fs::create_dir(home.path("data/notes.jsonl")).unwrap();
    assert!(open().note(&b[0]).hidden);
}
