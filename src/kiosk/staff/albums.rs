//! The staff views that list albums: to show one, to put photos in one, and to arrange them.

use std::collections::BTreeMap;

use super::action::{Field, StaffAction, StaffView};
use super::content::Content;
use super::left_out;
use super::picker::{Listing, Picker};
use crate::kiosk::app_context::AppContext;
use crate::library::albums::sort_key;
use crate::library::{Edit, ListedPhoto};
use crate::picture::PhotoLabel;
use crate::ui::menus::{entries, picture_tile};
use crate::ui::widgets::{Block, Control};

/// The name of each album that these photos are in, with how many of them are, in the albums' order.
pub fn counted<'a>(photos: impl IntoIterator<Item = &'a ListedPhoto>) -> Vec<(String, usize)> {
    let mut albums: BTreeMap<&str, (Option<usize>, usize)> = BTreeMap::new();
    for album in photos.into_iter().flat_map(|photo| &photo.albums) {
        let (rank, count) = albums.entry(&album.name).or_default();
        (*rank, *count) = (rank.or(album.rank), *count + 1);
    }
    let mut albums = Vec::from_iter(albums);
    albums.sort_by_cached_key(|&(name, (rank, _))| sort_key(name, rank));
    albums.into_iter().map(|(name, (_, count))| (name.to_owned(), count)).collect()
}

/// The view that chooses which album or folder the picker shows.
pub fn filters<'a>(picker: &Picker, context: &AppContext) -> Content<'a> {
    let loose = picker.all(context).filter(|photo| photo.albums.is_empty()).count();
    let mut groups = vec![(None, picker.all(context).count())];
    groups.extend((loose > 0).then(|| (Some(String::new()), loose)));
    groups
        .extend(counted(picker.all(context)).into_iter().map(|(name, count)| (Some(name), count)));
    let button = |(index, (name, count)): (usize, (Option<String>, usize))| {
        let label = format!("{} ({count})", picker.name_of(name.as_deref(), context));
        let is_on = name.as_deref() == picker.filter();
        Control::new(format!("filter-{}", index + 1), label, StaffAction::Filter(name).into())
            .icon("folder")
            .on(is_on)
    };
    let blocks = vec![entries(groups.into_iter().enumerate().map(button).collect())];
    Content::message(context.words.say(picker.group_word()), blocks)
}

/// The view that asks which album to put the selected photos in. If `keeps_albums` is true, they
/// will stay in those that they are in now.
pub fn choice<'a>(picker: &Picker, keeps_albums: bool, context: &AppContext) -> Content<'a> {
    let (words, present) = (&context.words, counted(picker.selection(context)));
    let mut names =
        Vec::from_iter(counted(context.gallery.collection()).into_iter().map(|it| it.0));
    let open = picker.filter().filter(|name| !name.is_empty()).map(str::to_owned);
    names.extend(open.clone().filter(|name| !names.contains(name)));
    let mut blocks = vec![picker.prints(context)];
    let mut buttons = vec![
        context.button("no-album", "picture", StaffAction::PutIn(String::new())),
        context.button("new-album", "new", StaffView::Typing(Field::Album)),
    ];
    match picker.listing() {
        Listing::Supply(_) if !present.is_empty() => {
            let mut some = Vec::from_iter(present.iter().take(4).map(|(name, _)| name.clone()));
            some.extend((present.len() > some.len()).then(|| "…".to_owned()));
            let button = context.button("keep-folders", "folder", StaffAction::KeepFolders);
            blocks.push(entries(vec![button.primary(true).explained(some.join(", "))]));
        }
        Listing::Own if !present.is_empty() => {
            let switch = context.entry("keep-albums", "", StaffAction::KeepAlbums(!keeps_albums));
            blocks.push(entries(vec![switch.switch(keeps_albums)]));
            let out = |name| {
                context.button("out-of-album", "close", StaffAction::Edit(Edit::OutOf(name)))
            };
            buttons.extend(open.map(out));
        }
        _ => blocks.push(Block::Message(words.say("albums-text"))),
    }
    buttons.extend((1..).zip(names).map(|(number, name)| {
        Control::new(format!("album-{number}"), name.clone(), StaffAction::PutIn(name).into())
            .icon("folder")
    }));
    blocks.push(entries(buttons));
    let reasons = picker.survey().map(|it| left_out::reasons(it, context)).unwrap_or_default();
    blocks.extend((!reasons.is_empty()).then(|| Block::Heading(words.say("left-out"))));
    blocks.extend(reasons);
    if *picker.listing() == Listing::Waiting {
        blocks.extend(stories(picker, context));
    }
    Content { card_width: Some(680.0), ..Content::new(words.say("which-album"), blocks) }
}

/// The whole labels of the selected photos, where a tile shows only a part. Staff must be able to
/// read what a phone has sent before they accept it.
fn stories<'a>(picker: &Picker, context: &AppContext) -> Vec<Block<'a>> {
    let labels = picker.selection(context).map(|photo| context.gallery.label(&photo.picture));
    let blocks = |label: &PhotoLabel| {
        let rest = [&label.story, &label.credit].into_iter().filter(|text| !text.is_empty());
        Vec::from_iter(
            [Block::Heading(label.title.clone())].into_iter().chain(rest.cloned().map(Block::Text)),
        )
    };
    labels.filter(|label| label.is_long()).flat_map(blocks).collect()
}

/// The list of albums, each with a button that moves it one place up.
pub fn order<'a>(context: &AppContext) -> Content<'a> {
    let (words, albums) = (&context.words, counted(context.gallery.collection()));
    let row = |(index, (name, count)): (usize, &(String, usize))| {
        let mut names = Vec::from_iter(albums.iter().map(|(name, _)| name.clone()));
        names.swap(index, index.saturating_sub(1));
        let action = StaffAction::EditAlbum(None, Edit::Order(names));
        let up = Control::new(format!("move-up-{}", index + 1), String::new(), action.into());
        let open = Control::new(
            format!("album-{}", index + 1),
            name.clone(),
            StaffView::Album(name.clone()).into(),
        );
        (
            open.icon("folder").explained(words.count("picture-count", *count)),
            Some(up.icon("up").enabled(index > 0)),
        )
    };
    let rows = Block::List { width: 520.0, rows: albums.iter().enumerate().map(row).collect() };
    Content::message(
        words.say("arrange-albums"),
        vec![Block::Text(words.say("arrange-albums-text")), rows],
    )
}

/// One album's photos, of which a tap makes one the cover.
pub fn album<'a>(name: &'a str, context: &'a AppContext) -> Content<'a> {
    let all = context.gallery.collection().iter();
    let photos = Vec::from_iter(all.filter(|photo| photo.is_in(name) && photo.is_public()));
    let is_cover =
        |photo: &&ListedPhoto| photo.albums.iter().any(|it| it.name == name && it.is_cover);
    let (cover, count) = (photos.iter().position(is_cover).unwrap_or(0), photos.len());
    let tile = move |index: usize| {
        let picture = photos[index].picture.clone();
        let action =
            StaffAction::EditAlbum(Some(picture.clone()), Edit::Cover(name.to_owned())).into();
        let tile =
            Control { action, ..picture_tile(format!("photo-{}", index + 1), picture, context) };
        if index == cover { tile.on(true).tag(context.words.say("is-cover")) } else { tile }
    };
    let width = if count <= 6 { 280.0 } else { 150.0 };
    let rename =
        context.button("rename", "write", StaffView::Typing(Field::Rename(name.to_owned())));
    let blocks =
        vec![Block::Text(context.words.say("cover-text")), Block::tiles(width, count, tile)];
    Content {
        card_width: None,
        beside_title: Some(rename),
        ..Content::new(name.to_owned(), blocks)
    }
}

/// The name of an existing album that differs from `name` only in letter case, or else `name`.
pub fn known_album(name: String, context: &AppContext) -> String {
    let mut known = counted(context.gallery.collection()).into_iter().map(|(name, _)| name);
    known.find(|known| known.to_lowercase() == name.to_lowercase()).unwrap_or(name)
}
