//! Choosing a person's face, or the venue's logo, from the photos.

use super::action::{StaffAction, StaffView};
use super::content::Content;
use crate::art::photo::Photo;
use crate::geometry::{Point, Rect, xy};
use crate::kiosk::app_context::AppContext;
use crate::library::Visibility;
use crate::picture::Source;
use crate::scene::Colour;
use crate::ui::menus::picture_tile;
use crate::ui::widgets::{Block, Control, Painter};

/// A face's frame is this much wider than it is tall, as the tiles that show it are.
const SHAPE: Point = xy(1.3, 1.0);
const STEP: f32 = 1.3;
const SMALLEST: f32 = 0.12;

pub fn choice<'a>(context: &'a AppContext) -> Content<'a> {
    let (words, is_face) = (&context.words, context.player().is_some());
    let usable = context.gallery.collection().iter().filter(|photo| {
        photo.picture.collection().is_none()
            && matches!(photo.visibility, Visibility::Shown | Visibility::Hidden)
    });
    let photos = Vec::from_iter(usable.map(|photo| &photo.picture));
    let (title, count) = (words.say(if is_face { "face" } else { "logo-setting" }), photos.len());
    let present = context.player().map_or(&context.household.logo, |person| &person.face);
    let remove = present
        .is_some()
        .then(|| context.button("no-emblem", "close", StaffAction::SetEmblem(None)));
    if photos.is_empty() {
        let blocks = vec![Block::Emblem("picture"), Block::Message(words.say("emblems-none"))];
        return Content { beside_title: remove, ..Content::message(title, blocks) };
    }
    let tile = move |index: usize| {
        let photo = photos[index].clone();
        let action = match is_face {
            true => StaffView::Face(photo.clone()).into(),
            false => StaffAction::SetEmblem(Some((photo.clone(), Rect::UNIT))).into(),
        };
        Control { action, ..picture_tile(format!("photo-{}", index + 1), photo, context) }
    };
    let text = Block::Text(words.say(if is_face { "face-text" } else { "logo-text" }));
    Content {
        beside_title: remove,
        ..Content::new(title, vec![text, Block::tiles(150.0, count, tile)])
    }
}

/// The frame that is put round a face.
pub struct FaceFrame {
    /// In fractions of the photo's width and height.
    centre: Point,
    /// As a fraction of the largest frame that fits in the photo.
    size: f32,
}

impl Default for FaceFrame {
    fn default() -> FaceFrame {
        FaceFrame { centre: xy(0.5, 0.4), size: 0.6 }
    }
}

impl FaceFrame {
    pub fn scale(&mut self, factor: f32) {
        self.size = (self.size * factor).clamp(SMALLEST, 1.0);
    }

    /// Moves the frame to `at`, if that is on the photo, which is shown in `room`.
    pub fn point_at(&mut self, at: Point, photo: &Source, room: Rect, context: &AppContext) {
        let shown = context.gallery.thumbnail(photo).map(|it| room.fit(it.shape()));
        if let Some(shown) = shown.filter(|shown| shown.contains(at)) {
            self.centre = shown.map(at, Rect::UNIT);
        }
    }

    /// The frame, in fractions of the photo's width and height.
    fn part(&self, photo: &Photo) -> Rect {
        let whole = Rect::of_size(photo.shape());
        let frame =
            Rect::around(Rect::UNIT.map(self.centre, whole), whole.fit(SHAPE).size() * self.size);
        whole.map_rect(frame.kept_in(whole), Rect::UNIT)
    }

    pub fn content<'a>(&self, photo: &Source, context: &AppContext) -> Content<'a> {
        let part = context.gallery.thumbnail(photo).map(|it| (photo.clone(), self.part(it)));
        let tools = vec![
            context.button("frame-smaller", "zoom-in", StaffAction::ScaleFace(1.0 / STEP)),
            context.button("frame-larger", "zoom-out", StaffAction::ScaleFace(STEP)),
            context
                .button("ok", "check", StaffAction::SetEmblem(part.clone()))
                .primary(true)
                .enabled(part.is_some()),
        ];
        Content { title: context.words.say("face-how"), tools, ..Content::default() }
    }

    pub fn draw(&self, painter: &mut Painter, photo: &Source, room: Rect, context: &AppContext) {
        let Some(photo) = context.gallery.thumbnail(photo) else { return };
        let shown = room.fit(photo.shape()).rounded();
        let frame = Rect::UNIT.map_rect(self.part(photo), shown).rounded();
        painter.picture(photo, shown, Colour::WHITE);
        shown.without(frame).for_each(|outside| painter.fill(outside, Colour::BLACK.faded(0.55)));
        painter.frame(frame, context.theme.px(4.0), context.theme.accent);
    }
}
