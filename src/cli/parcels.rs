//! `parlour pack`, `parlour backup` and `parlour restore`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::user_files;
use crate::games;
use crate::library::PictureFolders;
use crate::output::{self, CommandResult};
use crate::parcel::{self, Contents, Parcel, ParcelError, Preview, Recipe};
use crate::picture::{self, MOST_STORY_LETTERS, Source, printable};
use crate::policy::Policy;
use crate::store::restore::{self, Part};
use crate::store::{Places, Store, disk};

pub fn pack(file: &Path, paths: &[PathBuf], recipe: Recipe, message: &str) -> CommandResult {
    if message.chars().count() > MOST_STORY_LETTERS {
        return Err(format!("a message has up to {MOST_STORY_LETTERS} letters").into());
    }
    let found = picture::find(paths);
    if let Some((path, error)) = found.problems.first() {
        return Err(Source::File(path.clone()).complaint(error).into());
    }
    let pictures = Vec::from_iter(found.files.into_iter().map(Source::File));
    let title = printable(file.file_stem().unwrap_or_default());
    let plan = output::with_progress("packing", || {
        parcel::of_pictures(&pictures, &title, recipe, message)
    })?;
    parcel::write_plan(file, &plan).map_err(about(file))?;
    Ok(true)
}

pub fn backup(file: &Path) -> CommandResult {
    if file.metadata().is_ok_and(|it| !it.is_file() || it.len() > 0)
        && !parcel::has_parcel_name(file)
    {
        let is_backup = Parcel::open(file).is_ok_and(|it| it.parts(&Part::ALL).is_ok());
        if !is_backup {
            return Err(format!(
                "{}: it exists and is not a backup; choose another name",
                printable(file)
            )
            .into());
        }
    }
    let places = Places::of_user();
    let (_presence, finished) = user_files::enter(&places);
    finished?;
    let plan =
        parcel::backup(&places, &Part::ALL, added_photos().as_deref()).map_err(about(file))?;
    output::with_progress("writing the backup", || parcel::write_plan(file, &plan))
        .map_err(about(file))?;
    Ok(true)
}

/// On a terminal, it asks before it deletes anything.
pub fn restore(file: &Path) -> CommandResult {
    let (places, pictures) = (Places::of_user(), added_photos().unwrap_or_default());
    let parcel = Parcel::open(file).map_err(about(file))?;
    let parts = parcel.parts(&Part::ALL).map_err(about(file))?;
    disk::create_folder(&places.data)?;
    let (presence, finished) = user_files::enter(&places);
    finished?;
    let Preview { made, brings, replaces, .. } =
        parcel.preview_restore(&parts, &places).map_err(about(file))?;
    let replaces = replaces.unwrap_or_default();
    output::line(&format!("The backup of {made} has {}.", in_words(brings)))?;
    output::line(&format!("It replaces the settings, the records, {}.", in_words(replaces)))?;
    if replaces != Contents::default() && io::stdin().is_terminal() && !is_confirmed()? {
        return Err("nothing was restored".into());
    }
    let work = || -> Result<bool, ParcelError> {
        let store =
            Store::open(places.clone(), false, games::schema(), |problem| log::info!("{problem}"));
        parcel::stage_backup(&parcel, &parts, &store, &pictures, false, &|_| true)?
            .commit(&pictures)?;
        drop(store);
        Ok(restore::finish(&places)?)
    };
    let outcome = output::with_progress("restoring", || presence.alone(work));
    Ok(outcome.unwrap_or(Err(ParcelError::InUse)).map_err(about(file))?)
}

fn added_photos() -> Option<PathBuf> {
    PictureFolders::new(Vec::new(), Policy::Owner).added
}

fn in_words(Contents { people, photos, games }: Contents) -> String {
    let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
    let [people, photos] =
        [counted(people, "person", "people"), counted(photos, "photo", "photos")];
    format!("{people}, {photos} and {}", counted(games, "saved game", "saved games"))
}

fn is_confirmed() -> io::Result<bool> {
    let mut answer = String::new();
    output::complain("type yes to go on");
    io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes"].contains(&&*answer.trim().to_lowercase()))
}

/// Puts the file's name before an error.
pub fn about(file: &Path) -> impl Fn(ParcelError) -> String {
    move |error| format!("{}: {error}", printable(file))
}
