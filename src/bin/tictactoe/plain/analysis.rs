//! The analysis board in plain mode.

use std::io;

use tictactoe::coach::Coach;
use tictactoe::{Cell, notation};

use super::console::{Next, ask, say, say_all};
use super::request::{self, Request};
use super::{coaching, picture};
use crate::analysis::Study;
use crate::config::Settings;
use crate::round::Refusal;
use crate::words;
use crate::words::Narrator;
use crate::words::study::figure;

const HELP: &str = "undo: take a move back\n\
    next: go forward a move, in the game or in your line\n\
    mistake: go to just before your next mistake\n\
    best: the best moves, each with its line\n\
    tried: the lines that you have tried\n\
    export: the line on view, to send to a friend\n\
    back: leave the analysis\n\
    quit: stop playing";

/// Runs the analysis board's prompt, where the player moves both sides from the current position of
/// `study`, until the player goes back or quits.
pub fn run(study: &mut Study, settings: &Settings) -> io::Result<Next> {
    let mut coach = Coach::default();
    say("Analysis: you move both sides. Type a move, undo, best, help, or back to leave.")?;
    if settings.words {
        say(picture(study.game(), true))?;
    }
    report_position(study, &mut coach, settings)?;
    loop {
        let game = study.game().clone();
        let narrator = Narrator::plain(&game);
        let turn = format!("{} to move{}", game.to_move(), narrator.in_target_board(&game));
        let Some(line) =
            ask(&format!("Analysis, {}:", game.outcome().map_or(turn, words::result)))?
        else {
            return Ok(Next::Quit);
        };
        let request = match line.to_lowercase().as_str() {
            "back" => return Ok(Next::Continue),
            "next" | "n" => {
                study.next_move().map(Request::Move).ok_or("This is the end of the line.".into())
            }
            "best" => Ok(Request::Tip),
            "mistake" => {
                coaching::finish_review(study, settings);
                if study.go_to_next_mistake() {
                    say(format!("Before move {}.", study.game().moves().len() + 1))?;
                    report_position(study, &mut coach, settings)?;
                } else {
                    say("The review has found no mistake.")?;
                }
                continue;
            }
            "tried" => {
                say_all(tried(study))?;
                continue;
            }
            _ => Request::read(&line, &game),
        };
        match request {
            Ok(Request::Quit) => return Ok(Next::Quit),
            Ok(Request::Move(cell)) => match study.play(cell) {
                Ok(()) => {
                    say(format!("{} tries {}.", game.to_move(), narrator.short_name(cell)))?;
                    report_position(study, &mut coach, settings)?;
                }
                Err(error) => say(format!("{}.", narrator.illegal_move(error, cell)))?,
            },
            Ok(Request::Undo) if study.undo() => {
                say("Taken back.")?;
                report_position(study, &mut coach, settings)?;
            }
            Ok(Request::Undo) => {
                say(format!("{}.", Narrator::plain(&game).refusal(Refusal::NoMove)))?;
            }
            Ok(Request::Tip | Request::Spots) => say_all(best_moves(study, true))?,
            Ok(Request::Look(part)) => say(picture::part(&game, part, settings.words))?,
            Ok(Request::Threats) => say_all(coaching::threats(&game))?,
            Ok(Request::Export) => say(notation::to_line(&game))?,
            Ok(Request::Try(_) | Request::Analyze(_) | Request::Review) => {
                say("Type back first, to leave the analysis.")?;
            }
            Err(message) if game.outcome().is_none() => say(message)?,
            Ok(_) | Err(_) => say_all([
                &request::how_to_move(game.variant(), true),
                &request::board_commands_help(game.variant()),
                HELP,
            ])?,
        }
    }
}

/// Searches the analysis board's current position and prints the best moves. Draws the board first,
/// unless the `words` setting, which replaces drawings with descriptions, is on.
fn report_position(study: &mut Study, coach: &mut Coach, settings: &Settings) -> io::Result<()> {
    if !settings.words {
        say(picture(study.game(), false))?;
    }
    while let Some(search_request) = study.search_request() {
        search_request.search(coach, &settings.limits(), |search_result| {
            study.apply_search_result(search_result);
        });
    }
    // If the player has just played an alternative to a move of the game, compare it with the best
    // move and the game's move. Do not repeat this on later moves.
    let moves = study.game().moves();
    if let Some(comparison) =
        study.comparison().filter(|comparison| comparison.game.moves().len() + 1 == moves.len())
    {
        say(&Narrator::plain(study.game()).compare(&comparison, true)[0])?;
    }
    say_all(best_moves(study, false))
}

fn best_moves(study: &Study, with_lines: bool) -> Vec<String> {
    let narrator = Narrator::plain(study.game());
    let Some(search_result) = study.search_result() else { return Vec::new() };
    let mut entries = Vec::new();
    for variation in &search_result.variations {
        let line = Some(&variation.moves[1..]).filter(|rest| with_lines && !rest.is_empty());
        let line = line.map(|rest| format!(", then {}", narrator.moves(rest))).unwrap_or_default();
        entries.push(format!(
            "{}, {}{line}",
            narrator.short_name(variation.cell),
            figure(variation.verdict, variation.chances, narrator.variant)
        ));
    }
    let mut lines = vec![format!("Best for {}: {}.", study.game().to_move(), entries.join("; "))];
    lines.extend(
        search_result
            .variations
            .first()
            .and_then(|best| narrator.lead(best, search_result.analysis.lead)),
    );
    lines
}

fn tried(study: &Study) -> Vec<String> {
    let narrator = Narrator::plain(study.game());
    let describe = |line: &Vec<Cell>| {
        let branch = study.shared_with_game(line);
        format!("From move {}: {}.", branch + 1, narrator.moves(&line[branch..]))
    };
    let lines: Vec<_> = study.tried().iter().map(describe).collect();
    if lines.is_empty() { vec!["You have tried no line yet.".into()] } else { lines }
}
