//! Tells staff, before anything is copied, what was found to import, what is left out, and why.

use super::action::StaffView;
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::library::Survey;
use crate::picture::Tally;
use crate::ui::widgets::{Block, Control};

/// At most this many of the folders and zip files that could not be read are named.
const MOST_PROBLEMS: usize = 5;

/// The line above the photos. If anything is left out, it is a button that leads to the reasons.
pub fn summary<'a>(survey: &Survey, context: &AppContext) -> Block<'a> {
    let (words, tallies) = (&context.words, survey.left_out.0.values());
    let left_out = tallies.map(|tally| tally.count).sum::<usize>() + survey.problems.len();
    let found = words.count("photos-found", survey.photos.len());
    if left_out == 0 {
        return Block::Text(found);
    }
    let text = format!("{found} {}", words.count("left-out-count", left_out));
    Block::list(200.0, vec![Control::new("left-out", text, StaffView::LeftOut.into()).icon("help")])
}

pub fn reasons<'a>(survey: &Survey, context: &AppContext) -> Vec<Block<'a>> {
    let problems = survey.problems.iter().take(MOST_PROBLEMS).map(|(file, error)| {
        Block::Alarm(context.words.fill(error.message_id(), [("name", file.name().into())]))
    });
    let omissions = survey.left_out.0.iter().flat_map(|(why, Tally { count, examples })| {
        let more = if *count > examples.len() { ", …" } else { "" };
        [
            Block::Name(context.words.count(why.message_id(), *count)),
            Block::Note(examples.join(", ") + more),
        ]
    });
    problems.chain(omissions).collect()
}

pub fn content<'a>(survey: Option<&Survey>, context: &AppContext) -> Content<'a> {
    let blocks = survey.map(|survey| reasons(survey, context)).unwrap_or_default();
    Content { card_width: Some(680.0), ..Content::new(context.words.say("left-out"), blocks) }
}
