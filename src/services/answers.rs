//! Carries out `Lookup` and thumbnail requests on the calling thread, and wraps each result as an
//! `Outcome` for the main loop.

use std::cell::RefCell;
use std::path::PathBuf;

use super::{import, power};
use crate::library::{ImportJob, Library, Remark, WALLPAPERS, add_person, own_pictures};
use crate::parcel::ParcelJob;
use crate::picture::{self, Listing, Patience, Picture, PictureError, Source};
use crate::protocol::{Effect, Lookup, Outcome, Queue, Switch, Then};
use crate::store::{Store, Visits};

impl Library {
    pub fn run(&self, lookup: Lookup) -> Option<Outcome> {
        Some(match lookup {
            Lookup::Rescan => {
                self.search();
                self.run(Lookup::Relist)?
            }
            Lookup::UseFolder(folder) => {
                self.use_folder(folder);
                return None;
            }
            Lookup::Relist => {
                // Read the number of completed edits before listing the photos, because an edit
                // that finishes during the listing may be missing from the list.
                let edits = self.edits_done();
                Outcome::Collected { photos: self.collection(), edits }
            }
            Lookup::Edit { photos, edit } => Outcome::StoreProblem(self.edit(&photos, edit).err()?),
            Lookup::Report => Outcome::Report(Box::new(self.report()?)),
            // There is no need to save games before a restart or shutdown. The system stops the
            // program first, and the program saves as it exits.
            Lookup::Power(power) => Outcome::PowerRefused(power::ask(power).err()?),
            Lookup::FindDropped(paths) => {
                let found = Box::new(self.find_dropped(paths.clone()));
                let first = found.files.first().cloned().map(Source::File);
                let remarks = first.map(|it| self.remarks_on(&it)).unwrap_or_default();
                Outcome::Dropped { paths, found, remarks }
            }
            Lookup::ListFolder(folder) => {
                let own =
                    || own_pictures().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
                let is_first = folder.is_none();
                let listing = picture::list(folder.or_else(own).unwrap_or_else(|| "/".into()));
                let wallpapers =
                    WALLPAPERS.map(PathBuf::from).into_iter().find(|it| is_first && it.is_dir());
                Outcome::Listed(Listing { wallpapers, ..listing })
            }
            Lookup::AddPerson(name, settings) => add_person(self.store()?, &name, &settings)
                .map_or_else(Outcome::StoreProblem, Outcome::PersonAdded),
            Lookup::EditPerson(edit) => Outcome::StoreProblem(self.edit_person(edit).err()?),
            Lookup::SetEmblem(choice) => match (self.set_emblem(choice.clone()), choice) {
                (Err(refusal), Some((photo, _))) => Outcome::EmblemRefused(photo, refusal),
                _ => Outcome::Household(self.household()),
            },
            Lookup::Household => Outcome::Household(self.household()),
            Lookup::Visits => Outcome::Visits(self.store()?.ledger::<Visits>().0),
            Lookup::CountGames => Outcome::GameCount(self.store().map_or(0, Store::count_games)),
        })
    }

    fn remarks_on(&self, picture: &Source) -> Vec<Remark> {
        // A large file is not a tiny picture, and would take a while to decode.
        let is_short =
            matches!(picture, Source::File(it) if it.metadata().is_ok_and(|it| it.len() < 1 << 18));
        let thumbnail = is_short.then(|| self.thumbnail(picture, &Patience::FULL).ok()).flatten();
        let is_small = thumbnail.is_some_and(|it| picture::is_too_small(it.original));
        let remarks =
            [(Remark::TooSmall, is_small), (Remark::UnreadableText, picture.label().is_err())];
        remarks.into_iter().filter_map(|(remark, applies)| applies.then_some(remark)).collect()
    }

    /// Turns the final attempt at a thumbnail into an outcome, and remembers the file as bad if it
    /// failed.
    pub fn thumbnail_outcome(
        &self,
        picture: Source,
        result: Result<Picture, PictureError>,
    ) -> Outcome {
        let result = result.inspect_err(|error| self.note_failure(&picture, error));
        Outcome::Thumbnail { label: self.label(&picture), result, picture }
    }

    /// Carries out an import on the calling thread.
    pub fn import_now(&self, job: ImportJob) -> Vec<Outcome> {
        let news = RefCell::new(Vec::new());
        import::run(job, self, &|| true, |it| news.borrow_mut().push(Outcome::Import(it)));
        news.take()
    }

    fn run_parcel_job(&self, job: ParcelJob) -> Vec<Outcome> {
        let news = RefCell::new(Vec::new());
        job.run(self, &|| true, &|it| news.borrow_mut().push(Outcome::Parcel(it)));
        news.take()
    }

    /// The library of the next player. Call it once this one's workers have stopped. It also deletes
    /// the person who is being removed, if any, and returns what went wrong with that.
    pub fn switch(&self, switch: &Switch) -> (Library, Option<Outcome>) {
        self.flush();
        let removal = match (&switch.then, self.store()) {
            (&Then::People { removing: Some(id) }, Some(store)) => store.people().remove(id),
            _ => Ok(()),
        };
        let library = self.for_player(switch.to, !switch.is_for_arranging());
        (library, removal.err().map(Outcome::StoreProblem))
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
            Effect::Import(job @ ImportJob::List { .. }) => self.import_now(job),
            Effect::Parcel(job) => self.run_parcel_job(job),
            Effect::Write(change) => {
                self.write(change);
                Vec::new()
            }
            Effect::Stop(_)
            | Effect::Machine(_)
            | Effect::Import(_)
            | Effect::Listen(_)
            | Effect::Platform(_) => Vec::new(),
        }
    }
}
