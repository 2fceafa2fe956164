//! How a photo's label on a stick differs from the one that the photo has here, in few enough words
//! for staff to choose between them.

use super::label_part::LabelPart;
use crate::picture::{PhotoLabel, one_line};

/// The most letters that are quoted from each part of a label.
const MOST_QUOTED: usize = 90;
/// How many of those come before the first letter that differs.
const LEAD_IN: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct LabelChange {
    /// The parts that differ, as they are here. It is empty if the photo has none of them.
    pub present: String,
    /// The same parts, as they are offered.
    pub offered: String,
}

impl LabelChange {
    /// Returns `None` if `offered` has nothing new. A part that it leaves out is no difference.
    pub fn between(present: &PhotoLabel, offered: &PhotoLabel) -> Option<LabelChange> {
        let parts = [LabelPart::Title, LabelPart::Story, LabelPart::Credit];
        let pairs = parts.map(|part| (part.of(present), part.of(offered)));
        let changed = pairs.into_iter().filter(|(old, new)| !new.is_empty() && old != new);
        let (mut old, new): (Vec<String>, Vec<String>) =
            changed.map(|(old, new)| (quote(old, new), quote(new, old))).unzip();
        old.retain(|text| !text.is_empty());
        (!new.is_empty())
            .then(|| LabelChange { present: old.join(" · "), offered: new.join(" · ") })
    }
}

/// All of `text` if it is short, or else the part where it begins to differ from `other`.
fn quote(text: &str, other: &str) -> String {
    let length = text.chars().count();
    let same = text.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let start = same.saturating_sub(LEAD_IN).min(length.saturating_sub(MOST_QUOTED));
    let part = one_line(&String::from_iter(text.chars().skip(start).take(MOST_QUOTED)));
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{part}{}", dots(start > 0), dots(start + MOST_QUOTED < length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_deep_in_a_story_is_quoted_and_a_missing_part_is_no_change() {
        let story = |year| format!("{} in {year}. {}", "Très vieux.".repeat(40), "Fin.".repeat(40));
        let present = PhotoLabel::new("Harvest", &story(1556), "The Met");
        let change = LabelChange::between(&present, &PhotoLabel::new("Harvest", &story(1565), ""));
        let LabelChange { present: old, offered: new } = change.unwrap();
        assert!(old.contains("in 1556") && new.contains("in 1565"), "{old} | {new}");
        assert!(new.starts_with('…') && new.ends_with('…') && new.chars().count() < 100, "{new}");
        assert_eq!(LabelChange::between(&present, &PhotoLabel::new("Harvest", "", "")), None);
    }
}
