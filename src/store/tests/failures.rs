//! Tests that the store copes with a full disk, a read-only home folder and being killed.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::*;
use crate::games::puzzle::saves::PuzzleSave;
use crate::games::spider::saves::{Event, SpiderSave};

/// Writes every kind of stored data, twice.
fn play(store: &Store, puzzle: &PuzzleSave, spider: &SpiderSave) {
    for round in 1..=2 {
        store.save_puzzle(hinted(puzzle, round));
        store.save_spider(dealt(spider, round));
        store.record(Event::Started(Suits::One));
        change_settings(store, |settings| settings.puzzle_mut().pieces = 100 + round);
        store.flush();
    }
}

fn assert_played(store: &Store, puzzle: &PuzzleSave, spider: &SpiderSave) {
    assert_eq!((store.puzzles().len(), store.open_puzzle(puzzle.id)), (1, Some(hinted(puzzle, 2))));
    assert_eq!(store.spider_games(), [dealt(spider, 2)]);
    assert_eq!(
        (store.statistics().of(Suits::One).played, store.settings().puzzle().pieces),
        (2, 102)
    );
}

#[test]
fn a_full_disk_gives_one_notice_damages_nothing_and_is_caught_up_with_later() {
    let (home, puzzle, spider) = (Home::new(), save_of(jigsaw(3, 2)), spider_save(Suits::One, 1));
    let store = home.open();
    store.save_puzzle(puzzle.clone());
    store.save_spider(spider.clone());
    store.flush();
    let full = home.write(DISK_FULL, "");
    let before = home.files("");
    play(&store, &puzzle, &spider);
    assert_played(&store, &puzzle, &spider);
    assert_eq!((home.files(""), home.told()), (before, vec!["store-full"]));

    fs::remove_file(full).unwrap();
    drop(store);
    assert_played(&home.open(), &puzzle, &spider);
}

#[test]
fn a_read_only_home_gives_one_notice_and_play_goes_on() {
    let (home, puzzle, spider) = (Home::new(), save_of(jigsaw(3, 2)), spider_save(Suits::One, 1));
    fs::set_permissions(home.path(""), fs::Permissions::from_mode(0o555)).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            // Dropping this capability makes root obey file permissions, on this thread and any
            // that it starts.
            let mut powers = capabilities(None).unwrap();
            powers.effective.remove(CapabilitySet::DAC_OVERRIDE);
            set_capabilities(None, powers).unwrap();
            let store = home.open();
            play(&store, &puzzle, &spider);
            assert_played(&store, &puzzle, &spider);
        });
    });
    assert_eq!((home.files("").len(), home.told()), (0, vec!["store-read-only"]));
}

#[test]
fn a_change_is_written_without_a_flush() {
    let (home, save) = (Home::new(), save_of(jigsaw(3, 2)));
    let (store, watcher) = (home.open(), home.open());
    // The second save falls within the write interval of the first, so it is written after a delay.
    for save in [save.clone(), hinted(&save, 1)] {
        store.save_puzzle(save.clone());
        let arrived = (0..6000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            watcher.open_puzzle(save.id).as_ref() == Some(&save)
        });
        assert!(arrived);
    }
}

/// The test below starts its own binary as a child process, and then kills it. This environment
/// variable gives the child the home folder in which to save.
const VICTIM_HOME: &str = "PARLOUR_TEST_VICTIM_HOME";

#[test]
fn being_killed_at_any_moment_leaves_a_sound_and_recent_save() {
    let mut rng = SeededRng::new(0, [0; 3]);
    if let Some(home) = std::env::var_os(VICTIM_HOME) {
        let store = Store::open_in(home.as_ref(), false, |_| {});
        let mut save = store.open_puzzle(store.puzzles()[0].id).unwrap();
        loop {
            do_anything(&mut save.puzzle, &mut rng);
            save.clock += 1;
            store.save_puzzle(save.clone());
            store.flush();
            writeln!(io::stderr(), "{}", save.clock).unwrap();
        }
    }
    let (home, save) = (Home::new(), save_of(jigsaw(8, 6)));
    home.open().save_puzzle(save.clone());
    for _ in 0..30 {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim.arg("being_killed_at_any_moment").env(VICTIM_HOME, home.path(""));
        let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut clocks = BufReader::new(victim.stderr.take().unwrap()).lines();
        let saved: u64 = clocks.nth(rng.below(20)).unwrap().unwrap().parse().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(rng.below(500) as u64));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        let store = home.open();
        assert!(store.open_puzzle(save.id).unwrap().clock >= saved);
        assert_eq!((store.puzzles().len(), home.told()), (1, vec![]));
    }
}
