//! The store as the rest of the program sees it, and the thread that does its work.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::keeper::Keeper;
use super::problem::Reporter;
use super::thumbnails::Thumbnails;
use super::{
    Event, Origin, PuzzleSave, PuzzleSummary, SaveId, Settings, SpiderSave, Statistics,
    StoreProblem, WindowSize,
};
use crate::picture::{Picture, PictureError, Source};
use crate::spider::Suits;

/// Changes that come faster than this are written together.
const WRITE_INTERVAL: Duration = Duration::from_millis(500);

/// Readers wait for an answer, which reflects all earlier calls. Writers return at once.
pub struct Store {
    inbox: Arc<Inbox>,
    thread: Option<JoinHandle<()>>,
    thumbnails: Thumbnails,
}

enum Job {
    /// It makes any earlier one of the same game needless.
    Save(SaveId, Box<dyn FnOnce(&mut Keeper) + Send>),
    Change(Box<dyn FnOnce(&mut Keeper) + Send>),
    Ask(Box<dyn FnOnce(&mut Keeper) + Send>),
    Stop,
}

#[derive(Default)]
struct Inbox {
    jobs: Mutex<VecDeque<Job>>,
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
        Store::start([config, data, cache], Reporter::new(on_problem))
    }

    /// Uses `config`, `data` and `cache` under `root`.
    #[cfg(test)]
    pub fn open_in(
        root: &std::path::Path,
        on_problem: impl Fn(StoreProblem) + Send + Sync + 'static,
    ) -> Store {
        let folders = ["config", "data", "cache"].map(|name| root.join(name));
        Store::start(folders, Reporter::new(on_problem))
    }

    fn start([config, data, cache]: [PathBuf; 3], reporter: Reporter) -> Store {
        let inbox = Arc::new(Inbox::default());
        let (theirs, keeper) = (inbox.clone(), Keeper::new(&config, &data, &reporter));
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || theirs.serve(keeper));
        let thread =
            reporter.or_report(thread.map_err(|error| StoreProblem::writing(&data, &error)));
        Store { inbox, thread, thumbnails: Thumbnails::new(cache.join("thumbnails")) }
    }

    pub fn settings(&self) -> Settings {
        self.ask(|keeper| keeper.settings.read())
    }

    pub fn statistics(&self) -> Statistics {
        self.ask(|keeper| keeper.statistics.read())
    }

    pub fn window_size(&self) -> Option<WindowSize> {
        self.ask(|keeper| keeper.window.read())
    }

    pub fn save_window_size(&self, size: WindowSize) {
        self.change(move |keeper| keeper.window.set(size));
    }

    /// Newest first.
    pub fn puzzles(&self) -> Vec<PuzzleSummary> {
        self.ask(|keeper| keeper.puzzles.list())
    }

    pub fn open_puzzle(&self, id: SaveId) -> Option<PuzzleSave> {
        self.ask(move |keeper| keeper.puzzles.open(id))
    }

    /// Newest first: the latest eight, and the latest unfinished game of each suit count.
    pub fn spider_games(&self) -> Vec<SpiderSave> {
        self.ask(|keeper| keeper.spider_games.list())
    }

    pub fn save_puzzle(&self, save: PuzzleSave) {
        let id = save.id;
        self.send(Job::Save(
            id,
            Box::new(move |keeper| keeper.puzzles.waiting.put(id, Some(save))),
        ));
    }

    /// Says what a puzzle was cut from. Once it is saved, that is what its copy will show.
    pub fn offer_photo(&self, id: SaveId, origin: Origin, pixels: Arc<Picture>) {
        self.change(move |keeper| keeper.puzzles.offer_photo(id, origin, pixels));
    }

    /// The copy that was made of it, if there is one yet.
    pub fn copy_of(&self, origin: &Origin) -> Option<Source> {
        let name = origin.copy_name()?.to_owned();
        self.ask(move |keeper| {
            keeper.puzzles.pictures.finish();
            keeper.puzzles.pictures.copy(&name).map(Source::File)
        })
    }

    pub fn delete_puzzle(&self, id: SaveId) {
        self.change(move |keeper| keeper.puzzles.waiting.put(id, None));
    }

    pub fn save_spider(&self, save: SpiderSave) {
        let id = save.id;
        self.send(Job::Save(
            id,
            Box::new(move |keeper| keeper.spider_games.waiting.put(id, Some(save))),
        ));
    }

    #[cfg(test)]
    pub fn delete_spider(&self, id: SaveId) {
        self.change(move |keeper| keeper.spider_games.waiting.put(id, None));
    }

    /// Deletes every game saved so far, and none that is saved after this call.
    pub fn delete_games(&self) {
        self.change(|keeper| {
            keeper.puzzles.delete_all();
            keeper.spider_games.delete_all();
        });
    }

    /// Writes only the keys that differ, over what the file holds by then.
    pub fn change_settings(&self, before: &Settings, after: &Settings) {
        let (before, after) = (before.clone(), after.clone());
        self.change(move |keeper| keeper.settings.change(before, after));
    }

    pub fn record(&self, suits: Suits, event: Event) {
        self.change(move |keeper| keeper.statistics.waiting.push((suits, event)));
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.ask(Keeper::finish);
    }

    /// From the cache, or else from `decode`, on the caller's thread.
    pub fn thumbnail(
        &self,
        source: &Source,
        decode: impl FnOnce() -> Result<Picture, PictureError>,
    ) -> Result<Picture, PictureError> {
        self.thumbnails.load(source, decode)
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Keeper) + Send + 'static) {
        self.send(Job::Change(Box::new(change)));
    }

    fn ask<T: Default + Send + 'static>(
        &self,
        question: impl FnOnce(&mut Keeper) -> T + Send + 'static,
    ) -> T {
        let (reply, answer) = mpsc::channel();
        self.send(Job::Ask(Box::new(move |keeper| drop(reply.send(question(keeper))))));
        answer.recv().unwrap_or_default()
    }

    fn send(&self, job: Job) {
        if self.thread.as_ref().is_none_or(JoinHandle::is_finished) {
            return;
        }
        let mut jobs = self.inbox.jobs.lock();
        // While a slow disk holds the thread up, copies of a large game must not pile up.
        if let (Some(Job::Save(last, _)), Job::Save(next, _)) = (jobs.back(), &job)
            && last == next
        {
            jobs.pop_back();
        }
        jobs.push_back(job);
        self.inbox.arrival.notify_one();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.send(Job::Stop);
        self.thread.take().map(JoinHandle::join);
    }
}

impl Inbox {
    /// All the jobs there are, once there is one or the deadline has passed.
    fn take(&self, deadline: Option<Instant>) -> VecDeque<Job> {
        let (mut jobs, none) = (self.jobs.lock(), |jobs: &mut VecDeque<Job>| jobs.is_empty());
        match deadline {
            Some(due) => _ = self.arrival.wait_while_until(&mut jobs, none, due),
            None => self.arrival.wait_while(&mut jobs, none),
        }
        std::mem::take(&mut jobs)
    }

    fn serve(&self, mut keeper: Keeper) {
        let (mut changed, mut next_write) = (false, Instant::now());
        loop {
            for job in self.take(changed.then_some(next_write)) {
                changed |= !matches!(job, Job::Ask(_));
                match job {
                    Job::Save(_, work) | Job::Change(work) | Job::Ask(work) => keeper.run(work),
                    Job::Stop => return keeper.finish(),
                }
            }
            if changed && Instant::now() >= next_write {
                (changed, next_write) = (false, Instant::now() + WRITE_INTERVAL);
                keeper.write();
            }
        }
    }
}
