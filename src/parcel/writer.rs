//! Writes a parcel as a stream, one file at a time.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use rawzip::ZipArchiveWriter;

use super::error::ParcelError;
use super::manifest::{self, Manifest};

const CHUNK_BYTES: usize = 1 << 16;
/// An allowance for the two headers that a zip file has for each member.
const HEADER_BYTES: u64 = 512;

/// A callback that gets the number of bytes in each chunk that is copied. It returns false to cancel.
pub type Watch<'a> = &'a dyn Fn(u64) -> bool;

pub enum Content {
    File(PathBuf),
    Bytes(Vec<u8>),
}

/// Everything that is to go in a parcel.
pub struct Plan {
    pub(super) manifest: Manifest,
    pub(super) members: Vec<(String, Content)>,
}

impl Plan {
    pub(super) fn new(manifest: Manifest) -> Plan {
        Plan { manifest, members: Vec::new() }
    }

    /// At least as many bytes as the parcel will have.
    pub fn length(&self) -> u64 {
        let length = |(name, content): &(String, Content)| match content {
            Content::File(file) => file.metadata().map_or(0, |it| it.len()) + 2 * name.len() as u64,
            Content::Bytes(bytes) => bytes.len() as u64,
        };
        let members: u64 = self.members.iter().map(|it| length(it) + HEADER_BYTES).sum();
        members + self.manifest.to_json().len() as u64 + 2 * HEADER_BYTES
    }

    /// Nothing is compressed, since nearly all of a parcel is photos.
    pub fn write(&self, output: &mut dyn Write, watch: Watch) -> Result<(), ParcelError> {
        let mut archive = ZipArchiveWriter::new(output);
        let mut add = |name: &str, content: &mut dyn Read| -> Result<(), ParcelError> {
            let (mut entry, config) = archive.new_file(name).start()?;
            let mut writer = config.wrap(&mut entry);
            copy(content, &mut writer, watch)?;
            let (_, descriptor) = writer.finish()?;
            entry.finish(descriptor)?;
            Ok(())
        };
        let mut written = Vec::new();
        for (name, content) in &self.members {
            match content {
                Content::Bytes(bytes) => add(name, &mut &bytes[..])?,
                Content::File(file) => match File::open(file) {
                    // Another Parlour may have deleted a finished game since the files were listed.
                    Err(error)
                        if error.kind() == ErrorKind::NotFound
                            && self.manifest.pictures.is_empty() =>
                    {
                        continue;
                    }
                    opened => add(name, &mut opened?)?,
                },
            }
            written.push(&**name);
        }
        let mut manifest = self.manifest.clone();
        manifest.names = Some(manifest::checksum_of(written.into_iter()));
        add(manifest::FILE_NAME, &mut &manifest.to_json()[..])?;
        archive.finish()?;
        Ok(())
    }
}

/// Like `io::copy`, but `watch` follows it and can stop it.
pub fn copy(from: &mut dyn Read, to: &mut dyn Write, watch: Watch) -> Result<(), ParcelError> {
    loop {
        let copied = io::copy(&mut from.take(CHUNK_BYTES as u64), to)?;
        if !watch(copied) {
            return Err(ParcelError::Cancelled);
        } else if copied == 0 {
            return Ok(());
        }
    }
}
