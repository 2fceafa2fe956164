//! Typing a photo's label, one part after another.

use super::action::{Field, StaffAction};
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::library::LabelPart;
use crate::picture::{MOST_CREDIT_LETTERS, MOST_STORY_LETTERS, MOST_TITLE_LETTERS, PhotoLabel};
use crate::ui::typing::Typing;
use crate::ui::widgets::Control;

pub fn typing(part: LabelPart, label: &PhotoLabel) -> Typing {
    let (text, action) = (part.of(label), |key| StaffAction::Type(key).into());
    match part {
        LabelPart::Title => Typing::line(text, MOST_TITLE_LETTERS, action),
        LabelPart::Story => Typing::paragraphs(text, MOST_STORY_LETTERS, action),
        LabelPart::Credit => Typing::line(text, MOST_CREDIT_LETTERS, action),
    }
}

/// The header of the view, with the button that goes on to the label's next part.
pub fn content<'a>(part: LabelPart, context: &AppContext) -> Content<'a> {
    let next = match part {
        LabelPart::Title => LabelPart::Story,
        LabelPart::Story => LabelPart::Credit,
        LabelPart::Credit => LabelPart::Title,
    };
    let [title, next_name] = [part, next].map(|it| context.words.say(Field::Label(it).title_id()));
    let button = Control::new("next-part", next_name, StaffAction::TypeNext(next).into());
    Content { title, beside_title: Some(button.icon("right")), ..Content::default() }
}
