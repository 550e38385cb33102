//! The `review` subcommand: finds the game, then opens its review or prints it as TSV rows.

use std::io::{self, Write};

use tictactoe::Limits;
use tictactoe::coach::{Chances, Coach};
use tictactoe::variant::Game;

use super::{Opened, Setup, export, open_front_end};
use crate::app::Start;
use crate::failure::Failure;
use crate::words::critique;

/// Reviews the game `named`: a file, `-` for standard input, or a list of moves. `None` means the
/// player's last recorded game. With `tsv`, prints a tab-separated row for each move. Otherwise
/// `plain` selects line-by-line text in place of the full-screen interface.
pub fn run(setup: Setup, named: Option<String>, tsv: bool, plain: bool) -> Result<(), Failure> {
    let roster = setup.player.existing(!tsv && !plain)?;
    let opened = match named {
        Some(named) => setup.open_game(&named)?,
        None => Opened {
            round: export::last_on_record(&roster)?,
            notes: Vec::new(),
            bare_assumption: None,
        },
    };
    if tsv {
        opened.warn();
        return print_rows(&opened.round.game, &setup.config.settings().limits());
    }
    let notes = opened.bare_assumption.into_iter().chain(opened.notes).collect();
    let config = setup.config.without_unsuitable_rule_flags();
    open_front_end(config, roster, Start::Review(opened.round.into()), notes, plain)
}

fn print_rows(game: &Game, limits: &Limits) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    writeln!(output, "move\tmark\tcell\tbefore\tafter\tgrade\tbest")?;
    let figure = |chances: Chances| {
        if chances.is_known() { chances.percent().to_string() } else { "?".into() }
    };
    let name = |cell| game.variant().cell_name(cell);
    for (number, played) in
        (1..).zip(Coach::default().review(game, limits, |_| ()).unwrap_or_default())
    {
        writeln!(
            output,
            "{number}\t{}\t{}\t{}\t{}\t{}\t{}",
            played.mark,
            name(played.cell),
            figure(played.chances_before),
            figure(played.chances_after),
            critique::grade_name(played.grade()),
            name(played.best.cell)
        )?;
    }
    Ok(())
}
