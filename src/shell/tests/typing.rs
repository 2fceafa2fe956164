//! Editing text on the staff screen: the cursor, a long caption, and the limit.

use super::staff::{locked_launch, photo, staff};
use super::*;
use crate::library::LabelPart;
use crate::library::{Edit, Visibility};
use crate::protocol::{Lookup, Outcome};

fn editing(caption: &str) -> Player {
    let listed = photo("a", "", Visibility::Shown);
    let picture = listed.picture.clone();
    let mut player = staff(Launch { collection: Some(vec![listed]), ..locked_launch() });
    let (label, result) = (crate::picture::PhotoLabel::from_text(caption), Ok(gradient(&picture)));
    player.receive(Outcome::Thumbnail { picture, label, result });
    player.choose(&["photos", "photo-1", "caption"]);
    player
}

impl Player {
    fn entered_caption(&mut self) -> String {
        self.choose(&["ok"]);
        let caption = |effect| match effect {
            Effect::Lookup(Lookup::Edit { edit: Edit::Text(LabelPart::Title, text), .. }) => {
                Some(text)
            }
            _ => None,
        };
        self.effects.drain(..).find_map(caption).unwrap()
    }

    /// A point on the last visible row of text, `across` pixels from its left end.
    fn in_last_row(&self, across: f32) -> Point {
        self.control("key-q").min + xy(across, -30.0)
    }
}

#[test]
fn a_real_keyboard_types_exactly_and_edits_at_the_cursor() {
    let mut player = editing("ae\u{301}c");
    assert!(player.app.wants_text());
    player.keys(&[Key::Left, Key::Backspace, Key::Typed('Я'), Key::Home, Key::Delete]);
    player.keys(&[Key::Typed('é'), Key::Right, Key::Space, Key::End, Key::Typed('!')]);
    player.choose(&["cursor-left", "cursor-left", "cursor-right", "key-x"]);
    assert_eq!(player.entered_caption(), "éЯ cx!");
    assert!(!player.app.wants_text());
}

#[test]
fn a_tap_puts_the_cursor_in_a_long_caption_and_a_drag_scrolls_it() {
    let words: Vec<String> = (100..290).map(|number| format!("w{number}")).collect();
    let long = words.join(" ");
    let typed_at = |drag: f32, across: f32| {
        let mut player = editing(&long);
        player.send(Input::Resized(xy(800.0, 480.0)));
        assert!(player.labels().contains(&"949 of 1000 letters".to_owned()));
        let at = player.in_last_row(across);
        for (phase, down) in [(Phase::Press, -20.0), (Phase::Move, drag), (Phase::Release, drag)] {
            player.pointer(FINGERS[0], phase, at + xy(0.0, down));
        }
        player.wait(2000);
        player.touch(at);
        player.keys(&[Key::Typed('#')]);
        let caption = player.entered_caption();
        assert_eq!(caption.replace('#', ""), long);
        caption.find('#').unwrap()
    };
    let row_start = typed_at(-20.0, 2.0);
    assert!((800..949).contains(&row_start) && long[..row_start].ends_with(' '));
    assert!((5..15).contains(&(typed_at(-20.0, 100.0) - row_start)));
    assert!(typed_at(30.0, 2.0) < row_start);
}

#[test]
fn at_its_limit_a_text_says_so_and_takes_a_letter_for_each_one_deleted() {
    let mut player = editing(&"a".repeat(999));
    player.keys(&[Key::Typed('b'), Key::Typed('c')]);
    assert!(player.labels().contains(&"1000 of 1000 letters".to_owned()));
    player.keys(&[Key::Home, Key::Delete, Key::Typed('d')]);
    assert_eq!(player.entered_caption(), format!("d{}b", "a".repeat(998)));
}
