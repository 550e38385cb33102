//! Opening positions for matches, read from a file or generated at random.

use std::fs;
use std::path::Path;
use std::time::Duration;

use tictactoe::ai::Context;
use tictactoe::coach::Coach;
use tictactoe::lab::Fallible;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Mark};

/// Reads an opening from each non-blank line of the file at `path`. A file with none is an error.
pub fn read(path: &Path, variant: Variant) -> Fallible<Vec<Game>> {
    let file = path.display();
    let bytes = fs::read(path).map_err(|error| format!("{file}: {error}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if !line.trim().is_empty() {
            openings.push(
                parse(line, variant).map_err(|error| format!("{file}, line {number}: {error}"))?,
            );
        }
    }
    if openings.is_empty() {
        return Err(format!("{file} has no openings").into());
    }
    Ok(openings)
}

fn parse(line: &str, variant: Variant) -> Fallible<Game> {
    let mut game = Game::new(variant, Mark::X);
    for name in line.split_whitespace() {
        game.play(game.parse_cell(name)?).map_err(|error| format!("{name}: {error}"))?;
    }
    if game.outcome().is_some() {
        return Err("that game is over".into());
    }
    Ok(game)
}

/// Returns a game after four random moves, near the centre on 15x15, that a short search finds
/// balanced: the side to move has winning chances from 35% to 65%.
pub fn even(variant: Variant, seed: u64) -> Game {
    let limits = Limits::new(Duration::MAX).with_nodes(2_000);
    let mut context = Context::new(seed, limits.clone());
    let mut coach = Coach::default();
    loop {
        let mut game = Game::new(variant, Mark::X);
        for _ in 0..4 {
            let mut cells = game.legal_moves();
            cells.retain(|cell| {
                variant == Variant::Ultimate
                    || cell.row().abs_diff(7).max(cell.col().abs_diff(7)) <= 5
            });
            game = context.pick(&cells).map_or(game.clone(), |cell| game.after(cell));
        }
        if coach
            .analyze(&game, &limits)
            .chances
            .is_some_and(|chances| (35..=65).contains(&chances.percent()))
        {
            return game;
        }
    }
}
