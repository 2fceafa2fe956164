//! Every version of every format still opens, and damage to any of them does no harm.

use super::*;
use crate::games::cards::saves::{Ending, Help, Wins};
use crate::games::cards::settings::CardSettings;
use crate::games::puzzle::saves::formats::{self, PUZZLE, PUZZLE_2, v2};
use crate::games::puzzle::saves::{Finished, PuzzleSave, PuzzleSummary, SavedView};
use crate::games::puzzle::settings::PuzzleSettings;
use crate::games::setting_keys;
use crate::games::spider::saves::{Event, SpiderSave};
use crate::games::spider::settings::SpiderSettings;
use crate::picture::PhotoLabel;
use crate::settings::{Opening, Settings};
use crate::store::AlbumRecord;
use crate::store::{Ledger, Save, thumbnails};

const SAMPLE_ID: &str = "00000000000000a1";

/// A home that holds the sample files of one format version. The samples must never be regenerated.
fn samples(version: impl std::fmt::Display) -> Home {
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{version}"));
    let home = Home::new();
    for (path, bytes) in files(&kept) {
        home.write(path.strip_prefix(&kept).unwrap(), bytes);
    }
    home
}

#[test]
fn version_1_opens() {
    let home = samples(1);
    let store = home.open();
    // The keys that the sample lacks keep their defaults.
    let Settings { gentle, aids, volume, phone, phone_address, felt, kiosk, .. } =
        Settings::default();
    let mut wanted =
        Settings { gentle, aids, volume, phone, phone_address, felt, ..settings::unusual() };
    let PuzzleSettings { style, pieces, rotation, piece_counts, .. } = wanted.puzzle().clone();
    *wanted.puzzle_mut() =
        PuzzleSettings { style, pieces, rotation, piece_counts, ..PuzzleSettings::default() };
    let SpiderSettings { grade, best_column, .. } = SpiderSettings::default();
    *wanted.spider_mut() = SpiderSettings { grade, best_column, ..*wanted.spider() };
    let CardSettings { four_colours, left_handed, any_deal, .. } = *wanted.cards();
    *wanted.cards_mut() =
        CardSettings { four_colours, left_handed, any_deal, ..CardSettings::default() };
    *wanted.patience_mut() = Default::default();
    wanted.kiosk.lock_gentle = false;
    let own = &mut wanted.kiosk;
    (own.hours, own.turns, own.touch, own.sticks, own.clock_shift) =
        (kiosk.hours, kiosk.turns, kiosk.touch, kiosk.sticks, kiosk.clock_shift);
    own.clock_shift_lasts = None;
    (own.purpose, own.display_off, own.hotspot) = (None, None, false);
    wanted.sound_output = None;
    wanted.built_in_pictures = true;
    (wanted.bar_colour, wanted.accent_colour, wanted.log_visits) = (None, None, false);
    assert_eq!(store.settings(), wanted);
    let (best_score, best_time) = (Some(1180), Some(754_000));
    let all =
        Wins { count: 1, streak: 1, best_streak: 1, best_score, best_time, fewest_moves: None };
    let tally = Tally { played: 3, played_uncounted: 3, shown: 1, all, ..Tally::default() };
    assert_eq!(store.statistics().of(Suits::Four), &tally);

    let id = SaveId::parse(SAMPLE_ID).unwrap();
    let help = Help { is_partly_unknown: true, ..Help::default() };
    let mut spider = SpiderSave { id, help, ..dealt(&spider_save(Suits::Two, 7), 2) };
    spider.game.undo();
    spider.game.relaxed = true;
    assert_eq!(store.spider_games(), [spider]);

    let [tiles, summary] = &store.puzzles()[..] else { panic!("there should be two puzzles") };
    assert_eq!((&tiles.picture, tiles.finished), (&Source::BuiltIn("harbour"), true));
    assert!(!store.open_puzzle(tiles.id).unwrap().puzzle.is_jigsaw());
    assert_eq!((summary.id, summary.progress), (id, 4.0 / 95.0));
    assert_eq!(summary.picture.name(), "photo.jpg");
    assert_eq!(thumbnail(&store, &summary.copy).original, [300, 200]);
    let PuzzleSave { mut puzzle, clock, view, .. } = store.open_puzzle(id).unwrap();
    assert_eq!(
        (clock, view),
        (1234, SavedView { box_ground: Default::default(), ..save_of(jigsaw(2, 2)).view })
    );
    assert!(puzzle.edges_only() && puzzle.turns_pieces());
    assert_eq!((puzzle.tray(1), puzzle.placed_count(), puzzle.started()), (vec![50], 5, 7));
    let raised = Spot { offset: xy(97_242, 101_171), turns: 3, height: 395, tray: None };
    assert_eq!(puzzle.arrangement().spot(95), raised);
    puzzle.redo();
    assert_eq!((puzzle.placed_count(), puzzle.can_redo()), (6, false));
    (0..4).for_each(|_| puzzle.undo());
    assert_eq!(puzzle.placed_count(), 3, "the hints before the second Break");

    let thumbnail = thumbnails::read(&home.path("cache/thumbnails/sample")).unwrap();
    assert_eq!((thumbnail.original, home.told()), ([300, 200], vec![]));
}

#[test]
fn a_version_1_puzzle_is_played_on_and_opens_again() {
    let (home, id) = (samples(1), SaveId::parse(SAMPLE_ID).unwrap());
    let store = home.open();
    let save = hinted(&store.open_puzzle(id).unwrap(), 3);
    store.save_puzzle(save.clone());
    drop(store);
    assert_eq!(home.open().open_puzzle(id).unwrap().puzzle, save.puzzle);
    let pages =
        saves(&home).into_iter().filter(|(path, _)| path.parent().unwrap().ends_with(SAMPLE_ID));
    let versions: Vec<u8> = pages.map(|(_, bytes)| bytes["parlour puzzle ".len()]).collect();
    assert!(versions.contains(&b'1') && versions.contains(&b'2'), "{versions:?}");
}

#[test]
fn version_1_statistics_are_added_to_and_open_again() {
    let home = samples(1);
    home.open().record(Event::Ended(win(Suits::Four, 1)));
    let Tally { played, all, clean, .. } = *home.open().statistics().of(Suits::Four);
    assert_eq!((played, all.count, all.best_streak, all.best_score), (3, 2, 2, Some(1180)));
    assert_eq!((clean.count, clean.best_streak, clean.best_score), (1, 1, Some(1100)));
}

#[test]
fn version_2_of_spiders_files_opens() {
    let home = samples(2);
    let store = home.open();
    let [save] = &store.spider_games()[..] else { panic!("there should be one game") };
    assert_eq!((save.game.moves().len(), save.help.hints, save.help.undos), (1, 1, 1));
    let statistics = store.statistics();
    let Tally { played, shown, all, clean, days, .. } = statistics.of(Suits::One);
    assert_eq!((*played, *shown, all.count, clean.count, days.len()), (2, 0, 1, 1, 1));
    let endings: Vec<Ending> = statistics.recent().iter().map(|game| game.ending).collect();
    assert_eq!(endings, [Ending::Left, Ending::Won]);
}

#[test]
fn version_2_opens() {
    let home = samples(2);
    let store = home.open();
    let read = |summary: &PuzzleSummary| {
        let PuzzleSave { puzzle, view, .. } = store.open_puzzle(summary.id).unwrap();
        assert_eq!((summary.pieces, view.box_ground.is_empty()), (puzzle.cut().count(), false));
        (puzzle.recipe().cut.name(), summary.pieces, puzzle.placed_count(), puzzle.was_solved())
    };
    let mut found: Vec<_> = store.puzzles().iter().map(read).collect();
    found.sort();
    assert_eq!(
        found,
        [
            ("cairo", 24, 24, true),
            ("classic", 26, 7, false),
            ("figures", 24, 7, false),
            ("hexagon", 24, 7, false),
            ("wild", 24, 7, false)
        ]
    );

    let open = |cut: &str| {
        let summary = store.puzzles().into_iter().find(|it| it.recipe.cut.name() == cut).unwrap();
        store.open_puzzle(summary.id).unwrap()
    };
    let (outlined, cropped) = (open("classic"), open("hexagon"));
    assert!(
        outlined.view.mystery && outlined.view.hints == 7 && !outlined.puzzle.cut().fills_board()
    );
    assert_eq!(outlined.view.tray_names, ["", "Süd", "", "", "Sky"]);
    assert_eq!(cropped.puzzle.part().crop(), TableRect::new(1000, 2000, 6000, 6000));
    let [Finished { picture, pieces, time, .. }] = &store.shelf()[..] else { panic!("one record") };
    assert_eq!((&*picture.name(), *pieces, *time), ("Süd.jpg", 24, 754_000));
}

#[test]
fn version_3_opens_with_its_exact_count_and_is_played_on() {
    let home = samples(3);
    let store = home.open();
    let [summary] = &store.puzzles()[..] else { panic!("there should be one puzzle") };
    let save = store.open_puzzle(summary.id).unwrap();
    let puzzle = &save.puzzle;
    assert_eq!(
        (puzzle.cut().count(), puzzle.recipe().grid.count(), puzzle.placed_count()),
        (23, 24, 2)
    );
    let save = hinted(&save, 3);
    store.save_puzzle(save.clone());
    drop(store);
    assert_eq!(home.open().open_puzzle(save.id).unwrap().puzzle, save.puzzle);
}

#[test]
fn version_1_of_a_kiosks_own_files_opens() {
    let home = samples("1-kiosk");
    let store = Store::open_in(&home.path(""), true, |problem| panic!("{problem}"));
    let mut wanted = Settings { title: None, volume: 150, ..settings::unusual() };
    let kiosk = &mut wanted.kiosk;
    (kiosk.sleep, kiosk.turns, kiosk.hours) = (None, 1, vec![Opening::on(0, [540, 1140])]);
    kiosk.touch = crate::scene::Calibration::new([-1.0, 0.0, 1.0, 0.0, 1.0, 0.0]).unwrap();
    change_settings(&store, |it| *it = Settings { volume: 1, ..settings::unusual() });
    store.flush();
    let reading = store.kiosk_settings(None, true);
    assert_eq!((reading.settings, reading.mistakes), (wanted, Vec::new()));

    let Logbook { days, last_failure, .. } = store.logbook();
    assert_eq!((days["2026-12-29"].started, days["2026-12-29"].finished), (5, 3));
    assert_eq!(last_failure, Some(("2026-12-28 09:30".to_owned(), Failure::PowerCut)));

    let photos = store.photos().unwrap();
    let (name, label) = (Some("IMG_1".to_owned()), Some(PhotoLabel::from_text("Süd")));
    let albums = Some(vec!["Trips".to_owned()]);
    let own = Source::File(photos.accepted().join("photo-00000000000000a1.jpg"));
    assert_eq!(photos.note(&own), Note { name, label, albums, hidden: true, ..Note::default() });
    assert_eq!(
        photos.marked(),
        [("/srv/caf%C3%A9.jpg".to_owned(), Note { removed: Some(77), ..Note::default() })]
    );
}

#[test]
fn version_2_of_the_notes_finds_its_photos_by_their_content() {
    let home = samples("2-kiosk");
    let photos = Photos::open(&home.path("data"));
    let bytes = |step: usize| Vec::from_iter((0..100_000).map(|index| (index * step / 7) as u8));
    let [hidden, removed, other] = [1, 2, 3]
        .map(|step| photos.note(&Source::File(home.write(format!("{step}.jpg"), bytes(step)))));
    assert_eq!(
        (hidden.hidden, hidden.turns, hidden.albums.unwrap()),
        (true, 1, vec!["Sea".into(), "Trips".into()])
    );
    assert_eq!(hidden.label, Some(PhotoLabel::new("Süd", "One\n\nTwo", "The library")));
    let sea = AlbumRecord {
        name: "Sea".into(),
        rank: Some(0),
        cover: Some(7),
        folders: vec!["DCIM".into()],
    };
    assert_eq!(photos.albums.read(), Ok(vec![sea]));
    assert_eq!((removed.removed, other), (Some(100_000), Note::default()));
}

/// Reads and then overwrites every kind of file, like a player who ignores the warnings.
fn play_on(store: &Store) {
    for _ in 0..2 {
        for summary in store.puzzles() {
            let Some(mut save) = store.open_puzzle(summary.id) else { continue };
            let mut rng = SeededRng::new(0, [0; 3]);
            (0..10).for_each(|_| do_anything(&mut save.puzzle, &mut rng));
            store.save_puzzle(save);
        }
        for mut save in store.spider_games() {
            save.game.redo();
            store.save_spider(save);
        }
        let id = SaveId::parse(SAMPLE_ID).unwrap();
        if store.open_puzzle(id).is_none() {
            store.save_puzzle(PuzzleSave { id, ..save_of(jigsaw(2, 2)) });
        }
        store.save_spider(SpiderSave { id, ..spider_save(Suits::One, 1) });
        change_settings(store, |settings| settings.sound ^= true);
        store.record(Event::Ended(win(Suits::Four, 1)));
        store.flush();
    }
}

/// The path and contents of each file that has an extension: the saves, statistics and settings.
/// That leaves out thumbnails, marker files and copies of photos.
fn saves(home: &Home) -> Vec<(PathBuf, Vec<u8>)> {
    home.files("").into_iter().filter(|(path, _)| path.extension().is_some()).collect()
}

#[test]
fn a_damaged_or_newer_file_is_left_intact_and_reported_once() {
    let cut_off = |bytes: &[u8]| bytes[..bytes.len() - 3].to_vec();
    let zeroed = |bytes: &[u8]| vec![0; bytes.len()];
    let newer = |bytes: &[u8]| {
        let after = |word: &[u8]| bytes.windows(word.len()).position(|it| it == word);
        let start = after(b"parlour").or(after(b"version")).unwrap();
        let mut bytes = bytes.to_vec();
        *bytes[start..].iter_mut().find(|byte| **byte == b'1').unwrap() = b'9';
        bytes
    };
    type Damage = fn(&[u8]) -> Vec<u8>;
    let ways: [(Damage, _); 3] =
        [(cut_off, "store-damaged"), (zeroed, "store-damaged"), (newer, "store-newer")];
    for index in 0..saves(&samples(1)).len() {
        for (damage, message) in ways {
            let home = samples(1);
            let (path, sound) = saves(&home).swap_remove(index);
            fs::write(&path, damage(&sound)).unwrap();
            play_on(&home.open());
            let (mut kept, mut messages) = (path.clone(), vec![message]);
            if message == "store-damaged" && path.extension().is_some_and(|it| it == "page") {
                kept = path
                    .parent()
                    .unwrap()
                    .with_extension("damaged")
                    .join(path.file_name().unwrap());
                messages = vec!["store-recovered", "store-set-aside"];
            }
            assert_eq!(fs::read(&kept).unwrap(), damage(&sound), "{path:?}");
            assert_eq!(home.problems.lock().unwrap()[0].path, path);
            assert!(matches!(home.told()[..], [told] if messages.contains(&told)), "{path:?}");
        }
    }
}

#[test]
fn a_puzzle_that_is_put_aside_keeps_its_picture() {
    let home = samples(1);
    fs::remove_file(home.path(format!("data/puzzles/{SAMPLE_ID}/0.page"))).unwrap();
    home.write(format!("data/puzzles/{SAMPLE_ID}/1.page"), "");
    let store = home.open();
    assert_eq!(store.open_puzzle(SaveId::parse(SAMPLE_ID).unwrap()), None);
    store.delete_puzzle(store.puzzles()[0].id);
    drop(store);
    assert_eq!((home.files("data/pictures").len(), home.told()), (1, vec!["store-set-aside"]));
}

#[test]
fn a_huge_file_or_a_folder_in_place_of_a_file_is_not_read() {
    let home = samples(1);
    let page = home.path(format!("data/puzzles/{SAMPLE_ID}/9.page"));
    for path in [page, home.path("data/statistics.json"), home.path("config/settings.toml")] {
        File::create(path).unwrap().set_len(1 << 40).unwrap();
    }
    fs::create_dir(home.path("data/spider/00000000000000b2.json")).unwrap();
    play_on(&home.open());
    assert_eq!(home.told(), ["store-recovered", "store-damaged", "store-damaged", "store-damaged"]);
    assert!(
        Settings::default().overlaid(&home.path("config/settings.toml"), setting_keys()).is_err()
    );
}

#[test]
fn no_damage_to_any_file_causes_a_panic() {
    let insertions: [&[u8]; 6] =
        [b"99999999999", b"-", &[0xff; 9], &[b'['; 500], b"\n[kiosk]\n", b"\""];
    for seed in 0..150 {
        let (home, mut rng) = (samples(1), SeededRng::new(seed, [0; 3]));
        let mut saves = saves(&home);
        let (path, sound) = saves.swap_remove(rng.below(saves.len()));
        // Recompute the checksum, so that the damage gets past it and reaches the decoder.
        let payload = PUZZLE.unseal(&sound).map(|page| page.payload);
        let mut bytes = payload.clone().unwrap_or(&sound).to_vec();
        for _ in 0..=rng.below(2) {
            let reach = if rng.below(2) == 0 { bytes.len().min(100) } else { bytes.len() };
            let at = rng.below(reach);
            match rng.below(4) {
                0 => bytes[at] ^= 1 << rng.below(8),
                1 => bytes[at] = bytes[rng.below(bytes.len())],
                2 => drop(bytes.remove(at)),
                _ => drop(bytes.splice(at..at, insertions[rng.below(6)].iter().copied())),
            }
        }
        fs::write(&path, if payload.is_ok() { PUZZLE_2.seal(&bytes) } else { bytes }).unwrap();
        let store = home.open();
        play_on(&store);
        assert!(!store.spider_games().is_empty(), "seed {seed} stopped the store's thread");
        for problem in home.problems.lock().unwrap().iter() {
            assert_eq!(problem.to_string().lines().count(), 1);
        }
    }
}

#[test]
fn a_tampered_patch_is_refused_or_safe_to_play() {
    let (mut refused, mut played) = (0, 0);
    for seed in 0..60 {
        let mut rng = SeededRng::new(seed, [0; 3]);
        let mut puzzle = any_puzzle(&mut rng);
        (0..40).for_each(|_| do_anything(&mut puzzle, &mut rng));
        let start = Puzzle::new(puzzle.recipe(), puzzle.picture_size());
        let patch = v2::Patch::from(&puzzle.patch_from(&start).unwrap());
        let sound = postcard::to_stdvec(&patch).unwrap();
        for _ in 0..100 {
            let (mut bytes, at) = (sound.clone(), rng.below(sound.len()));
            match rng.below(3) {
                0 => bytes[at] = rng.below(8) as u8,
                1 => bytes[at] ^= 1 << rng.below(8),
                _ => drop(bytes.splice(at..at, [0xff; 4].into_iter().take(1 + rng.below(4)))),
            }
            let Ok(patch) = postcard::from_bytes::<v2::Patch>(&bytes) else { continue };
            let Some(mut tampered) = start.clone().patched(&patch.into()) else {
                refused += 1;
                continue;
            };
            (0..40).for_each(|_| tampered.undo());
            (0..rng.below(40)).for_each(|_| tampered.redo());
            (0..10).for_each(|_| do_anything(&mut tampered, &mut rng));
            tampered.place_next(usize::MAX);
            played += 1;
        }
    }
    assert!(refused > 100 && played > 100, "{refused} refused, {played} played");
}

#[test]
fn the_latest_versions_are_written_exactly_as_the_kept_samples_have_them() {
    let mut compared = 0;
    for (path, kept) in saves(&samples(2)) {
        let written = match path.extension().unwrap().to_str().unwrap() {
            "page" => {
                let head = formats::read_page_head(&kept).unwrap();
                formats::write_page(&head, &formats::read_page_patch(&kept).unwrap()).unwrap()
            }
            "json" if path.ends_with("statistics.json") => {
                Statistics::decode(&kept).unwrap().encode().into()
            }
            "json" if path.ends_with("shelf.json") => {
                formats::write_shelf(&formats::read_shelf(&kept).unwrap()).into()
            }
            "json" => {
                let file = SpiderSave::decode(&kept).unwrap();
                file.save.encode(file.saved).into()
            }
            _ => continue,
        };
        assert!(written == kept, "{path:?}");
        compared += 1;
    }
    assert_eq!(compared, 8);
}
