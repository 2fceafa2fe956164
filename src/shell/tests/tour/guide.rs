//! Walks the routes, and hands each different screen to whoever asked for the tour.

use std::collections::BTreeSet;

use super::routes::ROUTES;
use super::venue::{PHOTOS, Venue};
use crate::geometry::{Point, xy};
use crate::library::{Added, ImportNews, Refusal, Visibility};
use crate::library::{LabelChange, Novelty, Remark, Survey};
use crate::picture::Omission;
use crate::picture::PictureError;
use crate::protocol::{Outcome, PhoneNews};
use crate::render::MemoryRenderer;
use crate::scene::{Atlas, DrawList, Input, Key};
use crate::settings::Settings;
use crate::shell::testing::{Player, rect};
use crate::shell::tests::machine;
use crate::shell::tests::staff::{self, photo};
use crate::ui::widgets::Scroll;

pub const SIZES: [Point; 5] =
    [xy(800.0, 480.0), xy(1366.0, 768.0), xy(1920.0, 1080.0), xy(480.0, 800.0), xy(1080.0, 1920.0)];
/// A page that scrolls is looked at for at most this many screenfuls.
const MOST_SCREENFULS: usize = 7;

/// Whether the environment `variable` is either unset or has this value.
pub fn is_wanted(variable: &str, value: &str) -> bool {
    std::env::var(variable).ok().is_none_or(|wanted| wanted == value)
}

pub fn dimensions(size: Point) -> String {
    format!("{}x{}", size.x, size.y)
}

/// One screen of the tour, ready to be drawn.
pub struct Sight<'a> {
    /// The route and the step that led here.
    pub name: String,
    pub list: DrawList,
    pub atlas: &'a mut Atlas,
    pub renderer: &'a mut MemoryRenderer,
}

/// Takes the tour in a window of this size, with the settings changed by `prepare`. Returns a line
/// for each route that could not be followed to its end.
pub fn tour(
    size: Point,
    prepare: impl Fn(&mut Settings),
    mut look: impl FnMut(Sight),
) -> Vec<String> {
    let wanted = std::env::var("TOUR").unwrap_or_default();
    let (mut atlas, mut renderer) = (Atlas::new(4096), MemoryRenderer::new());
    let mut dead_ends = Vec::new();
    for (route, launch, steps) in ROUTES.iter().filter(|route| route.0.contains(&wanted)) {
        let mut launch = launch();
        prepare(&mut launch.settings);
        let mut venue = Venue::open(launch, size);
        let (player, mut seen) = (&mut venue.player, BTreeSet::new());
        for step in ["@start"].into_iter().chain(steps.split_whitespace()) {
            if !take(step.trim_start_matches('-'), player) {
                dead_ends.push(format!("{route}: no {step} among {}", player.state()["controls"]));
                break;
            }
            if step.starts_with('-') || step == "@start" && steps.starts_with('-') {
                continue;
            }
            for screenful in 1..=MOST_SCREENFULS {
                let list = settled_frame(player, &mut atlas);
                let number = if screenful > 1 { format!(" ({screenful})") } else { String::new() };
                let name = format!("{route} {step}{number}");
                let texts = Vec::from_iter(list.texts.iter().map(|it| it.text.clone()));
                let is_new = seen.insert((texts, player.state()["controls"].to_string()));
                if is_new {
                    look(Sight { name, list, atlas: &mut atlas, renderer: &mut renderer });
                }
                if !is_new || !scroll_on(player, screenful) {
                    break;
                }
            }
        }
    }
    dead_ends
}

/// Scrolls down by about a screenful. Returns false if there is no more that is worth a look.
fn scroll_on(player: &mut Player, screenful: usize) -> bool {
    let ([page, _], state) = (player.app.pages(), player.state());
    // The rest of a long list of pictures is like its beginning.
    let is_list = ["picture-1", "photo-1", "file-1"].iter().any(|name| page.named(name).is_some());
    if Scroll::limit(&page) == 0.0
        || is_list
        || state["screen"] == "home" && state["menu"].is_null() && screenful > 1
    {
        return false;
    }
    let Some(scroll) = player.app.scroll().filter(|scroll| !scroll.is_at_end(&page)) else {
        return false;
    };
    scroll.turn_page(&page);
    true
}

/// Composes frames until the thumbnails have arrived and all the art has been painted.
fn settled_frame(player: &mut Player, atlas: &mut Atlas) -> DrawList {
    player.app.frame(atlas);
    for _ in 0..100 {
        player.wait(0);
        let list = player.app.frame(atlas);
        if atlas.delays() == 0 {
            return list;
        }
    }
    panic!("the art is never finished")
}

/// Takes one step. Returns false if it names a control that is not there.
fn take(step: &str, player: &mut Player) -> bool {
    let on_stick = PHOTOS.map(|(album, title, _)| photo(title, album, Visibility::Shown));
    match step.split_once(':').unwrap_or((step, "")) {
        ("@start", _) => {}
        ("wait", seconds) => _ = player.wait(1000 * seconds.parse::<u64>().unwrap()),
        ("key", letter) => player.keys(&[Key::Char(letter.parse().unwrap())]),
        // Opens the staff screen.
        ("@code", _) => player.enter_code("2580"),
        // The page for phones starts, so that its QR code shows.
        ("@phone", _) => {
            let address = "http://192.168.1.20:8417/k3x9q2".to_owned();
            player.receive(Outcome::Phone(PhoneNews::Listening(address)))
        }
        // The machine could open a hotspot.
        ("@wifi-card", _) => {
            player.receive(Outcome::Phone(PhoneNews::Hotspot { is_possible: true, open: None }))
        }
        ("@hotspot", _) => machine::on_hotspot().into_iter().for_each(|it| player.receive(it)),
        // A phone has photos to send.
        ("@sending", _) => player.receive(Outcome::Phone(PhoneNews::Expecting(true))),
        // The search for a stick finds none.
        ("@no-stick", _) => player.receive(staff::on_stick(0, Vec::new())),
        // A stick is plugged in, with photos and some files that are left out.
        ("@stick", _) => {
            let mut survey = Survey { photos: on_stick.into(), ..Survey::default() };
            let omissions =
                [Omission::Raw, Omission::Document, Omission::Deleted, Omission::Original];
            omissions.into_iter().for_each(|why| survey.left_out.add(why, "IMG_7001"));
            player.receive(Outcome::Import(ImportNews::Listed { fingerprint: 1, survey }))
        }
        // The stick's photos are copied, except for one.
        ("@copied", _) => {
            for (index, picture) in on_stick.map(|photo| photo.picture).into_iter().enumerate() {
                let novelty = if index > 2 { Novelty::New } else { Novelty::Known };
                let remarks = Vec::from_iter((index == 3).then_some(Remark::TooSmall));
                let label_change = (novelty == Novelty::Known).then(|| LabelChange {
                    present: "The peir at Whitby".into(),
                    offered: "The pier at Whitby · The band played there every Sunday.".into(),
                });
                let added = Added { picture: picture.clone(), novelty, remarks, label_change };
                let result =
                    if index == 1 { Err(Refusal::Picture(PictureError::Empty)) } else { Ok(added) };
                player.receive(Outcome::Import(ImportNews::Copied { picture, result }));
            }
        }
        // Plays Pairs to its end.
        ("@pairs", _) => {
            let mut cards = player.state()["cards"].as_array().unwrap().clone();
            cards.sort_by_key(|card| card["pair"].as_u64());
            for card in cards {
                player.click(rect(&card["rect"]).centre());
                player.wait(10_000);
            }
        }
        _ => return tap(step, player),
    }
    player.wait(1500);
    true
}

fn tap(name: &str, player: &mut Player) -> bool {
    for steps in [100.0].into_iter().chain([-1.0; 60]) {
        if player.has(name) && player.control(name).height() >= 44.0 {
            player.tap(name);
            player.wait(1500);
            return true;
        }
        player.send(Input::Wheel { at: xy(5.0, 5.0), steps });
    }
    false
}
