//! The staff screen's actions that edit the selected photos, or copy them in.

use super::{Staff, StaffRequest};
use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::action::{Field, StaffView};
use crate::kiosk::staff::albums;
use crate::kiosk::staff::copying::Copying;
use crate::kiosk::staff::picker::Listing;
use crate::library::{Edit, ImportJob, ListedPhoto};
use crate::picture::Source;
use crate::protocol::Effect;

impl Staff {
    /// Returns to the list of photos, and asks the navigator to apply `edit` to the selected ones.
    pub(super) fn edit(&mut self, edit: Edit, context: &mut AppContext) -> Option<StaffRequest> {
        while matches!(
            self.view(),
            StaffView::Albums | StaffView::Typing(_) | StaffView::Question(_)
        ) {
            self.go_back();
        }
        let photos = match edit {
            // The photos stay selected, since they may need another turn.
            Edit::Turn => self.picker.selection(context).map(|it| it.picture.clone()).collect(),
            _ => self.picker.take_selection(context),
        };
        let id = match &edit {
            Edit::Album(_) | Edit::OutOf(_) => Some("photos-moved"),
            Edit::AlsoIn(_) => Some("photos-also-in"),
            Edit::Accept(_) => Some("photos-accepted"),
            _ => None,
        };
        id.into_iter().for_each(|id| context.notify(context.words.count(id, photos.len())));
        Some(StaffRequest::Edit(photos, edit))
    }

    pub(super) fn put_in(
        &mut self,
        album: String,
        context: &mut AppContext,
    ) -> Option<StaffRequest> {
        match self.picker.listing() {
            Listing::Own if self.keeps_albums && !album.is_empty() => {
                self.edit(Edit::AlsoIn(album), context)
            }
            Listing::Own => self.edit(Edit::Album(album), context),
            Listing::Waiting => self.edit(Edit::Accept(album), context),
            Listing::Supply(_) => {
                self.copy_in(Some(&album), context);
                None
            }
        }
    }

    /// Copies the selected photos into `album` or, if that is `None`, into the albums that are named
    /// after their folders.
    pub(super) fn copy_in(&mut self, album: Option<&str>, context: &mut AppContext) {
        let sorted = |photo: &ListedPhoto| match album {
            Some(album) => ListedPhoto::plain(photo.picture.clone(), [album]),
            None => photo.clone(),
        };
        let photos = Vec::from_iter(self.picker.selection(context).map(sorted));
        self.picker.take_selection(context);
        self.copying = Copying::new(photos.len());
        context.request(Effect::Import(ImportJob::Copy(photos)));
        self.open(StaffView::Copying, context);
    }

    pub(super) fn take_new_labels(&mut self, photos: Vec<Source>, context: &mut AppContext) {
        self.copying.await_relabelling(&photos);
        let photos = photos.into_iter().map(|photo| ListedPhoto::plain(photo, [])).collect();
        context.request(Effect::Import(ImportJob::Relabel(photos)));
    }

    pub(super) fn rename(
        &mut self,
        from: String,
        to: String,
        context: &AppContext,
    ) -> Option<StaffRequest> {
        let to = Some(albums::known_album(to.clone(), context))
            .filter(|known| *known != from)
            .unwrap_or(to);
        if to.is_empty() || to == from {
            return None;
        }
        *self.views.last_mut()? = (StaffView::Album(to.clone()), Default::default());
        Some(StaffRequest::Edit(Vec::new(), Edit::Rename { from, to }))
    }

    /// The edit that keeps what has been typed of a label, if that has changed. A label takes long
    /// to type, so it is kept however its view is left.
    pub(super) fn typed_label(&self, context: &AppContext) -> Option<StaffRequest> {
        let &StaffView::Typing(Field::Label(part)) = self.view() else { return None };
        let (text, picture) =
            (self.typing()?.text(), &self.picker.selection(context).next()?.picture);
        let has_changed = text != part.of(context.gallery.label(picture));
        has_changed.then(|| StaffRequest::Edit(vec![picture.clone()], Edit::Text(part, text)))
    }
}
