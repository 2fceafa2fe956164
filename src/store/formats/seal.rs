//! The envelope of a binary file: a text line that names its format and version, then a CRC-32 of
//! the payload, then the payload.

use crate::store::problem::Cause;

pub const DECODED: Seal = Seal { name: "decoded", latest: 1 };
pub const THUMBNAIL: Seal = Seal { name: "thumbnail", latest: 1 };

pub struct Seal {
    pub name: &'static str,
    /// The version that is written.
    pub latest: u32,
}

pub struct Unsealed<'a> {
    pub version: u32,
    pub payload: &'a [u8],
}

impl Seal {
    pub fn seal(&self, payload: &[u8]) -> Vec<u8> {
        let heading = format!("parlour {} {}\n", self.name, self.latest);
        [heading.as_bytes(), &crc32fast::hash(payload).to_le_bytes(), payload].concat()
    }

    pub fn unseal<'a>(&self, bytes: &'a [u8]) -> Result<Unsealed<'a>, Cause> {
        let parts = || {
            let rest = bytes.strip_prefix(format!("parlour {} ", self.name).as_bytes())?;
            let (version, rest) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')?);
            Some((
                str::from_utf8(version).ok()?.parse::<u32>().ok()?,
                rest[1..].split_first_chunk(),
            ))
        };
        match parts() {
            Some((version, _)) if version > self.latest => Err(Cause::Newer),
            Some((version @ 1.., Some((&sum, payload))))
                if u32::from_le_bytes(sum) == crc32fast::hash(payload) =>
            {
                Ok(Unsealed { version, payload })
            }
            _ => Err(Cause::damaged("it fails its checksum")),
        }
    }
}
