//! Carries out the screens' slow effects on worker threads: decoding, searching folders, solving
//! and saving.

mod lane;
mod library;
mod resume;
mod shelves;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crate::screens::{Decode, Effect, Errand, Outcome, Platform, Search};
use crate::spider;
use lane::Lane;
pub use library::Library;
pub use shelves::Shelves;

/// Sends outcomes to the main loop, and wakes it.
#[derive(Clone)]
pub struct Post {
    pub sender: Sender<Outcome>,
    pub wake: fn(),
}

impl Post {
    pub fn send(&self, outcome: Outcome) {
        if self.sender.send(outcome).is_ok() {
            (self.wake)();
        }
    }
}

pub struct Services {
    library: Arc<Library>,
    /// One at a time, since a single decode may take most of a small machine's memory.
    pictures: Lane<Decode>,
    folders: Lane<Errand>,
    /// `None` only stops the search before it.
    solver: Lane<Option<Search>>,
}

impl Services {
    pub fn new(library: Library, post: &Post) -> io::Result<Services> {
        let library = Arc::new(library);
        let pictures = library_lane("pictures", Library::decode, &library, post)?;
        let folders = library_lane("folders", Library::run, &library, post)?;
        let post = post.clone();
        let solver = Lane::spawn("solver", 19, move |search, superseded| {
            let Some(Search { table, relaxed, patience }) = search else { return };
            let deadline = Instant::now() + Duration::from_millis(patience);
            let verdict =
                spider::solve(&table, relaxed, &mut || superseded() || Instant::now() >= deadline);
            if !superseded() {
                post.send(Outcome::Solved { table, relaxed, verdict });
            }
        })?;
        Ok(Services { library, pictures, folders, solver })
    }

    /// Returns at once, and hands back what is for the platform.
    pub fn request(&self, effect: Effect) -> Option<Platform> {
        match effect {
            Effect::Decode(job @ Decode::Open { .. }) => self.pictures.edit(|queue| {
                queue.retain(|waiting| !matches!(waiting, Decode::Open { .. }));
                queue.push_front(job);
            }),
            Effect::Decode(job) => self.pictures.edit(|queue| queue.push_back(job)),
            Effect::Thumbnails(pictures) => self.pictures.edit(|queue| {
                queue.retain(|waiting| !matches!(waiting, Decode::Thumbnail(_)));
                queue.extend(pictures.into_iter().map(Decode::Thumbnail));
            }),
            Effect::Errand(errand) => self.folders.edit(|queue| {
                if errand == Errand::Rescan {
                    queue.retain(|waiting| *waiting != errand);
                }
                queue.push_back(errand);
            }),
            Effect::Write(change) => self.library.write(change),
            Effect::Solve(search) => self.solver.edit(|queue| *queue = [search].into()),
            Effect::Platform(request) => return Some(request),
        }
        None
    }

    /// Waits until all that was saved is on disk.
    pub fn finish(&self) {
        self.request(Effect::Solve(None));
        self.library.flush();
    }
}

fn library_lane<Job: Send + 'static>(
    name: &str,
    work: fn(&Library, Job) -> Option<Outcome>,
    library: &Arc<Library>,
    post: &Post,
) -> io::Result<Lane<Job>> {
    let (library, post) = (Arc::clone(library), post.clone());
    Lane::spawn(name, 5, move |job, _| {
        work(&library, job).into_iter().for_each(|outcome| post.send(outcome))
    })
}
