//! The staff view that shows the progress and the results of copying photos in.

use super::action::StaffAction;
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::library::{Added, AddedCounts, Refusal, Remark};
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
    /// What staff should know about the photos that were copied.
    remarks: Vec<(Source, Remark)>,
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
                self.remarks.extend(remarks.into_iter().map(|it| (picture.clone(), it)));
            }
            Err(refusal) => self.refused.push((picture, refusal.message_id())),
        }
    }

    /// The photos that were here already, and whose new labels were not taken.
    pub fn with_other_labels(&self) -> impl Iterator<Item = &Source> {
        let remarks = self.remarks.iter().filter(|(_, remark)| *remark == Remark::OtherLabel);
        remarks.map(|(picture, _)| picture)
    }

    pub fn content<'a>(&self, context: &AppContext) -> Content<'a> {
        let words = &context.words;
        let relabel = context.button("take-new-captions", "write", StaffAction::TakeNewLabels);
        let relabel = Vec::from_iter(self.with_other_labels().next().map(|_| relabel));
        let (title, footer) = match self.is_done() {
            true => (
                words.say("copying-done"),
                Block::footer(context.button("ok", "check", StaffAction::Back), relabel),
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
        let refusals = self.refused.iter().map(|(picture, id)| (picture, *id));
        let remarks = self.remarks.iter().map(|(picture, remark)| (picture, remark.message_id()));
        let named = refusals.take(MOST_NAMED).chain(remarks.take(MOST_NAMED));
        blocks.extend(
            named.map(|(picture, id)| {
                Block::Alarm(words.fill(id, [("name", picture.name().into())]))
            }),
        );
        Content { is_busy: !self.is_done(), ..Content::message(title, blocks) }
    }
}
