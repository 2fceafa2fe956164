//! Carries out the screens' slow effects on worker threads: decoding, searching folders, solving,
//! saving, and taking in photos. Speech is another program's work.

mod at_once;
mod bad_files;
mod collection;
mod export;
mod file_watcher;
mod import;
mod intake;
mod library;
mod lookups;
mod outcome_sender;
mod phone;
mod picture_folders;
mod power;
mod resume;
#[cfg(test)]
mod tests;
mod thumbnails;
mod voice;
mod worker;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::picture::{Patience, Source};
use crate::screens::{Advice, CoachJob, Decode, Effect, ImportJob, Outcome, Platform, Search};
use crate::spider::{self, coach::Effort};
pub use library::Library;
use lookups::Lookups;
pub use outcome_sender::OutcomeSender;
use phone::Phone;
pub use picture_folders::PictureFolders;
use thumbnails::Thumbnails;
pub use voice::Synthesiser;
use voice::Voice;
use worker::Worker;

pub struct Services {
    library: Arc<Library>,
    /// A newer job cancels the one before it, since a decode may take most of a small machine.
    pictures: Worker<Decode>,
    thumbnails: Thumbnails,
    lookups: Lookups,
    /// `None` only stops the search before it.
    solver: Worker<Option<Search>>,
    coach: Worker<Option<CoachJob>>,
    voice: Mutex<Voice>,
    imports: Worker<ImportJob>,
    phone: Mutex<Phone>,
}

impl Services {
    pub fn new(library: Library, outcomes: &OutcomeSender) -> io::Result<Services> {
        let library = Arc::new(library);
        let thumbnails = Thumbnails::new(&library, outcomes)?;
        let (own, reply) = (Arc::clone(&library), outcomes.clone());
        let pictures = Worker::spawn("pictures", 5, outcomes, move |job, superseded| {
            reply
                .send(own.decode(job, &Patience { is_wanted: &|| !superseded(), ..Patience::FULL }))
        })?;
        let lookups = Lookups::new(&library, outcomes)?;
        let reply = outcomes.clone();
        let solver = Worker::spawn("solver", 19, outcomes, move |search, superseded| {
            let Some(Search { table, relaxed, patience }) = search else { return };
            let deadline = Instant::now() + Duration::from_millis(patience);
            let verdict =
                spider::solve(&table, relaxed, &mut || superseded() || Instant::now() >= deadline);
            if !superseded() {
                reply.send(Outcome::Solved { table, relaxed, verdict });
            }
        })?;
        let reply = outcomes.clone();
        // Less nice than the solver, as a player is more often waiting for it.
        let coach = Worker::spawn("coach", 10, outcomes, move |job, superseded| {
            let Some(job) = job else { return };
            let advice = Advice::work_out(job, Effort::FULL, superseded);
            if !superseded() {
                reply.send(Outcome::Advised(advice));
            }
        })?;
        let voice = Mutex::new(Voice::new(Synthesiser::find()));
        let (own, reply) = (Arc::clone(&library), outcomes.clone());
        let imports = Worker::spawn("imports", 5, outcomes, move |job, superseded| {
            import::run(job, &own, &|| !superseded(), |news| reply.send(Outcome::Import(news)))
        })?;
        let phone = Mutex::new(Phone::new(Arc::clone(&library), outcomes.clone()));
        Ok(Services {
            library,
            pictures,
            thumbnails,
            lookups,
            solver,
            coach,
            voice,
            imports,
            phone,
        })
    }

    /// Returns at once, and hands back what is for the platform.
    pub fn request(&self, effect: Effect) -> Option<Platform> {
        match effect {
            Effect::Decode(job) => self.pictures.edit(|queue| {
                queue.retain(|waiting| !matches!(waiting, Decode::Open { .. }));
                queue.push_back(job);
            }),
            Effect::Thumbnails(pictures) => self.thumbnails.request(pictures),
            Effect::Lookup(lookup) => self.lookups.request(lookup),
            Effect::Write(change) => self.library.write(change),
            Effect::Solve(search) => self.solver.edit(|queue| *queue = [search].into()),
            Effect::Coach(job) => self.coach.edit(|queue| *queue = [job].into()),
            Effect::Speak(speech) => self.voice.lock().say(speech),
            Effect::Import(job) => self.imports.edit(|queue| *queue = [job].into()),
            Effect::Listen(request) => self.phone.lock().listen(request),
            Effect::Platform(request) => return Some(request),
        }
        None
    }

    /// Call it once a picture that was asked for has been drawn, or has failed.
    pub fn end_opening(&self, picture: &Source) {
        self.library.end_opening(Some(picture));
    }

    /// Waits until all that was saved is on disk.
    pub fn finish(&self) {
        self.request(Effect::Solve(None));
        self.request(Effect::Coach(None));
        self.request(Effect::Speak(None));
        self.request(Effect::Listen(None));
        self.lookups.finish();
        self.library.flush();
        self.library.end_opening(None);
    }
}
