//! Trains Spider's coach or grades deals with it, and writes the result to standard output.
//! `scripts/train-coach` and `scripts/grade-deals` run it.

use std::error::Error;
use std::io::{self, Write};

use clap::Parser;
use parlour::training;

#[derive(Parser)]
enum Job {
    Train { games: u32 },
    Grade { suits: u8, last_deal: u32 },
}

fn main() -> Result<(), Box<dyn Error>> {
    let result = match Job::parse() {
        Job::Train { games } => training::train(games, |played, shares| {
            eprintln!("{played} games; lately won with 1, 2 and 4 suits: {shares:.3?}")
        }),
        Job::Grade { suits, last_deal } => {
            training::grades(suits, last_deal).ok_or("there are 1, 2 or 4 suits")?.into_bytes()
        }
    };
    Ok(io::stdout().write_all(&result)?)
}
