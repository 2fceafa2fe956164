//! How much room a disk has.

use std::path::Path;

use rustix::fs::{StatVfsMountFlags, statvfs};

/// Photos never take the last of a disk, which games and the system need.
const RESERVE: u64 = 100_000_000;

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub free: u64,
    pub total: u64,
    pub is_read_only: bool,
}

impl Space {
    /// Of the disk on which this folder is, or would be.
    pub fn at(folder: &Path) -> Option<Space> {
        let found = folder.ancestors().find_map(|folder| statvfs(folder).ok())?;
        Some(Space {
            free: found.f_bavail.saturating_mul(found.f_frsize),
            total: found.f_blocks.saturating_mul(found.f_frsize),
            is_read_only: found.f_flag.contains(StatVfsMountFlags::RDONLY),
        })
    }

    pub fn has_room_for(self, bytes: u64) -> bool {
        self.free >= bytes.saturating_add(RESERVE)
    }
}
