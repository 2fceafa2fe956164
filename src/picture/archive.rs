//! Reads zip files. Only the list of members is held in memory, and a member is unpacked as it is
//! read. A member's name is only ever used to look that member up, never to write a file.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use deflate64::Deflate64Decoder;
use flate2::bufread::DeflateDecoder;
use oem_cp::code_table::DECODING_TABLE_CP437;
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};

use super::error::PictureError;
use super::limits::{MAX_ENTRIES, MAX_ZIP_BYTES, MAX_ZIP_DEPTH, MAX_ZIP_LIST_BYTES};

pub struct Archive(ZipArchive<FileReader>);

/// A file in an archive.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    pub checksum: u32,
    pub is_encrypted: bool,
}

impl Member {
    /// The length once unpacked, as the archive states it. Reading never gives more than this.
    pub fn length(self) -> u64 {
        self.place.uncompressed_size_hint()
    }
}

pub fn has_zip_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

impl Archive {
    /// Reads only the end of the file, so an archive with too many members is refused at once.
    pub fn open(path: &Path) -> Result<Archive, PictureError> {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let zip = ZipArchive::from_file(File::open(path)?, &mut buffer)?;
        let list_bytes = zip.eocd_offset().saturating_sub(zip.directory_offset());
        if zip.entries_hint() > MAX_ENTRIES as u64 || list_bytes > MAX_ZIP_LIST_BYTES {
            return Err(too_many_members());
        }
        Ok(Archive(zip))
    }

    /// Lists the files, each with a relative name whose parts are separated by `/`.
    pub fn members(&self) -> Result<Vec<(String, Member)>, PictureError> {
        let mut buffer = vec![0; rawzip::MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let (mut entries, mut members, mut total) = (self.0.entries(&mut buffer), Vec::new(), 0u64);
        while let Some(entry) = entries.next_entry()? {
            let name = plain_name(entry.file_path().as_bytes());
            total = total.saturating_add(entry.uncompressed_size_hint());
            if members.len() == MAX_ENTRIES {
                return Err(too_many_members());
            } else if total > MAX_ZIP_BYTES {
                let excess = format!("it unpacks to over {} GiB", MAX_ZIP_BYTES >> 30);
                return Err(PictureError::ZipTooLarge(excess));
            } else if name.matches('/').count() > MAX_ZIP_DEPTH {
                let excess = format!("its folders are nested over {MAX_ZIP_DEPTH} deep");
                return Err(PictureError::ZipTooLarge(excess));
            } else if !entry.is_dir() && !name.is_empty() {
                let member = Member {
                    place: entry.wayfinder(),
                    method: entry.compression_method(),
                    checksum: entry.crc32(),
                    is_encrypted: entry.flags().is_encrypted(),
                };
                members.push((name, member));
            }
        }
        Ok(members)
    }

    /// Unpacks a member. The reader fails at its end if the member's checksum is wrong.
    pub fn read(&self, member: Member) -> Result<impl Read + '_, PictureError> {
        if member.is_encrypted {
            return Err(PictureError::ZipLocked);
        }
        let entry = self.0.get_entry(member.place)?;
        let buffer_bytes = member.place.compressed_size_hint().clamp(1, 1 << 16) as usize;
        let packed = BufReader::with_capacity(buffer_bytes, entry.reader());
        let unpacked: Box<dyn Read> = match member.method {
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
            // Windows Explorer uses this method for large archives.
            CompressionMethod::DEFLATE64 => Box::new(Deflate64Decoder::with_buffer(packed)),
            _ => return Err(PictureError::unsupported("a zip file's rare compression")),
        };
        Ok(entry.verifying_reader(unpacked.take(member.length())))
    }
}

/// Decodes a member's name, and drops every part that is empty, `.` or `..`. A name that is not
/// UTF-8 is in code page 437, as the zip format specifies.
fn plain_name(raw: &[u8]) -> String {
    let old = |_| oem_cp::decode_string_complete_table(raw, &DECODING_TABLE_CP437).into();
    let name = str::from_utf8(raw).map_or_else(old, std::borrow::Cow::from);
    let parts = name.split(['/', '\\', '\0']).filter(|part| !matches!(*part, "" | "." | ".."));
    Vec::from_iter(parts).join("/")
}

fn too_many_members() -> PictureError {
    PictureError::ZipTooLarge(format!("it holds over {MAX_ENTRIES} files"))
}

impl From<rawzip::Error> for PictureError {
    fn from(error: rawzip::Error) -> Self {
        match error.kind() {
            rawzip::ErrorKind::IO(error) if error.raw_os_error().is_some() => {
                io::Error::from(error.kind()).into()
            }
            _ => PictureError::ZipDamaged,
        }
    }
}
