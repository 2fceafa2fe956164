//! The rules of Pairs. A *card* is a place on the table, counted from 0 in reading order. A *pair*
//! is the number, also from 0, that two cards share.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::SliceRandom;

pub const PAIRS: RangeInclusive<usize> = 3..=18;
pub const PLAYERS: RangeInclusive<usize> = 1..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The usual game. Two cards that differ end the player's turn.
    Ordinary,
    /// Gentle play (the simplified mode) with the cards face down. While two mismatched cards are
    /// showing, choosing the partner of either one still makes a pair.
    GentleFaceDown,
    /// Gentle play with every card face up. If the second card does not match, it replaces the
    /// first as the chosen card.
    GentleFaceUp,
}

/// The result of choosing a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The card is the first of the two in a turn.
    First,
    Match,
    /// The card does not match the first card of the turn.
    Miss,
}

/// The complete state of a game. `Game::restore` checks that the fields are consistent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub style: Style,
    /// For each card, the number of the pair that it belongs to.
    pub cards: Vec<usize>,
    /// For each pair, the player who has found it.
    pub finders: Vec<Option<usize>>,
    /// For each pair, whether either of its cards has ever been chosen.
    pub seen: Vec<bool>,
    /// The unmatched cards that are chosen now, oldest first: none, one, or two that failed to
    /// match.
    pub chosen: Vec<usize>,
    pub players: usize,
    /// Whose turn it is, from 0.
    pub player: usize,
    /// How many matches and misses there have been.
    pub turns: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(Position);

impl Game {
    pub fn deal(pairs: usize, players: usize, style: Style, random: &mut impl Rng) -> Game {
        let mut cards = Vec::from_iter((0..pairs).chain(0..pairs));
        cards.shuffle(random);
        let (finders, seen, chosen) = (vec![None; pairs], vec![false; pairs], Vec::new());
        Game(Position { style, cards, finders, seen, chosen, players, player: 0, turns: 0 })
    }

    /// Returns `None` if no game could have reached this position.
    pub fn restore(position: Position) -> Option<Game> {
        let Position { cards, finders, seen, chosen, players, player, .. } = &position;
        let pairs = finders.len();
        let is_dealt_twice = |pair| cards.iter().filter(|&&other| other == pair).count() == 2;
        let is_on_table = |&card: &usize| cards.get(card).is_some_and(|&it| finders[it].is_none());
        let is_sound = PAIRS.contains(&pairs)
            && (cards.len(), seen.len()) == (2 * pairs, pairs)
            && (0..pairs).all(is_dealt_twice)
            && PLAYERS.contains(players)
            && finders.iter().flatten().chain([player]).all(|player| player < players)
            && chosen.iter().all(is_on_table)
            && match chosen[..] {
                [] | [_] => true,
                [first, second] => cards[first] != cards[second],
                _ => false,
            };
        is_sound.then_some(Game(position))
    }

    pub fn position(&self) -> &Position {
        &self.0
    }

    pub fn style(&self) -> Style {
        self.0.style
    }

    pub fn is_gentle(&self) -> bool {
        self.0.style != Style::Ordinary
    }

    pub fn pairs(&self) -> usize {
        self.0.finders.len()
    }

    pub fn cards(&self) -> std::ops::Range<usize> {
        0..self.0.cards.len()
    }

    pub fn pair_of(&self, card: usize) -> usize {
        self.0.cards[card]
    }

    pub fn partner_of(&self, card: usize) -> usize {
        let is_partner =
            |&other: &usize| other != card && self.pair_of(other) == self.pair_of(card);
        self.cards().find(is_partner).expect("every pair has two cards")
    }

    /// The player who has matched this card.
    pub fn finder_of(&self, card: usize) -> Option<usize> {
        self.0.finders[self.pair_of(card)]
    }

    pub fn is_matched(&self, card: usize) -> bool {
        self.finder_of(card).is_some()
    }

    pub fn is_chosen(&self, card: usize) -> bool {
        self.0.chosen.contains(&card)
    }

    pub fn is_face_up(&self, card: usize) -> bool {
        self.0.style == Style::GentleFaceUp || self.is_matched(card) || self.is_chosen(card)
    }

    /// The first card of the current turn, if the second has not been chosen yet.
    pub fn waiting(&self) -> Option<usize> {
        if let [only] = self.0.chosen[..] { Some(only) } else { None }
    }

    /// Whether two cards that failed to match are still showing.
    pub fn has_miss(&self) -> bool {
        self.0.chosen.len() == 2
    }

    pub fn found(&self) -> usize {
        self.0.finders.iter().flatten().count()
    }

    /// How many pairs each player has found.
    pub fn scores(&self) -> Vec<usize> {
        let score = |player| self.0.finders.iter().filter(|&&it| it == Some(player)).count();
        (0..self.0.players).map(score).collect()
    }

    /// The players who have found the most pairs.
    pub fn leaders(&self) -> Vec<usize> {
        let scores = self.scores();
        (0..scores.len()).filter(|&player| scores.get(player) == scores.iter().max()).collect()
    }

    pub fn is_begun(&self) -> bool {
        self.0.seen.contains(&true)
    }

    pub fn is_finished(&self) -> bool {
        self.found() == self.pairs()
    }

    pub fn can_choose(&self, card: usize) -> bool {
        self.cards().contains(&card) && !self.is_matched(card) && self.waiting() != Some(card)
    }

    /// Returns `None`, and changes nothing, unless `can_choose` allows the card.
    pub fn choose(&mut self, card: usize) -> Option<Choice> {
        if !self.can_choose(card) {
            return None;
        }
        let (pair, partner) = (self.pair_of(card), self.partner_of(card));
        if !(self.is_gentle() && self.is_chosen(partner)) {
            self.turn_back();
        }
        let game = &mut self.0;
        game.seen[pair] = true;
        if game.chosen.is_empty() {
            game.chosen.push(card);
            return Some(Choice::First);
        }
        game.turns = game.turns.saturating_add(1);
        if game.chosen.contains(&partner) {
            game.finders[pair] = Some(game.player);
            game.chosen.clear();
            return Some(Choice::Match);
        }
        if game.style == Style::GentleFaceUp {
            game.chosen.clear();
        }
        game.chosen.push(card);
        game.player = (game.player + 1) % game.players;
        Some(Choice::Miss)
    }

    /// If two cards that failed to match are showing, turns them face down again.
    pub fn turn_back(&mut self) {
        if self.has_miss() {
            self.0.chosen.clear();
        }
    }

    /// A matching pair of cards, for a hint. If any card is chosen, the one chosen last comes
    /// first.
    pub fn hint(&self) -> Option<[usize; 2]> {
        let latest = self.0.chosen.last().copied();
        let card = latest.or_else(|| self.cards().find(|&card| !self.is_matched(card)))?;
        Some([card, self.partner_of(card)])
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// A game whose cards lie in the order 0, 1, 2, 0, 1, 2.
    fn three_pairs(style: Style, players: usize) -> Game {
        let dealt = Game::deal(3, players, style, &mut Xoshiro256PlusPlus::seed_from_u64(1));
        Game::restore(Position { cards: vec![0, 1, 2, 0, 1, 2], ..dealt.0 }).unwrap()
    }

    fn choose(game: &mut Game, cards: &[usize]) -> Vec<Choice> {
        cards.iter().map(|&card| game.choose(card).unwrap()).collect()
    }

    fn face_up(game: &Game) -> Vec<usize> {
        game.cards().filter(|&card| game.is_face_up(card)).collect()
    }

    #[test]
    fn a_pair_stays_face_up_and_a_miss_turns_back_at_the_next_choice() {
        let mut game = three_pairs(Style::Ordinary, 1);
        assert_eq!(choose(&mut game, &[0, 3]), [Choice::First, Choice::Match]);
        assert_eq!(choose(&mut game, &[1, 2]), [Choice::First, Choice::Miss]);
        assert_eq!(face_up(&game), [0, 1, 2, 3]);
        assert_eq!(choose(&mut game, &[5]), [Choice::First]);
        assert_eq!(face_up(&game), [0, 3, 5]);
    }

    #[test]
    fn a_matched_card_and_the_waiting_card_cannot_be_chosen() {
        let mut game = three_pairs(Style::Ordinary, 1);
        choose(&mut game, &[0, 3, 1]);
        let before = game.clone();
        assert_eq!([0, 3, 1, 6].map(|card| game.choose(card)), [None; 4]);
        assert_eq!(game, before);
    }

    #[test]
    fn a_match_earns_another_turn_and_a_miss_passes_it_on() {
        let mut game = three_pairs(Style::Ordinary, 3);
        choose(&mut game, &[0, 3, 1, 2]);
        assert_eq!(game.position().player, 1);
        choose(&mut game, &[1, 2, 1, 4, 2, 5]);
        assert!(game.is_finished());
        assert_eq!((game.scores(), game.leaders()), (vec![1, 0, 2], vec![2]));
    }

    #[test]
    fn in_gentle_play_the_partner_of_either_missed_card_makes_a_pair() {
        for partner in [3, 4] {
            let mut game = three_pairs(Style::GentleFaceDown, 1);
            assert_eq!(choose(&mut game, &[0, 1, partner])[2], Choice::Match);
            assert_eq!(face_up(&game), [partner - 3, partner]);
        }
    }

    #[test]
    fn with_the_cards_face_up_a_card_that_differs_only_moves_the_choice() {
        let mut game = three_pairs(Style::GentleFaceUp, 1);
        choose(&mut game, &[0, 1]);
        assert_eq!((game.waiting(), face_up(&game).len()), (Some(1), 6));
        assert_eq!(choose(&mut game, &[4]), [Choice::Match]);
    }

    #[test]
    fn any_play_leaves_a_sound_position_from_which_the_hints_finish_the_game() {
        for seed in 0..200 {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let styles = [Style::Ordinary, Style::GentleFaceDown, Style::GentleFaceUp];
            let (pairs, players) = (random.random_range(PAIRS), random.random_range(PLAYERS));
            let mut game = Game::deal(pairs, players, styles[seed as usize % 3], &mut random);
            for _ in 0..random.random_range(0..60) {
                game.choose(random.random_range(game.cards()));
                assert_eq!(Game::restore(game.position().clone()).as_ref(), Some(&game));
            }
            for _ in game.found()..pairs {
                game.hint().unwrap().into_iter().for_each(|card| _ = game.choose(card));
            }
            assert!(game.is_finished() && game.hint().is_none(), "seed {seed}");
        }
    }
}
