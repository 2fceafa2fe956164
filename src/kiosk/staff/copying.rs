//! The staff view that shows the progress and the results of copying photos in.

use super::action::StaffAction;
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::library::{Added, AddedCounts, LabelChange, Refusal, Remark};
use crate::picture::Source;
use crate::ui::widgets::{Block, Control, Look};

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
    /// The photos that were here already, and have kept a label that differs from the offered one.
    label_changes: Vec<(Source, LabelChange)>,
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
            Ok(Added { novelty, remarks, label_change, .. }) => {
                self.counts.add(novelty);
                self.label_changes.extend(label_change.map(|it| (picture.clone(), it)));
                self.remarks.extend(remarks.into_iter().map(|it| (picture.clone(), it)));
            }
            Err(refusal) => self.refused.push((picture, refusal.message_id())),
        }
    }

    /// Goes back to waiting for these photos, whose offered labels staff have chosen.
    pub fn await_relabelling(&mut self, photos: &[Source]) {
        let chosen = self.label_changes.extract_if(.., |(photo, _)| photos.contains(photo));
        self.counts.take_back_known(chosen.count());
        // Each photo's remarks arrive again with its result.
        self.remarks.retain(|(photo, _)| !photos.contains(photo));
    }

    /// A button for each label that staff can take in place of the present one, which shows both.
    fn label_choices<'a>(&self, context: &AppContext) -> Vec<Block<'a>> {
        let (words, changes) = (&context.words, &self.label_changes);
        if changes.is_empty() || !self.is_done() {
            return Vec::new();
        }
        let shown = &changes[..changes.len().min(MOST_NAMED)];
        let row = |(number, (photo, change)): (usize, &(Source, LabelChange))| {
            let id = if change.present.is_empty() { "caption-now-none" } else { "caption-now" };
            let values = [("name", photo.name().into()), ("text", change.present.as_str().into())];
            let action = StaffAction::TakeNewLabels(vec![photo.clone()]).into();
            let button = Control::new(format!("caption-{number}"), change.offered.clone(), action);
            button.icon("write").look(Look::Entry).explained(words.fill(id, values))
        };
        let mut blocks = vec![
            Block::Text(words.count("other-captions", changes.len())),
            Block::list(420.0, (1..).zip(shown).map(row).collect()),
        ];
        if shown.len() > 1 {
            let all = StaffAction::TakeNewLabels(shown.iter().map(|it| it.0.clone()).collect());
            blocks.push(Block::minor(vec![context.button("take-new-captions", "write", all)]));
        }
        blocks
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
        blocks.extend(self.label_choices(context));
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
