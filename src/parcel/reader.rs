//! Opens a parcel, and checks its manifest against its members.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use super::error::ParcelError;
use super::manifest::{self, Kind, Manifest};
use crate::picture::{Archive, Member, Openable, PictureError, has_picture_name};
use crate::store::restore::Part;

const MOST_MANIFEST_BYTES: u64 = 32 << 20;
/// The member of a set-up that holds the logo.
pub const LOGO: &str = "logo.png";

pub struct Parcel {
    archive: Archive,
    members: BTreeMap<String, Member>,
    pub(super) manifest: Manifest,
}

pub fn has_parcel_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("parlour"))
}

impl Parcel {
    pub fn open(path: &Path) -> Result<Parcel, ParcelError> {
        // Opening a pipe would wait for ever.
        if !path.metadata().map_err(PictureError::from)?.is_file() {
            return Err(ParcelError::NotAParcel);
        }
        let archive = Archive::open(path).map_err(|error| match has_parcel_name(path) {
            false if error == PictureError::ZipDamaged => ParcelError::NotAParcel,
            _ => error.into(),
        })?;
        let listed = archive.members()?;
        let (count, members) = (listed.len(), BTreeMap::from_iter(listed));
        if members.len() != count {
            return Err(ParcelError::damaged("two of its files have one name"));
        }
        let member = *members.get(manifest::FILE_NAME).ok_or(ParcelError::NotAParcel)?;
        if member.length() > MOST_MANIFEST_BYTES {
            let excess = format!("its manifest is over {} MiB", MOST_MANIFEST_BYTES >> 20);
            return Err(ParcelError::TooLarge(excess));
        }
        let mut bytes = Vec::new();
        archive.read(member)?.read_to_end(&mut bytes)?;
        let manifest = Manifest::parse(&bytes)?;
        let names = members.keys().map(String::as_str).filter(|&name| name != manifest::FILE_NAME);
        if manifest.names.is_some_and(|sum| sum != manifest::checksum_of(names)) {
            return Err(ParcelError::damaged("its list of files has changed"));
        }
        let mut unused = members.clone();
        if !manifest.pictures.iter().all(|picture| unused.remove(&picture.file).is_some()) {
            return Err(ParcelError::damaged("a picture is missing"));
        }
        Ok(Parcel { archive, members, manifest })
    }

    pub fn kind(&self) -> Kind {
        self.manifest.kind
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.members.contains_key(name)
    }

    /// A member's content and length. Reading fails at the end if the content is damaged.
    pub(super) fn read(&self, name: &str) -> Result<(impl Read + use<'_>, u64), PictureError> {
        let member = *self.members.get(name).ok_or(PictureError::ZipDamaged)?;
        Ok((self.archive.read(member)?, member.length()))
    }

    /// Unpacks a picture into memory, where a decoder can open it.
    pub fn openable(&self, name: &str) -> Result<Openable, PictureError> {
        let (mut content, length) = self.read(name)?;
        Openable::in_memory(&mut content, length)
    }

    /// The members in one of the parcel's folders, by their paths within it, with their lengths.
    pub(super) fn files_in<'a>(
        &'a self,
        folder: &str,
    ) -> impl Iterator<Item = (&'a str, u64)> + use<'a> {
        let prefix = format!("{folder}/");
        let from_there = self.members.range(prefix.clone()..);
        from_there
            .map_while(move |(name, member)| Some((name.strip_prefix(&prefix)?, member.length())))
    }

    /// The names of the members that are somebody's pictures.
    pub fn pictures(&self) -> Vec<&str> {
        if !matches!(self.kind(), Kind::Backup | Kind::Person) {
            return self.manifest.pictures.iter().map(|picture| &*picture.file).collect();
        }
        let is_photo = |name: &&str| {
            let is_added = name.split('/').next() == Some(Part::Pictures.name());
            has_picture_name(name) && (is_added || name.rsplit('/').nth(1) == Some("photos"))
        };
        self.members.keys().map(String::as_str).filter(is_photo).collect()
    }
}
