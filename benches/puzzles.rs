//! How long a puzzle takes to make: `cargo bench --bench puzzles`.

use std::error::Error;
use std::time::{Duration, Instant};

use tictactoe::coach::Puzzle;
use tictactoe::{Limits, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    println!("board\twin in\tmedian_ms\tworst_ms, of 100");
    for (side, longest) in [(3, 3), (5, 5), (6, 5), (9, 5), (15, 5)] {
        for moves in 2..=longest {
            let mut times = Vec::new();
            for seed in 0..100 {
                let started = Instant::now();
                Puzzle::find(
                    Rules::new(side, side)?,
                    moves,
                    seed,
                    &Limits::new(Duration::from_secs(60)),
                )
                .ok_or("no puzzle")?;
                times.push(started.elapsed().as_secs_f64() * 1e3);
            }
            times.sort_by(f64::total_cmp);
            println!("{side}x{side}\t{moves}\t{:.1}\t{:.0}", times[50], times[99]);
        }
    }
    Ok(())
}
