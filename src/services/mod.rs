//! Carries out the screens' effects on worker threads: the games' jobs, searching folders, and
//! taking in photos. It also talks to the privileged helper.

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
mod worker;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::library::{ImportJob, Library};
use crate::machine;
use crate::parcel::ParcelJob;
use crate::picture::Source;
use crate::protocol::{Effect, Outcome, Platform, Queue, Switch};
use jobs::Jobs;
use lookups::Lookups;
pub use outcome_sender::OutcomeSender;
use phone::Phone;
use thumbnails::Thumbnails;
use worker::Worker;

pub struct Services {
    library: Arc<Library>,
    jobs: Jobs,
    thumbnails: Thumbnails,
    lookups: Lookups,
    machine: Worker<machine::Request>,
    copying: Worker<Copying>,
    /// It outlasts a change of player, so that a family can go on sending meanwhile.
    phone: Arc<Mutex<Phone>>,
    /// The sender that the program started with. It stays open when the player changes.
    root_sender: OutcomeSender,
    /// The sender of this player's workers. It is closed when the player leaves.
    player_sender: OutcomeSender,
}

/// Photos and parcels are copied by one worker, so that a new job of either kind cancels the last.
enum Copying {
    Photos(ImportJob),
    Parcel(ParcelJob),
}

/// How long a change of player waits for the last player's thumbnails and copying to stop.
const STOPPING_TIME: Duration = Duration::from_secs(2);

impl Services {
    pub fn new(library: Library, outcomes: &OutcomeSender) -> io::Result<Services> {
        let library = Arc::new(library);
        let phone = Phone::new(Arc::clone(&library), outcomes.clone());
        Services::with_phone(library, Arc::new(Mutex::new(phone)), outcomes)
    }

    fn with_phone(
        library: Arc<Library>,
        phone: Arc<Mutex<Phone>>,
        root: &OutcomeSender,
    ) -> io::Result<Services> {
        let outcomes = &root.branch();
        let thumbnails = Thumbnails::new(&library, outcomes)?;
        let jobs = Jobs::new(&library, outcomes)?;
        let lookups = Lookups::new(&library, outcomes)?;
        let reply = outcomes.clone();
        let machine = Worker::spawn("machine", 0, outcomes, move |request, _| {
            machine::ask(&request, |answer| reply.send(Outcome::Machine(answer)))
        })?;
        let (own, reply) = (Arc::clone(&library), outcomes.clone());
        let copying = Worker::spawn("imports", 5, outcomes, move |job, superseded| match job {
            Copying::Photos(job) => {
                import::run(job, &own, &|| !superseded(), |news| reply.send(Outcome::Import(news)))
            }
            Copying::Parcel(job) => {
                job.run(&own, &|| !superseded(), &|news| reply.send(Outcome::Parcel(news)))
            }
        })?;
        let (root_sender, player_sender) = (root.clone(), outcomes.clone());
        Ok(Services {
            library,
            jobs,
            thumbnails,
            lookups,
            machine,
            copying,
            phone,
            root_sender,
            player_sender,
        })
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Stops this player's work and saves it. No outcome of theirs is sent after this returns.
    pub fn leave(&self) {
        self.request(Effect::Import(ImportJob::Stop));
        self.thumbnails.stop(STOPPING_TIME);
        self.copying.wait_until_idle(STOPPING_TIME);
        self.lookups.finish();
        self.library.end_opening(None);
        self.player_sender.close();
    }

    /// The services of the next player. Call `leave` first.
    pub fn switch(&self, switch: &Switch) -> io::Result<Services> {
        let (library, problem) = self.library.switch(switch);
        problem.into_iter().for_each(|problem| self.root_sender.send(problem));
        let library = Arc::new(library);
        self.phone.lock().use_library(Arc::clone(&library));
        Services::with_phone(library, Arc::clone(&self.phone), &self.root_sender)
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
            Effect::Import(job) => {
                self.copying.edit(|queue| *queue = [Copying::Photos(job)].into())
            }
            Effect::Parcel(job) => {
                self.copying.edit(|queue| *queue = [Copying::Parcel(job)].into())
            }
            Effect::Listen(request) => self.phone.lock().listen(request),
            Effect::Machine(request) => self.machine.edit(|queue| queue.push_back(request)),
            Effect::Platform(request) => return Some(request),
        }
        None
    }

    /// Records that opening this picture did not crash the program. Call it once the picture has
    /// been drawn, or has failed to load.
    pub fn end_opening(&self, picture: &Source) {
        self.library.end_opening(Some(picture));
    }

    /// Prepares for exit. It stops searches, hints and the phone server, and then waits
    /// until all saves and staff edits are on disk.
    pub fn finish(&self) {
        self.request(Effect::Stop(Queue::Searches));
        self.request(Effect::Stop(Queue::Hints));
        self.request(Effect::Listen(None));
        self.lookups.finish();
        self.library.flush();
        self.library.end_opening(None);
    }
}
