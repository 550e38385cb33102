use std::cell::Cell;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::sync::mpsc;

use tempfile::TempDir;
use tictactoe::variant::Game;

use super::SaveRequest::{Finish, Save};
use super::*;
use crate::config::Settings;
use crate::round::{Round, Standing};

fn store(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().into()))
}

fn stats(folder: &TempDir) -> Stats {
    store(folder).stats(|| false).unwrap()
}

/// The game `id`, in which the player is X. The moves of both sides are given.
fn round(id: u64, moves: &str) -> Round {
    let mut round = Round::start(&Settings::default(), None, None, id);
    for spot in moves.split(' ') {
        round.play(Game::default().parse_cell(spot).unwrap()).unwrap();
    }
    round
}

fn win(id: u64) -> Round {
    round(id, "1 4 2 5 3")
}

fn done(id: &str) -> Change {
    Change::LessonDone(id.into())
}

fn saved_moves(folder: &TempDir) -> Option<usize> {
    store(folder).offer(0, None).unwrap().map(|offer| offer.round.game.moves().len())
}

/// The moves of every unfinished game, the newest first.
fn all_saved(store: &Store) -> Vec<String> {
    let count = store.offer(0, None).unwrap().map_or(0, |offer| offer.count);
    let line = |place| {
        tictactoe::notation::to_line(&store.offer(place, None).unwrap().unwrap().round.game)
    };
    (0..count).map(|place| line(place).replace("3x3:", "").trim().into()).collect()
}

/// The file of the first game that was saved, if that is the game 1.
const FIRST_SAVE: &str = "unfinished/00000001-0000000000000001.json";

#[test]
fn a_saved_game_comes_back_and_a_finished_one_does_not() {
    let folder = TempDir::new().unwrap();
    let saved = Round { assisted: true, ..round(1, "1 4") };
    store(&folder).handle(&Save(saved.clone())).unwrap();
    assert_eq!(store(&folder).take_up(Slot(1)).unwrap(), Some(saved));
    store(&folder).handle(&Finish(win(1))).unwrap();
    assert_eq!(saved_moves(&folder), None);
    assert_eq!(stats(&folder).boards().next().unwrap().games[0].round().game, win(1).game);
}

#[test]
fn a_game_finished_again_after_a_kill_counts_once_and_leaves_no_litter() {
    let folder = TempDir::new().unwrap();
    store(&folder).handle(&Finish(win(1))).unwrap();
    // As a kill leaves things, between recording the game and clearing its save.
    store(&folder).handle(&Save(round(1, "1 4 2 5"))).unwrap();
    fs::write(folder.path().join(".tmp-Ab12Cd"), "{").unwrap();
    assert_eq!(store(&folder).handle(&Finish(win(1))).unwrap(), Receipt::AlreadyRecorded);
    assert_eq!(stats(&folder).games, 1);
    let mut names: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["games.jsonl", "lock", "unfinished"]);
}

#[test]
fn a_save_goes_back_only_for_the_copy_that_made_it() {
    let folder = TempDir::new().unwrap();
    let ahead = store(&folder);
    let behind = store(&folder);
    behind.handle(&Save(round(1, "1 4"))).unwrap();
    ahead.handle(&Save(round(1, "1 4 2 5"))).unwrap();
    behind.handle(&Save(round(1, "1 4"))).unwrap();
    assert_eq!(saved_moves(&folder), Some(4));
    ahead.handle(&Save(round(1, "1 4"))).unwrap();
    assert_eq!(saved_moves(&folder), Some(2));
}

#[test]
fn a_record_torn_at_any_byte_keeps_the_rest_and_takes_new_games() {
    let folder = TempDir::new().unwrap();
    let store = store(&folder);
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
    assert!(matches!(read, Err(StoreError::Cancelled)) && asked.get() == 3);
}

#[test]
fn streaks_and_runs_count_unassisted_wins() {
    let folder = TempDir::new().unwrap();
    let loss = round(4, "1 4 2 5 9 6");
    let assisted = Round { assisted: true, ..win(6) };
    let receipts = [win(1), win(2), win(3), loss, win(5), assisted, win(7)]
        .map(|game| store(&folder).handle(&Finish(game)).unwrap());
    assert_eq!(
        [receipts[0], receipts[2], receipts[4], receipts[6]],
        [true, false, false, false].map(|is_first_win| Receipt::Recorded { is_first_win })
    );
    let stats = stats(&folder);
    assert_eq!((stats.games, stats.wins.now, stats.wins.best), (7, 2, 3));
    let board = stats.boards().next().unwrap();
    let tallies = [&board.unassisted, &board.assisted].map(|all| *all.values().next().unwrap());
    assert_eq!(
        tallies.map(|tally| Standing::ALL.map(|standing| tally.count(standing))),
        [[5, 0, 1], [1, 0, 0]]
    );
}

#[test]
fn progress_from_two_copies_adds_up_and_damage_is_set_aside() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("progress.json");
    fs::write(&path, "{\"version\": 1, \"les").unwrap();
    let first = store(&folder);
    assert!(
        first.progress().is_ok()
            && first.take_damage().unwrap().contains("progress.damaged-1.json")
    );
    std::thread::scope(|scope| {
        for id in 0..8 {
            let store = store(&folder);
            let change = done(&id.to_string());
            scope.spawn(move || store.add_progress(&change).unwrap());
        }
    });
    assert_eq!((store(&folder).progress().unwrap().lessons.len(), stats(&folder).games), (8, 0));
    fs::write(&path, "{\"version\": 99}").unwrap();
    assert!(matches!(store(&folder).add_progress(&done("block")), Err(StoreError::Newer(_))));
}

#[test]
fn progress_of_version_1_gains_a_best_run_and_keeps_the_rest() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("progress.json");
    let old = include_str!("../../../../tests/fixtures/progress-v1/progress.json");
    fs::write(&path, old).unwrap();
    for run in [3, 1] {
        let variant = tictactoe::variant::Variant::default();
        store(&folder).add_progress(&Change::Puzzle { variant, run, steps: 0, own: None }).unwrap();
    }
    let mut expected: serde_json::Value = serde_json::from_str(old).unwrap();
    expected["version"] = 3.into();
    expected["exam_games"] = 0.into();
    expected["puzzles_solved"] = 9.into();
    expected["best_run"] = 3.into();
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(stored, expected);
}

/// `text` as editors might leave it.
fn as_edited(text: &str) -> Vec<Vec<u8>> {
    let many_blanks = "\n".repeat(20_000);
    let starts = ["", "\u{feff}", "\n\n", "\u{feff}\r\n \r\n", &many_blanks];
    starts.map(|start| format!("{start}{text}").into_bytes()).into()
}

#[test]
fn a_newer_file_is_left_untouched_however_it_starts() {
    let newer = "{\"version\":4}\n";
    let mut files = as_edited(newer);
    files.push(format!("\u{feff}{newer}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push("{\n  \"version\": 4\n}\nmore\n".into());
    for bytes in files {
        let folder = TempDir::new().unwrap();
        let paths = ["games.jsonl", "unfinished.json", FIRST_SAVE, "progress.json"]
            .map(|name| folder.path().join(name));
        fs::create_dir(folder.path().join("unfinished")).unwrap();
        for path in &paths {
            fs::write(path, &bytes).unwrap();
        }
        let store = store(&folder);
        assert!(matches!(store.handle(&Finish(win(1))), Err(StoreError::Newer(_))));
        store.handle(&Save(round(1, "9"))).unwrap();
        assert_eq!(all_saved(&store), ["9"]);
        assert_eq!(store.take_damage().unwrap().matches("newer version").count(), 2);
        assert!(matches!(store.add_progress(&done("block")), Err(StoreError::Newer(_))));
        assert!(matches!(store.stats(|| false), Err(StoreError::Newer(_))));
        for path in &paths {
            assert_eq!(fs::read(path).unwrap(), bytes);
        }
    }
}

#[test]
fn a_byte_order_mark_is_not_damage() {
    let folder = TempDir::new().unwrap();
    store(&folder).handle(&Finish(win(1))).unwrap();
    store(&folder).handle(&Save(round(2, "1 4"))).unwrap();
    store(&folder).add_progress(&done("block")).unwrap();
    for name in ["games.jsonl", "unfinished/00000001-0000000000000002.json", "progress.json"] {
        let path = folder.path().join(name);
        fs::write(&path, format!("\u{feff}\r\n{}", fs::read_to_string(&path).unwrap())).unwrap();
    }
    let stats = stats(&folder);
    assert_eq!(
        (stats.games, store(&folder).progress().unwrap().lessons.len(), stats.warning),
        (1, 1, None)
    );
    assert_eq!(saved_moves(&folder), Some(2));
}

#[test]
fn an_upgrade_changes_the_version_and_no_other_digit() {
    for header in [
        r#"{"note":"1 game","version":V}"#,
        r#"{"old":{"version":1},"note":"\"version\":1", "version" : V,"games":1}"#,
    ] {
        let before = as_edited(&header.replace('V', "1"));
        let after = as_edited(&header.replace('V', "2"));
        for (before, after) in before.iter().zip(&after) {
            let folder = TempDir::new().unwrap();
            let path = folder.path().join("games.jsonl");
            fs::write(&path, before).unwrap();
            store(&folder).handle(&Finish(win(1))).unwrap();
            assert!(fs::read(&path).unwrap().starts_with(after), "{header}");
            assert_eq!(stats(&folder).games, 1);
        }
    }
}

#[test]
fn half_a_line_is_damage_only_once_nobody_holds_the_lock() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("games.jsonl"), "{\"version\":2}\n{\"ended\":").unwrap();
    assert!(stats(&folder).warning.is_some());
    let _locked = disk::LockedFolder::open(folder.path()).unwrap();
    assert_eq!(stats(&folder).warning, None);
}

#[test]
fn a_file_that_another_copy_has_open_is_replaced() {
    let folder = TempDir::new().unwrap();
    store(&folder).handle(&Save(round(1, "1"))).unwrap();
    let _reader = File::open(folder.path().join(FIRST_SAVE)).unwrap();
    store(&folder).handle(&Save(round(1, "1 4"))).unwrap();
    assert_eq!(saved_moves(&folder), Some(2));
}

#[test]
fn a_sync_that_is_unsupported_is_no_fault_and_one_that_fails_is() {
    assert!(disk::is_unsupported(&ErrorKind::Unsupported.into()));
    assert!(!disk::is_unsupported(&ErrorKind::StorageFull.into()));
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        for code in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL] {
            assert!(disk::is_unsupported(&code.into()), "{code}");
        }
        assert!(!disk::is_unsupported(&Errno::IO.into()));
        disk::sync(&File::open("/dev/null").unwrap()).unwrap();
    }
}

#[test]
fn progress_that_is_damaged_during_a_run_is_reported_and_written_again() {
    let ways_to_find_it: [fn(&Store); 3] = [
        |store| store.add_progress(&done("block")).unwrap(),
        |store| assert_eq!(store.progress().unwrap().lessons.len(), 2),
        |store| store.clone().repair(),
    ];
    for find in ways_to_find_it {
        let folder = TempDir::new().unwrap();
        let running = store(&folder);
        running.add_progress(&done("win")).unwrap();
        running.add_progress(&done("block")).unwrap();
        fs::write(folder.path().join("progress.json"), "{").unwrap();
        find(&running);
        assert!(running.take_damage().unwrap().contains("progress.damaged-1.json"));
        assert_eq!(running.take_damage(), None);
        assert_eq!(store(&folder).progress().unwrap().lessons.len(), 2);
    }
}

#[test]
fn what_another_copy_sets_aside_is_written_again_and_what_is_deleted_is_not() {
    let folder = TempDir::new().unwrap();
    let paths = ["progress.json", FIRST_SAVE].map(|name| folder.path().join(name));
    let running = store(&folder);
    running.add_progress(&done("win")).unwrap();
    running.handle(&Save(round(1, "1 4"))).unwrap();
    for path in &paths {
        fs::write(path, "{").unwrap();
    }
    store(&folder).add_progress(&done("block")).unwrap();
    assert_eq!(saved_moves(&folder), None);
    running.repair();
    assert_eq!(
        (store(&folder).progress().unwrap().lessons.len(), saved_moves(&folder)),
        (2, Some(2))
    );
    for path in &paths {
        fs::remove_file(path).unwrap();
    }
    running.repair();
    assert_eq!((store(&folder).progress().unwrap().lessons.len(), saved_moves(&folder)), (0, None));
}

#[test]
fn a_save_that_is_damaged_during_a_run_is_reported_and_written_again() {
    let folder = TempDir::new().unwrap();
    let damage = || fs::write(folder.path().join(FIRST_SAVE), "{").unwrap();
    let running = store(&folder);
    running.handle(&Save(round(1, "1"))).unwrap();
    damage();
    running.handle(&Save(round(1, "1 4"))).unwrap();
    assert!(running.take_damage().unwrap().contains("1.damaged-1.json"));
    damage();
    assert_eq!(all_saved(&running), ["1 4"]);
    assert!(running.take_damage().unwrap().contains("1.damaged-2.json"));
    assert_eq!(saved_moves(&folder), Some(2));
    damage();
    running.handle(&Finish(win(1))).unwrap();
    assert!(running.take_damage().unwrap().contains("1.damaged-3.json"));
    assert_eq!(saved_moves(&folder), None);
}

#[test]
fn of_the_saves_that_wait_only_the_newest_is_written() {
    let folder = TempDir::new().unwrap();
    let lock = disk::LockedFolder::open(folder.path()).unwrap();
    let worker = Worker::start(store(&folder));
    let (sender, receipts) = mpsc::channel();
    for moves in ["1", "1 4", "1 4 2", "1 4 2 5"] {
        let save = worker.saving(Save(round(1, moves)));
        let sender = sender.clone();
        worker.run(move |store| sender.send(save(store).unwrap()).unwrap());
    }
    drop(lock);
    let receipts: Vec<_> = receipts.iter().take(4).collect();
    assert_eq!(receipts[..3], [Receipt::Overtaken; 3]);
    assert_eq!((receipts[3], saved_moves(&folder)), (Receipt::Saved, Some(4)));
}

#[test]
fn a_loss_ends_a_streak_though_it_was_assisted() {
    let folder = TempDir::new().unwrap();
    let loss = Round { assisted: true, ..round(3, "1 4 2 5 9 6") };
    for game in [win(1), win(2), loss, win(4)] {
        store(&folder).handle(&Finish(game)).unwrap();
    }
    let stats = stats(&folder);
    assert_eq!([stats.wins, stats.unbeaten].map(|streak| (streak.now, streak.best)), [(1, 2); 2]);
}

#[test]
fn every_game_is_kept_in_the_order_of_play() {
    let folder = TempDir::new().unwrap();
    let [one, other] = [store(&folder), store(&folder)];
    one.handle(&Save(round(1, "1"))).unwrap();
    other.handle(&Save(round(2, "2"))).unwrap();
    other.handle(&Save(round(3, "3"))).unwrap();
    one.handle(&Save(round(1, "1 4"))).unwrap();
    assert_eq!(all_saved(&store(&folder)), ["1 4", "3", "2"]);
    assert!(one.offer(0, None).unwrap().unwrap().is_last_played);

    let stale = SaveRequest::Discard(Slot(1), round(1, "1").game);
    assert_eq!((other.handle(&stale).unwrap(), all_saved(&other).len()), (Receipt::Overtaken, 3));
    one.handle(&SaveRequest::Discard(Slot(3), round(3, "3").game)).unwrap();
    one.handle(&Finish(win(1))).unwrap();
    assert_eq!((all_saved(&other), other.take_up(Slot(3)).unwrap()), (vec!["2".into()], None));
    assert!(!one.offer(0, None).unwrap().unwrap().is_last_played);
}

#[test]
fn a_game_that_two_windows_play_on_differently_is_kept_both_ways_and_counts_once() {
    let folder = TempDir::new().unwrap();
    let [one, other] = [store(&folder), store(&folder)];
    one.handle(&Save(round(1, "1 4"))).unwrap();
    other.take_up(Slot(1)).unwrap();
    one.handle(&Save(round(1, "1 4 2"))).unwrap();
    other.handle(&Save(round(1, "1 4 9"))).unwrap();
    other.handle(&Save(round(1, "1 4 9 5"))).unwrap();
    assert_eq!(all_saved(&one), ["1 4 9 5", "1 4 2"]);
    one.handle(&Finish(win(1))).unwrap();
    assert_eq!(all_saved(&one), ["1 4 9 5"]);
    assert_eq!(other.handle(&Finish(round(1, "1 4 9 5 2 6"))).unwrap(), Receipt::AlreadyRecorded);
    assert_eq!((all_saved(&one).len(), stats(&folder).games), (0, 1));
}

#[test]
fn a_match_survives_a_kill_between_recording_a_game_and_saving_the_next() {
    let folder = TempDir::new().unwrap();
    let settings =
        Settings { best_of: crate::config::BestOf::new(3).unwrap(), ..Settings::default() };
    let mut game = Round::start(&settings, None, None, 1);
    for spot in ["1", "4", "2", "5", "3"] {
        store(&folder).handle(&Save(game.clone())).unwrap();
        game.play(game.game.parse_cell(spot).unwrap()).unwrap();
    }
    finished::append(&disk::LockedFolder::open(folder.path()).unwrap(), &game, 0).unwrap();
    let offer = store(&folder).offer(0, None).unwrap().unwrap();
    assert_eq!(
        (offer.count, offer.round.score.wins, offer.round.game.moves().len()),
        (1, [1, 0], 0)
    );
}

#[test]
fn games_that_could_not_be_saved_are_offered_and_written_once_that_works() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("unfinished");
    fs::write(&obstacle, "").unwrap();
    let running = store(&folder);
    for (id, moves) in [(1, "1"), (2, "2")] {
        assert!(running.handle(&Save(round(id, moves))).is_err());
    }
    assert_eq!(all_saved(&running), ["2", "1"]);
    fs::remove_file(obstacle).unwrap();
    running.repair();
    assert_eq!(all_saved(&store(&folder)), ["2", "1"]);
}

#[test]
fn a_save_never_gives_way_to_one_of_another_game() {
    let folder = TempDir::new().unwrap();
    let worker = Worker::start(store(&folder));
    for save in [1, 2].map(|id| worker.saving(Save(round(id, "1")))) {
        assert_eq!(save(&store(&folder)).unwrap(), Receipt::Saved);
    }
    assert_eq!(all_saved(&store(&folder)).len(), 2);
}

#[test]
fn the_saved_game_of_every_version_comes_through_whole_and_once() {
    for (fixture, line, wins) in [
        ("record-v1", "5x5: c3 b2 d3", [1, 0]),
        ("record-v2", "ultimate: 55 53", [0, 0]),
        ("unfinished-v3", "15x15: h8 i9", [0, 1]),
    ] {
        let folder = TempDir::new().unwrap();
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let name = if fixture == "unfinished-v3" { FIRST_SAVE } else { "unfinished.json" };
        fs::create_dir(folder.path().join("unfinished")).unwrap();
        fs::copy(fixtures.join(fixture).join(name), folder.path().join(name)).unwrap();
        let first = store(&folder).offer(0, None).unwrap().unwrap();
        assert_eq!(
            (tictactoe::notation::to_line(&first.round.game).as_str(), first.round.score.wins),
            (line, wins)
        );
        assert_eq!(
            first.round.terms.is_some_and(|terms| terms.takebacks),
            fixture == "unfinished-v3"
        );
        assert_eq!(store(&folder).offer(0, None).unwrap(), Some(first));
        assert!(!folder.path().join("unfinished.json").exists());
    }
}

#[test]
fn progress_of_versions_2_and_3_opens_whole() {
    for (text, exam_games) in [
        (include_str!("../../../../tests/fixtures/progress-v2/progress.json"), 0),
        (include_str!("../../../../tests/fixtures/progress-v3/progress.json"), 3),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("progress.json"), text).unwrap();
        store(&folder).add_progress(&done("block")).unwrap();
        let progress = store(&folder).progress().unwrap();
        assert_eq!(
            (progress.lessons.len(), progress.best_run, progress.exam_games),
            (6, 5, exam_games)
        );
    }
}
