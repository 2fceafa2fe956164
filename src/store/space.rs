//! How much room a disk has.

use std::path::Path;

use rustix::fs::{StatVfsMountFlags, statfs, statvfs};

/// The bytes that added photos must leave free, for saved games and the system.
const RESERVE: u64 = 100_000_000;

/// `OVERLAYFS_SUPER_MAGIC`, the file system type that `statfs` gives for an overlay.
const OVERLAY: u32 = 0x794c_7630;

/// A disk's free and total space in bytes, and how it is mounted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub free: u64,
    pub total: u64,
    pub is_read_only: bool,
    /// Whether the file system is an overlay, as in a Raspberry Pi's read-only mode, where all
    /// changes are lost at each boot.
    pub is_overlay: bool,
}

impl Space {
    /// The space on the disk that holds this folder, or would hold it once it is created.
    pub fn at(folder: &Path) -> Option<Space> {
        let (found, kind) = folder
            .ancestors()
            .find_map(|folder| Some((statvfs(folder).ok()?, statfs(folder).ok()?.f_type)))?;
        Some(Space {
            free: found.f_bavail.saturating_mul(found.f_frsize),
            total: found.f_blocks.saturating_mul(found.f_frsize),
            is_read_only: found.f_flag.contains(StatVfsMountFlags::RDONLY),
            is_overlay: kind as u32 == OVERLAY,
        })
    }

    pub fn has_room_for(self, bytes: u64) -> bool {
        self.free >= bytes.saturating_add(RESERVE)
    }
}
