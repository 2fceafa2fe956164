//! Carries out the screens' slow effects on worker threads: decoding, searching folders, solving
//! and saving.

mod lane;
mod library;
mod post;
mod resume;
mod shelves;
#[cfg(test)]
mod tests;
mod thumbnails;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::picture::Patience;
use crate::screens::{Decode, Effect, Errand, Outcome, Platform, Search};
use crate::spider;
use lane::Lane;
pub use library::Library;
pub use post::Post;
pub use shelves::Shelves;
use thumbnails::Thumbnails;

pub struct Services {
    library: Arc<Library>,
    /// A newer job cancels the one before it, since a decode may take most of a small machine.
    pictures: Lane<Decode>,
    thumbnails: Thumbnails,
    folders: Lane<Errand>,
    /// `None` only stops the search before it.
    solver: Lane<Option<Search>>,
}

impl Services {
    pub fn new(library: Library, post: &Post) -> io::Result<Services> {
        let library = Arc::new(library);
        let thumbnails = Thumbnails::new(&library, post)?;
        let (own, reply) = (Arc::clone(&library), post.clone());
        let pictures = Lane::spawn("pictures", 5, post, move |job, superseded| {
            reply
                .send(own.decode(job, &Patience { is_wanted: &|| !superseded(), ..Patience::FULL }))
        })?;
        let (own, reply) = (Arc::clone(&library), post.clone());
        let folders = Lane::spawn("folders", 5, post, move |errand, _| {
            if let Some(outcome) = own.run(errand) {
                reply.send(outcome);
            }
        })?;
        let reply = post.clone();
        let solver = Lane::spawn("solver", 19, post, move |search, superseded| {
            let Some(Search { table, relaxed, patience }) = search else { return };
            let deadline = Instant::now() + Duration::from_millis(patience);
            let verdict =
                spider::solve(&table, relaxed, &mut || superseded() || Instant::now() >= deadline);
            if !superseded() {
                reply.send(Outcome::Solved { table, relaxed, verdict });
            }
        })?;
        Ok(Services { library, pictures, thumbnails, folders, solver })
    }

    /// Returns at once, and hands back what is for the platform.
    pub fn request(&self, effect: Effect) -> Option<Platform> {
        match effect {
            Effect::Decode(job) => self.pictures.edit(|queue| {
                queue.retain(|waiting| !matches!(waiting, Decode::Open { .. }));
                queue.push_back(job);
            }),
            Effect::Thumbnails(pictures) => self.thumbnails.request(pictures),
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
