//! A file that a search has come across, on disk or in a zip file.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::rc::Rc;

use super::names::Kind;
use crate::picture::archive::{Archive, Member};

/// Two files on disk count as the same photo if this many evenly spaced samples of them match.
const SAMPLES: u64 = 4;
const SAMPLE_BYTES: u64 = 4096;

pub struct Item {
    pub path: PathBuf,
    /// The path as text, by which files are matched with their sidecars and edits. In a download that
    /// is split into several zip files, it leaves out the part's number, so the parts share folders.
    pub place: String,
    pub kind: Kind,
    pub packed: Option<(Rc<Archive>, Member)>,
}

impl Item {
    /// The folder part of `place`, with its final slash, and the file's name.
    pub fn folder_and_name(&self) -> (&str, &str) {
        self.place.split_at(self.place.rfind('/').map_or(0, |slash| slash + 1))
    }

    pub fn name(&self) -> &str {
        self.folder_and_name().1
    }

    pub fn length(&self) -> Option<u64> {
        match &self.packed {
            Some((_, member)) => Some(member.length()),
            None => fs::metadata(&self.path).ok().map(|found| found.len()),
        }
    }

    /// A checksum by which to tell files of the same `length` apart. A zip file states one for each
    /// member. On disk only samples are read, because a stick may hold gigabytes of duplicates.
    pub fn checksum(&self, length: u64) -> Option<u32> {
        if let Some((_, member)) = &self.packed {
            return Some(member.checksum);
        }
        let (file, mut hasher) = (File::open(&self.path).ok()?, crc32fast::Hasher::new());
        let mut sample = vec![0; length.min(SAMPLE_BYTES) as usize];
        for index in 0..SAMPLES {
            let start = (length - sample.len() as u64) * index / (SAMPLES - 1);
            file.read_exact_at(&mut sample, start).ok()?;
            hasher.update(&sample);
        }
        Some(hasher.finalize())
    }

    /// A checksum of the whole of a TIFF or BMP file on disk, and zero for any other. Scans in those
    /// formats all have one length, and may differ only between the samples that `checksum` reads.
    pub fn checksum_if_uncompressed(&self) -> Option<u32> {
        let extension = self.path.extension().unwrap_or_default();
        if self.packed.is_some()
            || !["tif", "tiff", "bmp"].iter().any(|it| extension.eq_ignore_ascii_case(it))
        {
            return Some(0);
        }
        let mut reader = flate2::CrcReader::new(File::open(&self.path).ok()?);
        std::io::copy(&mut reader, &mut std::io::sink()).ok()?;
        Some(reader.crc().sum())
    }

    /// Reads up to `most` bytes. A file that cannot be read gives what was read before the error.
    pub fn read(&self, most: u64) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(2048);
        let content: Option<Box<dyn Read>> = match &self.packed {
            Some((archive, member)) => archive.read(*member).ok().map(|it| Box::new(it) as _),
            None => File::open(&self.path).ok().map(|it| Box::new(it) as _),
        };
        let _ = content.map(|content| content.take(most).read_to_end(&mut bytes));
        bytes
    }
}
