//! A line of text with a cursor in it. The cursor never parts a letter from its accents.

use unicode_segmentation::UnicodeSegmentation;

pub struct Line {
    text: String,
    /// In bytes.
    cursor: usize,
    most: usize,
}

impl Line {
    /// No letter can be added once it has the `most` that it may.
    pub fn new(text: &str, most: usize) -> Line {
        Line { text: text.to_owned(), cursor: text.len(), most }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// How many letters it has, and how many it may have.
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

    /// Deletes everything between the cursor and this place.
    pub fn delete_to(&mut self, place: usize) {
        self.text.drain(place.min(self.cursor)..place.max(self.cursor));
        self.cursor = self.cursor.min(place);
    }

    pub fn move_to(&mut self, place: usize) {
        self.cursor = place;
    }

    /// The place one letter before the cursor.
    pub fn previous(&self) -> usize {
        self.cursor - self.text[..self.cursor].graphemes(true).next_back().map_or(0, str::len)
    }

    /// The place one letter after the cursor.
    pub fn next(&self) -> usize {
        self.cursor + self.text[self.cursor..].graphemes(true).next().map_or(0, str::len)
    }
}
