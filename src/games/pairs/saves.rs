//! A saved game of Pairs, and its file format.

use serde::{Deserialize, Serialize};

use super::rules::{Game, Position, Style};
use crate::store::formats::{from_json, json_version};
use crate::store::{Cause, Moves, Save, SaveId, Stamped};

/// How many unfinished games are kept. Ordinary games and gentle games are counted separately.
const KEPT_GAMES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairsSave {
    pub id: SaveId,
    pub game: Game,
    /// The seed that the game was dealt from. It also decides which drawing each pair has.
    pub seed: u64,
    /// The `Gallery::digest` of each pair's picture, or `None` for a pair that shows its drawing.
    /// A save holds no pixels and no names, so nothing of a removed photo stays behind in it.
    pub pictures: Vec<Option<u64>>,
    /// Milliseconds of play.
    pub clock: u64,
}

/// Version 1 of the file. Users have these files, so this type must never change.
/// `docs/formats.md` says how to add a version.
#[derive(Deserialize, Serialize)]
struct FileV1 {
    version: u64,
    saved: u64,
    clock: u64,
    seed: u64,
    gentle: bool,
    face_up: bool,
    cards: Vec<usize>,
    pictures: Vec<Option<u64>>,
    finders: Vec<Option<usize>>,
    seen: Vec<bool>,
    chosen: Vec<usize>,
    players: usize,
    player: usize,
    turns: usize,
}

impl Save for PairsSave {
    const FOLDER: &str = "pairs";

    fn id(&self) -> SaveId {
        self.id
    }

    fn with_id(self, id: SaveId) -> PairsSave {
        PairsSave { id, ..self }
    }

    fn relocated(&self, moves: &Moves) -> Option<PairsSave> {
        let pictures = self.pictures.iter().map(|it| it.map(|digest| moves.digest(digest)));
        Some(PairsSave { pictures: pictures.collect(), ..self.clone() })
    }

    fn encode(&self, saved: u64) -> String {
        let Position { style, cards, finders, seen, chosen, players, player, turns } =
            self.game.position().clone();
        let file = FileV1 {
            version: 1,
            saved,
            clock: self.clock,
            seed: self.seed,
            gentle: style != Style::Ordinary,
            face_up: style == Style::GentleFaceUp,
            cards,
            pictures: self.pictures.clone(),
            finders,
            seen,
            chosen,
            players,
            player,
            turns,
        };
        format!("{}\n", serde_json::json!(file))
    }

    fn decode(bytes: &[u8]) -> Result<Stamped<PairsSave>, Cause> {
        if json_version(bytes)? > 1 {
            return Err(Cause::Newer);
        }
        let file: FileV1 = from_json(bytes)?;
        let style = match (file.gentle, file.face_up) {
            (false, _) => Style::Ordinary,
            (true, false) => Style::GentleFaceDown,
            (true, true) => Style::GentleFaceUp,
        };
        let FileV1 { cards, finders, seen, chosen, players, player, turns, .. } = file;
        let FileV1 { saved, clock, seed, pictures, .. } = file;
        let position = Position { style, cards, finders, seen, chosen, players, player, turns };
        let game = Game::restore(position).filter(|game| game.pairs() == pictures.len());
        let game = game.ok_or_else(|| Cause::damaged("it is not a possible game of Pairs"))?;
        Ok(Stamped { saved, save: PairsSave { id: SaveId::new(), game, seed, pictures, clock } })
    }

    fn is_under_way(&self) -> bool {
        self.game.is_begun() && !self.game.is_finished()
    }

    fn moves_made(&self) -> usize {
        let Position { turns, chosen, .. } = self.game.position();
        turns.saturating_add(chosen.len())
    }

    fn worth_keeping() -> impl FnMut(&Self) -> bool {
        let mut kept = [0, 0];
        move |save| {
            let count = &mut kept[usize::from(save.game.is_gentle())];
            *count += usize::from(save.is_under_way());
            save.is_under_way() && *count <= KEPT_GAMES
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/formats/1-pairs/game.json");

    #[test]
    fn a_file_of_version_1_opens_whole_and_is_written_back_the_same() {
        let Stamped { saved, save } = PairsSave::decode(SAMPLE.as_bytes()).unwrap();
        assert_eq!((save.game.scores(), save.game.waiting()), (vec![0, 1], Some(4)));
        assert_eq!((save.clock, save.pictures[1]), (41_500, Some(u64::MAX - 1)));
        assert_eq!(save.encode(saved), SAMPLE);
    }

    #[test]
    fn a_file_whose_parts_disagree_is_refused() {
        let faults = [
            ("cards", json!([0, 1, 2, 0, 1, 1])),
            ("cards", json!([0, 1, 2, 0, 1, 9])),
            ("pictures", json!([null])),
            ("finders", json!([7, null, null])),
            ("seen", json!([])),
            ("chosen", json!([6])),
            ("chosen", json!([0])),
            ("chosen", json!([1, 4])),
            ("players", json!(0)),
            ("player", json!(2)),
        ];
        for (key, value) in faults {
            let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
            file[key] = value;
            assert!(PairsSave::decode(file.to_string().as_bytes()).is_err(), "{file}");
        }
        assert!(matches!(PairsSave::decode(br#"{"version": 2}"#), Err(Cause::Newer)));
    }
}
