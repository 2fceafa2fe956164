//! The view in which a desktop's owner chooses a folder or a zip file.

use std::path::PathBuf;

use super::action::{FolderUse, StaffAction, StaffView};
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::library::Supply;
use crate::picture::{Listing, Source};
use crate::ui::menus::{entries, folder_entries, prints};
use crate::ui::widgets::{Block, Control};

pub fn content<'a>(listing: &'a Listing, purpose: FolderUse, context: &AppContext) -> Content<'a> {
    let import = |path: &PathBuf| StaffView::Supply(Supply::Paths(vec![path.clone()]));
    let main = match purpose {
        FolderUse::Import => context.button("import-folder", "check", import(&listing.folder)),
        FolderUse::Show => {
            context.button("use-folder", "check", StaffAction::UseFolder(listing.folder.clone()))
        }
    };
    // The button comes first, because a folder may have hundreds of others in it.
    let mut blocks = Vec::from_iter(
        (!listing.folder.as_os_str().is_empty()).then(|| Block::footer(main, Vec::new())),
    );
    if purpose == FolderUse::Import && !listing.zips.is_empty() {
        let zip = |(number, zip): (usize, &PathBuf)| {
            Control::new(
                format!("zip-{number}"),
                Source::File(zip.clone()).name(),
                import(zip).into(),
            )
            .icon("zip")
        };
        blocks.push(entries((1..).zip(&listing.zips).map(zip).collect()));
    }
    blocks.push(folder_entries(listing, |folder| StaffAction::Browse(folder).into(), context));
    if !listing.pictures.is_empty() {
        blocks.push(prints(
            listing.pictures.iter().cloned().map(Source::File),
            listing.pictures.len(),
        ));
    }
    Content::new(Source::File(listing.folder.clone()).name(), blocks)
}
