//! How a person is shown: by their face or, until they have one, by their initial.

use unicode_segmentation::UnicodeSegmentation;

use crate::art::text::Font;
use crate::scene::{Colour, fingerprint};
use crate::store::Person;
use crate::ui::Action;
use crate::ui::widgets::{Align, Control, Cover, Look};

/// The background colours of the initials. White text can be read on each.
const BACKGROUNDS: [u32; 8] =
    [0x2f6f8f, 0x8f3f5f, 0x3f7348, 0x9a4f1f, 0x5a4f9a, 0x1f6f6a, 0x8a3030, 0x5f6a24];

pub fn cover(person: &Person) -> Cover {
    if let Some(face) = &person.face {
        return Cover::Face(face.clone());
    }
    let initial = person.name.graphemes(true).next().unwrap_or_default().to_uppercase();
    let background =
        Colour::hex(BACKGROUNDS[fingerprint(&person.name) as usize % BACKGROUNDS.len()]);
    Cover::painted(move |painter, rect, _| {
        painter.fill(rect, background);
        let font = Font::bold((0.55 * rect.size().shorter_side()).round().max(1.0));
        painter.text(font, &initial, rect, Align::Centre, Colour::WHITE);
    })
}

/// A tile with the person's face and name. `index` is its place in its list.
pub fn tile(index: usize, person: &Person, action: Action) -> Control {
    let tile = Control::new(format!("person-{}", index + 1), person.name.clone(), action);
    tile.look(Look::Framed(cover(person))).tag(person.name.clone())
}
