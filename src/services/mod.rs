//! Carries out the screens' slow effects on worker threads: decoding, searching folders, solving
//! and saving.

mod lane;
mod library;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crate::screens::{Effect, Outcome};
use crate::spider;
use lane::Lane;
pub use library::{Library, Shelves};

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
    pictures: Lane,
    folders: Lane,
    solver: Lane,
}

impl Services {
    pub fn new(library: Library, post: &Post) -> std::io::Result<Services> {
        let library = Arc::new(library);
        let lane = |name: &str, niceness: i32| {
            let (library, post) = (Arc::clone(&library), post.clone());
            Lane::spawn(name, niceness, move |effect, _| {
                library.perform(effect).into_iter().for_each(|outcome| post.send(outcome))
            })
        };
        let (pictures, folders, post) = (lane("pictures", 5)?, lane("folders", 5)?, post.clone());
        let solver = Lane::spawn("solver", 19, move |effect, superseded| {
            let Effect::Solve { table, relaxed, patience } = effect else { return };
            let deadline = Instant::now() + Duration::from_millis(patience);
            let verdict =
                spider::solve(&table, relaxed, &mut || superseded() || Instant::now() >= deadline);
            if !superseded() {
                post.send(Outcome::Solved { table: Box::new(table), relaxed, verdict });
            }
        })?;
        Ok(Services { library, pictures, folders, solver })
    }

    /// Returns at once.
    pub fn request(&self, effect: Effect) {
        match effect {
            Effect::Open { .. } => self.pictures.edit(|queue| {
                queue.retain(|waiting| !matches!(waiting, Effect::Open { .. }));
                queue.push_front(effect);
            }),
            Effect::LoadDetail(_) => self.pictures.edit(|queue| queue.push_back(effect)),
            Effect::LoadThumbnails(_) => self.pictures.edit(|queue| {
                queue.retain(|waiting| !matches!(waiting, Effect::LoadThumbnail(_)));
                queue.extend(effect.one_by_one());
            }),
            Effect::Rescan => self.folders.edit(|queue| {
                queue.retain(|waiting| !matches!(waiting, Effect::Rescan));
                queue.push_back(effect);
            }),
            Effect::FindDropped(_)
            | Effect::ListFolder(_)
            | Effect::ListSaves
            | Effect::DiscardGames => {
                self.folders.edit(|queue| queue.push_back(effect));
            }
            Effect::Solve { .. } | Effect::StopSolving => {
                self.solver.edit(|queue| *queue = [effect].into())
            }
            effect => self.library.write(effect),
        }
    }

    /// Waits until all that was saved is on disk.
    pub fn finish(&self) {
        self.request(Effect::StopSolving);
        self.library.flush();
    }
}
