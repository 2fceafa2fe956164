//! Trains Spider's coach, or grades deals of Spider or Patience, and writes the result
//! to standard output.
//! `scripts/train-coach` and `scripts/grade-deals` run it.

use std::error::Error;
use std::io::{self, Write};

use clap::Parser;
use parlour::training::{self, Course};

#[derive(Parser)]
enum Job {
    General { games: u32 },
    TwoSuits { games: u32 },
    Grade { suits: u8, last_deal: u32 },
    GradePatience { draw: u8, last_deal: u32 },
}

fn main() -> Result<(), Box<dyn Error>> {
    let report = |played, suits, share: f32| {
        eprintln!("{played} games; share of {suits}-suit games won lately: {share:.3}")
    };
    let result = match Job::parse() {
        Job::General { games } => training::train(Course::General, games, report),
        Job::TwoSuits { games } => training::train(Course::TwoSuits, games, report),
        Job::Grade { suits, last_deal } => {
            training::grades(suits, last_deal).ok_or("there are 1, 2 or 4 suits")?.into_bytes()
        }
        Job::GradePatience { draw, last_deal } => {
            parlour::patience_grades(draw, last_deal).ok_or("a draw is of 1 or 3")?.into_bytes()
        }
    };
    Ok(io::stdout().write_all(&result)?)
}
