//! Paints the pictures of the day ahead of time, and keeps them in the cache.
//!
//! Nobody waits for today's painting. If today is played before it has been painted, it gets the
//! standard edition of its scene as its file, and keeps it. A past day is painted when it is opened.

use std::fs;
use std::path::Path;

use super::news::{DailyFiles, PuzzleNews};
use crate::library::Library;
use crate::picture::DailyPicture;
use crate::protocol::{Answer, Job, Queue};
use crate::store::disk;

/// How many days' files are kept. A saved puzzle has its own copy of its picture.
const KEPT_FILES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyJob {
    List,
    /// Paints this day's picture, unless it has a file.
    Paint(i64),
    /// Makes sure at once that this day has a file, because it is about to be opened.
    Settle(i64),
    /// Like `Paint`, for a past day that is about to be opened.
    CatchUp(i64),
}

impl Job for DailyJob {
    fn queue(&self) -> Queue {
        match self {
            DailyJob::List => Queue::Saves,
            DailyJob::Paint(_) => Queue::Painting,
            // The job that opens the file follows on the same queue.
            DailyJob::Settle(_) | DailyJob::CatchUp(_) => Queue::Pictures,
        }
    }

    fn run(self: Box<Self>, library: &Library, _: &dyn Fn() -> bool) -> Option<Box<dyn Answer>> {
        let folder = library.store()?.places().cache.join(DailyPicture::FOLDER);
        // On a read-only disk there is no answer, and each day has its scene's standard edition.
        disk::create_folder(&folder).ok().filter(|()| is_writable(&folder))?;
        if let DailyJob::Paint(day) | DailyJob::Settle(day) | DailyJob::CatchUp(day) = *self {
            let (picture, files) = (DailyPicture::of_day(day), present(&folder));
            let jpeg = match *self {
                _ if files.iter().any(|other| other.day == day) => return None,
                DailyJob::Paint(_) | DailyJob::CatchUp(_) => picture.paint()?,
                _ => picture.standard_jpeg()?.to_vec(),
            };
            keep(picture, &jpeg, &folder);
        }
        Some(Box::new(PuzzleNews::Daily(DailyFiles { present: present(&folder), folder })))
    }
}

fn is_writable(folder: &Path) -> bool {
    rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).is_ok()
}

fn present(folder: &Path) -> Vec<DailyPicture> {
    disk::names_in(folder).iter().filter_map(|name| DailyPicture::of_file(name.as_ref())).collect()
}

/// Writes the file unless that day has been given one meanwhile, and deletes the oldest files.
fn keep(picture: DailyPicture, jpeg: &[u8], folder: &Path) {
    let Ok(_lock) = disk::lock(folder) else { return };
    let mut files = present(folder);
    if files.iter().any(|other| other.day == picture.day) {
        return;
    }
    let path_of = |picture: &DailyPicture| folder.join(picture.file_name());
    files.sort_by_cached_key(|it| fs::metadata(path_of(it)).and_then(|it| it.modified()).ok());
    for old in files.iter().rev().skip(KEPT_FILES - 1) {
        let _ = fs::remove_file(path_of(old));
    }
    if let Err(problem) = disk::replace(&path_of(&picture), jpeg) {
        log::warn!("the picture of the day could not be kept: {problem}");
    }
}
