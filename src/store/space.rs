//! How much room a disk has.

use std::path::Path;

use rustix::fs::{StatVfsMountFlags, statfs, statvfs};

/// Photos never take the last of a disk, which games and the system need.
const RESERVE: u64 = 100_000_000;

/// The kernel's number for an overlay.
const OVERLAY: u32 = 0x794c_7630;

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub free: u64,
    pub total: u64,
    pub is_read_only: bool,
    /// As a Pi's read-only mode is, which forgets everything at each boot.
    pub is_overlay: bool,
}

impl Space {
    /// Of the disk on which this folder is, or would be.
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
