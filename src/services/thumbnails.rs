//! Decodes the thumbnails in view. One that is slow moves to a second thread, and holds up no other.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::lane::Lane;
use super::library::Library;
use super::post::Post;
use crate::picture::{Patience, Picture, PictureError, Source};

const QUICK: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Requests {
    wanted: HashSet<Source>,
    slow: HashSet<Source>,
}

#[derive(Clone)]
struct Worker {
    library: Arc<Library>,
    post: Post,
    requests: Arc<Mutex<Requests>>,
}

pub struct Thumbnails {
    quick: Lane<Source>,
    slow: Arc<Lane<Source>>,
    requests: Arc<Mutex<Requests>>,
}

impl Thumbnails {
    pub fn new(library: &Arc<Library>, post: &Post) -> io::Result<Thumbnails> {
        let requests = Arc::<Mutex<Requests>>::default();
        let worker = Worker {
            library: Arc::clone(library),
            post: post.clone(),
            requests: Arc::clone(&requests),
        };
        let patient = worker.clone();
        let slow = Arc::new(Lane::spawn("slow thumbnails", 10, post, move |picture, _| {
            patient.answer(&picture, patient.decode(&picture, Patience::FULL.time));
        })?);
        let hand_over = Arc::clone(&slow);
        let quick = Lane::spawn("thumbnails", 5, post, move |picture: Source, _| {
            match worker.decode(&picture, QUICK) {
                Err(PictureError::TooSlow(_) | PictureError::NoMemory(_)) => {
                    worker.requests.lock().slow.insert(picture.clone());
                    hand_over.edit(|queue| queue.push_back(picture));
                }
                result => worker.answer(&picture, result),
            }
        })?;
        Ok(Thumbnails { quick, slow, requests })
    }

    /// Any others are given up, even if they have been started.
    pub fn request(&self, pictures: Vec<Source>) {
        let mut requests = self.requests.lock();
        requests.wanted = pictures.iter().cloned().collect();
        let (slow, quick) =
            pictures.into_iter().partition(|picture| requests.slow.contains(picture));
        self.slow.edit(|queue| *queue = slow);
        self.quick.edit(|queue| *queue = quick);
    }
}

impl Worker {
    fn decode(&self, picture: &Source, time: Duration) -> Result<Picture, PictureError> {
        let is_wanted = || self.requests.lock().wanted.contains(picture);
        if !is_wanted() {
            return Err(PictureError::Cancelled);
        }
        self.library.thumbnail(picture, &Patience { time, is_wanted: &is_wanted, ..Patience::FULL })
    }

    fn answer(&self, picture: &Source, result: Result<Picture, PictureError>) {
        if result.as_ref().is_err_and(|error| *error == PictureError::Cancelled) {
            return;
        }
        let mut requests = self.requests.lock();
        requests.wanted.remove(picture);
        requests.slow.remove(picture);
        drop(requests);
        self.post.send(self.library.thumbnail_outcome(picture.clone(), result));
    }
}
