//! Carries out effects with no worker threads, for a screenshot.

use super::library::Library;
use crate::picture::Patience;
use crate::screens::{Effect, Outcome};

impl Library {
    /// Does here and now all that has to do with pictures and saves, and nothing else.
    pub fn answer_now(&self, effect: Effect) -> Vec<Outcome> {
        let thumbnail = |picture| {
            let result = self.thumbnail(&picture, &Patience::FULL);
            self.thumbnail_outcome(picture, result)
        };
        match effect {
            Effect::Decode(job) => vec![self.decode(job, &Patience::FULL)],
            Effect::Thumbnails(pictures) => pictures.into_iter().map(thumbnail).collect(),
            Effect::Lookup(lookup) => Vec::from_iter(self.run(lookup)),
            Effect::Write(change) => {
                self.write(change);
                Vec::new()
            }
            Effect::Solve(_)
            | Effect::Coach(_)
            | Effect::Speak(_)
            | Effect::Import(_)
            | Effect::Listen(_)
            | Effect::Platform(_) => Vec::new(),
        }
    }
}
