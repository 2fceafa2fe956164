//! Version 1 of a parcel's manifest. Users have these files, so no field may change its name or meaning.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::ParcelError;
use crate::picture::PhotoLabel;

pub const FILE_NAME: &str = "manifest.json";
const FORMAT: &str = "parlour";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Backup,
    SetUp,
    Person,
    Album,
    Gift,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Manifest {
    format: String,
    version: u64,
    pub kind: Kind,
    /// The local date on which it was made, as in `2027-05-17`.
    #[serde(default)]
    pub made: String,
    /// The name of the album or the person.
    #[serde(default)]
    pub title: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Picture>,
    /// The albums, in the order that staff have chosen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub album_order: Vec<String>,
    /// The present name of a set-up's album, for each name that it has had before.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub renamed_albums: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Recipe>,
    /// A set-up's settings, as TOML.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<String>,
    /// The person's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<String>,
    /// The `checksum_of` the names of the other members. A zip file has no checksum of its own for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<u32>,
    /// For each folder of stored files in the parcel, the path that it had where it was made.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub folders: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Picture {
    /// The name of the zip file's member.
    pub file: String,
    /// What the photo's file was called, without its extension.
    pub name: String,
    pub title: String,
    pub story: String,
    pub credit: String,
    pub message: String,
    pub turns: u8,
    pub albums: Vec<String>,
    /// The albums whose cover it is.
    pub covers: Vec<String>,
}

/// How a gift's picture is cut. The words are those of the command line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recipe {
    pub pieces: Option<usize>,
    pub grid: Option<[usize; 2]>,
    pub cut: Option<String>,
    pub style: Option<String>,
    pub seed: Option<u64>,
}

impl Manifest {
    pub fn new(kind: Kind, title: &str) -> Manifest {
        let (pictures, album_order, puzzle, settings, person, names, folders) = Default::default();
        let (format, title) = (FORMAT.to_owned(), title.to_owned());
        let made = jiff::ZonedDateTime::now().date().to_string();
        Manifest {
            format,
            version: 1,
            kind,
            made,
            title,
            pictures,
            album_order,
            renamed_albums: BTreeMap::new(),
            puzzle,
            settings,
            person,
            names,
            folders,
        }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("a manifest has only text and numbers")
    }

    pub fn parse(bytes: &[u8]) -> Result<Manifest, ParcelError> {
        #[derive(Deserialize)]
        struct Start {
            format: String,
            version: u64,
        }
        match serde_json::from_slice(bytes) {
            Ok(Start { format, version: ..=1 }) if format == FORMAT => {
                serde_json::from_slice(bytes).map_err(ParcelError::damaged)
            }
            Ok(Start { format, .. }) if format == FORMAT => Err(ParcelError::Newer),
            _ => Err(ParcelError::NotAParcel),
        }
    }
}

impl Picture {
    pub fn labelled(PhotoLabel { title, story, credit, message }: PhotoLabel) -> Picture {
        Picture { title, story, credit, message, ..Picture::default() }
    }

    pub fn label(&self) -> PhotoLabel {
        PhotoLabel::new(&self.title, &self.story, &self.credit).with_message(&self.message)
    }
}

/// The sum of the names' CRC-32s, modulo 2^32, which does not depend on their order.
pub fn checksum_of<'a>(names: impl Iterator<Item = &'a str>) -> u32 {
    names.fold(0, |sum, name| sum.wrapping_add(crc32fast::hash(name.as_bytes())))
}
