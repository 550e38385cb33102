use std::cell::Cell;
use std::fs;

use tempfile::TempDir;
use tictactoe::variant::Game;

use super::SaveRequest::{Finish, Save};
use super::*;
use crate::config::Settings;
use crate::play::{Session, Standing};

fn store(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().into()))
}

fn stats(folder: &TempDir) -> Stats {
    store(folder).stats(|| false).unwrap()
}

/// The game `id`, in which the player is X. The moves of both sides are given.
fn session(id: u64, moves: &str) -> Session {
    let mut session = Session::start(&Settings::default(), None, None, id);
    for spot in moves.split(' ') {
        session.play(Game::default().parse_cell(spot).unwrap()).unwrap();
    }
    session
}

fn win(id: u64) -> Session {
    session(id, "1 4 2 5 3")
}

fn saved_moves(folder: &TempDir) -> Option<usize> {
    store(folder).unfinished().unwrap().map(|saved| saved.game.moves().len())
}

#[test]
fn a_saved_game_comes_back_and_a_finished_one_does_not() {
    let folder = TempDir::new().unwrap();
    let saved = Session { seed: 0, assisted: true, ..session(1, "1 4") };
    store(&folder).handle(&Save(saved.clone())).unwrap();
    assert_eq!(store(&folder).unfinished().unwrap(), Some(saved));
    store(&folder).handle(&Finish(win(1))).unwrap();
    assert_eq!(saved_moves(&folder), None);
    assert_eq!(stats(&folder).recent[0].1.game, win(1).game);
}

#[test]
fn finishing_a_game_leaves_another_copys_save_alone() {
    let folder = TempDir::new().unwrap();
    let mut one = store(&folder);
    let mut other = store(&folder);
    one.handle(&Save(session(1, "1 4"))).unwrap();
    other.handle(&Save(session(2, "9"))).unwrap();
    one.handle(&Finish(win(1))).unwrap();
    assert_eq!(saved_moves(&folder), Some(1));
}

#[test]
fn a_game_finished_again_after_a_kill_counts_once_and_leaves_no_litter() {
    let folder = TempDir::new().unwrap();
    store(&folder).handle(&Finish(win(1))).unwrap();
    // As a kill leaves things, between recording the game and clearing its save.
    store(&folder).handle(&Save(session(1, "1 4 2 5"))).unwrap();
    fs::write(folder.path().join(".tmpAb12Cd"), "{").unwrap();
    assert_eq!(store(&folder).handle(&Finish(win(1))).unwrap(), Receipt::AlreadyRecorded);
    assert_eq!((stats(&folder).games, fs::read_dir(&folder).unwrap().count()), (1, 1));
}

#[test]
fn a_save_goes_back_only_for_the_copy_that_made_it() {
    let folder = TempDir::new().unwrap();
    let mut ahead = store(&folder);
    let mut behind = store(&folder);
    behind.handle(&Save(session(1, "1 4"))).unwrap();
    ahead.handle(&Save(session(1, "1 4 2 5"))).unwrap();
    behind.handle(&Save(session(1, "1 4"))).unwrap();
    assert_eq!(saved_moves(&folder), Some(4));
    ahead.handle(&Save(session(1, "1 4"))).unwrap();
    assert_eq!(saved_moves(&folder), Some(2));
}

#[test]
fn a_record_torn_at_any_byte_keeps_the_rest_and_takes_new_games() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    let path = folder.path().join("games.jsonl");
    for id in 1..=2 {
        store.handle(&Finish(win(id))).unwrap();
    }
    let whole = fs::read(&path).unwrap();
    for length in 0..whole.len() {
        let torn = &whole[..length];
        fs::write(&path, torn).unwrap();
        store.handle(&Finish(win(3))).unwrap();
        let intact = torn.windows(2).filter(|pair| pair == b"}}").count() as u64;
        assert_eq!(stats(&folder).games, intact + 1, "torn at {length}");
        assert!(fs::read(&path).unwrap().starts_with(torn));
    }
}

#[test]
fn moves_that_do_not_give_the_stored_result_are_damage() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.jsonl");
    store(&folder).handle(&Finish(win(1))).unwrap();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("c1", "c3")).unwrap();
    let stats = stats(&folder);
    assert_eq!((stats.games, stats.warning.is_some()), (0, true));
}

#[test]
fn a_cancelled_read_goes_no_further() {
    let folder = TempDir::new().unwrap();
    let asked = Cell::new(0);
    for id in 1..=5 {
        store(&folder).handle(&Finish(win(id))).unwrap();
    }
    let read = store(&folder).stats(|| asked.replace(asked.get() + 1) == 2);
    assert!(matches!(read, Err(Fault::Cancelled)) && asked.get() == 3);
}

#[test]
fn streaks_and_runs_count_unassisted_wins() {
    let folder = TempDir::new().unwrap();
    let loss = session(4, "1 4 2 5 9 6");
    let assisted = Session { assisted: true, ..win(6) };
    let receipts = [win(1), win(2), win(3), loss, win(5), assisted, win(7)]
        .map(|game| store(&folder).handle(&Finish(game)).unwrap());
    assert_eq!(
        [receipts[2], receipts[6]],
        [3, 1].map(|run_of_wins| Receipt::Recorded { run_of_wins })
    );
    let stats = stats(&folder);
    assert_eq!((stats.games, stats.wins.now, stats.wins.best), (7, 2, 3));
    let tallies =
        [&stats.unassisted, &stats.assisted].map(|all| all.values().next().unwrap().tally);
    assert_eq!(
        tallies.map(|tally| Standing::ALL.map(|standing| tally.count(standing))),
        [[5, 0, 1], [1, 0, 0]]
    );
}

#[test]
fn progress_from_two_copies_adds_up_and_damage_is_set_aside() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("progress.json");
    let done = |id: &str| crate::learn::Change::LessonDone(id.into());
    fs::write(&path, "{\"version\": 1, \"les").unwrap();
    assert!(stats(&folder).warning.unwrap().contains("progress.damaged-1.json"));
    std::thread::scope(|scope| {
        for id in 0..8 {
            let store = store(&folder);
            let change = done(&id.to_string());
            scope.spawn(move || store.add_progress(&change).unwrap());
        }
    });
    assert_eq!((stats(&folder).progress.lessons.len(), stats(&folder).games), (8, 0));
    fs::write(&path, "{\"version\": 99}").unwrap();
    assert!(matches!(store(&folder).add_progress(&done("block")), Err(Fault::Newer(_))));
}
