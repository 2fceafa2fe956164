//! What is said about a photo: its title, its story, and who is to be credited for it.

use serde::{Deserialize, Serialize};

use crate::picture::source::one_line;

pub const MOST_TITLE_LETTERS: usize = 1000;
pub const MOST_STORY_LETTERS: usize = 4000;
pub const MOST_CREDIT_LETTERS: usize = 200;
/// A title of more letters than this is cut short in most places, so it needs a page of its own.
const SHORT_TITLE_LETTERS: usize = 60;
/// In a text file, a line that starts with one of these words and a colon is the credit.
#[rustfmt::skip]
const CREDIT_WORDS: &[&str] = &[
    "credit", "credits", "photo credit", "photo", "photographer", "source", "bildnachweis", "foto",
    "quelle", "crédit", "crédits", "crédito", "créditos", "fuente",
];

/// Each part may be empty. The title and the credit are one line each.
#[derive(Clone, Debug, Default, Hash, PartialEq, Serialize, Deserialize)]
pub struct PhotoLabel {
    pub title: String,
    pub story: String,
    pub credit: String,
    /// What the giver of a gift has written. It is kept from the player until the puzzle is finished.
    pub message: String,
}

impl PhotoLabel {
    /// Cleans each part of control characters, and cuts it to its limit.
    pub fn new(title: &str, story: &str, credit: &str) -> PhotoLabel {
        let cut =
            |text: String, most| text.chars().take(most).collect::<String>().trim().to_owned();
        let mut lines = Vec::from_iter(lines_of(story));
        lines.dedup_by(|later, earlier| later.is_empty() && earlier.is_empty());
        PhotoLabel {
            title: cut(one_line(title), MOST_TITLE_LETTERS),
            story: cut(lines.join("\n"), MOST_STORY_LETTERS),
            credit: cut(one_line(credit), MOST_CREDIT_LETTERS),
            message: String::new(),
        }
    }

    /// Sets the message, which is cleaned and cut as a story is.
    pub fn with_message(self, message: &str) -> PhotoLabel {
        PhotoLabel { message: PhotoLabel::new("", message, "").story, ..self }
    }

    /// Reads a label as a person writes it. The first line is the title. A later line that starts
    /// with `©` or a word such as `Credit:` is the credit, and the other lines are the story.
    pub fn from_text(text: &str) -> PhotoLabel {
        let mut lines = lines_of(text).skip_while(String::is_empty);
        let title = lines.next().unwrap_or_default();
        let mut story = Vec::from_iter(lines);
        // This is how `to_text` writes a label that has nothing but a credit.
        if let Some(credit) = title.strip_prefix("Credit: ").filter(|_| story.is_empty()) {
            return PhotoLabel::new("", "", credit);
        }
        let last_credit = story.iter().rposition(|line| credit_in(line).is_some());
        let credit = last_credit.map(|index| story.remove(index)).unwrap_or_default();
        PhotoLabel::new(&title, &story.join("\n"), credit_in(&credit).unwrap_or_default())
    }

    /// The text that `from_text` reads as this label, apart from its message. A story with no title would be read as one.
    pub fn to_text(&self) -> String {
        let credit = Some(format!("Credit: {}", self.credit)).filter(|_| !self.credit.is_empty());
        let parts = [self.title.clone(), self.story.clone()].into_iter().chain(credit);
        Vec::from_iter(parts.filter(|part| !part.is_empty())).join("\n\n")
    }

    pub fn is_empty(&self) -> bool {
        *self == PhotoLabel::default()
    }

    /// Whether there is more to read than a short title.
    pub fn is_long(&self) -> bool {
        let has_long_title = self.title.chars().nth(SHORT_TITLE_LETTERS).is_some();
        has_long_title || [&self.story, &self.credit, &self.message].iter().any(|it| !it.is_empty())
    }
}

/// The lines of a text, each cleaned, whichever system's line ends it has.
fn lines_of(text: &str) -> impl Iterator<Item = String> {
    text.lines().flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}'])).map(one_line)
}

fn credit_in(line: &str) -> Option<&str> {
    let after_word = line
        .split_once(':')
        .filter(|(word, _)| CREDIT_WORDS.contains(&&*word.trim().to_lowercase()));
    after_word.map(|(_, credit)| credit).or(line.starts_with('©').then_some(line))
}
