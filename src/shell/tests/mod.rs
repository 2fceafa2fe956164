//! Tests that feed scripted input to the screens, and check the screen's description, the effects
//! and the draw list.

mod aids;
mod albums;
mod app;
mod arranging;
mod arrows;
mod attract;
mod cached_layers;
mod card_table;
mod card_ways;
mod celebrating;
mod cropping;
mod cuts;
mod every_game;
mod finishing;
mod floating;
mod gentle_home;
mod gentle_patience;
mod gentle_puzzle;
mod gentle_shell;
mod gentle_spider;
mod home;
mod jigsaw;
mod kept_games;
mod kiosk;
mod labels;
mod large_art;
mod layout;
mod lesson;
mod lookalikes;
mod machine;
mod menus;
mod pairs;
mod parcels;
mod patience;
mod people;
mod phone;
mod picking;
mod play_time;
mod puzzle_rules;
mod rewards;
mod room;
mod second_presses;
mod slow_pictures;
mod small_panels;
mod solving;
mod sorting;
mod speech;
mod spider;
mod spider_coach;
mod spider_comfort;
mod spider_lessons;
mod spider_records;
mod staff;
mod staff_photos;
mod staff_settings;
mod starting;
mod switch_inputs;
mod switches;
mod taps;
mod together;
mod toolbar;
mod tour;
mod trays;
mod typing;
mod visitors;
mod ways;

use serde_json::Value;

use super::testing::*;
use super::{Hosts, Launch, Start};
use crate::games::SavedHost;
use crate::games::cards::CardDealer;
use crate::games::pairs::PairsRequest;
use crate::games::puzzle::rules::Style;
use crate::games::puzzle::saves::PuzzleSave;
use crate::games::spider::rules::{Game, Record, Table};
use crate::games::spider::saves::{SpiderSave, Statistics};
use crate::geometry::{Point, Rect, xy};
use crate::picture::Source;
use crate::protocol::{Effect, Platform, Sound};
use crate::scene::{Atlas, Input, Item, Key, Phase, PointerId, Sprite};
use crate::settings::Aids;
use crate::store::Write;

const SIZE: Point = xy(1024.0, 600.0);
const FINGERS: [PointerId; 2] =
    [PointerId::Finger { device: 1, finger: 1 }, PointerId::Finger { device: 1, finger: 2 }];

fn start(launch: Launch) -> Player {
    Player::new(launch, SIZE, gradient)
}

fn broken(style: Style, across: usize, down: usize) -> Player {
    start(puzzle_launch(style, across, down, true))
}

/// A gentle puzzle that has been named on the command line.
fn gentle_launch(across: usize, down: usize) -> Launch {
    let mut launch = puzzle_launch(Style::Jigsaw, across, down, false);
    launch.settings.gentle = true;
    launch
}

fn short_launch(number: u32) -> Launch {
    let mut launch = card_launch(Game::short(number));
    launch.settings.gentle = true;
    launch
}

fn pairs_launch(pairs: usize, players: usize) -> Launch {
    let (pairs, players) = (Some(pairs), Some(players));
    let request = PairsRequest { pairs, players, seed: Some(1), ..PairsRequest::default() };
    let start = Start::Game { game: game_named("pairs"), request: Some(Box::new(request)) };
    Launch { start, ..Launch::default() }
}

/// The games' hosts, with Spider's set up as if these saves and statistics had been loaded.
fn spider_hosts(saves: Vec<SpiderSave>, statistics: Statistics) -> Hosts {
    let mut hosts = Hosts::default();
    hosts[game_named("spider")] =
        Box::new(SavedHost::new(CardDealer::<Table>::new(statistics), saves));
    hosts
}

fn with_aids(mut launch: Launch, change: impl FnOnce(&mut Aids)) -> Launch {
    change(&mut launch.settings.aids);
    launch
}

impl Player {
    fn is_finished(&self) -> bool {
        self.state()["finished"] == true
    }

    /// Waits until a finished puzzle's celebration is over, and its results can be pressed.
    fn wait_for_results(&mut self) {
        self.wait(8000);
    }

    /// The top piece that is shown and not placed.
    fn loose(&self) -> Option<Shown> {
        self.pieces().into_iter().rfind(|piece| !piece.placed)
    }

    fn column_lengths(&self) -> Vec<usize> {
        let columns = self.state()["cards"].as_array().unwrap().clone();
        columns.iter().map(|column| column.as_array().unwrap().len()).collect()
    }

    /// The last card of a column.
    fn end_of(&self, column: usize) -> Rect {
        rect(self.state()["cards"][column].as_array().unwrap().last().unwrap())
    }

    fn table(&self) -> Table {
        let record = Record::from_json(self.state()["game"].clone()).unwrap();
        record.game().unwrap().table().clone()
    }

    fn touch(&mut self, at: Point) {
        self.pointer(FINGERS[0], Phase::Press, at);
        self.wait(80);
        self.pointer(FINGERS[0], Phase::Release, at);
        self.wait(600);
    }

    fn press_switch(&mut self, key: Key) {
        self.send(Input::SwitchDown(key));
        self.wait(100);
        self.send(Input::SwitchUp);
    }

    fn state(&self) -> Value {
        self.app.describe()
    }

    fn message(&self) -> String {
        self.state()["message"].as_str().unwrap_or_default().to_owned()
    }

    /// The words on the page in front, without those of its controls.
    fn labels(&self) -> Vec<String> {
        let [page, _] = self.app.pages();
        page.labels.into_iter().chain(page.scrolling_labels).map(|label| label.text).collect()
    }

    fn notice(&self) -> Rect {
        self.app.pages()[1].card.unwrap()
    }

    fn has(&self, control: &str) -> bool {
        self.state()["controls"].get(control).is_some()
    }

    fn control(&self, name: &str) -> Rect {
        assert!(self.has(name), "no {name} among {}", self.state()["controls"]);
        rect(&self.state()["controls"][name])
    }

    fn controls(&self) -> Vec<(String, Rect)> {
        self.state()["controls"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, place)| (name.clone(), rect(place)))
            .collect()
    }

    fn quick_click(&mut self, at: Point) {
        self.pointer(MOUSE, Phase::Press, at);
        self.pointer(MOUSE, Phase::Release, at);
    }

    fn click(&mut self, at: Point) {
        self.quick_click(at);
        self.wait(600);
    }

    fn by_id(&self, id: u64) -> Shown {
        self.pieces().into_iter().find(|piece| piece.id == id).expect("a piece on the table")
    }

    fn tap_in(&mut self, menu: &str, control: &str) {
        self.tap(menu);
        self.tap(control);
    }

    fn tap(&mut self, control: &str) {
        self.click(self.control(control).centre());
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.send(Input::Key(key)));
    }

    fn top(&self) -> Shown {
        *self.pieces().last().unwrap()
    }

    fn find(&self, column: u64, row: u64) -> Shown {
        self.pieces().into_iter().find(|piece| (piece.column, piece.row) == (column, row)).unwrap()
    }

    fn placed(&self) -> usize {
        self.pieces().iter().filter(|piece| piece.placed).count()
    }

    fn home(&self, piece: Shown, grid: [u64; 2]) -> Point {
        piece.home(self.board(), grid)
    }

    fn place_top(&mut self, grid: [u64; 2]) {
        let piece = self.pieces().into_iter().rfind(|piece| !piece.placed).unwrap();
        self.place(piece, grid);
    }

    /// Drags a piece to its place, gripping it at a point that no other piece covers.
    fn place(&mut self, piece: Shown, grid: [u64; 2]) {
        let above: Vec<Shown> =
            self.pieces().into_iter().skip_while(|other| *other != piece).skip(1).collect();
        let points = [0.0, 0.5, 0.95].into_iter().flat_map(|share| {
            piece.rect.corners().map(|corner| piece.rect.centre().towards(corner, share))
        });
        let grip = points
            .into_iter()
            .find(|&point| above.iter().all(|other| !other.rect.contains(point)))
            .unwrap();
        self.drag(grip, grip + self.home(piece, grid) - piece.rect.centre());
    }

    /// The sprites of a frame, those of its layers included, in the window's pixels.
    fn sprites(&mut self, atlas: &mut Atlas) -> Vec<Sprite> {
        let flatten = |(item, _): (Item, Rect)| match item {
            Item::Sprite(sprite) => vec![sprite],
            Item::Layer(layer) => layer
                .sprites
                .iter()
                .map(|sprite| Sprite {
                    rect: layer.view.map_rect(sprite.rect, layer.onto),
                    ..*sprite
                })
                .collect(),
        };
        self.app.frame(atlas).items.into_iter().flat_map(flatten).collect()
    }

    fn heard(&self, sound: Sound) -> usize {
        self.effects
            .iter()
            .filter(|effect| matches!(effect, Effect::Platform(Platform::Play(played)) if *played == sound))
            .count()
    }

    fn last_puzzle_save(&self) -> PuzzleSave {
        self.effects.iter().rev().find_map(Effect::change::<PuzzleSave>).unwrap().clone()
    }

    fn last_settings(&self) -> crate::settings::Settings {
        let written = |effect: &Effect| match effect {
            Effect::Write(Write::Settings(change)) => Some(change.after.clone()),
            _ => None,
        };
        self.effects.iter().rev().find_map(written).unwrap()
    }

    /// The play time, as quitting would save it.
    fn clock(&mut self) -> u64 {
        self.send(Input::Shown(false));
        self.send(Input::Shown(true));
        self.last_puzzle_save().clock
    }
}
