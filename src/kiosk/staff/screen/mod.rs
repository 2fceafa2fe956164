//! Which view of the staff screen is showing, and what each action does. `photo_edits` has the
//! actions that change photos, `person_edits` those that change people, `machine_edits` those that
//! change the machine, `text_entry` takes what is typed, and `drawing` lays out and draws the view.

mod drawing;
mod machine_edits;
mod person_edits;
mod photo_edits;
mod text_entry;

use std::path::PathBuf;

use crate::geometry::Point;
use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::access::{Access, offers_code};
use crate::kiosk::staff::action::{
    Field, FolderUse, MachineView, Question, StaffAction, StaffView,
};
use crate::kiosk::staff::copying::Copying;
use crate::kiosk::staff::emblems::FaceFrame;
use crate::kiosk::staff::layout;
use crate::kiosk::staff::machine::MachinePages;
use crate::kiosk::staff::parcel_work::ParcelWork;
use crate::kiosk::staff::picker::{Listing, Picker};
use crate::kiosk::staff::touch::Calibrating;
use crate::kiosk::staff::wake_test::WakeTest;
use crate::library::{Edit, ImportJob, ImportNews, Report, Supply};
use crate::parcel::{ParcelJob, has_parcel_name};
use crate::picture::{self, Source};
use crate::protocol::{Effect, Lookup, Outcome, Platform, Switch, Then};
use crate::scene::{Key, Millis, Phase, Pointer, PointerId};
use crate::settings::Settings;
use crate::store::LoggedVisit;
use crate::ui::typing::Typing;
use crate::ui::widgets::Scroll;
use crate::ui::{Action, Notices};

/// Holding a finger still for this long starts touch calibration. A button alone is not enough,
/// because on a badly calibrated panel it may be impossible to press any button.
const LONG_TOUCH: Millis = 5000;
/// How many pixels a finger may drift and still count as held still.
const LONG_TOUCH_DRIFT: f32 = 40.0;
/// How often work that sends no news is noted, so that the screen stays open for it.
const BUSY_TICK: Millis = 60_000;

#[derive(Default)]
pub struct Staff {
    /// The stack of open views, each with its scroll position. The last is showing, and Back pops
    /// it.
    views: Vec<(StaffView, Scroll)>,
    /// The view has changed since `take_move` was last called.
    has_moved: bool,
    picker: Picker,
    /// Whether photos that are put in an album stay in their other albums.
    keeps_albums: bool,
    /// The folder in view, while a desktop's owner chooses one.
    folder: picture::Listing,
    typing: Option<Typing>,
    copying: Copying,
    calibrating: Calibrating,
    parcels: ParcelWork,
    machine: MachinePages,
    wake_test: WakeTest,
    /// Whether that test is to be offered when staff leave the opening hours.
    owes_wake_test: bool,
    face: FaceFrame,
    visits: Vec<LoggedVisit>,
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
    Switch(Switch),
}

impl Staff {
    pub fn new(context: &mut AppContext) -> Staff {
        let mut staff = Staff::default();
        staff.open(main_menu(context), context);
        staff
    }

    pub fn at_people(context: &mut AppContext) -> Staff {
        let mut staff = Staff::new(context);
        staff.open(StaffView::People, context);
        staff
    }

    /// Opens the screen for a desktop's owner, at the `.parlour` file or the photos in `paths`.
    pub fn importing(paths: Vec<PathBuf>, context: &mut AppContext) -> Staff {
        let mut staff = Staff::new(context);
        let parcel = paths.iter().find(|path| has_parcel_name(path)).cloned();
        staff.open(
            parcel.map_or(StaffView::Supply(Supply::Paths(paths)), StaffView::Parcel),
            context,
        );
        staff
    }

    pub fn welcome() -> Staff {
        Staff { views: vec![(StaffView::Welcome, Scroll::default())], ..Staff::default() }
    }

    /// Stops any import, and clears the notices so that a visitor does not see those meant for
    /// staff.
    pub fn close(mut self, context: &mut AppContext) {
        self.wake_test.end(false, context);
        if let Some(StaffRequest::Edit(photos, edit)) = self.typed_label(context) {
            context.gallery.edit(&photos, edit.clone());
            context.request(Effect::Lookup(Lookup::Edit { photos, edit }));
        }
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

    /// What the page for updates has found, for `--describe`.
    pub fn update_name(&self) -> Option<&'static str> {
        self.machine
            .update_name()
            .filter(|_| *self.view() == StaffView::Machine(MachineView::Update))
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

    /// Whether staff are dealing with photos from phones, though a question may cover the code.
    pub fn is_at_phones(&self) -> bool {
        self.views.iter().any(|(view, _)| *view == StaffView::Phone)
    }

    /// Runs the timers and polling. Returns false when the staff screen should close.
    pub fn tick(&mut self, context: &mut AppContext) -> bool {
        let may_calibrate = *self.view() != StaffView::Touch
            && !self.wake_test.is_dark()
            && !self.machine.is_installing()
            && !self.access.is_locked()
            && context.policy().has_staff();
        if may_calibrate
            && self.finger.is_some_and(|(_, since)| !context.wait_until(since + LONG_TOUCH))
        {
            context.last_input = context.now;
            self.open(StaffView::Touch, context);
        }
        match &self.view().clone() {
            StaffView::Machine(_) if self.machine.is_busy() => {
                self.access.note_work(context.now);
                context.wake_at(context.now + BUSY_TICK);
            }
            StaffView::Machine(view) => self.machine.poll(view, context),
            StaffView::WakeTest => self.wake_test.tick(context),
            StaffView::Touch if Calibrating::is_given_up(context) => self.go_back(),
            StaffView::Copying if !self.copying.is_done() => self.access.note_work(context.now),
            StaffView::Supply(_) => self.picker.poll(context),
            StaffView::Writing(..) | StaffView::Parcel(_) if self.parcels.is_busy() => {
                self.access.note_work(context.now)
            }
            StaffView::Writing(..) | StaffView::Parcels => self.parcels.poll(context),
            _ => {}
        }
        if self.views[0].0 == StaffView::Welcome {
            offers_code(context)
        } else {
            // A person's photos must not stay on an unattended screen while their family sends more.
            let is_private = context.player().is_some() && self.is_at_phones();
            self.access.tick(context) && !(is_private && self.access.is_locked())
        }
    }

    pub fn receive(&mut self, outcome: Outcome, context: &mut AppContext) {
        match outcome {
            Outcome::Import(ImportNews::Listed { fingerprint, survey }) => {
                self.picker.set_supply(fingerprint, survey, context)
            }
            Outcome::Import(ImportNews::Copied { picture, result }) => {
                self.copying.note(picture, result);
                self.access.note_work(context.now);
            }
            Outcome::Listed(listing) => {
                (self.folder, *self.scroll()) = (listing, Scroll::default())
            }
            Outcome::Parcel(news) => self.parcels.receive(news),
            Outcome::Machine(reply) => self.machine.receive(reply, context),
            Outcome::Sound(report) => self.machine.sound = report,
            Outcome::Visits(visits) => self.visits = visits,
            Outcome::EmblemRefused(photo, refusal) => context
                .warn(context.words.fill(refusal.message_id(), [("name", photo.name().into())])),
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

    pub fn deselect(&mut self, picture: &Source) {
        self.picker.deselect(picture);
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
        if let (StaffView::Face(photo), Phase::Press | Phase::Move) = (self.view().clone(), phase) {
            self.face.point_at(at, &photo, layout::room_for_face(context), context);
        }
        if phase == Phase::Release && self.wake_test.touch(context) {
            self.finger = None;
            return Some(StaffAction::Change(Staff::with_display_off(true, context)));
        }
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
            StaffAction::Back if self.views.len() == 1 => return Some(Staff::leaving(context)),
            StaffAction::Back if *self.view() == StaffView::Copying => {
                context.request(Effect::Import(ImportJob::Stop));
                self.show_photos(context);
            }
            StaffAction::Back
                if matches!(self.view(), StaffView::Writing(..) | StaffView::Parcel(_)) =>
            {
                context.request(Effect::Import(ImportJob::Stop));
                self.parcels = ParcelWork::default();
                self.go_back();
            }
            StaffAction::Back if self.machine.is_installing() => {}
            StaffAction::Back if *self.view() == StaffView::Hours && self.owes_wake_test => {
                self.go_back();
                if !context.visitor_defaults.kiosk.hours.is_empty() {
                    self.open(StaffView::WakeTest, context);
                }
            }
            StaffAction::Back => {
                self.wake_test.end(false, context);
                let request = self.typed_label(context);
                self.go_back();
                return request;
            }
            StaffAction::Change(settings) => return Some(self.change(settings, context)),
            StaffAction::Ask(request) => self.ask_machine(request, context),
            StaffAction::DraftTime(time) => self.machine.draft = time,
            StaffAction::TestSound => Staff::test_sound(context),
            StaffAction::StartWakeTest => {
                self.wake_test.start(context);
                // Staff who cannot wake it may well pull the plug, so the failure is saved first.
                return Some(StaffRequest::Change(Staff::with_display_off(false, context)));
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
            StaffAction::KeepAlbums(keeps) => self.keeps_albums = keeps,
            StaffAction::KeepFolders => self.copy_in(None, context),
            StaffAction::TakeNewLabels(photos) => self.take_new_labels(photos, context),
            StaffAction::EditAlbum(photo, edit) => {
                return Some(StaffRequest::Edit(Vec::from_iter(photo), edit));
            }
            StaffAction::TypeNext(part) => {
                let request = self.typed_label(context);
                self.go_back();
                self.open(StaffView::Typing(Field::Label(part)), context);
                return request;
            }
            StaffAction::Browse(folder) => {
                context.request(Effect::Lookup(Lookup::ListFolder(Some(folder))))
            }
            StaffAction::UseFolder(folder) => {
                context.change_settings(|settings| settings.folders = vec![folder.clone()]);
                context.request(Effect::Lookup(Lookup::UseFolder(folder)));
                self.show_photos(context);
            }
            StaffAction::Arrange(id) => {
                let then = Then::Arrange { import: Vec::new(), is_own: false };
                return Some(StaffRequest::Switch(Switch { to: Some(id), then }));
            }
            StaffAction::ChangePersonal(settings) => context.change_personal_settings(*settings),
            StaffAction::EditPerson(edit) => Staff::edit_person(edit, context),
            StaffAction::SetEmblem(choice) => self.set_emblem(choice, context),
            StaffAction::ScaleFace(factor) => self.face.scale(factor),
            StaffAction::StartParcel => self.parcels.start(&self.view().clone(), context),
            StaffAction::Type(key) => {
                return self.typing.as_mut()?.press(key).and_then(|text| self.enter(text, context));
            }
            StaffAction::Confirm(question) => return self.confirm(question, context),
        }
        None
    }

    fn open(&mut self, view: StaffView, context: &mut AppContext) {
        match &view {
            StaffView::Person => context.request(Effect::Lookup(Lookup::Relist)),
            StaffView::People => context.request(Effect::Lookup(Lookup::Household)),
            StaffView::Visits => context.request(Effect::Lookup(Lookup::Visits)),
            StaffView::Face(_) => self.face = FaceFrame::default(),
            StaffView::Writing(..) | StaffView::Parcels => self.parcels = ParcelWork::default(),
            StaffView::Parcel(file) => {
                self.parcels = ParcelWork::default();
                context.request(Effect::Parcel(ParcelJob::Inspect(file.clone())));
            }
            StaffView::Menu if !context.policy().has_staff() => {
                context.request(Effect::Lookup(Lookup::Rescan))
            }
            StaffView::Menu | StaffView::Status => [Lookup::Relist, Lookup::Rescan, Lookup::Report]
                .into_iter()
                .for_each(|it| context.request(Effect::Lookup(it))),
            StaffView::Photos => self.picker = Picker::new(Listing::Own),
            StaffView::Phone => self.picker = Picker::new(Listing::Waiting),
            StaffView::Supply(supply) => self.picker = Picker::new(Listing::Supply(supply.clone())),
            StaffView::Albums => self.keeps_albums = false,
            &StaffView::Folders(purpose) => {
                // Exports are downloaded, so they are seldom in the Pictures folder.
                let first = dirs::home_dir().filter(|_| purpose == FolderUse::Import);
                self.folder = picture::Listing::default();
                context.request(Effect::Lookup(Lookup::ListFolder(first)));
            }
            StaffView::Question(Question::DeleteGames) => {
                self.game_count = None;
                context.request(Effect::Lookup(Lookup::CountGames));
            }
            StaffView::Machine(view) => self.machine.enter(view, context),
            StaffView::WakeTest => (self.wake_test, self.owes_wake_test) = Default::default(),
            StaffView::Touch => (self.calibrating, self.finger) = Default::default(),
            StaffView::Typing(field) => self.typing = Some(self.typing_for(field, context)),
            _ => {}
        }
        context.notices.dismiss();
        self.views.push((view, Scroll::default()));
        self.has_moved = true;
    }

    /// Searches the folders again, and shows all the photos.
    fn show_photos(&mut self, context: &mut AppContext) {
        self.views.clear();
        self.open(main_menu(context), context);
        self.open(StaffView::Photos, context);
    }

    fn go_back(&mut self) {
        self.views.truncate((self.views.len() - 1).max(1));
        self.has_moved = true;
    }

    fn confirm(&mut self, question: Question, context: &mut AppContext) -> Option<StaffRequest> {
        self.go_back();
        match question {
            Question::Remove => return self.edit(Edit::Remove, context),
            Question::RemovePerson => return Staff::remove_person(context),
            Question::DeleteGames => {
                context.tell("games-cleared");
                return Some(StaffRequest::DeleteGames);
            }
            Question::Power(power) => {
                context.tell("one-moment");
                context.request(Effect::Lookup(Lookup::Power(power)));
            }
            Question::Erase => self.open(StaffView::Typing(Field::CodeToErase), context),
            Question::Leave => context.request(Effect::Platform(Platform::Quit)),
        }
        None
    }
}

fn main_menu(context: &AppContext) -> StaffView {
    if context.player().is_some() { StaffView::Person } else { StaffView::Menu }
}
