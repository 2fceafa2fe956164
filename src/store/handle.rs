//! The store as the rest of the program sees it, and the thread that does its work.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::files::Files;
use super::logbook::Logbook;
use super::photos::Photos;
use super::problem::Reporter;
use super::settings_parser::SettingsError;
use super::thumbnails::ThumbnailCache;
use super::{
    Finished, Origin, PuzzleSave, PuzzleSummary, SaveId, Settings, SpiderSave, Statistics,
    StoreProblem, WindowSize, Write,
};
use crate::picture::{Picture, PictureError, Source};

/// Changes that come faster than this are written together.
const WRITE_INTERVAL: Duration = Duration::from_millis(500);

/// Readers wait for an answer, which reflects all earlier calls. Writers return at once.
pub struct Store {
    inbox: Arc<Inbox>,
    thread: Option<JoinHandle<()>>,
    thumbnails: ThumbnailCache,
    /// Only a kiosk has them.
    photos: Option<Photos>,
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
    /// Uses the XDG folders. `on_problem` runs on the store's threads, and must not wait for it.
    /// A kiosk keeps its games apart, since it discards them.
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
        root: &std::path::Path,
        kiosk: bool,
        on_problem: impl Fn(StoreProblem) + Send + Sync + 'static,
    ) -> Store {
        let folders = ["config", "data", "cache"].map(|name| root.join(name));
        Store::start(folders, kiosk, Reporter::new(on_problem))
    }

    fn start([config, data, cache]: [PathBuf; 3], kiosk: bool, reporter: Reporter) -> Store {
        let inbox = Arc::new(Inbox::default());
        let photos = kiosk.then(|| Photos::open(&data));
        photos.iter().filter_map(Photos::problem).for_each(|problem| reporter.report(problem));
        let (theirs, files) = (inbox.clone(), Files::new(&config, &data, kiosk, &reporter));
        let thread = thread::Builder::new().name("store".into()).spawn(move || theirs.serve(files));
        let thread =
            reporter.or_report(thread.map_err(|error| StoreProblem::writing(&data, &error)));
        Store { inbox, thread, photos, thumbnails: ThumbnailCache::new(cache.join("thumbnails")) }
    }

    pub fn settings(&self) -> Settings {
        self.ask(|files| files.settings.read())
    }

    /// The settings with a config file laid over them: as it last was good, if it has a mistake.
    pub fn settings_despite_mistakes(&self, config: PathBuf) -> (Settings, Option<SettingsError>) {
        self.ask(move |files| files.last_good_config.overlay(files.settings.read(), &config))
    }

    /// With what has been chosen on the staff screen laid over them.
    pub fn with_staff_settings(&self, settings: Settings) -> (Settings, Option<SettingsError>) {
        self.ask(|files| files.with_staff_settings(settings))
    }

    pub fn logbook(&self) -> Logbook {
        self.ask(|files| files.logbook.read().clone())
    }

    pub fn photos(&self) -> Option<&Photos> {
        self.photos.as_ref()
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

    /// Newest first: the latest eight, and the latest unfinished game of each suit count.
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

    /// Waits until everything is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.ask(Files::finish);
    }

    /// From the cache, or else from `decode`, on the caller's thread.
    pub fn thumbnail(
        &self,
        source: &Source,
        decode: impl FnOnce() -> Result<Picture, PictureError>,
    ) -> Result<Picture, PictureError> {
        self.thumbnails.load(source, decode)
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
