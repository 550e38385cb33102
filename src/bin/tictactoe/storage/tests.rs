use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;
use tictactoe::variant::Game;

use super::*;
use crate::config::Settings;
use crate::round::Round;

fn store(folder: &TempDir) -> Storage {
    Storage::open(Some(folder.path().into()))
}

impl Storage {
    fn write(&mut self, writes: Vec<Write>) -> &mut Self {
        self.submit(writes);
        self.flush();
        self
    }

    /// Saves `round`, replacing the save from before its last move.
    fn save(&mut self, round: Round) -> &mut Self {
        let before = round.game.rewound(round.game.moves().len().saturating_sub(1));
        self.write(vec![Write::SaveGame { round, before }])
    }

    fn end(&mut self, round: &Round) -> &mut Self {
        self.write(Write::finishing(round))
    }

    fn learn(&mut self, lesson: &str) -> &mut Self {
        self.write(vec![Write::Progress(Change::LessonDone(lesson.into()))])
    }

    /// Returns the moves of every unfinished game, newest first.
    fn saves(&self) -> Vec<String> {
        let lines = self
            .data()
            .unfinished
            .iter()
            .map(|saved| tictactoe::notation::to_line(&saved.round.game));
        lines.map(|line| line.replace("3x3:", "").trim().into()).collect()
    }

    fn games(&self) -> usize {
        self.data().history.games().len()
    }

    fn lessons(&self) -> usize {
        self.data().progress.lessons.len()
    }

    fn is_damaged(&self) -> bool {
        self.data().history.warning.is_some()
    }
}

/// Returns a game with the given `id` and `moves` of both sides, in which the player is X.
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

/// The path, relative to a player's folder, of the first unfinished game saved there, when that
/// game's id is 1.
const FIRST_SAVE: &str = "unfinished/00000001-0000000000000001.json";

#[test]
fn a_saved_game_comes_back_and_a_finished_one_does_not() {
    let folder = TempDir::new().unwrap();
    let saved = Round { assisted: true, ..round(1, "1 4") };
    store(&folder).save(saved.clone());
    assert_eq!(store(&folder).data().unfinished[0].round, saved);
    store(&folder).end(&win(1));
    assert!(store(&folder).saves().is_empty());
    assert_eq!(store(&folder).data().history.games()[0].round().game, win(1).game);
}

#[test]
fn a_kill_after_recording_counts_the_game_once_resumes_its_match_and_leaves_no_temp_file() {
    let folder = TempDir::new().unwrap();
    let best_of = crate::config::BestOf::new(3).unwrap();
    let mut game = Round::start(&Settings { best_of, ..Settings::default() }, None, None, 1);
    for spot in ["1", "4", "2", "5", "3"] {
        store(&folder).save(game.clone());
        game.play(game.game.parse_cell(spot).unwrap()).unwrap();
    }
    store(&folder).write(vec![Write::RecordGame(game.clone())]);
    fs::write(folder.path().join(".tmp-Ab12Cd"), "{").unwrap();

    let mut next = store(&folder);
    assert_eq!(
        (next.saves(), next.data().unfinished[0].round.score.wins),
        (vec!["3x3 O-first:".into()], [1, 0])
    );
    assert!(next.end(&game).data().result_warning(game.id).unwrap().contains("already counted"));
    assert_eq!((store(&folder).games(), store(&folder).saves().len()), (1, 1));
    let mut names: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["games.jsonl", "lock", "unfinished"]);
}

#[test]
fn a_save_goes_back_only_for_the_process_that_made_it() {
    let folder = TempDir::new().unwrap();
    store(&folder).save(round(1, "1 4 2 5")).save(round(1, "1 4"));
    assert_eq!(store(&folder).saves(), ["1 4 2 5"]);
    let before = round(1, "1 4 2 5").game;
    store(&folder).write(vec![Write::SaveGame { round: round(1, "1 4"), before }]);
    assert_eq!(store(&folder).saves(), ["1 4"]);
}

#[test]
fn a_record_torn_at_any_byte_keeps_the_rest_and_takes_new_games() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.jsonl");
    store(&folder).end(&win(1)).end(&win(2));
    let whole = fs::read(&path).unwrap();
    for length in 0..whole.len() {
        let torn = &whole[..length];
        fs::write(&path, torn).unwrap();
        store(&folder).end(&win(3));
        let intact = torn.windows(2).filter(|pair| pair == b"}}").count();
        assert_eq!(store(&folder).games(), intact + 1, "torn at {length}");
        assert!(fs::read(&path).unwrap().starts_with(torn));
    }
}

#[test]
fn moves_that_do_not_give_the_stored_result_are_damage() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.jsonl");
    store(&folder).end(&win(1));
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("c1", "c3")).unwrap();
    assert_eq!((store(&folder).games(), store(&folder).is_damaged()), (0, true));
}

#[test]
fn progress_from_several_processes_adds_up_and_damage_is_set_aside() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("progress.json");
    fs::write(&path, "{\"version\": 1, \"les").unwrap();
    assert!(store(&folder).take_message().unwrap().contains("progress.damaged-1.json"));
    std::thread::scope(|scope| {
        for id in 0..8 {
            let mut store = store(&folder);
            scope.spawn(move || {
                store.learn(&id.to_string());
                while store.finish().is_err() {}
            });
        }
    });
    assert_eq!(store(&folder).lessons(), 8);
}

#[test]
fn progress_of_version_1_gains_a_best_run_and_keeps_the_rest() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("progress.json");
    let old = include_str!("../../../../tests/fixtures/progress-v1/progress.json");
    fs::write(&path, old).unwrap();
    for run in [3, 1] {
        let variant = tictactoe::variant::Variant::default();
        let change = Change::Puzzle { variant, run, steps: 0, own: None };
        store(&folder).write(vec![Write::Progress(change)]);
    }
    let mut expected: serde_json::Value = serde_json::from_str(old).unwrap();
    expected["version"] = 3.into();
    expected["exam_games"] = 0.into();
    expected["puzzles_solved"] = 9.into();
    expected["best_run"] = 3.into();
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(stored, expected);
}

/// Returns copies of `text` with the byte-order marks and blank lines that an editor might prepend.
fn as_edited(text: &str) -> Vec<Vec<u8>> {
    let many_blanks = "\n".repeat(20_000);
    let starts = ["", "\u{feff}", "\n\n", "\u{feff}\r\n \r\n", &many_blanks];
    starts.map(|start| format!("{start}{text}").into_bytes()).into()
}

#[test]
fn a_newer_file_is_left_untouched_however_it_starts() {
    let newer = "{\"version\":4}\n";
    let mut contents = as_edited(newer);
    contents.push(format!("\u{feff}{newer}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    contents.push("{\n  \"version\": 4\n}\nmore\n".into());
    for bytes in contents {
        let folder = TempDir::new().unwrap();
        let paths = ["games.jsonl", "unfinished.json", FIRST_SAVE, "progress.json"]
            .map(|name| folder.path().join(name));
        fs::create_dir(folder.path().join("unfinished")).unwrap();
        for path in &paths {
            fs::write(path, &bytes).unwrap();
        }
        let mut running = store(&folder);
        assert_eq!(running.take_message().unwrap().matches("newer version").count(), 3);
        assert!(running.end(&win(1)).learn("block").finish().unwrap_err().contains("newer"));
        // Writes that fail do not block unrelated ones.
        running.save(round(2, "9"));
        assert_eq!((store(&folder).saves(), store(&folder).is_damaged()), (vec!["9".into()], true));
        for path in &paths {
            assert_eq!(fs::read(path).unwrap(), bytes);
        }
    }
}

#[test]
fn a_byte_order_mark_is_not_damage() {
    let folder = TempDir::new().unwrap();
    store(&folder).end(&win(1)).save(round(2, "1 4")).learn("block");
    for name in ["games.jsonl", "unfinished/00000001-0000000000000002.json", "progress.json"] {
        let path = folder.path().join(name);
        fs::write(&path, format!("\u{feff}\r\n{}", fs::read_to_string(&path).unwrap())).unwrap();
    }
    let read = store(&folder);
    assert_eq!((read.games(), read.lessons(), read.is_damaged()), (1, 1, false));
    assert_eq!(read.saves(), ["1 4"]);
}

#[test]
fn an_upgrade_changes_the_version_and_no_other_digit() {
    for (header, earlier) in [
        (r#"{"note":"1 game","version":V}"#, "1"),
        (r#"{"note":"2 games","version":V}"#, "2"),
        (r#"{"old":{"version":1},"note":"\"version\":1", "version" : V,"games":1}"#, "1"),
    ] {
        let before = as_edited(&header.replace('V', earlier));
        let after = as_edited(&header.replace('V', "3"));
        for (before, after) in before.iter().zip(&after) {
            let folder = TempDir::new().unwrap();
            let path = folder.path().join("games.jsonl");
            fs::write(&path, before).unwrap();
            store(&folder).end(&win(1));
            assert!(fs::read(&path).unwrap().starts_with(after), "{header}");
            assert_eq!(store(&folder).games(), 1);
        }
    }
}

#[test]
fn half_a_line_is_damage_only_once_nobody_holds_the_lock() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("games.jsonl"), "{\"version\":2}\n{\"ended\":").unwrap();
    assert!(store(&folder).is_damaged());
    let _locked = files::LockedFolder::open(folder.path(), Duration::ZERO).unwrap();
    assert!(!store(&folder).is_damaged());
}

#[test]
fn a_file_that_another_process_has_open_is_replaced() {
    let folder = TempDir::new().unwrap();
    store(&folder).save(round(1, "1"));
    let _reader = File::open(folder.path().join(FIRST_SAVE)).unwrap();
    store(&folder).save(round(1, "1 4"));
    assert_eq!(store(&folder).saves(), ["1 4"]);
}

#[test]
fn an_unsupported_sync_is_ignored_but_a_failed_one_is_an_error() {
    assert!(files::is_unsupported(&ErrorKind::Unsupported.into()));
    assert!(!files::is_unsupported(&ErrorKind::StorageFull.into()));
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        for code in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL] {
            assert!(files::is_unsupported(&code.into()), "{code}");
        }
        assert!(!files::is_unsupported(&Errno::IO.into()));
        files::sync(&File::open("/dev/null").unwrap()).unwrap();
    }
}

#[test]
fn a_save_that_is_damaged_during_a_run_is_reported_and_the_next_move_saves_anew() {
    let folder = TempDir::new().unwrap();
    let mut running = store(&folder);
    running.save(round(1, "1"));
    fs::write(folder.path().join(FIRST_SAVE), "{").unwrap();
    assert!(running.save(round(1, "1 4")).take_message().unwrap().contains("1.damaged-1.json"));
    assert_eq!((running.take_message(), store(&folder).saves()), (None, vec!["1 4".into()]));
}

#[test]
fn every_game_is_kept_in_the_order_of_play() {
    let folder = TempDir::new().unwrap();
    let [mut one, mut other] = [store(&folder), store(&folder)];
    one.save(round(1, "1"));
    other.save(round(2, "2")).save(round(3, "3"));
    assert_eq!(one.save(round(1, "1 4")).saves(), ["1 4", "3", "2"]);
    assert_eq!(store(&folder).saves(), one.saves());
    assert!(store(&folder).data().unfinished[0].is_latest);

    one.write(vec![Write::RemoveGame(round(3, "3"))]).end(&win(1));
    other.reload();
    for process in [one, other] {
        assert_eq!(
            (process.saves(), process.data().unfinished[0].is_latest),
            (vec!["2".into()], false)
        );
    }
}

#[test]
fn a_game_that_diverges_in_two_processes_keeps_both_saves_and_counts_once() {
    let folder = TempDir::new().unwrap();
    let [mut one, mut other] = [store(&folder), store(&folder)];
    one.save(round(1, "1 4")).save(round(1, "1 4 2"));
    other.save(round(1, "1 4 9")).save(round(1, "1 4 9 5"));
    assert_eq!(store(&folder).saves(), ["1 4 9 5", "1 4 2"]);
    assert_eq!(one.end(&win(1)).saves(), ["1 4 9 5"]);
    assert!(other.end(&round(1, "1 4 9 5 2 6")).data().result_warning(win(1).id).is_some());
    assert_eq!((store(&folder).saves().len(), store(&folder).games()), (0, 1));
}

#[test]
fn games_that_could_not_be_saved_are_offered_and_written_once_that_works() {
    let folder = TempDir::new().unwrap();
    let failure = folder.path().join("unfinished");
    fs::write(&failure, "").unwrap();
    let mut running = store(&folder);
    running.save(round(1, "1")).save(round(2, "2"));
    assert!(running.is_worth_retrying() && running.saves() == ["2", "1"]);
    fs::remove_file(failure).unwrap();
    running.retry();
    assert!(!running.is_worth_retrying() && store(&folder).saves() == ["2", "1"]);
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
        let first = store(&folder).data().unfinished[0].round.clone();
        assert_eq!(
            (tictactoe::notation::to_line(&first.game).as_str(), first.score.wins),
            (line, wins)
        );
        assert_eq!(
            first.frozen_settings.is_some_and(|frozen_settings| frozen_settings.takebacks),
            fixture == "unfinished-v3"
        );
        let again: Vec<_> =
            store(&folder).data().unfinished.iter().map(|saved| saved.round.clone()).collect();
        assert_eq!(again, [first]);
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
        store(&folder).learn("block");
        let progress = store(&folder).data().progress.clone();
        assert_eq!(
            (progress.lessons.len(), progress.best_run, progress.exam_games),
            (6, 5, exam_games)
        );
    }
}

#[test]
fn a_result_is_recorded_even_though_the_saves_of_its_game_have_failed() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("unfinished"), "").unwrap();
    store(&folder).save(round(1, "1 4")).end(&win(1));
    assert_eq!(store(&folder).games(), 1);
}

#[test]
fn the_next_game_of_a_match_is_not_saved_before_the_result_of_the_last() {
    let folder = TempDir::new().unwrap();
    let best_of = crate::config::BestOf::new(3).unwrap();
    let mut game = Round::start(&Settings { best_of, ..Settings::default() }, None, None, 1);
    let mut running = store(&folder);
    for spot in ["1", "4", "2", "5", "3"] {
        running.save(game.clone());
        game.play(game.game.parse_cell(spot).unwrap()).unwrap();
    }
    fs::create_dir(folder.path().join("games.jsonl")).unwrap();
    running.end(&game);
    assert_eq!(store(&folder).saves(), ["1 4 2 5"]);
}
