//! Decodes the thumbnails in view. A slow picture moves to a second thread, so that it does not
//! hold up the others.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::outcome_sender::OutcomeSender;
use super::worker::Worker;
use crate::library::Library;
use crate::picture::{Patience, Picture, PictureError, Source};

/// How long a picture may take before it moves to the slow thread.
const QUICK: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Requests {
    wanted: HashSet<Source>,
    slow: HashSet<Source>,
}

#[derive(Clone)]
struct Decoder {
    library: Arc<Library>,
    outcomes: OutcomeSender,
    requests: Arc<Mutex<Requests>>,
}

pub struct Thumbnails {
    quick: Worker<Source>,
    slow: Arc<Worker<Source>>,
    requests: Arc<Mutex<Requests>>,
}

impl Thumbnails {
    pub fn new(library: &Arc<Library>, outcomes: &OutcomeSender) -> io::Result<Thumbnails> {
        let requests = Arc::<Mutex<Requests>>::default();
        let decoder = Decoder {
            library: Arc::clone(library),
            outcomes: outcomes.clone(),
            requests: Arc::clone(&requests),
        };
        let patient = decoder.clone();
        let slow = Arc::new(Worker::spawn("slow thumbnails", 10, outcomes, move |picture, _| {
            patient.answer(&picture, patient.decode(&picture, Patience::FULL.time));
        })?);
        let hand_over = Arc::clone(&slow);
        let quick =
            Worker::spawn("thumbnails", 5, outcomes, move |picture: Source, _| {
                match decoder.decode(&picture, QUICK) {
                    Err(PictureError::TooSlow(_) | PictureError::NoMemory(_)) => {
                        decoder.requests.lock().slow.insert(picture.clone());
                        hand_over.edit(|queue| queue.push_back(picture));
                    }
                    result => decoder.answer(&picture, result),
                }
            })?;
        Ok(Thumbnails { quick, slow, requests })
    }

    /// Replaces the set of wanted thumbnails. Any others are cancelled, even if decoding has
    /// started.
    pub fn request(&self, pictures: Vec<Source>) {
        let mut requests = self.requests.lock();
        requests.wanted = pictures.iter().cloned().collect();
        let (slow, quick) =
            pictures.into_iter().partition(|picture| requests.slow.contains(picture));
        self.slow.edit(|queue| *queue = slow);
        self.quick.edit(|queue| *queue = quick);
    }

    /// Cancels every thumbnail, and waits up to `patience` for the one that is being written.
    pub fn stop(&self, patience: Duration) {
        self.request(Vec::new());
        self.quick.wait_until_idle(patience);
    }
}

impl Decoder {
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
        self.outcomes.send(self.library.thumbnail_outcome(picture.clone(), result));
    }
}
