//! The store as the rest of the program sees it, and the thread that does its work.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::content::Content;
use super::disk;
use super::files::Files;
use super::ids::SaveId;
use super::kiosk_settings::KioskReading;
use super::logbook::Logbook;
use super::origin::Origin;
use super::photos::Photos;
use super::pictures::Pictures;
use super::problem::{Reporter, StoreProblem};
use super::puzzle_save::{PuzzleSave, PuzzleSummary};
use super::puzzles::Puzzles;
use super::settings::Settings;
use super::shelf::Finished;
use super::spider_save::SpiderSave;
use super::statistics::Statistics;
use super::thumbnails::{self, ThumbnailCache};
use super::window_size::WindowSize;
use super::write::Write;
use crate::picture::{Picture, PictureError, Source};

/// Changes that come faster than this are written together.
const WRITE_INTERVAL: Duration = Duration::from_millis(500);

/// Readers wait for an answer, which reflects all earlier calls. Writers return at once.
pub struct Store {
    inbox: Arc<Inbox>,
    thread: Option<JoinHandle<()>>,
    thumbnails: Arc<ThumbnailCache>,
    /// The folder of the puzzles' copies of their photos.
    copies: PathBuf,
    /// Only a kiosk has them.
    photos: Option<Arc<Photos>>,
}

enum Request {
    Write(Write),
    Ask(Box<dyn FnOnce(&mut Files) + Send>),
    Stop,
}

#[derive(Default)]
struct Inbox {
    requests: Mutex<VecDeque<Request>>,
    arrival: Condvar,
}

impl Store {
    /// The folder of the owner's thumbnails, in the cache.
    pub(super) const THUMBNAILS: &str = "thumbnails";

    /// Uses the XDG folders. `on_problem` runs on the store's threads, and must not wait for it.
    /// A kiosk keeps its games and thumbnails apart from the owner's.
    pub fn open(kiosk: bool, on_problem: impl Fn(StoreProblem) + Send + Sync + 'static) -> Store {
        // With no home, every write fails and the player is told once.
        let own = |folder: Option<PathBuf>| folder.unwrap_or("/dev/null".into()).join("parlour");
        let [config, data, cache] =
            [dirs::config_dir(), dirs::data_dir(), dirs::cache_dir()].map(own);
        let data = if kiosk { data.join("kiosk") } else { data };
        Store::start([config, data, cache], kiosk, Reporter::new(on_problem))
    }

    /// Uses `config`, `data` and `cache` under `root`.
    #[cfg(test)]
    pub fn open_in(
        root: &Path,
        kiosk: bool,
        on_problem: impl Fn(StoreProblem) + Send + Sync + 'static,
    ) -> Store {
        let folders = ["config", "data", "cache"].map(|name| root.join(name));
        Store::start(folders, kiosk, Reporter::new(on_problem))
    }

    fn start([config, data, cache]: [PathBuf; 3], kiosk: bool, reporter: Reporter) -> Store {
        let inbox = Arc::new(Inbox::default());
        let photos = kiosk.then(|| Arc::new(Photos::open(&data)));
        photos.iter().filter_map(|it| it.problem()).for_each(|problem| reporter.report(problem));
        let cache = cache.join(if kiosk { "kiosk-thumbnails" } else { Store::THUMBNAILS });
        let thumbnails = Arc::new(ThumbnailCache::new(cache));
        let copies = data.join("pictures");
        let pictures = Pictures::new(copies.clone(), Arc::clone(&thumbnails), reporter.clone());
        let puzzles = Puzzles::new(&data, photos.clone(), pictures, reporter.clone());
        let (theirs, files) = (inbox.clone(), Files::new(&config, &data, puzzles, &reporter));
        let thread = thread::Builder::new().name("store".into()).spawn(move || theirs.serve(files));
        let thread =
            reporter.or_report(thread.map_err(|error| StoreProblem::writing(&data, &error)));
        Store { inbox, thread, photos, thumbnails, copies }
    }

    pub fn settings(&self) -> Settings {
        self.ask(|files| files.settings.read())
    }

    /// A kiosk's settings: the user's, a config file's and the staff's, in spite of any mistakes.
    /// With `keeps_copies`, each file that has none is copied for the day when it has one.
    pub fn kiosk_settings(&self, config: Option<PathBuf>, keeps_copies: bool) -> KioskReading {
        self.ask(move |files| files.kiosk_settings.read(config.as_deref(), keeps_copies))
    }

    /// Makes it the staff's code, and returns whether that is safely on disk.
    pub fn set_staff_code(&self, code: String) -> bool {
        self.ask(|files| files.kiosk_settings.set_code(code))
    }

    pub fn logbook(&self) -> Logbook {
        self.ask(|files| files.logbook.read().clone())
    }

    pub fn photos(&self) -> Option<&Photos> {
        self.photos.as_deref()
    }

    pub fn statistics(&self) -> Statistics {
        self.ask(|files| files.statistics.read())
    }

    pub fn window_size(&self) -> Option<WindowSize> {
        self.ask(|files| files.window.read())
    }

    /// Newest first.
    pub fn puzzles(&self) -> Vec<PuzzleSummary> {
        self.ask(|files| files.puzzles.list())
    }

    /// Newest first.
    pub fn shelf(&self) -> Vec<Finished> {
        self.ask(|files| files.shelf.read())
    }

    pub fn open_puzzle(&self, id: SaveId) -> Option<PuzzleSave> {
        self.ask(move |files| files.puzzles.open(id))
    }

    /// Newest first.
    pub fn spider_games(&self) -> Vec<SpiderSave> {
        self.ask(|files| files.spider_games.list())
    }

    pub fn write(&self, change: Write) {
        self.send(Request::Write(change));
    }

    /// The copy that was made of it, if there is one yet.
    pub fn copy_of(&self, origin: &Origin) -> Option<Source> {
        let name = origin.copy_name()?.to_owned();
        self.ask(move |files| {
            files.puzzles.finish_copies();
            files.puzzles.copy(&name)
        })
    }

    /// Whether this file is the copy that a saved puzzle keeps of its photo.
    pub fn is_copy(&self, file: &Path) -> bool {
        file.parent() == Some(&self.copies)
    }

    /// Whether a kiosk's puzzle was cut from a photo with the same content as this one.
    pub fn has_content_of(&self, save: &PuzzleSummary, photo: &Source) -> bool {
        let then = save.copy_name.as_deref().and_then(Content::from_name);
        then.is_some() && then == self.photos().and_then(|it| it.matcher().content(photo))
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.ask(Files::finish);
    }

    /// From the cache, or else from `decode` and into the cache. It works on the caller's thread.
    pub fn thumbnail(
        &self,
        source: &Source,
        decode: impl FnOnce() -> Result<Picture, PictureError>,
    ) -> Result<Picture, PictureError> {
        let Some(name) = self.thumbnail_name(source) else { return decode() };
        if let Some(picture) = self.thumbnails.get(&name) {
            return Ok(picture);
        }
        let picture = decode()?;
        self.thumbnails.add(&name, &picture);
        // Staff may have removed the photo while it was being decoded.
        if self.photos().inspect(|it| it.refresh()).is_some_and(|it| it.is_removed(source)) {
            let _ = self.thumbnails.remove(|other| other == name);
        }
        Ok(picture)
    }

    fn thumbnail_name(&self, source: &Source) -> Option<String> {
        let Source::File(path) = source else { return None };
        let file_key = disk::file_key(path)?;
        let Some(matcher) = self.photos().map(Photos::matcher) else { return Some(file_key) };
        Some(thumbnails::kiosk_name(&matcher.key(source), matcher.content(source)?, &file_key))
    }

    pub(super) fn thumbnails(&self) -> &ThumbnailCache {
        &self.thumbnails
    }

    pub(super) fn ask<T: Default + Send + 'static>(
        &self,
        question: impl FnOnce(&mut Files) -> T + Send + 'static,
    ) -> T {
        let (reply, answer) = mpsc::channel();
        self.send(Request::Ask(Box::new(move |files| drop(reply.send(question(files))))));
        answer.recv().unwrap_or_default()
    }

    fn send(&self, request: Request) {
        if self.thread.as_ref().is_none_or(JoinHandle::is_finished) {
            return;
        }
        let mut requests = self.inbox.requests.lock();
        // While a slow disk holds the thread up, copies of a large game must not pile up.
        if let (Some(Request::Write(last)), Request::Write(next)) = (requests.back(), &request)
            && next.replaces(last)
        {
            requests.pop_back();
        }
        requests.push_back(request);
        self.inbox.arrival.notify_one();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.send(Request::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Inbox {
    /// All the requests there are, once there is one or the deadline has passed.
    fn take(&self, deadline: Option<Instant>) -> VecDeque<Request> {
        let (mut requests, none) =
            (self.requests.lock(), |requests: &mut VecDeque<Request>| requests.is_empty());
        match deadline {
            Some(due) => _ = self.arrival.wait_while_until(&mut requests, none, due),
            None => self.arrival.wait_while(&mut requests, none),
        }
        std::mem::take(&mut requests)
    }

    fn serve(&self, mut files: Files) {
        let (mut changed, mut next_write) = (false, Instant::now());
        loop {
            for request in self.take(changed.then_some(next_write)) {
                changed |= !matches!(request, Request::Ask(_));
                match request {
                    Request::Write(change) => files.run(|files| files.queue(change)),
                    Request::Ask(question) => files.run(question),
                    Request::Stop => return files.finish(),
                }
            }
            if changed && Instant::now() >= next_write {
                (changed, next_write) = (false, Instant::now() + WRITE_INTERVAL);
                files.write();
            }
        }
    }
}
