//! The `bench` subcommand: searches fixed positions with a fixed node budget.
//!
//! The node counts are the same on every run, so a refactoring must leave them unchanged.

use std::time::{Duration, Instant};

use tictactoe::coach::Coach;
use tictactoe::lab::{Fallible, nodes_searched};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Rules};

use crate::square;

#[derive(clap::Args)]
pub struct Arguments {
    /// The node budget for each position. With a small one, first touching memory dominates the
    /// time
    #[arg(default_value_t = 200_000)]
    nodes: u64,
}

/// Returns the named benchmark positions. Together they exercise the search for forced wins, the
/// k-in-a-row engine, the search for a faster win, and both of Ultimate's searches.
fn positions() -> Fallible<Vec<(&'static str, Game)>> {
    let misere = Variant::Row(Rules::new(5, 5)?.with_misere(true));
    let six_in_a_row = Variant::Row(Rules::new(12, 12)?.with_win_length(6)?);
    let middle_game = "58 85 56 63 37 71 16 69 95 57 79 94 49 91 13 39 96 62 26 64";
    let endgame = format!("{middle_game} 41 17 78 84 42 27 77 48 89 92 21 11 19 97 29");
    Ok(vec![
        ("5x5", Game::read("c3 b2", square(5)?)?),
        ("5x5 misere", Game::read("a1 c3 e1 b4 a5 d2 e4 c1", misere)?),
        ("6x6", Game::read("c3 d4", square(6)?)?),
        ("9x9", Game::read("e5 d4 f4 d6 d5 c5", square(9)?)?),
        ("12x12, six", Game::read("f6 g7 g6 h6 f8 f7", six_in_a_row)?),
        ("15x15 opening", Game::read("h8 i9 g7 f9", square(15)?)?),
        ("15x15 won", Game::read("h8 h9 i7 g9 i9 a1 j8 o15", square(15)?)?),
        ("Ultimate opening", Game::read("55 53", Variant::Ultimate)?),
        ("Ultimate middle", Game::read(middle_game, Variant::Ultimate)?),
        ("Ultimate ending", Game::read(&endgame, Variant::Ultimate)?),
    ])
}

pub fn run(arguments: &Arguments) -> Fallible<()> {
    let limits = Limits::new(Duration::MAX).with_nodes(arguments.nodes);
    let mut total = 0;
    let mut time = Duration::ZERO;
    outln!("{:18}{:>10}{:>12}  best  verdict", "position", "nodes", "nodes/s");
    for (name, game) in positions()? {
        let started = Instant::now();
        let analysis = Coach::default().analyze(&game, &limits);
        let elapsed = started.elapsed();
        let nodes = nodes_searched() - total;
        let speed = nodes as f64 / elapsed.as_secs_f64();
        let best = game.variant().cell_name(analysis.spots.first().ok_or("the game is over")?.cell);
        outln!("{name:18}{nodes:10}{speed:12.0}  {best:4}  {:?}", analysis.verdict);
        total += nodes;
        time += elapsed;
    }
    outln!("{:18}{total:10}{:12.0}", "total", total as f64 / time.as_secs_f64());
    Ok(())
}
