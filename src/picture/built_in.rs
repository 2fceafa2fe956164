//! The pictures that are part of the program, and the collections that they come in.

use super::error::PictureError;

/// The name and JPEG data of each picture. The build script paints them.
static JPEGS: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    Towns,
    Nature,
    Crafts,
    Children,
}

impl Collection {
    pub const ALL: [Collection; 4] =
        [Collection::Towns, Collection::Nature, Collection::Crafts, Collection::Children];

    /// The id of the collection's name in `assets/text`.
    pub fn id(self) -> &'static str {
        match self {
            Collection::Towns => "collection-towns",
            Collection::Nature => "collection-nature",
            Collection::Crafts => "collection-crafts",
            Collection::Children => "collection-children",
        }
    }
}

/// Whether a picture is full of detail and suits many pieces, or has one large subject.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Busy,
    Calm,
}

/// Every picture, in the order of the gallery. Saved games refer to these names, so none may change.
pub(super) const CATALOGUE: [(&str, Collection, Kind); 23] = [
    ("harbour", Collection::Towns, Kind::Busy),
    ("village", Collection::Towns, Kind::Busy),
    ("high-street", Collection::Towns, Kind::Busy),
    ("railway", Collection::Towns, Kind::Busy),
    ("lighthouse", Collection::Towns, Kind::Calm),
    ("sunflowers", Collection::Nature, Kind::Calm),
    ("robin", Collection::Nature, Kind::Calm),
    ("teapot", Collection::Crafts, Kind::Calm),
    ("canal", Collection::Towns, Kind::Busy),
    ("balloons", Collection::Nature, Kind::Busy),
    ("garden", Collection::Nature, Kind::Busy),
    ("lily-pond", Collection::Nature, Kind::Busy),
    ("botanical", Collection::Nature, Kind::Busy),
    ("woodblock", Collection::Nature, Kind::Busy),
    ("reef", Collection::Nature, Kind::Busy),
    ("bookshelf", Collection::Crafts, Kind::Busy),
    ("stained-glass", Collection::Crafts, Kind::Busy),
    ("quilt", Collection::Crafts, Kind::Busy),
    ("market", Collection::Crafts, Kind::Busy),
    ("tiles", Collection::Crafts, Kind::Busy),
    ("duck", Collection::Children, Kind::Calm),
    ("cat", Collection::Children, Kind::Calm),
    ("tractor", Collection::Children, Kind::Calm),
];

pub fn jpeg(name: &str) -> Result<&'static [u8], PictureError> {
    JPEGS.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or(PictureError::Missing)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_painted_picture_is_in_the_catalogue_and_so_are_those_of_earlier_releases() {
        let names = BTreeSet::from(CATALOGUE.map(|entry| entry.0));
        assert_eq!(names, JPEGS.iter().map(|entry| entry.0).collect());
        let released =
            "harbour reef balloons garden duck robin cat lighthouse tractor sunflowers teapot";
        assert!(released.split(' ').all(|name| names.contains(name)));
    }
}
