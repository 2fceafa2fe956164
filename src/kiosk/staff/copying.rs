//! The staff view that shows the progress and the results of copying photos to the kiosk.

use super::action::StaffAction;
use super::content::Content;
use crate::geometry::{Rect, xy};
use crate::kiosk::app_context::AppContext;
use crate::library::{Added, Refusal};
use crate::picture::Source;
use crate::ui::widgets::{Block, Painter};

/// At most this many of the photos that could not be copied are listed by name.
const MOST_NAMED: usize = 20;

#[derive(Default)]
pub struct Copying {
    total: usize,
    added: usize,
    here_already: usize,
    refused: Vec<(Source, Refusal)>,
}

impl Copying {
    pub fn new(total: usize) -> Copying {
        Copying { total, ..Copying::default() }
    }

    pub fn is_done(&self) -> bool {
        self.done() >= self.total
    }

    fn done(&self) -> usize {
        self.added + self.here_already + self.refused.len()
    }

    pub fn note(&mut self, picture: Source, result: Result<Added, Refusal>) {
        match result {
            Ok(Added { is_new: true, .. }) => self.added += 1,
            Ok(_) => self.here_already += 1,
            Err(refusal) => self.refused.push((picture, refusal)),
        }
    }

    pub fn content<'a>(&self, context: &AppContext) -> Content<'a> {
        let words = &context.words;
        let (title, button) = match self.is_done() {
            true => (
                words.say("copying-done"),
                context.button("ok", "check", StaffAction::Back).primary(true),
            ),
            false => (
                words.fill(
                    "copying",
                    [("count", (self.done() + 1).into()), ("total", self.total.into())],
                ),
                context.button("stop", "close", StaffAction::Back),
            ),
        };
        let mut blocks = vec![Block::Text(words.count("copied", self.added))];
        blocks.extend(
            (self.here_already > 0)
                .then(|| Block::Text(words.count("copied-already", self.here_already))),
        );
        blocks.extend(
            (!self.refused.is_empty())
                .then(|| Block::Alarm(words.count("not-copied", self.refused.len()))),
        );
        let reason = |(picture, refusal): &(Source, Refusal)| {
            Block::Text(words.fill(refusal.message_id(), [("name", picture.name().into())]))
        };
        blocks.extend(self.refused.iter().take(MOST_NAMED).map(reason));
        Content { tools: vec![button], is_busy: !self.is_done(), ..Content::new(title, blocks) }
    }

    /// Splits `body` into the progress bar's rectangle and the area below it.
    pub fn split(body: Rect, context: &AppContext) -> (Rect, Rect) {
        let height = context.theme.px(14.0);
        (
            Rect::at(body.min, xy(body.width(), height)),
            Rect { min: body.min + xy(0.0, 2.0 * height), ..body },
        )
    }

    pub fn draw(&self, painter: &mut Painter, body: Rect, context: &AppContext) {
        let (theme, track) = (context.theme, Copying::split(body, context).0);
        let width = track.width() * self.done() as f32 / self.total.max(1) as f32;
        painter.rounded(track, theme.radius(), theme.button);
        painter.rounded(
            Rect::at(track.min, xy(width.max(track.height()), track.height())),
            theme.radius(),
            theme.accent,
        );
    }
}
