//! A line of text with a cursor. The cursor moves by grapheme clusters, so it never separates a
//! letter from its accents.

use unicode_segmentation::UnicodeSegmentation;

pub struct Line {
    text: String,
    /// A byte offset into `text`.
    cursor: usize,
    most: usize,
}

impl Line {
    /// Starts with the cursor at the end. Insertion is refused once the text has `most` characters.
    pub fn new(text: &str, most: usize) -> Line {
        Line { text: text.to_owned(), cursor: text.len(), most }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The number of characters in the text, and the greatest number allowed.
    pub fn letters(&self) -> (usize, usize) {
        (self.text.chars().count(), self.most)
    }

    pub fn is_full(&self) -> bool {
        self.letters().0 >= self.most
    }

    pub fn insert(&mut self, letter: char) {
        if !self.is_full() {
            self.text.insert(self.cursor, letter);
            self.cursor += letter.len_utf8();
        }
    }

    /// Deletes the text between the cursor and the byte offset `place`.
    pub fn delete_to(&mut self, place: usize) {
        self.text.drain(place.min(self.cursor)..place.max(self.cursor));
        self.cursor = self.cursor.min(place);
    }

    pub fn move_to(&mut self, place: usize) {
        self.cursor = place;
    }

    /// The byte offset one letter before the cursor.
    pub fn previous(&self) -> usize {
        self.cursor - self.text[..self.cursor].graphemes(true).next_back().map_or(0, str::len)
    }

    /// The byte offset one letter after the cursor.
    pub fn next(&self) -> usize {
        self.cursor + self.text[self.cursor..].graphemes(true).next().map_or(0, str::len)
    }
}
