//! What staff have said about one photo.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// What its file was called where it came from.
    pub name: Option<String>,
    /// These two stand in for the photo's own caption and folder. Empty text is none.
    pub caption: Option<String>,
    pub album: Option<String>,
    pub hidden: bool,
    /// The length of a removed file that is not the kiosk's to delete. Another of its name shows.
    pub removed: Option<u64>,
}
