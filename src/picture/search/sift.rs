//! Narrows a search's files down to the photos that a person would call theirs: none that they have
//! deleted, no second copies, and an edit in place of its original.

use rustc_hash::{FxHashMap, FxHashSet};

use super::found::{Found, Omission};
use super::item::Item;
use super::names::{Kind, is_year_folder, stem_of};
use crate::picture::exports::mac_library::{self, MacLibrary};
use crate::picture::exports::{edits, icloud, takeout};
use crate::picture::labels::has_sidecar;
use crate::picture::source::one_line;

/// Adds the photos among `items` to `found`, and accounts for the rest. Finding every duplicate
/// means asking for each file's length, so unless `is_thorough` is true only those that Google
/// Takeout makes are looked for.
pub fn sift<'a>(items: &'a [Item], is_thorough: bool, found: &mut Found) {
    let of_kind = |kind| items.iter().filter(move |item| item.kind == kind);
    let mut photos = Vec::from_iter(of_kind(Kind::Picture));
    count_unusable(items, &photos, found);
    sift_mac_libraries(&mut photos, found);
    let mut leave_out = |photos: &mut Vec<&Item>, why, applies: &dyn Fn(&Item) -> bool| {
        photos.extract_if(.., |it| applies(it)).for_each(|it| found.left_out.add(why, it.name()));
    };

    let records = Records::new(of_kind(Kind::Record));
    let mut withdrawn = FxHashSet::default();
    for table in of_kind(Kind::Table) {
        let names = icloud::withdrawn_photos(&table.read(icloud::MOST_BYTES));
        withdrawn.extend(names.iter().map(|name| [table.folder_and_name().0, name].concat()));
    }
    let is_deleted = |photo: &Item| withdrawn.contains(&photo.place) || records.is_withdrawn(photo);
    leave_out(&mut photos, Omission::Deleted, &is_deleted);

    let with_original = |edit: &&'a Item| Some((edits::original_place(&edit.place)?, *edit));
    let edits = FxHashMap::from_iter(photos.iter().filter_map(with_original));
    if !edits.is_empty() {
        let edit_of = |photo: &Item| Some(edits.get(stem_of(&photo.place))?.path.clone());
        found
            .originals
            .extend(photos.iter().filter_map(|it| Some((it.path.clone(), edit_of(it)?))));
        leave_out(&mut photos, Omission::Original, &|photo| edit_of(photo).is_some());
    }

    let may_be_copy = |photo: &Item| is_thorough || records.are_beside(photo);
    let mut spare = FxHashSet::default();
    for copies in identical(&photos, may_be_copy, is_thorough) {
        let rank = |&index: &usize| {
            let folder = photos[index].folder_and_name().0.rsplit('/').nth(1).unwrap_or_default();
            (!has_sidecar(&photos[index].path), is_year_folder(folder), index)
        };
        let Some(kept) = copies.iter().copied().min_by_key(rank) else { continue };
        let others = Vec::from_iter(copies.into_iter().filter(|&index| index != kept));
        let paths = others.iter().map(|&index| photos[index].path.clone()).collect();
        found.copies.insert(photos[kept].path.clone(), paths);
        spare.extend(others);
    }
    for (index, photo) in photos.into_iter().enumerate() {
        match spare.contains(&index) {
            true => found.left_out.add(Omission::Duplicate, photo.name()),
            false => found.files.push(photo.path.clone()),
        }
    }
}

/// Leaves out the photos that a Mac's library does not show, and records the albums of the rest.
fn sift_mac_libraries(photos: &mut Vec<&Item>, found: &mut Found) {
    let mut libraries = FxHashMap::default();
    photos.retain(|photo| {
        // A file that was named on the command line has no `place`, and is always kept.
        let folder = mac_library::folder_of(&photo.path).filter(|_| !photo.place.is_empty());
        let Some(folder) = folder else { return true };
        let library = libraries.entry(folder).or_insert_with(|| MacLibrary::open(folder));
        let why = match library.as_ref().map(|library| library.entry(&photo.path)) {
            Err(_) => Omission::Unlisted,
            Ok(Some(entry)) if entry.is_withdrawn => Omission::Deleted,
            Ok(Some(entry)) if entry.is_spare => Omission::Spare,
            Ok(entry) => {
                let albums = entry.iter().flat_map(|it| &it.albums).map(|name| one_line(name));
                found.albums.insert(photo.path.clone(), albums.collect());
                return true;
            }
        };
        found.left_out.add(why, photo.name());
        false
    });
}

/// Counts the files that cannot be played. A raw file or a Live Photo's video that goes with one of
/// the `photos` is no loss, and is not counted.
fn count_unusable(items: &[Item], photos: &[&Item], found: &mut Found) {
    let mut stems: Option<FxHashSet<&str>> = None;
    for item in items {
        let Kind::Unusable(why) = item.kind else { continue };
        let stems =
            stems.get_or_insert_with(|| photos.iter().map(|it| stem_of(&it.place)).collect());
        if !stems.contains(stem_of(&item.place)) && !stems.contains(&*item.place) {
            found.left_out.add(why, item.name());
        }
    }
}

/// Groups the indices of the photos that have the same bytes. Unless `by_any_name` is true, they
/// must have the same file name too.
fn identical(
    photos: &[&Item],
    may_be_copy: impl Fn(&Item) -> bool,
    by_any_name: bool,
) -> Vec<Vec<usize>> {
    let candidates = (0..photos.len()).filter(|&index| may_be_copy(photos[index])).collect();
    let named_alike =
        groups(candidates, |it| Some(if by_any_name { "" } else { photos[it].name() }));
    let length = |index: usize| photos[index].length().filter(|&length| length > 0);
    let equally_long = named_alike.into_iter().flat_map(|all| groups(all, length));
    let checksum = |index: usize| photos[index].checksum(length(index)?);
    let sampled_alike = equally_long.flat_map(|all| groups(all, checksum));
    sampled_alike
        .flat_map(|all| groups(all, |index| photos[index].checksum_if_uncompressed()))
        .collect()
}

/// The groups of two or more `indices` that have the same key.
fn groups<K: std::hash::Hash + Eq>(
    indices: Vec<usize>,
    key: impl Fn(usize) -> Option<K>,
) -> Vec<Vec<usize>> {
    let mut groups: FxHashMap<K, Vec<usize>> = FxHashMap::default();
    for (key, index) in indices.into_iter().filter_map(|index| Some((key(index)?, index))) {
        groups.entry(key).or_default().push(index);
    }
    groups.into_values().filter(|group| group.len() > 1).collect()
}

/// Google Takeout's records of photos, by folder and then by file name.
struct Records<'a>(FxHashMap<&'a str, FxHashMap<&'a str, &'a Item>>);

impl<'a> Records<'a> {
    fn new(records: impl Iterator<Item = &'a Item>) -> Records<'a> {
        let mut folders: FxHashMap<_, FxHashMap<_, _>> = FxHashMap::default();
        for record in records {
            let (folder, name) = record.folder_and_name();
            folders.entry(folder).or_default().insert(name, record);
        }
        Records(folders)
    }

    fn are_beside(&self, photo: &Item) -> bool {
        self.0.contains_key(photo.folder_and_name().0)
    }

    fn is_withdrawn(&self, photo: &Item) -> bool {
        let (folder, name) = photo.folder_and_name();
        let Some(records) = self.0.get(folder) else { return false };
        let mut names = edits::with_originals(name).flat_map(|name| takeout::record_names(&name));
        let record = names.find_map(|name| records.get(&*name));
        record
            .is_some_and(|it| takeout::Record::parse(&it.read(takeout::MOST_BYTES)).is_withdrawn())
    }
}
