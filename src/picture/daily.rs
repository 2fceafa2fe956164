//! The picture of the day: an edition of one of the painted scenes that belongs to that day alone.

#[path = "../../assets/pictures"]
#[allow(dead_code, unused_imports, reason = "the pictures that never vary use the rest")]
mod painting {
    pub mod kit;
    pub mod motifs;
    pub mod scenes;
}

use std::path::Path;

use painting::kit::Edition;
use painting::scenes::{SCENES, Scene};

use super::built_in;
use super::source::Source;

const QUALITY: u8 = 88;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPicture {
    /// The days since 1970.
    pub day: i64,
    scene: usize,
}

impl DailyPicture {
    /// The name of the folder that holds the painted files.
    pub const FOLDER: &str = "daily-pictures";

    pub fn of_day(day: i64) -> DailyPicture {
        DailyPicture { day, scene: day.rem_euclid(SCENES.len() as i64) as usize }
    }

    /// Returns `None` unless the picture is a file that `file_name` named, in a `FOLDER`.
    pub fn of_source(picture: &Source) -> Option<DailyPicture> {
        let Source::File(file) = picture else { return None };
        DailyPicture::of_file(file)
            .filter(|_| file.parent().is_some_and(|it| it.ends_with(Self::FOLDER)))
    }

    pub fn of_file(file: &Path) -> Option<DailyPicture> {
        let (name, day) = file.file_name()?.to_str()?.strip_suffix(".jpg")?.split_once(' ')?;
        let scene = SCENES.iter().position(|scene| scene.name == name)?;
        Some(DailyPicture { day: day.parse().ok()?, scene })
    }

    pub fn file_name(self) -> String {
        format!("{} {}.jpg", self.scene().name, self.day)
    }

    fn scene(self) -> &'static Scene {
        &SCENES[self.scene]
    }

    /// The built-in edition of the same scene, which stands in until this one has been painted.
    pub fn standard(self) -> Source {
        Source::BuiltIn(self.scene().name)
    }

    pub fn standard_jpeg(self) -> Option<&'static [u8]> {
        built_in::jpeg(self.scene().name).ok()
    }

    /// Paints the picture as a JPEG file's bytes. It takes seconds, and about 80 MB of memory.
    pub fn paint(self) -> Option<Vec<u8>> {
        let pixmap = (self.scene().paint)(Edition::from_seed(self.day as u64));
        let (width, height) = (pixmap.width().try_into().ok()?, pixmap.height().try_into().ok()?);
        let mut jpeg = Vec::new();
        let encoder = jpeg_encoder::Encoder::new(&mut jpeg, QUALITY);
        encoder.encode(pixmap.data(), width, height, jpeg_encoder::ColorType::Rgba).ok()?;
        Some(jpeg)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_days_file_is_recognised_only_in_its_own_folder() {
        for day in [-3, 0, 20_819] {
            let picture = DailyPicture::of_day(day);
            let in_folder =
                |folder: &str| Source::File(Path::new(folder).join(picture.file_name()));
            assert_eq!(DailyPicture::of_source(&in_folder("/a/daily-pictures")), Some(picture));
            assert_eq!(DailyPicture::of_source(&in_folder("/a/Pictures")), None);
        }
    }
}
