//! Where a photo's title and story are shown and spoken, and looking through an album.

use super::staff::{locked_launch, photo};
use super::*;
use crate::library::Visibility::Shown;
use crate::picture::PhotoLabel;
use crate::protocol::Outcome;

const LABEL: &str = "Edith on the pier\n\nIt rained all day.\n\nCredit: The Gazette";

/// A kiosk that speaks, with two photos. Only the first has a label.
fn with_labels(is_gentle: bool) -> Player {
    let photos = vec![photo("IMG_0412", "", Shown), photo("IMG_0413", "", Shown)];
    let mut launch = with_aids(locked_launch(), |aids| aids.speak = true);
    (launch.collection, launch.can_speak, launch.settings.gentle) =
        (Some(photos.clone()), true, is_gentle);
    (launch.settings.puzzle_mut().pieces, launch.settings.puzzle_mut().gentle_pieces) = (4, 4);
    let mut player = start(launch);
    let backend = move |effect: Effect| {
        let Some(crate::games::puzzle::jobs::Decode::Open { ticket, picture, .. }) =
            effect.into_job()
        else {
            return Vec::new();
        };
        let mut opened = crate::games::puzzle::jobs::Opened::plain(&picture, gradient(&picture));
        opened.label = label_of(&picture);
        vec![
            crate::games::puzzle::jobs::PuzzleNews::Opened {
                ticket,
                picture,
                result: Ok(opened.into()),
            }
            .into(),
        ]
    };
    player.backend = Some(Box::new(backend));
    for picture in photos.into_iter().map(|photo| photo.picture) {
        player.receive(Outcome::Thumbnail {
            label: label_of(&picture),
            result: Ok(gradient(&picture)),
            picture,
        });
    }
    player
}

fn label_of(picture: &Source) -> PhotoLabel {
    PhotoLabel::from_text(if picture.name() == "IMG_0412.jpg" { LABEL } else { "" })
}

impl Player {
    fn drawn_text(&mut self) -> String {
        let texts = self.app.frame(&mut Atlas::new(4096)).texts;
        Vec::from_iter(texts.into_iter().map(|it| it.text)).join(" ")
    }

    /// Plays by hints to the end, and returns all that was drawn and spoken on the way.
    fn finish_by_hints(&mut self) -> String {
        let mut met = self.drawn_text();
        if self.has("break") {
            self.choose(&["break"]);
        }
        for _ in 0..60 {
            if !self.is_finished() {
                self.keys(&[Key::Char('h')]);
            }
            self.wait(500);
            met += &(self.drawn_text() + self.state()["spoken"].as_str().unwrap_or_default());
        }
        met
    }
}

#[test]
fn the_title_is_offered_and_the_whole_label_is_spoken_and_can_be_read_at_the_finish() {
    for is_gentle in [false, true] {
        let mut player = with_labels(is_gentle);
        let home = player.drawn_text();
        assert!(home.contains("Edith on the pier") && !home.contains("rained"), "{home}");
        player.choose(&["picture-1"]);
        assert!(
            player.finish_by_hints().contains("Edith on the pier. It rained all day. The Gazette.")
        );
        if is_gentle {
            assert!(player.drawn_text().contains("It rained all day. The Gazette"));
        }
        player.choose(&["story"]);
        assert!(player.reads("Edith on the pier It rained all day. The Gazette"));
    }
}

#[test]
fn a_cameras_name_for_a_photo_is_never_shown_or_spoken_to_a_player() {
    for is_gentle in [false, true] {
        let mut player = with_labels(is_gentle);
        let mut met = player.drawn_text();
        player.choose(&["picture-2"]);
        met += &player.finish_by_hints();
        assert!(player.is_finished() && !player.has("story") && !met.contains("0413"), "{met}");
    }
}

#[test]
fn an_album_is_looked_through_with_its_labels_and_loses_a_photo_that_is_withdrawn() {
    for is_gentle in [false, true] {
        let mut player = with_labels(is_gentle);
        player.choose(&["look-through"]);
        assert!(player.state()["screen"] == "slides" && player.reads("It rained all day."));
        assert!(player.state()["spoken"].as_str().unwrap().contains("It rained all day."));
        player.choose(&["slide-on"]);
        assert!(
            player.state()["picture"] == "/IMG_0413.jpg" && !player.drawn_text().contains("0413")
        );
        player.keys(&[Key::Right]);
        assert_eq!(player.state()["picture"], "/IMG_0412.jpg");
        player.receive(Outcome::Collected { photos: vec![photo("IMG_0413", "", Shown)], edits: 0 });
        assert_eq!(player.state()["picture"], "/IMG_0413.jpg");
        player.choose(&["puzzle"]);
        assert!(
            player.state()["screen"] == "puzzle" && player.state()["picture"] == "/IMG_0413.jpg"
        );
    }
}
