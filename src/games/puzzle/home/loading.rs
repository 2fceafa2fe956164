//! The screen that shows while a picture is being opened.

use crate::art::photo::Photo;
use crate::games::puzzle::jobs::Decode;
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::geometry::{Point, Rect, xy};
use crate::picture::Source;
use crate::scene::Millis;
use crate::ui::widgets::{Align, Page, Painter, table_colour};
use crate::ui::{Action, Context};

/// A load quicker than this shows no progress.
const QUICK_LOAD: Millis = 350;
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
        }
    }

    pub fn at_launch(picture: Source, options: PuzzleOptions, resume: Resume) -> Loading {
        Loading { picture, options, resume, since: 0, at_launch: true, ticket: 0 }
    }

    pub fn with(self, options: PuzzleOptions) -> Loading {
        Loading { options, ..self }
    }

    /// Returns this request with a different picture and everything else unchanged.
    pub fn instead(self, picture: Source) -> Loading {
        Loading { picture, ..self }
    }

    /// Starts the job that opens the picture.
    pub fn start(self, context: &mut Context) -> Loading {
        let ticket = context.new_ticket();
        context.start_job(Decode::Open {
            ticket,
            picture: self.picture.clone(),
            resume: self.resume,
        });
        Loading { ticket, ..self }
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

    fn preview<'a>(&self, context: &'a Context) -> Option<&'a Photo> {
        context.gallery.thumbnail_at_hand(&self.picture).filter(|_| !self.options.mystery)
    }

    /// The centre of the progress card. The card sits lower when a preview is shown above it.
    fn middle(&self, context: &Context) -> Point {
        let middle = context.window.centre();
        let low = (context.window.max.y - context.theme.px(120.0)).min(middle.y * 1.5);
        if self.preview(context).is_some() {
            xy(middle.x, low.max(middle.y)).rounded()
        } else {
            middle
        }
    }

    pub fn page(&self, context: &Context) -> Page {
        if context.now < self.since + QUICK_LOAD {
            return Page::default();
        }
        let theme = context.theme;
        let place = Rect::around(
            self.middle(context) + xy(0.0, theme.px(70.0)),
            xy(theme.px(160.0), theme.row()),
        );
        Page {
            controls: vec![context.button("home", "home", Action::Home).at(place)],
            ..Page::default()
        }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        let (theme, middle) = (context.theme, self.middle(context));
        painter.list.background = table_colour(context.settings().table_colour);
        let Some(elapsed) = context.now.checked_sub(self.since + QUICK_LOAD) else {
            return context.wake_at(self.since + QUICK_LOAD);
        };
        context.wake_at(context.now + FRAME_TIME);
        let card = Rect::around(
            middle - xy(0.0, theme.px(10.0)),
            xy(theme.px(420.0).min(context.window.width()), theme.px(84.0)),
        );
        painter.rounded(card, theme.px(12.0), theme.panel);
        if let Some(photo) = self.preview(context) {
            let above = Rect { max: xy(context.window.max.x, card.min.y), ..context.window };
            painter.picture_within(photo, above.grown(-0.06 * above.size().shorter_side()));
        }
        let name = match self.options.mystery {
            true => context.words.say("mystery"),
            false => context.gallery.title(&self.picture, &context.words),
        };
        let text = context.words.fill("opening", [("name", name.into())]);
        let line = card.grown(-theme.px(16.0)).moved(xy(0.0, -theme.px(12.0)));
        painter.text(theme.body(), &text, line, Align::Centre, theme.text);

        let track = Rect::around(
            middle + xy(0.0, theme.px(8.0)),
            xy(card.width() - theme.px(40.0), theme.px(6.0)),
        );
        painter.rounded(track, theme.px(3.0), theme.button);
        let swing = 0.5 - 0.5 * (elapsed as f32 / 450.0).cos();
        let left = track.min.x + swing * track.width() * 0.7;
        let bar = Rect::new(left, track.min.y, track.width() * 0.3, track.height());
        painter.rounded(bar, theme.px(3.0), theme.accent);
    }
}
