//! Tests of precedence among the config file, menu choices and flags, and of the settings that a
//! game keeps from its start.

use std::collections::BTreeMap;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;
use tictactoe::variant::Variant;
use tictactoe::{Mark, Outcome};

use super::looks::text;
use super::player::{DRAWN, WON, record};
use crate::app::harness::{self, FRIENDS, Harness, PERFECT};
use crate::app::{Action, Input};
use crate::config::{self, Opponent, Value};
use crate::player::NextStep;
use crate::storage;

const TO_OPPONENT: &str = "Down Down Down Down";
/// A game record that names no board or rules, in which X makes five in a row.
const FIVE: &str = "[Black \"A\"]\n1. h8 a1 2. h9 a3 3. h10 a5 4. h11 a7 5. h12";

/// The config keys in the order of their menu rows, each as its table, its name and three values
/// with the default first.
const KEYS: [(&str, &str, [&str; 3]); 3] = [
    ("game", "opponent", ["computer", "friend", "computer"]),
    ("ai", "difficulty", ["medium", "easy", "hard"]),
    ("game", "board", ["3x3", "5x5", "ultimate"]),
];

type Values = BTreeMap<&'static str, &'static str>;

/// A reference model of which value a setting takes from the config file, menu choices and flags,
/// following the rules in `docs/settings.md`.
#[derive(Default)]
struct Model {
    file: Values,
    choices: Values,
    flags: Values,
}

impl Model {
    fn effective_value(&self, key: &str) -> &'static str {
        self.flags.get(key).or(self.choices.get(key)).unwrap_or(&self.file[key])
    }

    fn edit(&mut self, key: &'static str, value: &'static str) {
        if self.file.insert(key, value) != Some(value) {
            self.choices.remove(key);
            self.flags.remove(key);
        }
    }

    fn choose(&mut self, key: &'static str, value: &'static str) {
        self.choices.insert(key, value);
        self.flags.remove(key);
    }
}

/// One randomly generated user action in the property test of settings precedence.
#[derive(Clone, Debug)]
enum Step {
    /// An edit to the config file: the index of a key in `KEYS`, the index of its new value among
    /// that key's three, and whether keys that have their default value are omitted from the file.
    Edit(usize, usize, bool),
    Choose(usize, usize),
    Restart(Option<(usize, usize)>),
    LeaveAGame,
    Continue,
    /// A press of the key that takes the menu's suggested next step. If the bool is false and the
    /// step shows instructions, the player backs out of them.
    Suggestion(bool),
    OpenFile,
}

fn any_step() -> impl Strategy<Value = Step> {
    let setting = || (0..KEYS.len(), 0..3_usize);
    prop_oneof![
        (setting(), any::<bool>())
            .prop_map(|((key, value), is_short)| Step::Edit(key, value, is_short)),
        setting().prop_map(|(key, value)| Step::Choose(key, value)),
        prop::option::of(setting()).prop_map(Step::Restart),
        Just(Step::LeaveAGame),
        Just(Step::Continue),
        any::<bool>().prop_map(Step::Suggestion),
        Just(Step::OpenFile),
    ]
}

fn menu_shows(app: &Harness, value: &str) -> bool {
    text(app).to_lowercase().contains(&format!("< {value} >"))
}

/// Selects the menu setting `row` rows below Opponent, and presses Right, at least once, until the
/// menu shows `value`.
fn cycle_row(app: &mut Harness, row: usize, value: &str) {
    while !text(app).contains(">    Opponent") {
        app.press("Down");
    }
    app.press(&"Down ".repeat(row)).press("Right");
    while !menu_shows(app, value) {
        app.press("Right");
    }
}

/// Performs the user action `step` in `app`, and updates the expected settings in `model` to match.
/// The app starts and ends on the main menu.
fn take(step: &Step, app: &mut Harness, model: &mut Model, folder: &Path) {
    let setting = |key: usize, value: usize| (KEYS[key].1, KEYS[key].2[value]);
    match *step {
        Step::Edit(key, value, is_short) => {
            let (key, value) = setting(key, value);
            model.edit(key, value);
            let listed =
                KEYS.iter().filter(|(_, key, values)| !is_short || model.file[key] != values[0]);
            let lines: Vec<_> = listed
                .map(|(table, key, _)| format!("{table}.{key} = '{}'", model.file[key]))
                .collect();
            app.file = format!("ai.think_time = 0\n{}", lines.join("\n"));
            app.send(Action::Input(Input::Focus(true)));
        }
        // The Difficulty row is disabled in a game between two people.
        Step::Choose(1, _) if model.effective_value("opponent") == "friend" => {}
        Step::Choose(row, value) => {
            let (key, value) = setting(row, value);
            model.choose(key, value);
            cycle_row(app, row, value);
        }
        Step::Restart(flag) => {
            let flags = Vec::from_iter(flag.map(|(key, value)| setting(key, value)));
            model.flags = flags.iter().copied().collect();
            *app = Harness::on_disk(&app.file, &flags, Some(folder));
        }
        Step::LeaveAGame => _ = app.press("1 Enter Esc"),
        Step::Continue => {
            if app.press("c").screen() == "Game" {
                assert_game_is(app.clone().press("r y"), model);
                app.press("Esc");
            }
        }
        Step::Suggestion(is_accepted) => {
            let (board, level) = match app.context().next_step() {
                Some(NextStep::Board(Variant::Ultimate)) if is_accepted => ("ultimate", "easy"),
                Some(NextStep::Harder(..)) => ("3x3", "medium"),
                Some(_) => {
                    app.press("n Esc");
                    return;
                }
                None => return,
            };
            for (key, value) in [("opponent", "computer"), ("board", board), ("difficulty", level)]
            {
                if model.effective_value(key) != value {
                    model.choose(key, value);
                }
            }
            assert_game_is(app.press("n y"), model);
            app.press("Esc");
        }
        Step::OpenFile => {
            let game = &app.paste(FIVE).round().game;
            assert_eq!(game.outcome().and_then(Outcome::winner), Some(Mark::X));
            app.press("Esc");
        }
    }
}

fn assert_game_is(app: &Harness, model: &Model) {
    let round = app.round();
    assert_eq!(round.game.variant().spelling(), model.effective_value("board"));
    assert_eq!(round.seats.opponent().show(), model.effective_value("opponent"));
    if let Some(bot) = round.seats.computer() {
        assert_eq!(bot.level().show(), model.effective_value("difficulty"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 64,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_menu_the_config_command_and_the_next_game_follow_the_rules(
        has_held_perfect: bool,
        steps in prop::collection::vec(any_step(), 30),
    ) {
        // Pick a past game that makes the menu suggest a change of settings: a new board after a
        // draw with Perfect, or a harder level after a win against Easy.
        let (level, game) = if has_held_perfect { ("perfect", DRAWN) } else { ("easy", WON) };
        let folder = TempDir::new().unwrap();
        let mut app = Harness::on_disk(&format!("ai.difficulty = '{level}'"), &[], Some(folder.path()));
        record(&mut app, &[game]);
        let mut model = Model { file: KEYS.map(|(_, key, values)| (key, values[0])).into(), ..Model::default() };
        take(&Step::Edit(0, 0, true), &mut app, &mut model, folder.path());
        for step in steps {
            take(&step, &mut app, &mut model, folder.path());
            let config = harness::config(&app.file, &[]);
            let stored = storage::read_choices(Some(folder.path()), config.file()).unwrap();
            let report = config::report(&config, stored);
            for (_, key, _) in KEYS {
                let is_unused = key == "difficulty" && model.effective_value("opponent") == "friend";
                prop_assert!(is_unused || menu_shows(&app, model.effective_value(key)), "{}", text(&app));
                let line = format!("\n{key} = \"{}\"", model.file[key]);
                prop_assert!(report.contains(&line), "{}", report);
                let listed = report.lines().find_map(|line| line.strip_prefix(&format!("#   {key}: ")));
                prop_assert_eq!(listed, model.choices.get(key).copied());
            }
            assert_game_is(app.clone().press("1"), &model);
        }
    }
}

#[test]
fn a_continued_game_keeps_its_own_settings_and_result_names_those_of_the_next() {
    let mut app = Harness::new(FRIENDS);
    app.play("1 1 Esc").file = "game.board = '5x5'\nai.difficulty = 'hard'".into();
    let result = text(app.play("c 4 2 5 3"));
    assert!(
        result.contains("X wins") && result.contains("Next game: on 5x5, against Hard"),
        "{result}"
    );
    assert!(text(app.clone().resize(30, 10)).contains("Next game: on 5x5…"));
    assert_eq!(app.play("r").round().seats.opponent(), Opponent::Computer);
    assert_eq!(app.round().game.variant().spelling(), "5x5");
}

#[test]
fn a_match_keeps_its_settings_to_its_end() {
    let mut app = Harness::new(&format!("{FRIENDS}game.best_of = 3"));
    app.play("1").play(WON).file = "game.board = '5x5'".into();
    assert!(!text(app.play("Down")).contains("Next game"));
    let result = text(app.play("r 1 4 2 5 9 6"));
    assert!(result.contains("X wins the match") && result.contains("not a match"), "{result}");
}

#[test]
fn the_mark_that_was_picked_lasts_until_the_file_changes_it_and_is_not_remembered() {
    let mut app = Harness::new(PERFECT);
    assert_eq!(app.play("2 r").round().seats.player(), Some(Mark::O));
    assert_eq!(app.play("Esc 1").round().seats.player(), Some(Mark::X));
    assert!(app.context().config().remembered().is_empty());
    app.file.push_str("game.mark = 'o'");
    assert_eq!(app.play("r").round().seats.player(), Some(Mark::O));
}

#[test]
fn opponents_passed_on_the_way_to_host_are_not_remembered() {
    let folder = TempDir::new().unwrap();
    let start = || Harness::on_disk("", &[], Some(folder.path()));
    assert!(menu_shows(start().play(TO_OPPONENT).play("Right Right Right"), "host"));
    let mut app = start();
    assert!(menu_shows(&app, "computer"));
    app.play(TO_OPPONENT).play("Right Down Up Right Right Right");
    assert!(menu_shows(&app, "join") && menu_shows(&start(), "friend"));
}

#[test]
fn the_open_box_names_what_it_assumed_at_every_size() {
    for (width, height) in [(30, 10), (80, 24), (160, 48)] {
        let mut app = Harness::new("game.misere = true\nai.think_time = 0");
        let screen = text(app.resize(width, height).paste(FIVE));
        let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains("taken as 15x15, where 5 in a row wins"), "{screen}");
    }
}
