//! Shows and speaks a picture's whole label: its title, its story and its credit.

use super::action::Sheet;
use super::context::Context;
use super::widgets::{Block, Control, Menu};
use crate::picture::Source;
use crate::words::sentences;

/// A gift's message of up to this many letters is shown in the largest type.
const SHORT_MESSAGE: usize = 120;

pub fn blocks<'a>(picture: &Source, context: &Context) -> Vec<Block<'a>> {
    let (label, title) =
        (context.gallery.label(picture), context.gallery.own_title(picture, &context.words));
    let mut blocks = Vec::from_iter(title.map(Block::Headline));
    let paragraphs = label.story.split("\n\n").filter(|paragraph| !paragraph.is_empty());
    blocks.extend(paragraphs.map(|paragraph| Block::Prose(paragraph.to_owned())));
    blocks.extend((!label.credit.is_empty()).then(|| Block::Note(label.credit.clone())));
    blocks
}

/// The whole label of a finished puzzle, with its gift's message first if it has one.
pub fn menu<'a>(picture: &Source, context: &Context) -> Menu<'a> {
    let message = &context.gallery.label(picture).message;
    if message.is_empty() {
        return Menu::titled(context.words.say("story-title"), 640.0, blocks(picture, context));
    }
    // The message is what matters here, so it is the largest text and the title is a mere note.
    let block =
        if message.chars().count() <= SHORT_MESSAGE { Block::Headline } else { Block::Prose };
    let paragraphs = message.split("\n\n").map(|paragraph| block(paragraph.to_owned()));
    let label = blocks(picture, context).into_iter().map(|block| match block {
        Block::Headline(title) => Block::Note(title),
        other => other,
    });
    let all = [Block::Emblem("gift")].into_iter().chain(paragraphs).chain(label);
    Menu::titled(context.words.say("gift-for-you"), 640.0, all.collect())
}

/// The sheet that opens by itself once a gift's puzzle is finished. `None` for any other picture.
pub fn message_sheet(picture: &Source, context: &Context) -> Option<Sheet> {
    (!context.gallery.label(picture).message.is_empty()).then(|| Sheet::Story(picture.clone()))
}

/// The button that opens the whole label. `None` if there is no more to it than a short title.
pub fn button(picture: &Source, context: &Context) -> Option<Control> {
    let sheet = Sheet::Story(picture.clone());
    context.gallery.label(picture).is_long().then(|| context.button("story", "story", sheet))
}

pub fn spoken(picture: &Source, context: &Context) -> String {
    let (label, title) =
        (context.gallery.label(picture), context.gallery.own_title(picture, &context.words));
    sentences(
        title
            .into_iter()
            .chain(label.story.lines().map(str::to_owned))
            .chain([label.credit.clone()]),
    )
}
