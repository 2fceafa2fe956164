//! How a person is shown: by their face or, until they have one, by their initial.

use unicode_segmentation::UnicodeSegmentation;

use crate::art::text::Font;
use crate::scene::Colour;
use crate::store::Person;
use crate::ui::Action;
use crate::ui::widgets::{Align, Control, Cover, Look};

/// The background colours of the initials, in the order that they are given out, so the first few
/// differ most. White text can be read on each.
const BACKGROUNDS: [u32; 8] =
    [0x24609f, 0xa8500f, 0x35753c, 0x7a3f9a, 0xa32a3c, 0x11706f, 0x474d57, 0x6f6a14];

pub fn cover(person: &Person) -> Cover {
    if let Some(face) = &person.face {
        return Cover::Face(face.clone());
    }
    let initial = person.name.graphemes(true).next().unwrap_or_default().to_uppercase();
    let background = Colour::hex(BACKGROUNDS[person.colour % BACKGROUNDS.len()]);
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
