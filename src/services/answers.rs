//! Carries out `Lookup` and thumbnail requests on the calling thread, and wraps each result as an
//! `Outcome` for the main loop.

use std::path::PathBuf;

use super::power;
use crate::library::{Library, WALLPAPERS, own_pictures};
use crate::picture::{self, Listing, Patience, Picture, PictureError, Source};
use crate::protocol::{Effect, Lookup, Outcome, Queue};
use crate::store::Store;

impl Library {
    pub fn run(&self, lookup: Lookup) -> Option<Outcome> {
        Some(match lookup {
            Lookup::Rescan if self.photos().is_some() => {
                self.search();
                self.run(Lookup::Relist)?
            }
            Lookup::Rescan => Outcome::Rescanned(self.playable_pictures()),
            Lookup::Relist => {
                // Read the number of completed edits before listing the photos, because an edit
                // that finishes during the listing may be missing from the list.
                let edits = self.edits_done();
                Outcome::Collected { photos: self.collection()?, edits }
            }
            Lookup::Edit { photos, edit } => Outcome::StoreProblem(self.edit(&photos, edit).err()?),
            Lookup::Report => Outcome::Report(Box::new(self.report()?)),
            // There is no need to save games before a restart or shutdown. The system stops the
            // program first, and the program saves as it exits.
            Lookup::Power(power) => Outcome::PowerRefused(power::ask(power).err()?),
            Lookup::FindDropped(paths) => Outcome::Dropped(self.find_dropped(paths)),
            Lookup::ListFolder(folder) => {
                let own =
                    || own_pictures().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
                let is_first = folder.is_none();
                let listing = picture::list(folder.or_else(own).unwrap_or_else(|| "/".into()));
                let wallpapers =
                    WALLPAPERS.map(PathBuf::from).into_iter().find(|it| is_first && it.is_dir());
                Outcome::Listed(Listing { wallpapers, ..listing })
            }
            Lookup::CountGames => Outcome::GameCount(self.store().map_or(0, Store::count_games)),
        })
    }

    /// Turns the final attempt at a thumbnail into an outcome, and remembers the file as bad if it
    /// failed.
    pub fn thumbnail_outcome(
        &self,
        picture: Source,
        result: Result<Picture, PictureError>,
    ) -> Outcome {
        let result = result.inspect_err(|error| self.note_failure(&picture, error));
        Outcome::Thumbnail { caption: self.caption(&picture), result, picture }
    }

    /// Carries out an effect at once on the calling thread, for screenshots, which have no worker
    /// threads. Only the effects that have to do with pictures and saves are carried out.
    pub fn answer_now(&self, effect: Effect) -> Vec<Outcome> {
        let thumbnail = |picture| {
            let result = self.thumbnail(&picture, &Patience::FULL);
            self.thumbnail_outcome(picture, result)
        };
        match effect {
            Effect::Job(job)
                if matches!(job.queue(), Queue::Hints | Queue::Searches | Queue::Painting) =>
            {
                Vec::new()
            }
            Effect::Job(job) => Vec::from_iter(job.run(self, &|| false).map(Outcome::Answer)),
            Effect::Thumbnails(pictures) => pictures.into_iter().map(thumbnail).collect(),
            Effect::Lookup(lookup) => Vec::from_iter(self.run(lookup)),
            Effect::Write(change) => {
                self.write(change);
                Vec::new()
            }
            Effect::Stop(_)
            | Effect::Speak(_)
            | Effect::Import(_)
            | Effect::Listen(_)
            | Effect::Platform(_) => Vec::new(),
        }
    }
}
