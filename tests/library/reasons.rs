//! The coach's ideas and faults, each checked against the position by means of its own.

mod long_lines;
mod nine_boards;

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::coach::{Coach, Fault, Grade, Idea, ReviewedMove};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Limits, Mark, Rules};

use crate::rules;

/// A move, the best move in its place, and the reply to it.
#[derive(Clone, Copy)]
struct Choice {
    cell: Cell,
    best: Cell,
    reply: Option<Cell>,
}

/// Each move of some seeded games, with the position before it. The moves are a mix of the coach's
/// best, its next best, and any at all.
fn judged_moves(variant: Variant, games: u64) -> Vec<(Game, ReviewedMove)> {
    let no_time = Limits::new(Duration::ZERO);
    let mut coach = Coach::default();
    let mut judged = Vec::new();
    for seed in 0..games {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Game::new(variant, Mark::ALL[seed as usize % 2]);
        while game.outcome().is_none() {
            let spots = coach.analyze(&game, &no_time).spots;
            let among = [1, 1, 2, 4, 8, spots.len()][rng.random_range(0..6)].min(spots.len());
            let before = game.clone();
            game.play(spots[..among].choose(&mut rng).unwrap().cell).unwrap();
            judged.push((before, coach.judge_last_move(&game, &no_time).unwrap()));
        }
    }
    judged
}

fn kind_of(value: &impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Checks every idea and fault, that each of `kinds` came up, and that few moves went unexplained.
fn check(
    judged: &[(Game, ReviewedMove)],
    idea_is_true: fn(&Game, Cell, Idea) -> bool,
    fault_is_true: fn(&Game, Choice, Fault) -> bool,
    kinds: &str,
) {
    let mut seen = BTreeSet::new();
    let mut mistakes = 0;
    let mut unexplained = 0;
    for (before, played) in judged {
        assert!(played.chances_before.percent() >= played.chances_after.percent());
        assert!(played.cell != played.best.cell || played.grade() == Grade::Good, "{played:?}");
        for tip in [&played.best, &played.played] {
            // That any move is safe is a proof, which the tests of the coach check.
            if let Some(idea) = tip.idea.filter(|&idea| idea != Idea::AnyMoveIsSafe) {
                assert!(idea_is_true(before, tip.cell, idea), "{tip:?} in {before}");
                seen.insert(kind_of(&idea));
            }
        }
        let reply = played.reply.as_ref().map(|reply| reply.cell);
        let choice = Choice { cell: played.cell, best: played.best.cell, reply };
        let fault = played.fault;
        if let Some(fault) = fault {
            assert_ne!(choice.cell, choice.best);
            assert!(fault_is_true(before, choice, fault), "{fault:?}: {played:?} in {before}");
            seen.insert(kind_of(&fault));
        }
        if played.judgement().is_mistake() {
            mistakes += 1;
            unexplained += usize::from(fault.is_none());
        }
    }
    let unseen: Vec<_> = kinds.split_whitespace().filter(|&kind| !seen.contains(kind)).collect();
    assert!(unseen.is_empty(), "never came up: {unseen:?}");
    assert!(unexplained * 10 < mistakes, "{unexplained} of {mistakes} mistakes have no fault");
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

#[test]
fn every_idea_and_fault_on_long_lines_is_true() {
    let mut judged = judged_moves(rules(15, 15, 5).into(), 30);
    judged.extend(judged_moves(rules(7, 6, 4).into(), 10));
    check(
        &judged,
        long_lines::idea_is_true,
        long_lines::fault_is_true,
        "Threatens MakesOpenLines StopsOpenLine StopsAndMakesOpenLine Makes Prepares Spoils
         TakesTheirSpot Builds Hinders MissesWin Ignores Misses Allows FarFromTheFight
         FarAndAllows BlocksWrongSpot WastesFour WastesThree BuildsLess HindersLess",
    );
}

#[test]
fn every_idea_and_fault_in_ultimate_is_true() {
    check(
        &judged_moves(Variant::Ultimate, 60),
        nine_boards::idea_is_true,
        nine_boards::fault_is_true,
        "WinsBoard WinsBoardInLine WinsBoardTheyNeed DefendsBoard ThreatensBoard SetsTrap KeepsOutOf
         GivesNoFreeMove GivesHarmlessFreeMove TakesCentreOf SendsToFreshBoard SendsToMinorBoard
         SendsToQuietBoard MissesWin GivesGame GivesBoard GivesFreeMove WinsMinorBoard PassesUpBoard
         LeavesBoardOpen SendsWhereEverySpotHelps AllowsTrap AllowsThreat AllowsBlock MissesThreat
         SendsToBegunBoard SendsToBetterBoard TakesWeakerSpot SpoilsLineIn",
    );
}

#[test]
fn no_fault_is_found_on_3x3_or_under_misere() {
    for rules in [Rules::default(), rules(4, 4, 3).with_misere(true)] {
        let judged = judged_moves(rules.into(), 10);
        assert!(judged.iter().any(|(_, played)| played.judgement().is_mistake()));
        assert!(judged.iter().all(|(_, played)| played.fault.is_none()));
    }
}
