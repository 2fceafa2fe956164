//! Decides what goes in each kind of parcel.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::error::ParcelError;
use super::gift;
use super::manifest::{Kind, Manifest, Picture, Recipe};
use super::reader::LOGO;
use super::stored_files::{self, PERSON};
use super::writer::{Content, Plan};
use crate::library::{Library, ListedPhoto, Visibility};
use crate::picture::{self, Detail, Patience, PhotoLabel, Source, name_by_person};
use crate::settings::{Scope, Settings};
use crate::store::restore::Part;
use crate::store::{Places, Store};

/// A backup of these parts. `pictures` is the folder of a desktop's added photos.
pub fn backup(
    places: &Places,
    parts: &[Part],
    pictures: Option<&Path>,
) -> Result<Plan, ParcelError> {
    let mut plan = Plan::new(Manifest::new(Kind::Backup, ""));
    for &part in parts {
        if part == Part::Pictures {
            pictures
                .into_iter()
                .try_for_each(|it| stored_files::pack(&mut plan, part.name(), it))?;
            continue;
        }
        stored_files::pack(&mut plan, part.name(), &places.data_of(part == Part::Kiosk))?;
        let name = format!("{}/{}", part.name(), part.settings_file());
        let settings = places.config.join(part.settings_file());
        plan.members.retain(|(other, _)| *other != name);
        plan.members.extend(settings.is_file().then_some((name, Content::File(settings))));
    }
    Ok(plan)
}

/// Everything of the person whose store this is.
pub fn person(store: &Store) -> Result<Plan, ParcelError> {
    let person = store.people().get(store.person().ok_or(ParcelError::Missing)?);
    let mut plan = Plan::new(Manifest::new(Kind::Person, &person.name));
    plan.manifest.person = Some(person.id.to_string());
    stored_files::pack(&mut plan, PERSON, store.data_folder())?;
    Ok(plan)
}

/// The photos of one album that players can see. An empty name means those in no album.
pub fn album(library: &Library, name: &str) -> Plan {
    let mut plan = Plan::new(Manifest::new(Kind::Album, name));
    for mut photo in library.collection().into_iter().filter(|photo| photo.is_in(name)) {
        photo.albums.retain(|album| album.name == name);
        add_photo(&mut plan, &photo, library);
    }
    plan
}

/// The settings, the public photos and the logo, with nothing of any person or of this machine.
pub fn set_up(library: &Library, store: &Store, settings: &Settings) -> Plan {
    let title = settings.title.as_deref().unwrap_or_default();
    let mut plan = Plan::new(Manifest::new(Kind::SetUp, title));
    plan.manifest.settings = Some(settings.text_of(Scope::PORTABLE, store.setting_keys()));
    let photos = library.collection();
    photos.iter().for_each(|photo| add_photo(&mut plan, photo, library));
    let shown = photos.iter().filter(|photo| photo.visibility == Visibility::Shown);
    let ranked = shown.flat_map(|it| &it.albums).filter_map(|it| Some((it.rank?, it.name.clone())));
    plan.manifest.album_order = BTreeMap::from_iter(ranked).into_values().collect();
    let in_use = BTreeSet::from_iter(plan.manifest.pictures.iter().flat_map(|it| &it.albums));
    let records = store.notes().albums.read().unwrap_or_default();
    let records = records.iter().filter(|record| in_use.contains(&record.name));
    let renamings =
        records.flat_map(|it| it.folders.iter().map(|old| (old.clone(), it.name.clone())));
    plan.manifest.renamed_albums = renamings.filter(|(old, _)| !in_use.contains(old)).collect();
    if let Some(Source::File(logo)) = library.household().logo {
        plan.members.push((LOGO.to_owned(), Content::File(logo)));
    }
    plan
}

/// Adds a photo as the file that it is, unless it is hidden, waiting or built in.
fn add_photo(plan: &mut Plan, photo: &ListedPhoto, library: &Library) {
    let (Source::File(path), Visibility::Shown) = (&photo.picture, photo.visibility) else {
        return;
    };
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().to_string_lossy());
    let extension = extension.replace(|sign: char| !sign.is_ascii_alphanumeric(), "");
    let file = format!("pictures/{}.{extension}", plan.manifest.pictures.len() + 1);
    let covers = photo.albums.iter().filter(|album| album.is_cover);
    plan.manifest.pictures.push(Picture {
        file: file.clone(),
        name: photo.name.clone().unwrap_or(stem.into_owned()),
        turns: library.turns(&photo.picture),
        albums: photo.album_names(),
        covers: covers.map(|album| album.name.clone()).collect(),
        ..Picture::labelled(library.label(&photo.picture))
    });
    plan.members.push((file, Content::File(path.clone())));
}

/// What `parlour pack` writes: a gift or, of several pictures with no cut and no message, an album
/// called `title`. The error names the picture that would not open.
pub fn of_pictures(
    files: &[Source],
    title: &str,
    recipe: Recipe,
    message: &str,
) -> Result<Plan, String> {
    let is_album = files.len() > 1 && recipe == Recipe::default() && message.is_empty();
    let mut plan = match is_album {
        true => gift::plan(Kind::Album, title, None),
        false => gift::plan(Kind::Gift, "", Some(recipe)),
    };
    for file in files {
        let pixels = picture::load(file, Detail::Full, &Patience::FULL);
        let pixels = pixels.map_err(|error| file.complaint(&error))?;
        let mut label: PhotoLabel = file.label().unwrap_or_default().with_message(message);
        if label.title.is_empty() {
            let stem =
                Path::new(&file.name()).file_stem().unwrap_or_default().display().to_string();
            label.title = name_by_person(&stem).unwrap_or_default();
        }
        gift::add_picture(&mut plan, &pixels, label).map_err(|error| error.to_string())?;
    }
    Ok(plan)
}
