//! The `analyze` subcommand: who wins from a position, as a report or as TSV rows.

use std::io::{self, Write};

use tictactoe::coach::{Analysis, Chances, Coach, Lead, Spot, Variation, Verdict};
use tictactoe::variant::Game;
use tictactoe::{Cell, Outcome};

use super::setup::{Setup, bad_position};
use crate::failure::{Failure, warn};
use crate::files::lines;
use crate::import::Source;
use crate::words::{Narrator, counts};
use crate::{plain, text, words};

/// Maximum number of moves with an unproven result that the `analyze` report names. The rest are
/// only counted.
const MAX_UNPROVEN_LISTED: usize = 3;
/// Maximum number of losing moves that the `analyze` report names. With more, one line summarises
/// them all.
const MAX_LOSSES_LISTED: usize = 24;

pub fn run(setup: &Setup, position: Option<String>, tsv: bool) -> Result<(), Failure> {
    let settings = setup.config.settings();
    let mut output = io::stdout().lock();
    let limits = settings.limits();
    if tsv {
        writeln!(output, "board\tto_move\tstatus\tvalue\toptimal")?;
    }
    if let Some(typed) = position {
        let opened = setup.open_game(&typed)?;
        let game = &opened.round.game;
        let mut coach = Coach::default();
        let analysis = coach.analyze(game, &limits);
        if tsv {
            opened.warn();
            return Ok(writeln!(output, "{}", tsv_row(typed.trim(), game, &analysis))?);
        }
        for note in opened.bare_assumption.iter().chain(&opened.notes) {
            warn(note);
        }
        writeln!(output, "{}", report(game, &analysis, settings.words))?;
        if !game.variant().has_spot_numbers() {
            for line in best_lines(game, &coach.variations(game, &limits), analysis.lead) {
                writeln!(output, "{line}")?;
            }
        }
        if let Some(result) = words::stated_result(&opened.round) {
            writeln!(output, "{result}")?;
        }
        return Ok(());
    }
    let mut input = io::stdin().lock();
    let mut number = 0_u64;
    let mut refused = 0_u64;
    while let Some(line) = lines::read(&mut input)? {
        number += 1;
        if line.as_deref() == Ok("") {
            continue;
        }
        let game = line.map_err(|bad| bad.to_string()).and_then(|typed| {
            match setup.read_game(&Source::typed(&typed)) {
                Ok(opened) => Ok((opened, typed)),
                Err(cause) => Err(bad_position(&typed, &cause)),
            }
        });
        match game {
            Ok((opened, typed)) => {
                opened.warn();
                let game = opened.round.game;
                writeln!(
                    output,
                    "{}",
                    tsv_row(&typed, &game, &Coach::default().analyze(&game, &limits))
                )?;
            }
            Err(cause) => {
                refused += 1;
                warn(&format!("line {number}: {cause}"));
            }
        }
    }
    if refused == 0 {
        Ok(())
    } else {
        Err(Failure::BadInput(format!("refused {}", text::count(refused, "position"))))
    }
}

fn tsv_row(typed: &str, game: &Game, analysis: &Analysis) -> String {
    let status = match game.outcome() {
        None => "ongoing".into(),
        Some(Outcome::Draw) => "draw".into(),
        Some(Outcome::Win { winner, .. }) => format!("{winner}_won"),
    };
    let value = analysis.verdict.value();
    let spots = &analysis.spots;
    let moves = match (spots.first(), value) {
        (None, _) => "-".into(),
        (Some(best), None) => game.variant().cell_name(best.cell),
        (Some(_), Some(_)) => {
            let open = spots.iter().any(|spot| spot.verdict == Verdict::Unproven);
            let keeping =
                names(game, spots.iter().filter(|spot| spot.verdict.value() == value)).join(",");
            if open { format!("{keeping},?") } else { keeping }
        }
    };
    let value = value.map_or("?".into(), |value| value.to_string());
    let typed = typed.replace('\n', "/").replace(char::is_control, " ");
    format!("{typed}\t{}\t{status}\t{value}\t{moves}", game.to_move())
}

fn report(game: &Game, analysis: &Analysis, in_words: bool) -> String {
    let mut lines =
        vec![plain::picture(game, in_words), String::new(), verdict(game, analysis.verdict)];
    if let Some(chances) = analysis.chances.filter(|chances| !chances.is_proven()) {
        let [own, other] = [chances, chances.opposite()].map(Chances::percent);
        let side = game.to_move();
        lines.push(format!("Chances, as an estimate: {side} {own}%, {} {other}%.", !side));
    }
    let losses = analysis.spots.iter().filter(|spot| spot.verdict.value() == Some(-1)).count();
    // Count the moves to list by name. At least one is listed, so that a lost position still shows
    // the move that holds out longest.
    let named = if losses > MAX_LOSSES_LISTED {
        (analysis.spots.len() - losses).max(1)
    } else {
        analysis.spots.len()
    };
    let label = |spot: &Spot| counts::verdict(spot.verdict, game.variant());
    for group in analysis.spots[..named].chunk_by(|a, b| label(a) == label(b)) {
        let moves = if group[0].verdict == Verdict::Unproven {
            let best = group
                .iter()
                .take(MAX_UNPROVEN_LISTED)
                .map(|spot| game.variant().cell_name(spot.cell));
            let rest = group.len().saturating_sub(MAX_UNPROVEN_LISTED);
            let rest = if rest > 0 { format!(", and {rest} more") } else { String::new() };
            format!("{} (best guess first){rest}", best.collect::<Vec<_>>().join(" "))
        } else {
            names(game, group.iter()).join(" ")
        };
        for (index, line) in text::wrap(&moves, 64).into_iter().enumerate() {
            let lead = if index == 0 { label(&group[0]) } else { String::new() };
            lines.push(format!("  {lead:11} {line}"));
        }
    }
    if named < analysis.spots.len() {
        lines.push("  every other move loses".into());
    }
    lines.join("\n")
}

/// Returns a report section with the evaluation and moves of up to three searched `variations`. It
/// is empty if none was searched. `lead` is the best move's margin over the others.
fn best_lines(game: &Game, variations: &[Variation], lead: Option<Lead>) -> Vec<String> {
    let narrator = Narrator::plain(game);
    let mut lines = Vec::new();
    for (place, variation) in ["first", "second", "third"].into_iter().zip(variations) {
        if variation.chances.is_none() {
            continue;
        }
        let worth = words::study::figure(variation.verdict, variation.chances, game.variant());
        lines.push(format!("  {place:7} {worth:10} {}", narrator.moves(&variation.moves)));
    }
    let Some(best) = variations.first().filter(|_| !lines.is_empty()) else { return lines };

    lines.insert(0, format!("\nThe best lines for {}:", game.to_move()));
    lines.extend(narrator.lead(best, lead));
    lines
}

fn verdict(game: &Game, verdict: Verdict) -> String {
    if let Some(outcome) = game.outcome() {
        return format!("The game is over: {}.", words::result(outcome));
    }
    let side = game.to_move();
    let turn = format!("{side} to move{}.", Narrator::plain(game).in_target_board(game));
    let (winner, moves) = match verdict {
        Verdict::Win(moves) => (side, moves),
        Verdict::Loss(moves) => (!side, moves),
        Verdict::Draw => return format!("{turn} With best play it is a draw."),
        Verdict::Unproven => {
            return format!("{turn} Who wins is not proven; a longer --think-time may settle it.");
        }
    };
    if game.variant().is_misere() {
        let moves = text::count(moves, "move");
        format!("{turn} {winner} wins: {} must make a line within {moves}.", !winner)
    } else {
        format!("{turn} {winner} wins {}.", counts::in_moves(moves, game.variant()))
    }
}

/// Returns the cell names of `spots` in reading order, or for Ultimate in numeric order.
fn names<'a>(game: &Game, spots: impl Iterator<Item = &'a Spot>) -> Vec<String> {
    let cells: Vec<Cell> = spots.map(|spot| spot.cell).collect();
    game.legal_moves()
        .into_iter()
        .filter(|cell| cells.contains(cell))
        .map(|cell| game.variant().cell_name(cell))
        .collect()
}
