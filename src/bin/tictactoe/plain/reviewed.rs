//! Plain mode for a finished game: its review, retries of its moves, and its analysis board.

use std::io;

use super::console::{Next, ask, is_no, is_yes, say, say_all};
use super::request::Request;
use super::{analysis, coaching, learning};
use crate::analysis::Study;
use crate::config::Settings;
use crate::failure::Failure;
use crate::learn::Trainer;
use crate::round::Round;
use crate::words;

/// Prints the review of `round`, then offers to retry a move or open the analysis board. A game
/// with no moves goes straight to the analysis board.
pub fn review(settings: &Settings, round: &Round) -> Result<(), Failure> {
    let mut study = Study::new(round);
    if round.game.moves().is_empty() {
        say(words::NO_MOVES)?;
        say_all(words::stated_result(round))?;
        return Ok(analysis::run(&mut study, settings).map(drop)?);
    }
    announce(&mut study, settings)?;
    while let Some(line) = ask("Try again? (try, try N, analyze N, or quit)")? {
        let next = match Request::read(&line, &round.game) {
            Ok(Request::Try(number)) => try_again(&mut study, number, settings)?,
            Ok(Request::Analyze(number)) => analyze(&mut study, number, settings)?,
            _ if is_yes(&line) => try_again(&mut study, None, settings)?,
            _ if is_no(&line) => Next::Quit,
            _ => Next::Continue,
        };
        if next == Next::Quit {
            break;
        }
    }
    Ok(())
}

/// Prints the coach's review of the game that `study` holds, computing it first if necessary.
pub fn announce(study: &mut Study, settings: &Settings) -> io::Result<()> {
    coaching::finish_review(study, settings);
    say_all(coaching::review_in_words(&study.round, &study.review, settings.words))
}

/// Converts the 1-based move `number` to an index into the moves of the study's game. `None` means
/// the worst mistake. If there is no such move, prints how to use the command `word` and returns
/// `None`.
fn index_of(study: &Study, number: Option<usize>, word: &str) -> io::Result<Option<usize>> {
    let moves = study.round.game.moves().len();
    let number = number.or(study.review.worst_mistake().map(|index| index + 1));
    let index = number.filter(|number| (1..=moves).contains(number)).map(|number| number - 1);
    if index.is_none() {
        say(format!("Say which move, from {word} 1 to {word} {moves}."))?;
    }
    Ok(index)
}

pub fn try_again(
    study: &mut Study,
    number: Option<usize>,
    settings: &Settings,
) -> Result<Next, Failure> {
    coaching::finish_review(study, settings);
    let Some(index) = index_of(study, number, "try")? else { return Ok(Next::Continue) };
    learning::mistakes(settings, Trainer::of_mistakes(&study.round, &study.review, index, settings))
}

/// Opens the analysis board just before the move with the 1-based `number`. `None` means the worst
/// mistake, for which the game is reviewed first. If there is no such move, only asks for a valid
/// number.
pub fn analyze(study: &mut Study, number: Option<usize>, settings: &Settings) -> io::Result<Next> {
    if number.is_none() {
        coaching::finish_review(study, settings);
    }
    let Some(index) = index_of(study, number, "analyze")? else { return Ok(Next::Continue) };
    study.go_to(study.round.game.rewound(index).moves());
    analysis::run(study, settings)
}
