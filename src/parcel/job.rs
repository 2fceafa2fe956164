//! The work with parcels that the staff screen asks for, and what it is told.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use super::drive::{self, Drive, Fill};
use super::error::ParcelError;
use super::manifest::Kind;
use super::preview::{Preview, parts_for};
use super::reader::{Parcel, has_parcel_name};
use super::stored_files::{self, PERSON};
use super::{outgoing, taking_in, visit_table};
use crate::library::{AddedCounts, Library};
use crate::picture::has_picture_name;
use crate::settings::Settings;
use crate::store::{PersonId, Store, disk};

/// How many parcels are offered.
const MOST_LISTED: usize = 60;

#[derive(Debug, PartialEq)]
pub enum ParcelJob {
    /// Looks for a stick under these folders, and for parcels.
    Look(Vec<PathBuf>),
    Inspect(PathBuf),
    /// Writes a file, whose name is made from `name` and today's date.
    Write {
        what: Outgoing,
        name: String,
        drive: Drive,
    },
    /// Takes in what the file holds. `settings` are the default player's present settings.
    Open {
        file: PathBuf,
        settings: Box<Settings>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    Backup,
    SetUp(Box<Settings>),
    /// The person whose library it is.
    Person,
    Album(String),
    /// The table of visits, with the headings of its columns. It is a CSV file, and not a parcel.
    Visits([String; 3]),
}

#[derive(Debug)]
pub enum ParcelNews {
    /// Where a file would be written, and the parcels that there are, newest first.
    Found {
        drive: Option<Drive>,
        files: Vec<PathBuf>,
    },
    Inspected(Result<Preview, ParcelError>),
    Progress(Progress),
    Written(Result<PathBuf, ParcelError>),
    Opened(Result<Opened, ParcelError>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub step: Step,
    pub share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Writing,
    Checking,
    Reading,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    /// The backup takes the place of the present files once the program has started again.
    Restored,
    Person(PersonId),
    /// Photos were added. If the file was a set-up, `settings` has the settings to apply.
    Photos {
        added: AddedCounts,
        refused: usize,
        settings: Option<Box<Settings>>,
    },
}

/// Turns counts of bytes into news of progress, at most a hundred times for each step.
struct Meter<'a> {
    is_wanted: &'a dyn Fn() -> bool,
    tell: &'a dyn Fn(ParcelNews),
}

impl Meter<'_> {
    fn watch(&self, step: Step, total: u64) -> impl Fn(u64) -> bool {
        let done = Cell::new(0);
        let per_cent = move |bytes: u64| bytes.saturating_mul(100) / total.max(1);
        move |bytes| {
            let before = done.replace(done.get() + bytes);
            if per_cent(before) != per_cent(done.get()) {
                let share = (per_cent(done.get()) as f32 / 100.0).min(1.0);
                (self.tell)(ParcelNews::Progress(Progress { step, share }));
            }
            (self.is_wanted)()
        }
    }
}

impl ParcelJob {
    pub fn run(self, library: &Library, is_wanted: &dyn Fn() -> bool, tell: &dyn Fn(ParcelNews)) {
        let (meter, store) =
            (Meter { is_wanted, tell }, library.store().ok_or(ParcelError::Missing));
        tell(match self {
            ParcelJob::Look(sticks) => look(&sticks, store.is_ok_and(|store| !store.is_kiosk())),
            ParcelJob::Inspect(file) => ParcelNews::Inspected(
                Parcel::open(&file).and_then(|it| it.preview(library.store())),
            ),
            ParcelJob::Write { what, name, drive } => ParcelNews::Written(
                store.and_then(|it| write(what, &name, &drive, library, it, &meter)),
            ),
            ParcelJob::Open { file, settings } => {
                ParcelNews::Opened(store.and_then(|it| open(&file, &settings, library, it, &meter)))
            }
        });
    }
}

/// A desktop's owner can also use their own folders.
fn look(sticks: &[PathBuf], may_use_home: bool) -> ParcelNews {
    let within_home = |name: &str| Some(dirs::home_dir()?.join(name));
    let documents = dirs::document_dir().or_else(|| within_home("Documents"));
    let downloads = dirs::download_dir().or_else(|| within_home("Downloads"));
    let own = [documents, dirs::home_dir(), downloads, dirs::desktop_dir()];
    let own = Vec::from_iter(own.into_iter().flatten().filter(|it| may_use_home && it.is_dir()));
    let at_home = own.first().map(|folder| Drive { folder: folder.clone(), is_stick: false });
    let mut files = Vec::new();
    sticks.iter().for_each(|root| find_parcels(root, 3, &mut files));
    own.iter().for_each(|folder| find_parcels(folder, 0, &mut files));
    files.sort_by_cached_key(|it| {
        (std::cmp::Reverse(it.metadata().and_then(|it| it.modified()).ok()), it.clone())
    });
    files.dedup();
    files.truncate(MOST_LISTED);
    ParcelNews::Found { drive: Drive::find_stick(sticks).or(at_home), files }
}

fn find_parcels(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) {
    for name in disk::names_in(folder).iter().filter(|name| !name.starts_with('.')) {
        let path = folder.join(name);
        if has_parcel_name(&path) && path.is_file() {
            files.push(path);
        } else if depth > 0 && !has_picture_name(name) && path.is_dir() {
            find_parcels(&path, depth - 1, files);
        }
    }
}

fn write(
    what: Outgoing,
    name: &str,
    drive: &Drive,
    library: &Library,
    store: &Store,
    meter: &Meter,
) -> Result<PathBuf, ParcelError> {
    store.flush();
    let write_as = |extension: &str, length: u64, fill: Fill| {
        let name = format!(
            "{} {}",
            String::from_iter(name.chars().take(38)),
            jiff::ZonedDateTime::now().date()
        );
        let file = drive.folder.join(drive.free_name(&name, extension));
        drive::write_file(&file, length, fill, &meter.watch(Step::Checking, length)).map(|()| file)
    };
    let plan = match what {
        Outgoing::Backup => {
            outgoing::backup(store.places(), parts_for(store), library.folders().added.as_deref())?
        }
        Outgoing::SetUp(settings) => outgoing::set_up(library, store, &settings),
        Outgoing::Person => outgoing::person(store)?,
        Outgoing::Album(name) => outgoing::album(library, &name),
        Outgoing::Visits(headings) => {
            let table = visit_table::csv(store, &headings);
            return write_as("csv", table.len() as u64, &|output| Ok(output.write_all(&table)?));
        }
    };
    let length = plan.length();
    write_as("parlour", length, &|output| plan.write(output, &meter.watch(Step::Writing, length)))
}

fn open(
    file: &Path,
    settings: &Settings,
    library: &Library,
    store: &Store,
    meter: &Meter,
) -> Result<Opened, ParcelError> {
    let parcel = Parcel::open(file)?;
    let watch =
        |folders: &[&str]| meter.watch(Step::Reading, stored_files::length_of(&parcel, folders));
    match parcel.kind() {
        Kind::Backup => {
            let (parts, pictures) =
                (parcel.parts(parts_for(store))?, library.folders().added.unwrap_or_default());
            let watch = watch(&Vec::from_iter(parts.iter().map(|part| part.name())));
            let restore = || -> Result<Opened, ParcelError> {
                taking_in::stage_backup(&parcel, &parts, store, &pictures, true, &watch)?
                    .commit(&pictures)?;
                Ok(Opened::Restored)
            };
            library.alone(restore).ok_or(ParcelError::InUse)?
        }
        Kind::Person => {
            taking_in::person(&parcel, store, settings, &watch(&[PERSON])).map(Opened::Person)
        }
        kind => {
            // A person's photos may come from a set-up, but the house's settings and logo stay.
            let is_set_up = kind == Kind::SetUp && store.person().is_none();
            let settings =
                is_set_up.then(|| taking_in::settings(&parcel, store, settings)).transpose()?;
            let (added, refused) =
                taking_in::pictures(&parcel, library, is_set_up, &watch(&["pictures"]))?;
            if is_set_up {
                taking_in::logo(&parcel, library)?;
            }
            Ok(Opened::Photos { added, refused, settings: settings.map(Box::new) })
        }
    }
}
