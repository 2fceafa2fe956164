//! The grid in which staff select photos. It lists the kiosk's own photos, those sent from phones
//! and waiting to be accepted, or those that can be copied from a USB stick, a folder or a zip file.

use rustc_hash::FxHashSet;

use super::action::{Field, Question, StaffAction, StaffView};
use super::content::{Content, setting_buttons};
use super::left_out;
use crate::kiosk::app_context::AppContext;
use crate::kiosk::phone_code;
use crate::library::{Edit, ImportJob, LabelPart, ListedPhoto, Supply, Survey, Visibility};
use crate::picture::{self, Source};
use crate::protocol::Effect;
use crate::scene::Millis;
use crate::ui::menus::{picture_tile, prints};
use crate::ui::widgets::{Block, Control, Look};

/// How often to check whether a USB stick has been inserted or removed.
const POLL: Millis = 1000;
/// Up to this many photos are shown larger.
const FEW_PHOTOS: usize = 8;

/// Which photos are listed.
#[derive(Clone, Default, PartialEq)]
pub enum Listing {
    #[default]
    Own,
    Waiting,
    Supply(Supply),
}

#[derive(Default)]
pub struct Picker {
    listing: Listing,
    /// The selected photos. This never includes one that the listing or the filter leaves out.
    selected: FxHashSet<Source>,
    /// The album or folder whose photos are shown. `None` shows all photos.
    filter: Option<String>,
    /// What there is to import, with a fingerprint of that list for detecting
    /// changes. `None` until the first listing arrives.
    supply: Option<(u64, Survey)>,
    next_poll: Millis,
}

impl Picker {
    pub fn new(listing: Listing) -> Picker {
        Picker { listing, ..Picker::default() }
    }

    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    pub fn filter(&self) -> Option<&str> {
        self.filter.as_deref()
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.supply.as_ref().map(|(_, survey)| survey)
    }

    /// Asks for a new listing every `POLL`, so that inserting or removing a stick is noticed.
    pub fn poll(&mut self, context: &mut AppContext) {
        let Listing::Supply(supply) = &self.listing else { return };
        if context.now >= self.next_poll {
            let folders = match supply {
                Supply::Sticks => Some(context.settings().kiosk.sticks.clone()),
                Supply::Paths(paths) => Some(paths.clone()),
                Supply::Samples => None,
            };
            context.request(Effect::Import(ImportJob::List {
                folders,
                known: self.supply.as_ref().map(|it| it.0),
            }));
            self.next_poll = context.now + POLL;
        }
        context.wake_at(self.next_poll);
    }

    pub fn set_supply(&mut self, fingerprint: u64, survey: Survey, context: &AppContext) {
        self.filter.take_if(|name| survey.photos.iter().all(|photo| !photo.is_in(name)));
        // Somebody who has named a folder or a zip file most likely wants all of it.
        if self.supply.is_none() && matches!(self.listing, Listing::Supply(Supply::Paths(_))) {
            self.selected = survey.photos.iter().map(|photo| photo.picture.clone()).collect();
        }
        self.supply = Some((fingerprint, survey));
        self.follow_photos(context);
    }

    /// Deselects any photos that are no longer shown.
    pub fn follow_photos(&mut self, context: &AppContext) {
        self.selected = self.take_selection(context).into_iter().collect();
    }

    pub fn selected_count(&self) -> usize {
        self.selected.len()
    }

    pub fn toggle(&mut self, picture: Source) {
        if !self.selected.remove(&picture) {
            self.selected.insert(picture);
        }
    }

    pub fn deselect(&mut self, picture: &Source) {
        self.selected.remove(picture);
    }

    pub fn toggle_all(&mut self, context: &AppContext) {
        let is_all = self.shown(context).count() == self.selected.len();
        self.selected =
            self.shown(context).filter(|_| !is_all).map(|photo| photo.picture.clone()).collect();
    }

    pub fn set_filter(&mut self, filter: Option<String>) {
        self.filter = filter;
        self.selected.clear();
    }

    /// The selected photos, in the order in which they are shown.
    pub fn selection<'a>(
        &'a self,
        context: &'a AppContext,
    ) -> impl Iterator<Item = &'a ListedPhoto> {
        self.shown(context).filter(|photo| self.selected.contains(&photo.picture))
    }

    pub fn take_selection(&mut self, context: &AppContext) -> Vec<Source> {
        let pictures = self.selection(context).map(|photo| photo.picture.clone()).collect();
        self.selected.clear();
        pictures
    }

    pub fn all<'a>(&'a self, context: &'a AppContext) -> impl Iterator<Item = &'a ListedPhoto> {
        let photos = match self.listing {
            Listing::Supply(_) => self.survey().map_or(&[][..], |survey| &survey.photos),
            _ => context.gallery.collection(),
        };
        photos.iter().filter(|photo| {
            (photo.visibility == Visibility::Waiting) == (self.listing == Listing::Waiting)
                && !context.gallery.is_withheld(&photo.picture)
        })
    }

    fn shown<'a>(&'a self, context: &'a AppContext) -> impl Iterator<Item = &'a ListedPhoto> {
        self.all(context).filter(|photo| self.filter.as_ref().is_none_or(|name| photo.is_in(name)))
    }

    pub fn content<'a>(&'a self, context: &'a AppContext) -> Content<'a> {
        let (words, shown) = (&context.words, Vec::from_iter(self.shown(context)));
        let (title, if_empty) = match &self.listing {
            Listing::Own if self.filter.is_some() => ("photos", "album-empty"),
            Listing::Own => ("photos", "photos-none"),
            Listing::Waiting => ("phone", "phone-none"),
            Listing::Supply(Supply::Sticks) => ("stick", "stick-none"),
            Listing::Supply(Supply::Samples) => ("samples", "samples-none"),
            Listing::Supply(Supply::Paths(_)) => ("copy-in", "nothing-usable"),
        };
        let reasons = self.survey().map(|it| left_out::reasons(it, context)).unwrap_or_default();
        let if_empty = match self.listing {
            Listing::Supply(_) if self.supply.is_none() => "searching",
            _ if !reasons.is_empty() => "nothing-usable",
            _ => if_empty,
        };
        let (count, is_phone) = (shown.len(), self.listing == Listing::Waiting);
        let mut blocks = if is_phone { phone_code::explanation(context) } else { Vec::new() };
        if is_phone
            && context.phone.can_open_hotspot()
            && context.phone.activity(context.now).is_none()
        {
            let is_chosen = context.house_settings().kiosk.hotspot;
            // With no network there is nothing else to choose.
            if is_chosen || context.phone.hotspot().is_none() && context.phone.address().is_some() {
                let switch =
                    setting_buttons(context).switch("use-hotspot", |it| &mut it.kiosk.hotspot);
                blocks.push(Block::list(300.0, vec![switch]));
            }
        }
        let icon =
            if self.listing == Listing::Supply(Supply::Sticks) { "stick" } else { "picture" };
        match count {
            0 if is_phone => blocks.push(Block::Point("eye", words.say(if_empty))),
            0 => {
                blocks.extend([Block::Emblem(icon), Block::Message(words.say(if_empty))]);
                blocks.extend(reasons);
                let is_stick = self.listing == Listing::Supply(Supply::Sticks);
                blocks.extend(is_stick.then(|| Block::Note(words.say("stick-parcel-hint"))));
            }
            _ => {
                blocks.extend(self.survey().map(|survey| left_out::summary(survey, context)));
                let width = if count <= FEW_PHOTOS && !is_phone { 210.0 } else { 150.0 };
                blocks
                    .push(Block::tiles(width, count, move |it| self.tile(it, shown[it], context)));
            }
        }
        let has_albums =
            self.filter.is_some() || self.all(context).any(|photo| !photo.albums.is_empty());
        let filter = has_albums.then(|| {
            let button = Control::new(
                "filter",
                self.name_of(self.filter.as_deref(), context),
                StaffView::Filters.into(),
            );
            button.note(words.say(self.group_word())).look(Look::DropDown)
        });
        let title = match self.selected.len() {
            0 => words.say(title),
            count => words.count("chosen-count", count),
        };
        let content = Content { beside_title: filter, ..Content::message(title, blocks) };
        match count {
            0 if is_phone => Content { card_width: None, ..content },
            0 => content,
            _ => Content { card_width: None, tools: self.tools(count, context), ..content },
        }
    }

    /// Shows the selected photos, for a question about them.
    pub fn prints<'a>(&self, context: &AppContext) -> Block<'a> {
        prints(self.selection(context).map(|photo| photo.picture.clone()), self.selected.len())
    }

    fn tile(&self, index: usize, photo: &ListedPhoto, context: &AppContext) -> Control {
        let tile = picture_tile(format!("photo-{}", index + 1), photo.picture.clone(), context);
        let action = StaffAction::Select(photo.picture.clone()).into();
        // Staff may know a photo by its file's name, even if a camera made that up.
        let label = Some(tile.label.clone()).filter(|title| !title.is_empty());
        let label = label.unwrap_or_else(|| context.gallery.file_name(&photo.picture));
        let mut tile = Control { action, label, ..tile };
        let thumbnail = context.gallery.thumbnail_at_hand(&photo.picture);
        if thumbnail.is_some_and(|it| picture::is_too_small(it.original_size())) {
            tile.tag = context.words.say("is-too-small");
        } else if !context.gallery.label(&photo.picture).story.is_empty() {
            tile.tag = context.words.say("story");
        }
        match photo.visibility {
            Visibility::Hidden => tile.icon("hidden").note(context.words.say("is-hidden")),
            Visibility::Skipped => tile.icon("close").note(context.words.say("is-skipped")),
            Visibility::Shown | Visibility::Waiting => tile,
        }
        .on(self.selected.contains(&photo.picture))
    }

    fn tools(&self, shown: usize, context: &AppContext) -> Vec<Control> {
        let selected = &self.selected;
        let is_hidden = |picture| {
            context
                .gallery
                .listed(picture)
                .is_some_and(|photo| photo.visibility == Visibility::Hidden)
        };
        let mut all =
            context.button("select-all", "select", StaffAction::SelectAll).enabled(shown > 0);
        if shown > 0 && selected.len() == shown {
            all.label = context.words.say("select-none");
        }
        let hide = match !selected.is_empty() && selected.iter().all(is_hidden) {
            true => context.button("show", "eye", StaffAction::Edit(Edit::Hide(false))),
            false => context.button("hide", "hidden", StaffAction::Edit(Edit::Hide(true))),
        };
        let caption = context
            .button("caption", "write", StaffView::Typing(Field::Label(LabelPart::Title)))
            .enabled(selected.len() == 1);
        let remove =
            context.button("remove", "bin", StaffView::Question(Question::Remove)).destructive();
        let are_photos = selected.iter().all(|picture| picture.collection().is_none());
        let turn =
            context.button("turn-photo", "turn", StaffAction::Edit(Edit::Turn)).enabled(are_photos);
        let to_album = |name, icon| context.button(name, icon, StaffView::Albums);
        let tools = match self.listing {
            Listing::Own => {
                let tools = [hide, caption, to_album("album", "folder"), turn];
                // A desktop's photos are its owner's own files, which are not Parlour's to delete.
                tools.into_iter().chain(context.keeps_photos().then_some(remove)).collect()
            }
            Listing::Waiting => {
                vec![remove, caption, turn, to_album("accept", "check").primary(true)]
            }
            Listing::Supply(_) => vec![to_album("copy-in", "check").primary(true)],
        };
        let if_any =
            |tool: Control| Control { enabled: tool.enabled && !selected.is_empty(), ..tool };
        [all].into_iter().chain(tools.into_iter().map(if_any)).collect()
    }

    pub fn group_word(&self) -> &'static str {
        if self.listing == Listing::Own { "album" } else { "folder" }
    }

    pub fn name_of(&self, filter: Option<&str>, context: &AppContext) -> String {
        match filter {
            None => context.words.say("all-photos"),
            Some("") => context.words.say(&format!("no-{}", self.group_word())),
            Some(name) => name.to_owned(),
        }
    }
}
