//! Random visitors, resets and restarts, while staff hide photos and their folder is renamed.

use std::collections::BTreeSet;
use std::fs;

use rand::RngExt;

use super::room::{PHOTOS, Room};
use super::*;
use crate::games::puzzle::jobs::{Decode, PuzzleNews};
use crate::games::puzzle::options::Resume;
use crate::games::puzzle::saves::PuzzleSummary;
use crate::library::Edit;
use crate::picture::Patience;
use crate::protocol::Lookup;
use crate::ui::random::{self, Random};
use crate::ui::widgets::{Cover, Look};

struct Day {
    room: Room,
    random: Random,
    monkey: Monkey,
    folder: String,
    /// The file names of the photos that staff have hidden.
    hidden: BTreeSet<String>,
}

impl Day {
    fn photo(&self, name: &str) -> Source {
        Source::File(self.room.path(&format!("srv/{}/{name}", self.folder)))
    }

    fn assert_nothing_hidden_shows(&mut self) {
        let mut shown = std::mem::take(&mut self.room.seen.borrow_mut().opened);
        shown
            .extend(self.room.player.state()["picture"].as_str().map(|it| Source::File(it.into())));
        for control in self.room.player.app.pages().into_iter().flat_map(|page| page.controls) {
            if let Look::Tile { cover: Cover::Picture(picture) | Cover::Jigsaw(picture), .. }
            | Look::Framed(Cover::Picture(picture) | Cover::HalfDone(picture))
            | Look::Album(Cover::Picture(picture)) = control.look
            {
                shown.push(picture);
            }
        }
        let hidden_bytes = |name: &String| fs::read(self.photo(name).path()).ok();
        for picture in shown {
            // Compare the bytes as well, because a puzzle's copy of a photo has a different name.
            let bytes = fs::read(picture.path()).ok();
            let is_it = |name: &String| picture.name() == *name || hidden_bytes(name) == bytes;
            assert!(!self.hidden.iter().any(is_it), "{picture:?} is among {:?}", self.hidden);
        }
    }

    fn visit(&mut self) {
        let picture = format!("picture-{}", self.random.random_range(1..=PHOTOS));
        let size = format!("size-{}", self.random.random_range(1..=3));
        let mut controls =
            vec!["home", &picture, "resume-1", "new-puzzle", &size, "break", "hint", "hint"];
        controls.extend(["hint", "undo", "solve", "undo", "hint", "hint"]);
        for control in controls {
            if self.room.player.has(control) && self.random.random_ratio(3, 4) {
                self.room.player.tap(control);
                self.room.player.wait(1300);
                self.assert_nothing_hidden_shows();
            }
        }
        for _ in 0..self.random.random_range(0..8) {
            let mut inputs = self.monkey.inputs(&self.room.player.app);
            inputs.retain(|input| !matches!(input, Input::Resized(_)));
            inputs.into_iter().for_each(|input| self.room.player.send(input));
            self.room.player.wait(self.monkey.pause());
            self.assert_nothing_hidden_shows();
        }
        self.monkey.let_go().into_iter().for_each(|input| self.room.player.send(input));
    }

    /// Hides or shows a random photo, as a second kiosk that shares this one's files would, and
    /// then sends this kiosk the new list of photos.
    fn hide_or_show_a_photo(&mut self) {
        self.assert_nothing_hidden_shows();
        let name = format!("{}.png", self.random.random_range(0..PHOTOS));
        let photos = [self.photo(&name)];
        let hides = !self.hidden.remove(&name) && self.hidden.insert(name);
        let edit = Lookup::Edit { photos: photos.to_vec(), edit: Edit::Hide(hides) };
        assert!(self.room.library.run(edit).is_none());
        self.room.player.receive(self.room.library.run(Lookup::Relist).unwrap());
    }

    fn rename_the_folder_and_restart(&mut self) {
        self.room.library.flush();
        let old = std::mem::replace(&mut self.folder, format!("f{}", self.random.random::<u32>()));
        let [old, new] = [&old, &self.folder].map(|name| self.room.path(&format!("srv/{name}")));
        fs::rename(old, new).unwrap();
        self.room.restart();
    }

    /// Checks that each puzzle in `before`, unless it has been finished, has lost no progress and
    /// is still offered when its photo is opened.
    fn assert_kept(&mut self, before: &[PuzzleSummary]) {
        let now = self.room.store().puzzles();
        for kept in
            before.iter().filter(|it| !self.room.seen.borrow().finished.contains(&it.recipe))
        {
            // Match by recipe (how the puzzle was cut) and not by id, because a copy of a saved
            // puzzle replaces the original once it has made as much progress.
            let is_it = |save: &PuzzleSummary| {
                save.recipe == kept.recipe && !save.finished && save.progress >= kept.progress
            };
            assert!(now.iter().any(is_it), "{kept:?} is lost");
            if matches!(kept.picture, Source::File(_))
                && !self.hidden.contains(&kept.picture.name())
            {
                let picture = self.photo(&kept.picture.name());
                let open = Decode::Open { ticket: 0, picture, resume: Resume::Offer };
                let outcome = self.room.library.decode(open, &Patience::FULL);
                let PuzzleNews::Opened { result: Ok(opened), .. } = outcome else { panic!() };
                assert!(opened.begun.iter().any(is_it), "{kept:?} is not offered");
            }
        }
    }
}

#[test]
fn no_kept_puzzle_is_ever_lost_and_no_hidden_photo_is_ever_shown() {
    let mut kept_in_all = 0;
    for seed in 0..6 {
        let room = Room::new(|it| (it.gentle, it.kiosk.keep_game) = (seed % 3 == 0, seed % 2 == 0));
        let (random, monkey) = (random::seeded(seed), Monkey::new(seed));
        let mut day = Day { room, random, monkey, folder: "album".into(), hidden: BTreeSet::new() };
        for _ in 0..25 {
            let store = day.room.store();
            // Pieces placed by an interrupted Solve are not a player's work, so they need not be
            // kept.
            let is_by_hand = |id| store.open_puzzle(id).is_some_and(|it| !it.puzzle.was_solved());
            let mut kept = store.puzzles();
            kept.retain(|save| !save.finished && save.progress > 0.0 && is_by_hand(save.id));
            kept_in_all += kept.len();
            day.room.seen.borrow_mut().finished.clear();
            day.visit();
            if day.random.random_ratio(1, 3) {
                day.hide_or_show_a_photo();
                day.assert_nothing_hidden_shows();
            }
            match day.random.random_range(0..6) {
                0 => day.rename_the_folder_and_restart(),
                1 => {
                    day.room.settings.kiosk.keep_game ^= true;
                    day.room.settings.gentle = day.random.random_ratio(1, 3);
                    day.room.restart();
                }
                _ => day.room.next_visitor(),
            }
            day.assert_nothing_hidden_shows();
            day.assert_kept(&kept);
        }
    }
    assert!(kept_in_all > 300, "only {kept_in_all} were checked");
}
