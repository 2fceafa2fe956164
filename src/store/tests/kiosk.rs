//! What lets a kiosk run with nobody looking after it.

use super::*;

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
    assert_eq!(
        start("etc/a.toml", Some("title = 'A'\nsuits = 3")),
        (Settings::default(), Some(Some(2)))
    );
    start("etc/a.toml", Some("title = 'Old'"));
    let (good, mistake) = start("etc/a.toml", Some("folders = 'photos'\nkiosk.exit_code = '07'"));
    assert!(mistake.is_none() && good.folders == [home.path("etc/photos")] && good.title.is_none());
    assert_eq!(start("etc/a.toml", Some("title = 'B'\n\n[kiosk")), (good.clone(), Some(Some(3))));
    assert_eq!(start("etc/a.toml", None), (good, Some(None)));
    assert_eq!(start("etc/b.toml", Some("[")).0, Settings::default(), "it is another file's copy");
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
