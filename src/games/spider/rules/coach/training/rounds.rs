//! Makes the coach's weights by self-play.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use super::learner::Learner;
use super::lesson::Lesson;
use super::self_play::{Method, SelfPlay};
use crate::games::spider::rules::coach::network::{self, Network};
use crate::games::spider::rules::coach::search::Search;
use crate::games::spider::rules::deal::Deal;
use crate::games::spider::rules::suits::Suits;

/// The first deal used for training. It is far above the deals on which the coach is measured and
/// those that New game chooses from.
const FIRST_DEAL: u32 = 1_000_000;
/// The number of games in a round. They are played while the learner trains on earlier rounds.
pub const ROUND: u32 = 100;
/// How many times each lesson (training example) is trained on, on average.
const READINGS: usize = 4;

/// Which of the coach's two networks is made.
#[derive(Clone, Copy)]
pub enum Course {
    /// Starts from random weights, and plays games of one, two and four suits.
    General,
    /// Starts from the general network, and plays only two-suit games.
    TwoSuits,
}

impl Course {
    /// The number of games that the starting network counts as having played. This offsets the
    /// training schedules and the deal numbers.
    fn head_start(self) -> u32 {
        match self {
            Course::General => 0,
            Course::TwoSuits => 200_000,
        }
    }

    fn deal(self, game: u32) -> Deal {
        let suits = match (self, game % 10) {
            (Course::General, 0..3) => Suits::One,
            (Course::General, 3..8) | (Course::TwoSuits, _) => Suits::Two,
            (Course::General, _) => Suits::Four,
        };
        Deal { variant: suits, number: FIRST_DEAL + self.head_start() + game }
    }
}

/// A training run. Its result depends on the number of rounds, but not on the number of cores.
pub struct Training {
    course: Course,
    learner: Learner,
    lessons: VecDeque<Lesson>,
    /// The number of lessons produced so far, including those since discarded.
    lessons_drawn: usize,
    /// The number of lessons from the last round, which have not been trained on yet.
    unread: usize,
    games: u32,
    all_games: u32,
}

impl Training {
    pub fn start(course: Course, all_games: u32) -> Training {
        let learner = match course {
            Course::General => Learner::from_noise(),
            Course::TwoSuits => Learner::from_network(&network::GENERAL),
        };
        let lessons = VecDeque::new();
        Training { course, learner, lessons, lessons_drawn: 0, unread: 0, games: 0, all_games }
    }

    pub fn weights(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }

    /// Plays one round while training on earlier lessons. Returns each game's suit count and its
    /// estimate of the chance of a win.
    pub fn play_round(&mut self) -> Vec<(Suits, f32)> {
        let thousands = (self.course.head_start() + self.games) as f32 / 1000.0;
        // The learning rate falls to zero at the end, so that the last lessons do not outweigh the
        // earlier ones.
        let left = 1.0 - self.games as f32 / self.all_games as f32;
        let rate = 0.004 / (1.0 + thousands / 8.0).sqrt() * left.min(0.7) / 0.7;
        let network = self.learner.averaged_network().clone();
        let next = AtomicU32::new(self.games);
        self.games += ROUND;
        let (course, end, count) = (self.course, self.games, self.unread * READINGS);
        let play = || play_games(&network, course, &next, end, thousands);
        let mut games = thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let helpers: Vec<_> = (1..cores).map(|_| scope.spawn(play)).collect();
            self.learner.study(&self.lessons, count, rate);
            let mut games = play();
            games.extend(helpers.into_iter().flat_map(|helper| helper.join().expect("it played")));
            games
        });
        games.sort_by_key(|(deal, ..)| deal.number);

        self.unread = games.iter().map(|(.., lessons)| lessons.len()).sum();
        self.lessons_drawn += self.unread;
        let results = games.iter().map(|&(deal, chance, _)| (deal.variant, chance)).collect();
        self.lessons.extend(games.into_iter().flat_map(|(.., lessons)| lessons));
        // Discard old lessons, which came from a weaker network.
        let kept = (self.lessons_drawn / 6).clamp(20_000, 1_000_000);
        self.lessons.drain(..self.lessons.len().saturating_sub(kept));
        results
    }
}

/// Plays games, taking their numbers from `next`, until `end` is reached. `thousands` is the number
/// of games trained on so far, in thousands. As it grows, the search gets longer and the training
/// targets rely more on the network's own estimates.
fn play_games(
    network: &Network,
    course: Course,
    next: &AtomicU32,
    end: u32,
    thousands: f32,
) -> Vec<(Deal, f32, Vec<Lesson>)> {
    let fading = |from: f32, half_after: f32| from / (1.0 + thousands / half_after);
    let method = Method {
        budget: (600.0 - fading(500.0, 100.0)) as usize,
        hindsight: 0.68 + fading(0.12, 20.0),
        consolation: 0.01 + fading(0.3, 3.0),
    };
    let mut search = Search::new([network; 3], false).with_extra_deal_penalty(fading(2.0, 1.0));
    let games = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
    let play = |game: u32| {
        let deal = course.deal(game);
        let (chance, lessons) = SelfPlay::run(&mut search, deal, &method);
        (deal, chance, lessons)
    };
    games.take_while(|&game| game < end).map(play).collect()
}
