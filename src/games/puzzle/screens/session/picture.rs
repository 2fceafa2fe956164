//! The picture that a puzzle is cut from. It is reloaded at a higher resolution when the player
//! zooms far in.

use crate::art::photo::Photo;
use crate::games::puzzle::jobs::{Decode, KeepDecoded};
use crate::games::puzzle::rules::Part;
use crate::games::puzzle::saves::PuzzlePhoto;
use crate::geometry::Point;
use crate::picture::{Picture, PictureError, Source};
use crate::store::{Origin, SaveId};
use crate::ui::Context;

pub struct PuzzlePicture {
    source: Source,
    origin: Origin,
    whole: Photo,
    part: Part,
    /// `whole`, cropped to `part`.
    photo: Photo,
    has_asked_for_detail: bool,
    /// The job that stores the pixels as they were first decoded. `keep_decoded` takes and starts it.
    /// `None` if there is nothing to store.
    keep_job: Option<KeepDecoded>,
}

impl PuzzlePicture {
    pub fn new(source: Source, origin: Origin, photo: Photo) -> PuzzlePicture {
        let needs_storing = matches!(source, Source::File(_)) && !origin.was_kept_decoded;
        let keep_job =
            needs_storing.then(|| KeepDecoded { origin: origin.clone(), pixels: photo.pixels() });
        PuzzlePicture {
            source,
            origin,
            whole: photo.clone(),
            part: Part::default(),
            photo,
            has_asked_for_detail: false,
            keep_job,
        }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn photo(&self) -> &Photo {
        &self.photo
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn whole(&self) -> &Photo {
        &self.whole
    }

    pub fn crop_to(&mut self, part: &Part) {
        if self.part != *part {
            (self.photo, self.part) = (self.whole.cropped(part.shares()), part.clone());
        }
    }

    /// Sends the picture to the store, so that it can keep a copy with the save `id`.
    pub fn offer_to_store(&self, id: SaveId, context: &mut Context) {
        context.save(PuzzlePhoto { id, origin: self.origin.clone(), pixels: self.whole.pixels() });
    }

    /// Has the decoded picture stored, once, so that the saved puzzle resumes quickly.
    pub fn keep_decoded(&mut self, context: &mut Context) {
        if let Some(job) = self.keep_job.take() {
            context.start_job(job);
        }
    }

    /// Requests a higher-resolution decode, once, if the picture is `shown` larger than it was
    /// decoded.
    pub fn ask_for_detail(&mut self, shown: Point, context: &mut Context) {
        if !self.has_asked_for_detail && self.photo.lacks_detail(shown) {
            self.has_asked_for_detail = true;
            context.start_job(Decode::Detail(self.origin.clone()));
        }
    }

    pub fn receive_detail(&mut self, origin: &Origin, result: Result<Picture, PictureError>) {
        match result {
            _ if *origin != self.origin => {}
            Ok(picture) => {
                self.whole.refine(Photo::new(picture));
                self.photo.refine(self.whole.cropped(self.part.shares()));
            }
            Err(error) => self.has_asked_for_detail = error != PictureError::Cancelled,
        }
    }
}
