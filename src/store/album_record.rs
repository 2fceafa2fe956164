//! What has been chosen for an album as a whole. Which photos are in it is recorded in their notes.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AlbumRecord {
    pub name: String,
    /// The album's place in the order that staff have chosen. Albums with none follow, by name.
    pub rank: Option<usize>,
    /// The `picture_digest` of the photo on its cover.
    pub cover: Option<u64>,
    /// The album's earlier names. A folder with one of these names still puts its photos here.
    pub folders: Vec<String>,
}
