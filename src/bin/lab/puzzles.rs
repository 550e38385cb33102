//! The `puzzles` subcommand: measures how long puzzles take to generate.

use std::time::{Duration, Instant};

use tictactoe::Limits;
use tictactoe::coach::Puzzle;
use tictactoe::lab::Fallible;
use tictactoe::variant::Variant;

use crate::square;

pub fn run() -> Fallible<()> {
    outln!("board\twin in\tmedian_ms\tworst_ms, of 20");
    let mut boards = Vec::new();
    for side in [3, 5, 6, 9, 15] {
        boards.push((format!("{side}x{side}"), square(side)?));
    }
    boards.push(("Ultimate".into(), Variant::Ultimate));
    for (name, variant) in boards {
        let longest = if variant == Variant::default() { 3 } else { 5 };
        for moves in 2..=longest {
            let mut times = Vec::new();
            for seed in 0..20 {
                let started = Instant::now();
                Puzzle::find(variant, moves, seed, &Limits::new(Duration::MAX))
                    .ok_or("no puzzle")?;
                times.push(started.elapsed().as_secs_f64() * 1e3);
            }
            times.sort_by(f64::total_cmp);
            outln!("{name}\t{moves}\t{:.1}\t{:.0}", times[10], times[19]);
        }
    }
    Ok(())
}
