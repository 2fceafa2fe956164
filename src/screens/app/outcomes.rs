//! Takes in what the workers have done.

use super::{App, Opening, Screen};
use crate::art::photo::Photo;
use crate::picture::{PictureError, Source};
use crate::scene::Millis;
use crate::screens::action::Sheet;
use crate::screens::outcome::{Opened, Outcome};
use crate::screens::puzzle::PuzzleScreen;
use crate::screens::wish::Resume;

impl App {
    pub fn receive(&mut self, outcome: Outcome, now: Millis) {
        self.context.now = now;
        let context = &mut self.context;
        match outcome {
            Outcome::Opened { ticket, picture, result } if ticket == self.ticket => {
                self.opened(picture, result)
            }
            Outcome::Opened { .. } => {}
            Outcome::Detail { origin, result } => {
                if let Some(puzzle) = &mut self.puzzle {
                    puzzle.add_detail(&origin, result);
                }
            }
            Outcome::Thumbnail { picture, caption, result } => {
                context.gallery.set_caption(&picture, caption);
                let (thumbnail, error) = result.map_or_else(
                    |error| (None, Some(error)),
                    |small| (Some(Photo::new(small)), None),
                );
                context.gallery.set_thumbnail(picture.clone(), thumbnail);
                if let Some(error) = error {
                    context.gallery.remove(&picture);
                    self.report(&picture, &error);
                }
            }
            Outcome::Rescanned(pictures) => context.gallery.set(pictures),
            Outcome::Dropped(found) => {
                let pictures: Vec<Source> = found.files.into_iter().map(Source::File).collect();
                if let Some(first) = pictures.first().cloned() {
                    context.gallery.add_first(pictures);
                    // A long search may have outlasted the idle time.
                    context.last_input = Some(now);
                    self.wake_up();
                    self.open_picture(first, Resume::Fitting(Default::default()));
                }
                found
                    .problems
                    .into_iter()
                    .for_each(|(path, error)| self.report(&Source::File(path), &error));
            }
            Outcome::Listed(listing) => {
                self.listing = listing;
                self.sheet
                    .iter_mut()
                    .filter(|open| open.sheet == Sheet::Browse)
                    .for_each(|open| open.scroll = Default::default());
            }
            Outcome::Saves(saves) => {
                self.saves.clear();
                for (save, caption) in saves {
                    context.gallery.set_caption(&save.picture, caption);
                    self.saves.push(save);
                }
            }
            Outcome::Solved { table, relaxed, verdict } => {
                if let Some(spider) = &mut self.spider {
                    spider.solved(*table, relaxed, verdict, context);
                }
            }
            Outcome::Fault => self.recover(),
            Outcome::StoreProblem(problem) => context.warn(
                context.words.fill(problem.message_id(), [("name", problem.file_name().into())]),
            ),
        }
        self.settle();
    }

    /// Stops waiting for any answer, since one of them is lost.
    fn recover(&mut self) {
        if let Some(attract) = &mut self.attract {
            return attract.show(None, None, self.context.now);
        }
        if self.screen == Screen::Loading {
            self.go_home();
        }
        if let Some(spider) = &mut self.spider {
            spider.give_up_search(&mut self.context);
        }
        self.context.warn(self.context.words.say("internal-fault"));
    }

    fn opened(&mut self, picture: Source, result: Result<Box<Opened>, PictureError>) {
        if let Some(attract) = &mut self.attract {
            if result.is_err() {
                self.context.gallery.remove(&picture);
            }
            let (photo, caption) = result
                .map_or((None, None), |opened| (Some(Photo::new(opened.picture)), opened.caption));
            return attract.show(photo, caption, self.context.now);
        }
        let Some(opening) = self.opening.take() else { return };
        match result {
            Ok(opened) => {
                self.context.gallery.set_caption(&picture, opened.caption.clone());
                self.show(Screen::Puzzle);
                self.puzzle =
                    Some(PuzzleScreen::new(picture, *opened, opening.wish, &mut self.context));
            }
            Err(error) => {
                let others = self.context.gallery.remove(&picture);
                if opening.at_launch && (others || self.context.kiosk) {
                    self.open(Opening { picture: self.context.gallery.after(None), ..opening });
                } else if opening.at_launch {
                    self.gave_up = true;
                } else if self.puzzle.is_some() && !matches!(opening.resume, Resume::This(_)) {
                    self.show(Screen::Puzzle);
                } else {
                    self.go_home();
                }
                self.report(&picture, &error);
            }
        }
    }

    /// A kiosk passes over a bad picture in silence. It is in the log either way.
    pub(super) fn report(&mut self, picture: &Source, error: &PictureError) {
        if !self.context.kiosk {
            self.context.warn(
                self.context.words.fill(error.message_id(), [("name", picture.name().into())]),
            );
        }
    }
}
