//! Routes each `Lookup` request to one of several worker threads, according to its kind. A search
//! of a network folder can take minutes, and a staff edit or a shutdown must not wait behind it.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::file_watcher::FileWatcher;
use super::outcome_sender::OutcomeSender;
use super::worker::Worker;
use crate::library::Library;
use crate::protocol::Lookup;

/// How long to wait at exit for the staff's last edits to reach the disk.
const LAST_EDITS_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Lookups {
    folders: Worker<Lookup>,
    edits: Worker<Lookup>,
    power: Worker<Lookup>,
    /// This one worker makes every listing of the photos, so that an old listing never
    /// arrives after a newer one.
    listings: Arc<Worker<Lookup>>,
    /// Watches the notes file, to pick up edits made by a second kiosk that shares the data folder.
    _notes: Option<FileWatcher>,
}

impl Lookups {
    pub fn new(library: &Arc<Library>, outcomes: &OutcomeSender) -> io::Result<Lookups> {
        let answer = {
            let (library, outcomes) = (Arc::clone(library), outcomes.clone());
            move |lookup| library.run(lookup).into_iter().for_each(|it| outcomes.send(it))
        };
        let plain = |name: &str| {
            let answer = answer.clone();
            Worker::spawn(name, 5, outcomes, move |lookup, _| answer(lookup))
        };
        let listings = Arc::new(plain("listings")?);
        let relist = {
            let listings = Arc::clone(&listings);
            move || add(&listings, Lookup::Relist)
        };
        let with_listing = |name: &str| {
            let (library, answer, relist) = (Arc::clone(library), answer.clone(), relist.clone());
            Worker::spawn(name, 5, outcomes, move |lookup, _| match lookup {
                Lookup::Rescan => {
                    library.search();
                    relist();
                }
                Lookup::Edit { .. } => {
                    answer(lookup);
                    relist();
                }
                _ => answer(lookup),
            })
        };
        let notes = library.store().and_then(|store| store.house().photos()).and_then(|photos| {
            let watcher = FileWatcher::new(&photos.notes_file(), relist.clone());
            watcher.inspect_err(|error| log::info!("the notes cannot be watched: {error}")).ok()
        });
        Ok(Lookups {
            folders: with_listing("folders")?,
            edits: with_listing("edits")?,
            power: plain("power")?,
            listings,
            _notes: notes,
        })
    }

    pub fn request(&self, lookup: Lookup) {
        use Lookup::*;
        let worker = match lookup {
            Rescan | UseFolder(_) | Report | FindDropped(_) | ListFolder(_) => &self.folders,
            Edit { .. }
            | CountGames
            | AddPerson(..)
            | EditPerson(_)
            | SetEmblem(_)
            | Household
            | Visits => &self.edits,
            Power(_) => &self.power,
            Relist => &self.listings,
        };
        add(worker, lookup);
    }

    /// Waits until the staff's queued edits have been carried out, or `LAST_EDITS_TIMEOUT` has
    /// passed.
    pub fn finish(&self) {
        self.edits.wait_until_idle(LAST_EDITS_TIMEOUT);
    }
}

/// Queues a lookup. A new `Rescan` or `Relist` replaces an identical request that is still waiting,
/// since doing the work once is enough.
fn add(worker: &Worker<Lookup>, lookup: Lookup) {
    worker.edit(|queue| {
        let is_merged = matches!(lookup, Lookup::Rescan | Lookup::Relist);
        queue.retain(|waiting| !(is_merged && *waiting == lookup));
        queue.push_back(lookup);
    });
}
