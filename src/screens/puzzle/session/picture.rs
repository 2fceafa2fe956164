//! The picture that a puzzle is cut from, and the finer copy that a deep zoom asks for.

use crate::art::photo::Photo;
use crate::geometry::Point;
use crate::picture::{Picture, PictureError, Source};
use crate::puzzle::Part;
use crate::screens::context::Context;
use crate::screens::effect::{Decode, Effect};
use crate::store::{Origin, SaveId, Write};

pub struct PuzzlePicture {
    source: Source,
    origin: Origin,
    whole: Photo,
    part: Part,
    /// The whole, cropped to the part.
    photo: Photo,
    has_asked_for_detail: bool,
}

impl PuzzlePicture {
    pub fn new(source: Source, origin: Origin, photo: Photo) -> PuzzlePicture {
        PuzzlePicture {
            source,
            origin,
            whole: photo.clone(),
            part: Part::default(),
            photo,
            has_asked_for_detail: false,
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

    /// Gives the store what it needs to keep a copy with this save.
    pub fn offer_to_store(&self, id: SaveId, context: &mut Context) {
        context.write(Write::Photo {
            id,
            origin: self.origin.clone(),
            pixels: self.whole.pixels(),
        });
    }

    /// Asks for more pixels, once, if the picture is `shown` larger than it was decoded.
    pub fn ask_for_detail(&mut self, shown: Point, context: &mut Context) {
        if !self.has_asked_for_detail && self.photo.lacks_detail(shown) {
            self.has_asked_for_detail = true;
            context.request(Effect::Decode(Decode::Detail(self.origin.clone())));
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
