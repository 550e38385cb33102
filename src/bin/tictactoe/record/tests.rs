use std::fs;

use tempfile::TempDir;
use tictactoe::Game;

use super::*;
use crate::config::Settings;

fn store(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().into()))
}

/// The player is X, and the moves of both sides are given.
fn session(moves: &str) -> Session {
    let mut session = Session::start(&Settings::default(), None, None, 0);
    for spot in moves.split(' ') {
        session.play(Game::default().rules().parse_cell(spot).unwrap()).unwrap();
    }
    session
}

fn win() -> Session {
    session("1 4 2 5 3")
}

#[test]
fn a_saved_game_comes_back_and_a_finished_one_does_not() {
    let folder = TempDir::new().unwrap();
    let (mut first, saved) =
        (store(&folder), Session { seed: 0, assisted: true, ..session("1 4") });
    first.carry_out(&Chore::Save(saved.clone())).unwrap();
    assert_eq!(store(&folder).unfinished().unwrap(), Some(saved));
    first.carry_out(&Chore::Finish(win())).unwrap();
    assert_eq!(store(&folder).unfinished().unwrap(), None);
    assert_eq!(first.stats().unwrap().recent[0].1.game, win().game);
}

#[test]
fn finishing_a_game_leaves_another_copys_save_alone() {
    let folder = TempDir::new().unwrap();
    let (mut one, mut other) = (store(&folder), store(&folder));
    one.carry_out(&Chore::Save(session("1 4"))).unwrap();
    other.carry_out(&Chore::Save(session("9"))).unwrap();
    one.carry_out(&Chore::Finish(win())).unwrap();
    assert_eq!(store(&folder).unfinished().unwrap().unwrap().game, session("9").game);
}

#[test]
fn a_record_torn_at_any_byte_keeps_the_rest_and_takes_new_games() {
    let folder = TempDir::new().unwrap();
    let (mut store, path) = (store(&folder), folder.path().join("games.jsonl"));
    (0..2).for_each(|_| store.carry_out(&Chore::Finish(win())).unwrap());
    let whole = fs::read(&path).unwrap();
    for length in 0..whole.len() {
        let torn = &whole[..length];
        fs::write(&path, torn).unwrap();
        store.carry_out(&Chore::Finish(win())).unwrap();
        let intact = torn.windows(2).filter(|pair| pair == b"}}").count() as u64;
        assert_eq!(store.stats().unwrap().games, intact + 1, "torn at {length}");
        assert!(fs::read(&path).unwrap().starts_with(torn));
    }
}

#[test]
fn moves_that_do_not_give_the_stored_result_are_damage() {
    let folder = TempDir::new().unwrap();
    let (mut store, path) = (store(&folder), folder.path().join("games.jsonl"));
    store.carry_out(&Chore::Finish(win())).unwrap();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("c1", "c3")).unwrap();
    let stats = store.stats().unwrap();
    assert_eq!((stats.games, stats.warning.is_some()), (0, true));
}

#[test]
fn streaks_and_runs_count_unassisted_wins() {
    let folder = TempDir::new().unwrap();
    let mut store = store(&folder);
    let assisted = Session { assisted: true, ..win() };
    for game in [win(), win(), win(), session("1 4 2 5 9 6"), win(), assisted, win()] {
        store.carry_out(&Chore::Finish(game)).unwrap();
    }
    let stats = store.stats().unwrap();
    assert_eq!((stats.games, stats.streak, stats.best_streak), (7, 2, 3));
    assert_eq!(
        stats.tallies.each_ref().map(|t| t.values().next().unwrap().1),
        [[5, 0, 1], [1, 0, 0]]
    );
    assert_eq!(store.run_of_wins(&win()), 1);
}
