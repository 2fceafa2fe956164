//! The screen that shows while a picture is being opened.

use crate::art::photo::Photo;
use crate::games::puzzle::jobs::{Decode, Glimpse};
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::geometry::{Rect, xy};
use crate::picture::{Picture, Source};
use crate::scene::{Colour, Millis};
use crate::ui::widgets::{CREAM, Label, Look, Page, Painter, table_colour};
use crate::ui::{Action, Context};

/// A load quicker than this shows no progress.
const QUICK_LOAD: Millis = 350;
/// A load quicker than this is spared the work of finding a preview.
const GLIMPSE_DELAY: Millis = 200;
/// The time between frames of the progress bar. It is long, to leave a slow machine's processor
/// free for decoding.
const FRAME_TIME: Millis = 100;

#[derive(Clone)]
pub struct Loading {
    picture: Source,
    options: PuzzleOptions,
    resume: Resume,
    since: Millis,
    /// True if the picture was named on the command line, so there is no screen to go back to.
    at_launch: bool,
    /// Identifies the job that is opening the picture, so that other jobs' answers can be ignored.
    ticket: u64,
    /// When to start the job that fetches `glimpse`. `None` once that time has passed, and always
    /// for a built-in picture or a mystery.
    glimpse_at: Option<Millis>,
    /// A small version of the picture, if the gallery had none and one has been found since.
    glimpse: Option<Photo>,
}

impl Loading {
    pub fn new(picture: Source, resume: Resume, now: Millis) -> Loading {
        Loading {
            picture,
            options: PuzzleOptions::default(),
            resume,
            since: now,
            at_launch: false,
            ticket: 0,
            glimpse_at: None,
            glimpse: None,
        }
    }

    pub fn at_launch(picture: Source, options: PuzzleOptions, resume: Resume) -> Loading {
        Loading { options, at_launch: true, ..Loading::new(picture, resume, 0) }
    }

    pub fn with(self, options: PuzzleOptions) -> Loading {
        Loading { options, ..self }
    }

    /// Returns this request with a different picture and everything else unchanged.
    pub fn instead(self, picture: Source) -> Loading {
        Loading { picture, glimpse: None, ..self }
    }

    /// Starts the job that opens the picture.
    pub fn start(self, context: &mut Context) -> Loading {
        let ticket = context.new_ticket();
        context.start_job(Decode::Open {
            ticket,
            picture: self.picture.clone(),
            resume: self.resume,
        });
        let may_glimpse = matches!(self.picture, Source::File(_)) && !self.options.mystery;
        Loading { ticket, glimpse_at: may_glimpse.then_some(context.now + GLIMPSE_DELAY), ..self }
    }

    /// Asks for something to show, once the picture has proved slow to open.
    pub fn tick(&mut self, context: &mut Context) {
        let is_due = self.glimpse_at.take_if(|&mut time| !context.wait_until(time)).is_some();
        if is_due && self.preview(context).is_none() {
            context.start_job(Glimpse { ticket: self.ticket, picture: self.picture.clone() });
        }
    }

    pub fn receive_glimpse(&mut self, ticket: u64, pixels: Picture) {
        if self.is_waiting_for(ticket) {
            self.glimpse = Some(Photo::new(pixels));
        }
    }

    pub fn is_waiting_for(&self, ticket: u64) -> bool {
        self.ticket == ticket
    }

    pub fn picture(&self) -> &Source {
        &self.picture
    }

    pub fn options(&self) -> PuzzleOptions {
        self.options
    }

    pub fn resume(&self) -> Resume {
        self.resume
    }

    pub fn is_at_launch(&self) -> bool {
        self.at_launch
    }

    fn preview<'a>(&'a self, context: &'a Context) -> Option<&'a Photo> {
        let thumbnail = context.gallery.thumbnail_at_hand(&self.picture);
        thumbnail.or(self.glimpse.as_ref()).filter(|_| !self.options.mystery)
    }

    /// The places of the picture's preview, if there is one, and of the paper card under it.
    fn places(&self, context: &Context) -> (Option<Rect>, Rect) {
        let (theme, room) = (context.theme, context.window.grown(-2.0 * context.theme.margin()));
        let size = xy(theme.px(520.0).min(room.width()), theme.row() + 2.0 * theme.margin());
        let Some(photo) = self.preview(context) else {
            return (None, Rect::around(room.centre(), size).rounded());
        };
        let under = xy(0.0, size.y + theme.margin());
        let picture = Rect { max: room.max - under, ..room }.fit(photo.shape()).rounded();
        let corner = xy(room.centre().x - size.x / 2.0, picture.max.y + theme.margin());
        (Some(picture), Rect::at(corner.rounded(), size))
    }

    /// The places on the card of the Home button, the text and the progress bar.
    fn on_card(&self, context: &Context) -> [Rect; 3] {
        let theme = context.theme;
        let inside = self.places(context).1.grown(-theme.margin());
        let home = Rect::at(inside.min, xy(theme.px(64.0), inside.height()));
        let (left, divide) = (home.max.x + theme.margin(), inside.max.y - theme.px(16.0));
        let text = Rect { min: xy(left, inside.min.y), max: xy(inside.max.x, divide) };
        [home, text, Rect::new(left, divide + theme.px(2.0), text.width(), theme.px(8.0))]
    }

    pub fn page(&self, context: &Context) -> Page {
        if context.now < self.since + QUICK_LOAD {
            return Page::default();
        }
        let (theme, [home, line, _]) = (context.theme.paper(), self.on_card(context));
        let name = match self.options.mystery {
            true => context.words.say("mystery"),
            false => context.gallery.title(&self.picture, &context.words),
        };
        let text = context.words.fill("opening", [("name", name.into())]);
        let flat = Look::Flat { is_toggle: false, is_divided: false };
        Page {
            is_paper: true,
            controls: vec![context.button("home", "home", Action::Home).look(flat).at(home)],
            labels: vec![Label::new(text, theme.strong(), theme.text, line)],
            ..Page::default()
        }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        let (theme, table) = (context.theme.paper(), table_colour(context.settings().table_colour));
        painter.list.background = table;
        let Some(elapsed) = context.now.checked_sub(self.since + QUICK_LOAD) else {
            return context.wake_at(self.since + QUICK_LOAD);
        };
        context.wake_at(context.now + FRAME_TIME);
        let (picture, card) = self.places(context);
        if let Some((photo, rect)) = self.preview(context).zip(picture) {
            let frame = theme.px(5.0);
            painter.shadow(rect.grown(frame), 0.0, theme.px(8.0), 0.45);
            painter.frame(rect, frame, CREAM);
            painter.picture(photo, rect, Colour::WHITE);
        }
        painter.panel(card, theme);

        let [.., track] = self.on_card(context);
        let radius = track.height() / 2.0;
        painter.rounded(track, radius, theme.button);
        let swing = 0.5 - 0.5 * (elapsed as f32 / 450.0).cos();
        let left = track.min.x + swing * track.width() * 0.7;
        let bar = Rect::new(left, track.min.y, track.width() * 0.3, track.height());
        painter.rounded(bar, radius, theme.emphasis);
    }
}
