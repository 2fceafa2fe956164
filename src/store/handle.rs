//! The store as the rest of the program sees it, and the thread that does its work.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::content::Content;
use super::disk::{self, StoreResult};
use super::files::Files;
use super::game_files::{DataFolder, GameFiles, Schema};
use super::journal::{Journal, Ledger};
use super::kiosk_settings::KioskReading;
use super::logbook::Logbook;
use super::moves::Moves;
use super::people::People;
use super::person::PersonId;
use super::photos::Photos;
use super::places::Places;
use super::problem::{Reporter, StoreProblem};
use super::saves::{Save, Saves};
use super::thumbnails::{self, ThumbnailCache};
use super::window_size::WindowSize;
use super::write::Write;
use crate::picture::{Picture, PictureError, Source};
use crate::settings::{Scope, SettingKeys, Settings};

/// The shortest time between disk writes. Changes that arrive within it are written together.
const WRITE_INTERVAL: Duration = Duration::from_millis(500);

/// The handle to everything that is stored. Methods that read block until the store's thread
/// answers, and see the effects of all earlier calls. `write` returns at once.
pub struct Store {
    inbox: Arc<Inbox>,
    thread: Option<JoinHandle<()>>,
    thumbnails: Arc<ThumbnailCache>,
    /// The notes on photos and, in a kiosk or for a person, the photos that have been added.
    notes: Arc<Photos>,
    places: Places,
    /// The folder of the games, the notes and the photos.
    data: PathBuf,
    is_kiosk: bool,
    schema: Schema,
    reporter: Reporter,
    /// For a person's store, their id and the store of everything that is not a person's own.
    owner: Option<(PersonId, Arc<Store>)>,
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
    /// Opens the store. A kiosk keeps its games and thumbnails apart from the owner's. `on_problem`
    /// runs on the store's threads, so it must not wait for the store.
    pub fn open(
        places: Places,
        kiosk: bool,
        schema: Schema,
        on_problem: impl Fn(StoreProblem) + Send + Sync + 'static,
    ) -> Store {
        let data = places.data_of(kiosk);
        Store::start(places, data, kiosk, schema, Reporter::new(on_problem))
    }

    pub(super) fn start(
        places: Places,
        data: PathBuf,
        is_kiosk: bool,
        schema: Schema,
        reporter: Reporter,
    ) -> Store {
        let inbox = Arc::new(Inbox::default());
        let notes = Arc::new(Photos::open(&data));
        notes.problem().into_iter().for_each(|problem| reporter.report(problem));
        let thumbnails = places.cache.join(thumbnails::folder_name(is_kiosk));
        let thumbnails = Arc::new(ThumbnailCache::new(thumbnails));
        let folder = DataFolder {
            path: data.clone(),
            photos: is_kiosk.then(|| Arc::clone(&notes)),
            reporter: reporter.clone(),
            thumbnails: Arc::clone(&thumbnails),
        };
        let (theirs, files) = (inbox.clone(), Files::new(&places.config, &folder, schema));
        let thread = thread::Builder::new().name("store".into()).spawn(move || theirs.serve(files));
        let thread =
            reporter.or_report(thread.map_err(|error| StoreProblem::writing(&data, &error)));
        let owner = None;
        Store { inbox, thread, thumbnails, notes, places, data, is_kiosk, schema, reporter, owner }
    }

    /// Opens the store of a person. `self` must not be a person's.
    pub fn of_person(self: &Arc<Store>, id: PersonId) -> Store {
        let mut store = self.within(&self.people().folder_of(id));
        store.owner = Some((id, Arc::clone(self)));
        store
    }

    /// Opens a folder as a store of its own, such as a person's or one that has just been unpacked.
    pub(super) fn within(&self, folder: &Path) -> Store {
        let (places, reporter) = (Places::of_person(folder), self.reporter.clone());
        Store::start(places, folder.to_owned(), self.is_kiosk, self.schema, reporter)
    }

    /// The store of everything that is not a person's own. That is this one, unless it is a person's.
    pub fn house(&self) -> &Store {
        self.owner.as_ref().map_or(self, |(_, house)| house)
    }

    /// The store that has this picture's note and thumbnail.
    pub fn keeper_of(&self, picture: &Source) -> &Store {
        let is_own = matches!(picture, Source::File(file) if file.starts_with(&self.data));
        if is_own { self } else { self.house() }
    }

    /// Whose store this is. `None` is the default player's, which a kiosk's visitors share.
    pub fn person(&self) -> Option<PersonId> {
        self.owner.as_ref().map(|&(id, _)| id)
    }

    pub fn people(&self) -> People {
        People::new(&self.house().data)
    }

    pub fn is_kiosk(&self) -> bool {
        self.is_kiosk
    }

    pub fn places(&self) -> &Places {
        &self.house().places
    }

    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    pub fn setting_keys(&self) -> SettingKeys {
        self.schema.keys
    }

    /// The settings of the person whose store this is. Whatever is not personal comes from `house`.
    pub fn personal_settings(&self, house: &Settings) -> Settings {
        let below = house.clone();
        let own = self.ask(move |files| Some(files.settings.read_over(below)));
        house.taking(own.as_ref().unwrap_or(house), &[Scope::Person], self.schema.keys)
    }

    /// Makes the saved games and album covers in a folder that has just been unpacked follow their
    /// photos.
    pub fn relocate(&self, folder: &Path, moves: &Arc<Moves>) -> StoreResult<()> {
        if moves.is_empty() {
            return Ok(());
        }
        let (store, theirs) = (self.within(folder), Arc::clone(moves));
        let results: Vec<StoreResult<()>> = store.ask(move |files| {
            files.games.0.iter_mut().map(|game| game.relocate(&theirs)).collect()
        });
        let covers = store.notes.albums.change(|records| {
            records.iter_mut().for_each(|it| it.cover = it.cover.map(|cover| moves.digest(cover)))
        });
        // A file that was damaged before is no reason to refuse the rest.
        let mut problems = results.into_iter().chain([covers]).filter_map(Result::err);
        problems.find(|problem| !problem.is_damage()).map_or(Ok(()), Err)
    }

    pub fn settings(&self) -> Settings {
        self.ask(|files| files.settings.read_over(Settings::default()))
    }

    /// A kiosk's settings: the user's file, then `config`, then the staff's file, each overriding
    /// the last. Mistakes in them are returned but are not fatal. With `keeps_copies`, each file
    /// without a mistake is backed up, as a fallback in case it is broken later.
    pub fn kiosk_settings(&self, config: Option<PathBuf>, keeps_copies: bool) -> KioskReading {
        self.ask(move |files| files.kiosk_settings.read(config.as_deref(), keeps_copies))
    }

    /// Saves a new staff code, and returns whether it is safely on disk.
    pub fn set_staff_code(&self, code: String) -> bool {
        self.ask(|files| files.kiosk_settings.set_code(code))
    }

    pub fn logbook(&self) -> Logbook {
        self.house().ask(|files| files.logbook.read().clone())
    }

    /// The notes on photos, which a desktop has too.
    pub fn notes(&self) -> &Photos {
        &self.notes
    }

    /// The same as `notes` for a kiosk or a person, which keep photos of their own and must be able to
    /// forget them. `None` for a desktop's default player.
    pub fn photos(&self) -> Option<&Photos> {
        (self.is_kiosk || self.owner.is_some()).then_some(&self.notes)
    }

    pub fn window_size(&self) -> Option<WindowSize> {
        self.ask(|files| files.window.read())
    }

    /// Runs `question` on the store's thread with the `GameFiles` of type `F`, and waits for the
    /// result.
    pub fn ask_files<F: GameFiles, T: Default + Send + 'static>(
        &self,
        question: impl FnOnce(&mut F) -> T + Send + 'static,
    ) -> T {
        self.ask(|files| question(files.games.get()))
    }

    /// The saves of one game, newest first.
    pub fn saves<S: Save>(&self) -> Vec<S> {
        self.ask_files(Saves::<S>::list)
    }

    pub fn ledger<L: Ledger>(&self) -> L {
        self.ask_files(|journal: &mut Journal<L>| journal.read())
    }

    /// How many games, of all kinds, have been begun and not finished.
    pub fn count_games(&self) -> usize {
        self.ask(|files| files.games.0.iter_mut().map(|game| game.count_games()).sum())
    }

    pub fn write(&self, change: Write) {
        let is_machines =
            matches!(change, Write::StaffSettings(_) | Write::Log(_) | Write::Window(_));
        (if is_machines { self.house() } else { self }).send(Request::Write(change));
    }

    /// Whether this file is the copy that a saved puzzle keeps of its photo.
    pub fn is_copy(&self, file: &Path) -> bool {
        file.parent() == Some(&self.data.join(DataFolder::COPIES))
    }

    /// Whether the photo still has the length and hash that a saved puzzle recorded. `name` is that
    /// record, as made by `Content::name`. Always false outside a kiosk.
    pub fn has_content(&self, photo: &Source, name: &str) -> bool {
        let then = Content::from_name(name);
        then.is_some() && then == self.photos().and_then(|it| it.matcher().content(photo))
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.ask(Files::finish);
        self.owner.iter().for_each(|(_, house)| house.flush());
    }

    /// Returns a thumbnail from the cache, or calls `decode` and caches the result. This runs on
    /// the caller's thread.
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
        self.withdraw_if_removed(source, &name);
        Ok(picture)
    }

    pub fn cached_thumbnail(&self, source: &Source) -> Option<Picture> {
        self.thumbnails.get(&self.thumbnail_name(source)?)
    }

    /// Deletes the file `name` that has just been cached, if staff removed its photo meanwhile.
    pub(super) fn withdraw_if_removed(&self, source: &Source, name: &str) {
        if self.photos().inspect(|it| it.refresh()).is_some_and(|it| it.is_removed(source)) {
            let _ = self.thumbnails.remove(|other| other == name);
        }
    }

    pub(super) fn thumbnail_name(&self, source: &Source) -> Option<String> {
        let Source::File(path) = source else { return None };
        let file_key = disk::file_key(path)?;
        let Some(matcher) = self.photos().map(Photos::matcher) else { return Some(file_key) };
        Some(thumbnails::kiosk_name(&matcher.key(source), matcher.content(source)?, &file_key))
    }

    pub(super) fn thumbnails(&self) -> &ThumbnailCache {
        &self.thumbnails
    }

    /// Runs `question` on the store's thread and waits for the result. Returns the default value if
    /// that thread has stopped or `question` panics.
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
        // Drop a queued save that this one supersedes, so that snapshots of a large game do not
        // pile up while a slow disk blocks the thread.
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
    /// Waits until there is a request or the deadline passes, then takes all queued requests.
    fn take(&self, deadline: Option<Instant>) -> VecDeque<Request> {
        let (mut requests, none) =
            (self.requests.lock(), |requests: &mut VecDeque<Request>| requests.is_empty());
        match deadline {
            Some(due) => _ = self.arrival.wait_while_until(&mut requests, none, due),
            None => self.arrival.wait_while(&mut requests, none),
        }
        std::mem::take(&mut requests)
    }

    /// The main loop of the store's thread.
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
