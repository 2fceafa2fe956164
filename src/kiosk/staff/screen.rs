//! Which view of the staff screen is showing, and what each action does.

use super::access::{Access, offers_code};
use super::action::{Field, Question, StaffAction, StaffView};
use super::content::Content;
use super::copying::Copying;
use super::picker::{Listing, Picker};
use super::touch::Calibrating;
use super::{hours, layout, menu, settings, status};
use crate::geometry::{Point, Rect, xy};
use crate::kiosk::app_context::AppContext;
use crate::kiosk::phone_code;
use crate::library::{Edit, ImportJob, ImportNews, Report};
use crate::picture::Source;
use crate::protocol::{Effect, Lookup, Outcome, Platform, Sound};
use crate::scene::{Key, Millis, Phase, Pointer, PointerId};
use crate::settings::Settings;
use crate::ui::typing::Typing;
use crate::ui::widgets::{Page, Painter, Scroll};
use crate::ui::{Action, Notices};

/// Holding a finger still for this long starts touch calibration. A button alone is not enough,
/// because on a badly calibrated panel it may be impossible to press any button.
const LONG_TOUCH: Millis = 5000;
/// How many pixels a finger may drift and still count as held still.
const LONG_TOUCH_DRIFT: f32 = 40.0;
const MOST_NAME_LETTERS: usize = 60;
/// Large enough for any caption that is imported with a photo.
const MOST_CAPTION_LETTERS: usize = 1000;

#[derive(Default)]
pub struct Staff {
    /// The stack of open views, each with its scroll position. The last is showing, and Back pops
    /// it.
    views: Vec<(StaffView, Scroll)>,
    /// The view has changed since `take_move` was last called.
    has_moved: bool,
    picker: Picker,
    typing: Option<Typing>,
    copying: Copying,
    calibrating: Calibrating,
    report: Report,
    /// How many games are under way, once that is known.
    game_count: Option<usize>,
    /// Where and when the current touch began.
    finger: Option<(Point, Millis)>,
    access: Access,
}

/// A request that the staff screen cannot carry out itself, and passes to the shell's navigator.
pub enum StaffRequest {
    Close,
    /// Closes the staff screen and asks for the code again.
    Lock,
    DeleteGames,
    Edit(Vec<Source>, Edit),
    Change(Box<Settings>),
}

impl Staff {
    pub fn new(context: &mut AppContext) -> Staff {
        let mut staff = Staff::default();
        staff.open(StaffView::Menu, context);
        staff
    }

    pub fn welcome() -> Staff {
        Staff { views: vec![(StaffView::Welcome, Scroll::default())], ..Staff::default() }
    }

    /// Stops any import, and clears the notices so that a visitor does not see those meant for
    /// staff.
    pub fn close(self, context: &mut AppContext) {
        context.request(Effect::Import(ImportJob::Stop));
        context.notices = Notices::default();
    }

    fn view(&self) -> &StaffView {
        self.views.last().map_or(&StaffView::Menu, |(view, _)| view)
    }

    /// The current view's name in the output of `--describe`.
    pub fn view_name(&self) -> &'static str {
        self.view().name()
    }

    pub fn scroll(&mut self) -> &mut Scroll {
        &mut self.views.last_mut().expect("the first view is never closed").1
    }

    /// Returns whether the view has changed since the last call.
    pub fn take_move(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    pub fn shows_phone_code(&self) -> bool {
        *self.view() == StaffView::Phone
    }

    /// Runs the timers and polling. Returns false when the staff screen should close.
    pub fn tick(&mut self, context: &mut AppContext) -> bool {
        let may_calibrate = *self.view() != StaffView::Touch && !self.access.is_locked();
        if may_calibrate
            && self.finger.is_some_and(|(_, since)| !context.wait_until(since + LONG_TOUCH))
        {
            context.last_input = context.now;
            self.open(StaffView::Touch, context);
        }
        match self.view() {
            StaffView::Touch if Calibrating::is_given_up(context) => self.go_back(),
            StaffView::Copying if !self.copying.is_done() => self.access.note_work(context.now),
            StaffView::Supply(_) => self.picker.poll(context),
            _ => {}
        }
        if self.views[0].0 == StaffView::Welcome {
            offers_code(context)
        } else {
            self.access.tick(context)
        }
    }

    pub fn receive(&mut self, outcome: Outcome, context: &mut AppContext) {
        match outcome {
            Outcome::Import(ImportNews::Listed { fingerprint, photos }) => {
                self.picker.set_supply(fingerprint, photos, context)
            }
            Outcome::Import(ImportNews::Copied { picture, result }) => {
                self.copying.note(picture, result);
                self.access.note_work(context.now);
            }
            Outcome::Report(report) => self.report = *report,
            Outcome::GameCount(count) => self.game_count = Some(count),
            Outcome::PowerRefused(reason) => {
                context.warn(context.words.fill("power-refused", [("reason", reason.into())]))
            }
            _ => {}
        }
    }

    /// Call this when the gallery's list of photos changes, to deselect photos that have gone.
    pub fn follow_photos(&mut self, context: &AppContext) {
        self.picker.follow_photos(context);
    }

    /// Handles text-field taps, the long touch that starts calibration, and calibration itself. It
    /// receives every pointer event, even one on a control. Returns the action that saves a
    /// finished calibration, or `Back` if a mouse click cancels calibration.
    pub fn watch(&mut self, pointer: Pointer, context: &mut AppContext) -> Option<StaffAction> {
        if self.typing().is_some() {
            let room = layout::room_for_typing(self.view(), context);
            self.typing.iter_mut().for_each(|typing| typing.pointer(pointer, room, context));
        }
        let Pointer { id, phase, at } = pointer;
        let is_finger = matches!(id, PointerId::Finger { .. });
        match phase {
            Phase::Press if is_finger => self.finger = Some((at, context.now)),
            Phase::Move => {
                self.finger.take_if(|(from, _)| (at - *from).length() > LONG_TOUCH_DRIFT);
            }
            Phase::Release if *self.view() == StaffView::Touch && !is_finger => {
                return Some(StaffAction::Back);
            }
            Phase::Release if self.finger.take().is_some() && *self.view() == StaffView::Touch => {
                let mut settings = context.visitor_defaults.clone();
                settings.kiosk.touch = self.calibrating.touch(at, context)?;
                self.go_back();
                context.tell("calibrated");
                return Some(StaffAction::Change(Box::new(settings)));
            }
            _ => self.finger = None,
        }
        None
    }

    pub fn shortcut(&self, key: Key) -> Option<Action> {
        match key {
            Key::Escape => Some(StaffAction::Back.into()),
            _ => self.typing()?.meaning(key),
        }
    }

    /// The text or code being typed, if the current view asks for one.
    pub fn typing(&self) -> Option<&Typing> {
        self.typing.as_ref().filter(|_| matches!(self.view(), StaffView::Typing(_)))
    }

    pub fn act(&mut self, action: StaffAction, context: &mut AppContext) -> Option<StaffRequest> {
        match action {
            _ if self.access.is_locked() => return Some(StaffRequest::Lock),
            StaffAction::Open(view) => self.open(view, context),
            StaffAction::Back if self.views.len() == 1 => return Some(StaffRequest::Close),
            StaffAction::Back if *self.view() == StaffView::Copying => {
                context.request(Effect::Import(ImportJob::Stop));
                self.views.clear();
                self.open(StaffView::Menu, context);
                self.open(StaffView::Photos, context);
            }
            StaffAction::Back => self.go_back(),
            StaffAction::Change(settings) => {
                if settings.sound
                    && (settings.volume != context.visitor_defaults.volume
                        || !context.visitor_defaults.sound)
                {
                    context.request(Effect::Platform(Platform::Play(Sound::Chime(2))));
                }
                return Some(StaffRequest::Change(settings));
            }
            StaffAction::Select(picture) => self.picker.toggle(picture),
            StaffAction::SelectAll => self.picker.toggle_all(context),
            StaffAction::Filter(filter) => {
                self.picker.set_filter(filter);
                self.go_back();
                *self.scroll() = Scroll::default();
            }
            StaffAction::Edit(edit) => return self.edit(edit, context),
            StaffAction::PutIn(album) => return self.put_in(album, context),
            StaffAction::Type(key) => {
                return self.typing.as_mut()?.press(key).and_then(|text| self.enter(text, context));
            }
            StaffAction::Confirm(question) => return self.confirm(question, context),
        }
        None
    }

    fn open(&mut self, view: StaffView, context: &mut AppContext) {
        match &view {
            StaffView::Menu | StaffView::Status => [Lookup::Relist, Lookup::Rescan, Lookup::Report]
                .into_iter()
                .for_each(|it| context.request(Effect::Lookup(it))),
            StaffView::Photos => self.picker = Picker::new(Listing::Own),
            StaffView::Phone => self.picker = Picker::new(Listing::Waiting),
            &StaffView::Supply(supply) => self.picker = Picker::new(Listing::Supply(supply)),
            StaffView::Question(Question::DeleteGames) => {
                self.game_count = None;
                context.request(Effect::Lookup(Lookup::CountGames));
            }
            StaffView::Touch => (self.calibrating, self.finger) = Default::default(),
            StaffView::Typing(field) => {
                let caption =
                    || context.gallery.caption(&self.picker.selection(context).next()?.picture);
                let action = |key| StaffAction::Type(key).into();
                let line =
                    |text: Option<&str>, most| Typing::line(text.unwrap_or_default(), most, action);
                self.typing = Some(match field {
                    Field::Title => {
                        line(context.visitor_defaults.title.as_deref(), MOST_NAME_LETTERS)
                    }
                    Field::Caption => line(caption(), MOST_CAPTION_LETTERS),
                    Field::Album => line(None, MOST_NAME_LETTERS),
                    Field::Code | Field::CodeAgain(_) => Typing::code(action),
                });
            }
            _ => {}
        }
        context.notices.dismiss();
        self.views.push((view, Scroll::default()));
        self.has_moved = true;
    }

    fn go_back(&mut self) {
        self.views.truncate((self.views.len() - 1).max(1));
        self.has_moved = true;
    }

    /// Returns to the list of photos, and asks the navigator to apply `edit` to the selected ones.
    fn edit(&mut self, edit: Edit, context: &mut AppContext) -> Option<StaffRequest> {
        while matches!(
            self.view(),
            StaffView::Albums | StaffView::Typing(_) | StaffView::Question(_)
        ) {
            self.go_back();
        }
        let photos = self.picker.take_selection(context);
        match &edit {
            Edit::Album(_) => context.notify(context.words.count("photos-moved", photos.len())),
            Edit::Accept(_) => context.notify(context.words.count("photos-accepted", photos.len())),
            Edit::Hide(_) | Edit::Caption(_) | Edit::Remove => {}
        }
        Some(StaffRequest::Edit(photos, edit))
    }

    fn put_in(&mut self, album: String, context: &mut AppContext) -> Option<StaffRequest> {
        match self.picker.listing() {
            Listing::Own => self.edit(Edit::Album(album), context),
            Listing::Waiting => self.edit(Edit::Accept(album), context),
            Listing::Supply(_) => {
                let photos = self.picker.take_selection(context);
                self.copying = Copying::new(photos.len());
                context.request(Effect::Import(ImportJob::Copy { photos, album }));
                self.open(StaffView::Copying, context);
                None
            }
        }
    }

    /// Acts on the finished text, according to which field it was typed for.
    fn enter(&mut self, text: String, context: &mut AppContext) -> Option<StaffRequest> {
        let StaffView::Typing(field) = self.view().clone() else { return None };
        let mut settings = Box::new(context.visitor_defaults.clone());
        self.go_back();
        match field {
            Field::Caption => return self.edit(Edit::Caption(text), context),
            Field::Album => {
                // Reuse an existing album whose name differs only in letter case.
                let mut albums = context.gallery.collection().iter().map(|photo| &photo.album);
                let known = albums.find(|name| name.to_lowercase() == text.to_lowercase()).cloned();
                return self.put_in(known.unwrap_or(text), context);
            }
            Field::Title => settings.title = Some(text).filter(|text| !text.is_empty()),
            Field::Code => {
                self.open(StaffView::Typing(Field::CodeAgain(text)), context);
                return None;
            }
            Field::CodeAgain(first) if first != text => {
                self.open(StaffView::Typing(Field::Code), context);
                context.tell("codes-differ");
                return None;
            }
            Field::CodeAgain(_) => {
                if *self.view() == StaffView::Welcome {
                    *self = Staff::new(context);
                }
                context.tell("code-set");
                settings.kiosk.exit_code = Some(text);
            }
        }
        Some(StaffRequest::Change(settings))
    }

    fn confirm(&mut self, question: Question, context: &mut AppContext) -> Option<StaffRequest> {
        self.go_back();
        match question {
            Question::Remove => return self.edit(Edit::Remove, context),
            Question::DeleteGames => {
                context.tell("games-cleared");
                return Some(StaffRequest::DeleteGames);
            }
            Question::Power(power) => {
                context.tell("one-moment");
                context.request(Effect::Lookup(Lookup::Power(power)));
            }
            Question::Leave => context.request(Effect::Platform(Platform::Quit)),
        }
        None
    }

    fn content<'a>(&'a self, context: &'a AppContext) -> Content<'a> {
        match *self.view() {
            StaffView::Welcome => menu::welcome(context),
            StaffView::Menu => menu::menu(&self.report, context),
            StaffView::Photos | StaffView::Supply(_) | StaffView::Phone => {
                self.picker.content(context)
            }
            StaffView::Filters => self.picker.filters(context),
            StaffView::Albums => self.picker.albums(context),
            StaffView::Copying => self.copying.content(context),
            StaffView::Settings => settings::settings(context),
            StaffView::Hours => hours::week(context),
            StaffView::Time { day, end } => hours::time(day, end, context),
            StaffView::Clock => hours::set_clock(context),
            StaffView::Status => status::status(&self.report, context),
            StaffView::Question(question) => {
                let photos = Some(self.picker.selected_count());
                let count =
                    if question == Question::DeleteGames { self.game_count } else { photos };
                menu::question(question, count, self.picker.prints(context), context)
            }
            StaffView::Typing(ref field) => {
                Content { title: context.words.say(field.title_id()), ..Content::default() }
            }
            StaffView::Touch => Content::default(),
        }
    }

    /// Whether the current view has a row of buttons along the bottom.
    pub fn has_tools(&self) -> bool {
        layout::has_tools(self.view())
    }

    pub fn page(&self, context: &AppContext) -> Page {
        let view = self.view();
        if *view == StaffView::Touch {
            return self.calibrating.page(context);
        }
        let scroll = self.views.last().map(|(_, scroll)| *scroll).unwrap_or_default();
        let mut page = layout::page(view, self.content(context), scroll, context);
        if let Some(typing) = self.typing() {
            typing.add_keys(&mut page, layout::room_for_typing(view, context), context);
        }
        page
    }

    /// Draws the parts of the view that are not controls or labels, such as the QR code. The page
    /// is drawn on top.
    pub fn draw(&self, painter: &mut Painter, context: &AppContext) {
        let frame = layout::frame(self.view(), context);
        let (body, has_card) = (frame.body, self.content(context).card_width.is_some());
        frame.draw(painter, has_card.then(|| context.felt()));
        match self.view() {
            StaffView::Phone => {
                phone_code::draw(painter, phone_code::split(body, context).0, context)
            }
            StaffView::Typing(_) => {
                let (Some(typing), theme) = (self.typing(), context.theme) else { return };
                let room = layout::room_for_typing(self.view(), context);
                // The photo being captioned is drawn in whatever space the text field leaves.
                let bottom = typing.field(room, context).min.y - theme.gap();
                let top = room.body.min.y - room.spare_above;
                let place = Rect { min: xy(body.min.x, top), max: xy(body.max.x, bottom) };
                let has_room = place.height() + theme.gap() >= theme.row();
                let chosen = self.picker.selection(context).next().filter(|_| has_room);
                if let Some(photo) = chosen.and_then(|it| context.gallery.thumbnail(&it.picture)) {
                    painter.picture_within(photo, place);
                }
                typing.draw(painter, room, context);
            }
            StaffView::Touch => self.calibrating.draw(painter, context),
            _ => {}
        }
    }

    /// The place to touch next, during calibration.
    pub fn target(&self, context: &AppContext) -> Option<Rect> {
        (*self.view() == StaffView::Touch).then(|| self.calibrating.target(context))
    }
}
