//! The menus that lead to writing and opening `.parlour` files.

use super::action::StaffView;
use super::content::Content;
use super::{albums, people};
use crate::kiosk::app_context::AppContext;
use crate::library::Visibility;
use crate::parcel::Outgoing;
use crate::ui::widgets::{Block, Control};

pub fn copies<'a>(context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let mut out = match context.player() {
        Some(person) => vec![people::copy_out(person, context).primary(true)],
        None => {
            let backup = StaffView::Writing(Outgoing::Backup, words.say("backup-file"));
            vec![context.entry("backup", "save", backup).primary(true)]
        }
    };
    if context.player().is_none() && context.policy().has_staff() {
        let set_up = Outgoing::SetUp(Box::new(context.visitor_defaults.clone()));
        out.push(context.entry(
            "set-up",
            "settings",
            StaffView::Writing(set_up, words.say("set-up-file")),
        ));
    }
    if !albums_to_copy(context).is_empty() {
        out.push(context.entry("copy-album", "folder", StaffView::AlbumsToCopy));
    }
    let mut open = context.entry("open-parcel", "zip", StaffView::Parcels);
    if context.player().is_some() {
        open = open.explained(words.say("open-parcel-for-person"));
    }
    let blocks = vec![
        Block::Heading(words.say("copy-out")),
        Block::list(400.0, out),
        Block::Heading(words.say("bring-in")),
        Block::list(400.0, vec![open]),
    ];
    Content { card_width: Some(640.0), ..Content::new(words.say("copies"), blocks) }
}

/// The name of each album, and how many of its photos would be copied. The photos that are in no album
/// come last, under an empty name.
fn albums_to_copy(context: &AppContext) -> Vec<(String, usize)> {
    let all = context.gallery.collection().iter();
    let photos = Vec::from_iter(
        all.filter(|it| it.visibility == Visibility::Shown && it.picture.collection().is_none())
            .cloned(),
    );
    let mut counted = albums::counted(&photos);
    counted.retain(|(name, _)| !name.is_empty());
    let loose = photos.iter().filter(|photo| photo.albums.is_empty()).count();
    counted.extend((loose > 0).then(|| (String::new(), loose)));
    counted
}

pub fn albums<'a>(context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let entry = |(index, (name, count)): (usize, (String, usize))| {
        let label = if name.is_empty() { words.say("no-album") } else { name.clone() };
        let stem = if name.is_empty() { context.title() } else { name.clone() };
        let action = StaffView::Writing(Outgoing::Album(name), stem).into();
        let entry = Control::new(format!("album-{}", index + 1), label, action);
        entry.icon("folder").explained(words.count("picture-count", count))
    };
    let entries = albums_to_copy(context).into_iter().enumerate().map(entry).collect();
    Content::message(words.say("copy-album"), vec![Block::list(400.0, entries)])
}
