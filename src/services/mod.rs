//! Carries out the screens' slow effects on worker threads: decoding, searching folders, solving
//! and saving. Speech is another program's work.

mod library;
mod outcome_sender;
mod picture_folders;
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

use crate::picture::Patience;
use crate::screens::{Decode, Effect, Lookup, Outcome, Platform, Search};
use crate::spider;
pub use library::Library;
pub use outcome_sender::OutcomeSender;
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
    folders: Worker<Lookup>,
    /// `None` only stops the search before it.
    solver: Worker<Option<Search>>,
    voice: Mutex<Voice>,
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
        let (own, reply) = (Arc::clone(&library), outcomes.clone());
        let folders = Worker::spawn("folders", 5, outcomes, move |lookup, _| {
            if let Some(outcome) = own.run(lookup) {
                reply.send(outcome);
            }
        })?;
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
        let voice = Mutex::new(Voice::new(Synthesiser::find()));
        Ok(Services { library, pictures, thumbnails, folders, solver, voice })
    }

    /// Returns at once, and hands back what is for the platform.
    pub fn request(&self, effect: Effect) -> Option<Platform> {
        match effect {
            Effect::Decode(job) => self.pictures.edit(|queue| {
                queue.retain(|waiting| !matches!(waiting, Decode::Open { .. }));
                queue.push_back(job);
            }),
            Effect::Thumbnails(pictures) => self.thumbnails.request(pictures),
            Effect::Lookup(lookup) => self.folders.edit(|queue| {
                if lookup == Lookup::Rescan {
                    queue.retain(|waiting| *waiting != lookup);
                }
                queue.push_back(lookup);
            }),
            Effect::Write(change) => self.library.write(change),
            Effect::Solve(search) => self.solver.edit(|queue| *queue = [search].into()),
            Effect::Speak(speech) => self.voice.lock().say(speech),
            Effect::Platform(request) => return Some(request),
        }
        None
    }

    /// Waits until all that was saved is on disk.
    pub fn finish(&self) {
        self.request(Effect::Solve(None));
        self.request(Effect::Speak(None));
        self.library.flush();
    }
}
