//! The parts of a photo's label that staff can type.

use crate::picture::PhotoLabel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelPart {
    Title,
    Story,
    Credit,
}

impl LabelPart {
    pub fn of(self, label: &PhotoLabel) -> &str {
        match self {
            LabelPart::Title => &label.title,
            LabelPart::Story => &label.story,
            LabelPart::Credit => &label.credit,
        }
    }

    /// The label with this part replaced by `text`.
    pub fn replaced(self, label: &PhotoLabel, text: &str) -> PhotoLabel {
        let part = |part: LabelPart| if part == self { text } else { part.of(label) };
        PhotoLabel::new(part(LabelPart::Title), part(LabelPart::Story), part(LabelPart::Credit))
            .with_message(&label.message)
    }
}
