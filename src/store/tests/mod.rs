//! Tests of the store, using real files in temporary folders.

mod failures;
mod formats;
mod kiosk;
mod kiosk_settings;
mod puzzles;
mod recovery;
mod settings;
mod shelf;
mod spider;
mod statistics;
mod thumbnails;
mod two_copies;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use super::*;
use crate::games::cards::rules::Move;
use crate::games::cards::saves::{Ending, Help, Tally};
use crate::games::puzzle::rules::testing::{SeededRng, any_puzzle, do_anything, jigsaw};
use crate::games::puzzle::rules::{Puzzle, Spot};
use crate::games::puzzle::saves::{DeletePuzzle, PuzzleSave, SavedView};
use crate::games::spider::rules::{Deal, Game, Suits};
use crate::games::spider::saves::{Event, Played, SpiderSave, Statistics};
use crate::geometry::{TableRect, xy};
use crate::picture::Source;
use crate::settings::Settings;

/// The name of a marker file that simulates a full disk. While it exists in a folder,
/// `disk::replace` fails part-way for any file under that folder.
const DISK_FULL: &str = "disk-full";

pub fn fill_disk(path: &Path, draft: &mut File) -> io::Result<()> {
    if path.ancestors().any(|folder| folder.join(DISK_FULL).exists()) {
        draft.write_all(b"half")?;
        return Err(io::ErrorKind::StorageFull.into());
    }
    Ok(())
}

impl Store {
    /// Opens a store whose `config`, `data` and `cache` folders are under `root`.
    pub fn open_in(
        root: &Path,
        kiosk: bool,
        on_problem: impl Fn(StoreProblem) + Send + Sync + 'static,
    ) -> Store {
        let [config, data, cache] = ["config", "data", "cache"].map(|name| root.join(name));
        let places = super::Places { config, data: data.clone(), cache };
        Store::start(places, data, kiosk, crate::games::schema(), Reporter::new(on_problem))
    }

    /// Like `open_in`, but a kiosk's data is in a folder of its own, as on a real machine.
    pub fn open_at_home(root: &Path, kiosk: bool) -> Store {
        let [config, data, cache] = ["config", "data", "cache"].map(|name| root.join(name));
        let places = super::Places { config, data, cache };
        Store::open(places, kiosk, crate::games::schema(), |problem| panic!("{problem}"))
    }

    pub fn spider_games(&self) -> Vec<SpiderSave> {
        self.saves()
    }

    fn statistics(&self) -> Statistics {
        self.ledger()
    }

    fn save_puzzle(&self, save: PuzzleSave) {
        self.write(Write::game(save));
    }

    fn delete_puzzle(&self, id: SaveId) {
        self.write(Write::game(DeletePuzzle(id)));
    }

    fn delete_games(&self) {
        self.write(Write::DeleteGames);
    }

    fn save_spider(&self, save: SpiderSave) {
        self.write(Write::game(save));
    }

    fn delete_spider(&self, id: SaveId) {
        self.ask_files(move |saves: &mut Saves<SpiderSave>| saves.queue(id, None));
    }

    fn change_settings(&self, before: &Settings, after: &Settings) {
        let (before, after) = (before.clone(), after.clone());
        self.write(Write::Settings(Box::new(SettingsChange { before, after })));
    }

    fn record(&self, event: Event) {
        self.write(Write::game(event));
    }
}

/// A temporary home folder, and the problems that its store has reported.
struct Home {
    folder: TempDir,
    problems: Arc<Mutex<Vec<StoreProblem>>>,
}

impl Home {
    fn new() -> Home {
        // Prefer `/dev/shm`, which is in memory, because syncing files there is quicker than on a
        // disk.
        let folder = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
        Home { folder, problems: Arc::default() }
    }

    fn open(&self) -> Store {
        let problems = self.problems.clone();
        Store::open_in(self.folder.path(), false, move |problem| {
            problems.lock().unwrap().push(problem)
        })
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// The message id of each problem reported since the last call.
    fn told(&self) -> Vec<&'static str> {
        self.problems.lock().unwrap().drain(..).map(|problem| problem.message_id()).collect()
    }

    fn files(&self, under: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        files(&self.path(under))
    }
}

fn files(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => fs::read(path).into_iter().map(|bytes| (path.to_owned(), bytes)).collect(),
    }
}

fn save_of(puzzle: Puzzle) -> PuzzleSave {
    let ground = TableRect::new(-5, -6, 70_000, 40_000);
    let view = SavedView {
        ground,
        box_ground: ground.grown(-1),
        grid: true,
        ghost: false,
        tray: Some(2),
        ..SavedView::default()
    };
    PuzzleSave {
        id: SaveId::new(),
        picture: Source::built_in().remove(0),
        puzzle,
        clock: 1234,
        view,
    }
}

/// The same save after hints have placed more pieces.
fn hinted(save: &PuzzleSave, pieces: usize) -> PuzzleSave {
    let mut next = save.clone();
    next.puzzle.place_next(pieces);
    next
}

fn spider_save(suits: Suits, number: u32) -> SpiderSave {
    let game = Game::deal(Deal { variant: suits, number });
    let help = Help { hints: 2, undos: 5, is_partly_unknown: false };
    SpiderSave { clock: 99, started: true, help, ..SpiderSave::new(game) }
}

/// A win with no hint and no undo.
fn win(suits: Suits, number: u32) -> Played {
    let (deal, help) = (Deal { variant: suits, number }, Help::default());
    Played { deal, day: 20_000, ending: Ending::Won, score: 1100, time: 90, moves: 200, help }
}

fn dealt(save: &SpiderSave, rows: usize) -> SpiderSave {
    let mut next = save.clone();
    (0..rows).for_each(|_| next.game.play(Move::Deal).unwrap());
    next
}

fn thumbnail(store: &Store, source: &Source) -> crate::picture::Picture {
    store
        .thumbnail(source, || crate::picture::load_here(source, crate::picture::Detail::Thumbnail))
        .unwrap()
}

fn change_settings(store: &Store, change: impl FnOnce(&mut Settings)) {
    let before = store.settings();
    let mut after = before.clone();
    change(&mut after);
    store.change_settings(&before, &after);
}

thread_local! {
    /// How many more writes and renames this thread makes before its power is cut.
    pub static STEPS_LEFT: std::cell::Cell<usize> = const { std::cell::Cell::new(usize::MAX) };
}

/// Ends the thread's work on the spot, as a power cut would, once `STEPS_LEFT` runs out.
pub fn take_step() {
    let Some(left) = STEPS_LEFT.get().checked_sub(1) else {
        std::panic::resume_unwind(Box::new(()))
    };
    STEPS_LEFT.set(left);
}
