//! Lays out and draws whichever view of the staff screen is showing.

use super::Staff;
use crate::geometry::{Rect, xy};
use crate::kiosk::app_context::AppContext;
use crate::kiosk::phone_code;
use crate::kiosk::staff::action::{Field, Question, StaffView};
use crate::kiosk::staff::content::Content;
use crate::kiosk::staff::{
    albums, emblems, folders, hours, labels, layout, left_out, menu, parcel_menus, people,
    personal_settings, settings, status,
};
use crate::scene::Colour;
use crate::store::Person;
use crate::ui::widgets::{Page, Painter};

impl Staff {
    fn content<'a>(&'a self, context: &'a AppContext) -> Content<'a> {
        let for_person = |content: fn(&Person, &AppContext) -> Content<'a>| {
            context.player().map(|person| content(person, context)).unwrap_or_default()
        };
        match *self.view() {
            StaffView::Welcome => menu::welcome(context),
            StaffView::Menu if !context.policy().has_staff() => menu::for_owner(context),
            StaffView::Menu => menu::menu(&self.report, context),
            StaffView::Photos | StaffView::Supply(_) | StaffView::Phone => {
                self.picker.content(context)
            }
            StaffView::LeftOut => left_out::content(self.picker.survey(), context),
            StaffView::Folders(purpose) => folders::content(&self.folder, purpose, context),
            StaffView::Filters => albums::filters(&self.picker, context),
            StaffView::Albums => albums::choice(&self.picker, self.keeps_albums, context),
            StaffView::AlbumOrder => albums::order(context),
            StaffView::Album(ref name) => albums::album(name, context),
            StaffView::Typing(Field::Label(part)) => labels::content(part, context),
            StaffView::Copying => self.copying.content(context),
            StaffView::Settings => settings::settings(context),
            StaffView::Hours => hours::week(context),
            StaffView::Time { day, end } => hours::time(day, end, context),
            StaffView::Clock => hours::set_clock(context),
            StaffView::Machine(ref view) => self.machine.content(view, context),
            StaffView::WakeTest => self.wake_test.content(context),
            StaffView::Status => status::status(&self.report, context),
            StaffView::People => people::list(context),
            StaffView::Person => for_person(people::menu),
            StaffView::Question(Question::RemovePerson) => for_person(people::removal),
            StaffView::PersonalSettings => {
                let settings = context.seat.saved_settings.as_ref();
                settings.map(|it| personal_settings::content(it, context)).unwrap_or_default()
            }
            StaffView::Visits => people::visits(&self.visits, context),
            StaffView::Emblems => emblems::choice(context),
            StaffView::Face(ref photo) => self.face.content(photo, context),
            StaffView::Copies => parcel_menus::copies(context),
            StaffView::AlbumsToCopy => parcel_menus::albums(context),
            StaffView::Writing(ref what, _) => self.parcels.writing(what, context),
            StaffView::Parcels => self.parcels.list(context),
            StaffView::Parcel(ref file) => self.parcels.opening(file, context),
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
        if self.wake_test.is_dark() {
            return Page::default();
        }
        let scroll = self.views.last().map(|(_, scroll)| *scroll).unwrap_or_default();
        let mut content = self.content(context);
        // A person's pages look like the public ones, so each says whose it is.
        if let Some(person) = context.player().filter(|_| *view != StaffView::Person) {
            content.title = format!("{} · {}", person.name, content.title);
        }
        let mut page = layout::page(view, content, scroll, context);
        if let Some(typing) = self.typing() {
            typing.add_keys(&mut page, layout::room_for_typing(view, context), context);
        }
        page
    }

    /// Draws the parts of the view that are not controls or labels, such as the QR code. The page
    /// is drawn on top.
    pub fn draw(&self, painter: &mut Painter, context: &AppContext) {
        if self.wake_test.is_dark() {
            return painter.fill(context.window, Colour::BLACK);
        }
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
            StaffView::Face(photo) => {
                self.face.draw(painter, photo, layout::room_for_face(context), context)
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
