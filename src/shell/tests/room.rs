//! A test kiosk that saves to real files. Tests can leave it idle, restart it and reconfigure it.

use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use tempfile::TempDir;

use super::*;
use crate::games::puzzle::jobs::PuzzleNews;
use crate::games::puzzle::options::PuzzleOptions;
use crate::games::puzzle::rules::Recipe;
use crate::games::puzzle::saves::{PuzzleSave, PuzzleSummary};
use crate::games::puzzle::settings::PuzzleSettings;
use crate::library::{Library, PictureFolders};
use crate::picture;
use crate::policy::Policy;
use crate::protocol::{Lookup, Outcome};
use crate::settings::Settings;
use crate::shell::{App, Start};
use crate::store::{PersonId, Store};

pub const PHOTOS: usize = 3;
pub const CODE: &str = "2580";

pub struct Room {
    pub player: Player,
    pub library: Rc<Library>,
    pub seen: Rc<RefCell<Seen>>,
    pub settings: Settings,
    pub is_kiosk: bool,
    pub home: TempDir,
}

/// A record of which pictures were opened and which puzzles were finished, for tests to check.
#[derive(Default)]
pub struct Seen {
    pub opened: Vec<Source>,
    /// Each picture that was opened or whose thumbnail was asked for, and who was playing then.
    pub shown: Vec<(Option<PersonId>, Source)>,
    pub has_restarted: bool,
    /// The puzzles that players have finished without Solve.
    pub finished: Vec<Recipe>,
}

impl Room {
    /// Starts a kiosk whose folder `srv/album` has `PHOTOS` photos, named `0.png` and so on.
    pub fn new(change: impl FnOnce(&mut Settings)) -> Room {
        // Prefer a folder in memory, where syncing files is faster than on a disk.
        let home = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
        fs::create_dir_all(home.path().join("srv/album")).unwrap();
        for number in 0..PHOTOS as u32 {
            let colour = |x, y| image::Rgb([x as u8, y as u8, 80 * number as u8]);
            let file = home.path().join(format!("srv/album/{number}.png"));
            image::RgbImage::from_fn(240, 160, colour).save(file).unwrap();
        }
        let mut settings = Settings::default();
        *settings.puzzle_mut() =
            PuzzleSettings { pieces: 12, piece_counts: vec![6, 12], ..PuzzleSettings::default() };
        settings.kiosk.exit_code = Some(CODE.to_owned());
        change(&mut settings);
        let library = Rc::new(Library::new(None, PictureFolders::default(), load));
        let player = start(Launch::default());
        let mut room =
            Room { player, library, seen: Rc::default(), settings, is_kiosk: true, home };
        room.restart();
        room
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn store(&self) -> Store {
        self.library.flush();
        self.player.library.iter().for_each(|library| library.borrow().flush());
        Store::open_at_home(self.home.path(), self.is_kiosk)
    }

    /// Restarts the kiosk, as if the power had been cut just after the last move reached the disk.
    pub fn restart(&mut self) {
        let store = self.store();
        let settings = self.settings.clone();
        let mut folders = PictureFolders::new(vec![self.path("srv")], Policy::Visitor);
        folders.added = (!self.is_kiosk).then(|| self.path("Pictures/Parlour"));
        let library = Rc::new(Library::new(Some(store), folders, load));
        library.search();
        let kept = library.puzzle_under_way(PuzzleOptions::any(&settings));
        let start = match kept.filter(|_| settings.kiosk.keep_game) {
            Some(PuzzleSummary { picture, id, .. }) => Start::Saved { picture, id },
            None => Start::Home,
        };
        let (kiosk, collection, seed) =
            (self.is_kiosk, Some(library.collection()), self.player.now);
        let idle = kiosk.then_some(120);
        let launch = Launch { start, settings, kiosk, collection, idle, seed, ..Launch::default() };
        let launch = launch.with_player(&library);
        (self.player.app, self.player.now) = (App::new(launch, SIZE), 0);
        self.library = Rc::clone(&library);
        let seen = Rc::clone(&self.seen);
        let library = Rc::new(RefCell::new(library));
        self.player.library = Some(Rc::clone(&library));
        self.player.backend =
            Some(Box::new(move |effect| answer(effect, &library.borrow(), &mut seen.borrow_mut())));
        self.player.wait(0);
    }

    /// Waits without input until the attract screen shows, then wakes the kiosk as a new visitor.
    pub fn next_visitor(&mut self) {
        for _ in 0..20 {
            if self.player.state()["screen"] != "attract" {
                self.player.wait(141_000);
            }
        }
        assert_eq!(self.player.state()["screen"], "attract");
        self.player.keys(&[Key::Escape]);
        self.player.wait(2000);
    }

    pub fn hints(&mut self, count: usize) {
        let wanted = self.player.placed() + count;
        while self.player.placed() < wanted {
            self.player.keys(&[Key::Char('h')]);
            self.player.wait(1000);
        }
    }
}

fn load(
    source: &Source,
    detail: picture::Detail,
    _: &picture::Patience,
) -> Result<picture::Picture, picture::PictureError> {
    match source {
        Source::BuiltIn(_) => Ok(gradient(source)),
        Source::File(_) => picture::load_here(source, detail),
    }
}

fn answer(effect: Effect, library: &Library, seen: &mut Seen) -> Vec<Outcome> {
    if let Some(save) = effect.change::<PuzzleSave>()
        && save.puzzle.is_finished()
        && !save.puzzle.was_solved()
    {
        seen.finished.push(save.puzzle.recipe());
    }
    let person = library.store().and_then(Store::person);
    if let Effect::Thumbnails(pictures) = &effect {
        seen.shown.extend(pictures.iter().map(|picture| (person, picture.clone())));
    }
    seen.has_restarted |= matches!(effect, Effect::Platform(Platform::Restart));
    if let Effect::Import(job) = effect {
        return library.import_now(job);
    }
    let is_edit = matches!(effect, Effect::Lookup(Lookup::Edit { .. }));
    let mut outcomes = library.answer_now(effect);
    outcomes.extend(is_edit.then(|| library.run(Lookup::Relist)).flatten());
    if let Some(PuzzleNews::Opened { picture, result: Ok(_), .. }) =
        outcomes.first().and_then(Outcome::answer)
    {
        seen.opened.push(picture.clone());
        seen.shown.push((person, picture.clone()));
    }
    outcomes
}
