//! Carries out the screens' effects on worker threads: the games' jobs, searching folders, and
//! taking in photos. It also runs the speech synthesiser, which is another program.

mod answers;
mod file_watcher;
mod import;
mod jobs;
mod lookups;
mod outcome_sender;
mod phone;
mod power;
#[cfg(test)]
mod tests;
mod thumbnails;
mod voice;
mod worker;

use std::io;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::library::{ImportJob, Library};
use crate::picture::Source;
use crate::protocol::{Effect, Outcome, Platform, Queue};
use jobs::Jobs;
use lookups::Lookups;
pub use outcome_sender::OutcomeSender;
use phone::Phone;
use thumbnails::Thumbnails;
pub use voice::Synthesiser;
use voice::Voice;
use worker::Worker;

pub struct Services {
    library: Arc<Library>,
    jobs: Jobs,
    thumbnails: Thumbnails,
    lookups: Lookups,
    voice: Mutex<Voice>,
    imports: Worker<ImportJob>,
    phone: Mutex<Phone>,
}

impl Services {
    pub fn new(library: Library, outcomes: &OutcomeSender) -> io::Result<Services> {
        let library = Arc::new(library);
        let thumbnails = Thumbnails::new(&library, outcomes)?;
        let jobs = Jobs::new(&library, outcomes)?;
        let lookups = Lookups::new(&library, outcomes)?;
        let voice = Mutex::new(Voice::new(Synthesiser::find()));
        let (own, reply) = (Arc::clone(&library), outcomes.clone());
        let imports = Worker::spawn("imports", 5, outcomes, move |job, superseded| {
            import::run(job, &own, &|| !superseded(), |news| reply.send(Outcome::Import(news)))
        })?;
        let phone = Mutex::new(Phone::new(Arc::clone(&library), outcomes.clone()));
        Ok(Services { library, jobs, thumbnails, lookups, voice, imports, phone })
    }

    /// Starts an effect without waiting for it. An `Effect::Platform` can only be carried out by
    /// the main loop, so its request is returned to the caller.
    pub fn request(&self, effect: Effect) -> Option<Platform> {
        match effect {
            Effect::Job(job) => self.jobs.add(job.queue(), Some(job)),
            Effect::Stop(queue) => self.jobs.add(queue, None),
            Effect::Thumbnails(pictures) => self.thumbnails.request(pictures),
            Effect::Lookup(lookup) => self.lookups.request(lookup),
            Effect::Write(change) => self.library.write(change),
            Effect::Speak(speech) => self.voice.lock().say(speech),
            Effect::Import(job) => self.imports.edit(|queue| *queue = [job].into()),
            Effect::Listen(request) => self.phone.lock().listen(request),
            Effect::Platform(request) => return Some(request),
        }
        None
    }

    /// Records that opening this picture did not crash the program. Call it once the picture has
    /// been drawn, or has failed to load.
    pub fn end_opening(&self, picture: &Source) {
        self.library.end_opening(Some(picture));
    }

    /// Prepares for exit. It stops searches, hints, speech and the phone server, and then waits
    /// until all saves and staff edits are on disk.
    pub fn finish(&self) {
        self.request(Effect::Stop(Queue::Searches));
        self.request(Effect::Stop(Queue::Hints));
        self.request(Effect::Speak(None));
        self.request(Effect::Listen(None));
        self.lookups.finish();
        self.library.flush();
        self.library.end_opening(None);
    }
}
