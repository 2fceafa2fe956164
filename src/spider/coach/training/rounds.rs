//! Makes the coach's weights by self-play.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use super::learner::Learner;
use super::lesson::Lesson;
use super::self_play::{Method, SelfPlay};
use crate::spider::coach::network::{self, Network};
use crate::spider::coach::search::Search;
use crate::spider::{Deal, Suits};

/// Far above the deals on which the coach is measured, and those that New game chooses from.
const FIRST_DEAL: u32 = 1_000_000;
/// The games that are played while the learner studies those before.
pub const ROUND: u32 = 100;
/// How often a lesson is studied, on average.
const READINGS: usize = 4;

/// Which of the coach's two networks is made.
#[derive(Clone, Copy)]
pub enum Course {
    /// From nothing, on games of one, two and four suits.
    General,
    /// From the general network, on games of two suits alone.
    TwoSuits,
}

impl Course {
    /// The games that the network is taken to have behind it, which set the pace and the deals.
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
        Deal { suits, number: FIRST_DEAL + self.head_start() + game }
    }
}

/// The result depends on the number of rounds, and not on the number of cores.
pub struct Training {
    course: Course,
    learner: Learner,
    lessons: VecDeque<Lesson>,
    lessons_drawn: usize,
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

    /// Gives each game's suits, and what it shows of the chance of a win.
    pub fn play_round(&mut self) -> Vec<(Suits, f32)> {
        let thousands = (self.course.head_start() + self.games) as f32 / 1000.0;
        // The last lessons are taken in gently, so that they do not drown out the earlier ones.
        let left = 1.0 - self.games as f32 / self.all_games as f32;
        let rate = 0.004 / (1.0 + thousands / 8.0).sqrt() * left.min(0.7) / 0.7;
        let network = self.learner.steady_network().clone();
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
        let results = games.iter().map(|&(deal, chance, _)| (deal.suits, chance)).collect();
        self.lessons.extend(games.into_iter().flat_map(|(.., lessons)| lessons));
        // Old lessons tell of a weaker player.
        let kept = (self.lessons_drawn / 6).clamp(20_000, 1_000_000);
        self.lessons.drain(..self.lessons.len().saturating_sub(kept));
        results
    }
}

/// As the network gets better it searches further, and trusts its own view more.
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
    let mut search = Search::new([network; 3], false).more_reluctant(fading(2.0, 1.0));
    let games = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
    let play = |game: u32| {
        let deal = course.deal(game);
        let (chance, lessons) = SelfPlay::run(&mut search, deal, &method);
        (deal, chance, lessons)
    };
    games.take_while(|&game| game < end).map(play).collect()
}
