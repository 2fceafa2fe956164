//! The staff view that shows the progress and the results of copying photos in.

use super::action::StaffAction;
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::library::{Added, AddedCounts, Refusal};
use crate::picture::Source;
use crate::ui::widgets::Block;

/// At most this many photos are named in each list of what went wrong.
const MOST_NAMED: usize = 20;

#[derive(Default)]
pub struct Copying {
    total: usize,
    counts: AddedCounts,
    /// The photos that were not copied, each with the id of the message that says why.
    refused: Vec<(Source, &'static str)>,
    /// The photos that were copied, but are too small or have lost their caption, each with the id of
    /// its message.
    remarks: Vec<(Source, &'static str)>,
}

impl Copying {
    pub fn new(total: usize) -> Copying {
        Copying { total, ..Copying::default() }
    }

    pub fn is_done(&self) -> bool {
        self.done() >= self.total
    }

    fn done(&self) -> usize {
        self.counts.total() + self.refused.len()
    }

    pub fn note(&mut self, picture: Source, result: Result<Added, Refusal>) {
        match result {
            Ok(Added { novelty, remarks, .. }) => {
                self.counts.add(novelty);
                self.remarks.extend(remarks.iter().map(|it| (picture.clone(), it.message_id())));
            }
            Err(refusal) => self.refused.push((picture, refusal.message_id())),
        }
    }

    pub fn content<'a>(&self, context: &AppContext) -> Content<'a> {
        let words = &context.words;
        let (title, footer) = match self.is_done() {
            true => (
                words.say("copying-done"),
                Block::footer(context.button("ok", "check", StaffAction::Back), Vec::new()),
            ),
            false => (
                words.fill(
                    "copying",
                    [("count", (self.done() + 1).into()), ("total", self.total.into())],
                ),
                Block::minor(vec![context.button("stop", "close", StaffAction::Back)]),
            ),
        };
        let mut blocks = vec![
            Block::Emblem(if self.is_done() { "check" } else { "stick" }),
            Block::Meter(self.done() as f32 / self.total.max(1) as f32),
        ];
        let refused = Some(("not-copied", self.refused.len())).filter(|&(_, count)| count > 0);
        let counts = self.counts.messages().chain(refused);
        blocks.extend(counts.map(|(id, count)| Block::Message(words.count(id, count))));
        blocks.push(footer);
        let named =
            [&self.refused, &self.remarks].into_iter().flat_map(|all| all.iter().take(MOST_NAMED));
        blocks.extend(
            named.map(|(picture, id)| {
                Block::Alarm(words.fill(id, [("name", picture.name().into())]))
            }),
        );
        Content { is_busy: !self.is_done(), ..Content::message(title, blocks) }
    }
}
