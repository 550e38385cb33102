use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe::Rules;
use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use super::file::reason_to_ignore;
use super::keys::listing;
use super::*;
use crate::files::text_file::decode;

fn parse(source: &str) -> Result<ConfigFile, String> {
    ConfigFile::parse(Path::new("c.toml"), source)
}

fn settings(source: &str) -> Settings {
    parse(source).unwrap().layer.values
}

fn key(name: &str) -> &'static ConfigKey {
    KEYS.iter().find(|key| key.name == name).unwrap()
}

#[test]
fn the_template_holds_every_key_at_its_default() {
    let file = parse(&template()).unwrap();
    assert_eq!((file.layer.values, file.lines.len()), (Settings::default(), KEYS.len()));
}

#[test]
fn missing_keys_keep_their_defaults() {
    assert_eq!(settings(""), Settings::default());
    assert_eq!(settings("[game]\nmisere = true"), Settings { misere: true, ..Settings::default() });
}

#[test]
fn however_an_editor_saved_it_the_file_reads_the_same() {
    let clean = "# é\n[ai]\ndifficulty = \"hard\"\n";
    let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{bom}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace(' ', "\u{a0}").into_bytes(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        b"# caf\xe9 \x00\x1b it's\n[ai]\ndifficulty = \"hard\" # \x7f\xff".to_vec(),
    ] {
        assert_eq!(settings(&decode(&bytes)), settings(clean), "{bytes:?}");
    }
}

#[test]
fn loose_spellings_mean_what_the_player_meant() {
    for (source, name, value) in [
        ("[ai]\ndifficulty = \"Hard\"", "difficulty", "hard"),
        ("[AI]\nDifficulty = \" hard \"", "difficulty", "hard"),
        ("[ai]\ndifficulty = 70", "difficulty", "70"),
        ("[ai]\ndifficulty = \"70\"", "difficulty", "70"),
        ("[ai]\nthink-time = 2_000", "think_time", "2000"),
        ("[game]\nmark = \"O\"", "mark", "o"),
        ("```toml\n[game]\nopponent = \"Ｆｒｉｅｎｄ.\"\n```", "opponent", "friend"),
        ("[game]\nboard = \"4X4\"", "board", "4x4"),
        ("[game]\nboard = \"4 x 5\"", "board", "4x5"),
        ("display.mouse = \"No\"", "mouse", "false"),
        ("[display]\nmouse = False # off", "mouse", "false"),
    ] {
        assert_eq!((key(name).get)(&settings(&decode(source.as_bytes()))), value, "{source}");
    }
}

#[test]
fn an_error_gives_its_path_line_cause_and_fix() {
    let levels = "use easy, medium, hard, perfect, auto or 0 to 100";
    for (line, message) in [
        ("difficulty = hard", "the value needs quotes: write difficulty = \"hard\""),
        (
            "difficulty = “hard”",
            "the quotes are curly, and must be straight: write difficulty = \"hard\"",
        ),
        ("difficulty = \"hard", "a quote is missing: write difficulty = \"hard\""),
        ("difficulty: hard", "a setting needs an = sign: write difficulty = \"hard\""),
        ("seed = 2", "seed is set twice: remove one"),
        ("Seed = 2", "seed is set twice, first on line 2: remove one"),
        ("dificulty = 1", "unknown key \"dificulty\": did you mean difficulty, under [ai]?"),
        ("difficulty = \"hardest\"", &format!("difficulty cannot be \"hardest\": {levels}")),
        ("difficulty = 101", &format!("difficulty cannot be \"101\": {levels}")),
        (
            "difficulty = \"\\u001b[2J\"",
            &format!("difficulty cannot be \"\\u{{1b}}[2J\": {levels}"),
        ),
        ("difficulty = [1]", &format!("difficulty takes one plain value: {levels}")),
        ("board = \"4x4\"", "board belongs under [game]: move it there"),
        (
            "game.board = \"4x4\"",
            "this line is under [ai], so it cannot begin with \"game.\": set the key under [game] instead",
        ),
        ("[colours]", "\"colours\" is not a table here: use [game], [ai] or [display]"),
    ] {
        let error = parse(&format!("[ai]\nseed = 1\n{line}\n")).unwrap_err();
        assert_eq!(error, format!("c.toml, line 3: {message}"));
    }
    let error = parse("difficulty = 3").unwrap_err();
    assert_eq!(error, "c.toml, line 1: difficulty belongs under [ai]: move it there");
}

#[test]
fn another_programs_file_is_told_from_ours() {
    for source in [
        "title = \"blog\"\ntheme = \"x\"",
        "[server]\nport = 1\n[ai]\nmodel = \"m\"",
        "name = {{x}}",
    ] {
        assert!(reason_to_ignore(source).is_some(), "{source}");
    }
    for source in [
        "",
        "[ai]\ndificulty = 1",
        "difficulty = hard",
        "x = 1\n[AI]\nseed = 1",
        "[ai]\ndifficulty = hard",
    ] {
        assert!(reason_to_ignore(source).is_none(), "{source}");
    }
}

#[test]
fn flags_win_at_the_start_and_then_the_latest_change_does() {
    let flags = [(key("difficulty"), "hard".into())];
    let mut config = Config::new(parse("[ai]\ndifficulty = 1").unwrap(), &flags).unwrap();
    config.reload(parse("[ai]\ndifficulty = 1\nseed = 5"));
    assert_eq!(
        (config.settings().difficulty, config.settings().seed.or(0)),
        (Level::Fixed(Difficulty::HARD), 5)
    );
    config.reload(parse("[ai]\ndifficulty = \"easy\""));
    assert_eq!(
        (config.settings().difficulty, config.settings().seed),
        (Level::Fixed(Difficulty::EASY), Seed::NONE)
    );
}

#[test]
fn an_edit_that_does_not_fit_changes_nothing() {
    let mut config = Config::default();
    config.reload(parse("[game]\nmisere = true\nwin_length = 4"));
    let cause = "c.toml, line 3: win_length 4 does not fit a 3x3 board: use auto or 3";
    assert_eq!(config.error(), Some(&format!("Keeping the last good settings. {cause}")));
    assert_eq!(*config.settings(), Settings::default());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_damage_to_a_file_panics_or_reaches_the_terminal(edits: Vec<(prop::sample::Index, u8)>, noise: Vec<u8>) {
        let mut bytes = listing(&Settings::default()).into_bytes();
        for (place, byte) in edits.into_iter().take(3) {
            *place.get_mut(&mut bytes) = byte;
        }
        for source in [decode(&bytes), decode(&noise)] {
            reason_to_ignore(&source);
            let error = parse(&source).err().unwrap_or_default();
            prop_assert!(!error.contains(char::is_control), "{error:?}");
        }
    }

    #[test]
    fn what_is_printed_reads_back(values in prop::collection::vec("[0-9]{1,2}|[0-9]{19}|[3-9]x1[0-5]|yes|o|paper|rules|watch", 60)) {
        let mut changed = Settings::default();
        for (key, value) in KEYS.iter().cycle().zip(&values) {
            let _ = key.set(&mut changed, value, Path::new(""));
        }
        prop_assert_eq!(settings(&listing(&changed)), changed);
    }
}

#[test]
fn an_error_on_a_huge_line_gets_a_short_excerpt() {
    let huge = "a".repeat(900_000);
    for line in [
        "% = b",
        "b = %",
        "%",
        "theme = \"%",
        "theme = \"%.toml\"",
        "% = 1\n% = 2",
        "[%]\n[%]",
        "%: 1",
    ] {
        assert!(
            parse(&format!("[display]\n{}", line.replace('%', &huge))).unwrap_err().len() < 600,
            "{line}"
        );
    }
}

#[test]
fn a_file_that_is_passed_over_has_its_misplaced_key_named() {
    for (source, reason) in [
        ("board = '5x5'", "board, on line 1, belongs under [game]"),
        ("[settings]\nDifficulty = 'easy'", "difficulty, on line 2, belongs under [ai]"),
        ("[tictactoe.ai]\nx = 1\nthink-time = 5", "think_time, on line 3, belongs under [ai]"),
        ("title = 'blog'", "it has no settings under [game], [ai] or [display]"),
    ] {
        assert_eq!(
            reason_to_ignore(source).unwrap().to_string(),
            format!("./config.toml is not used: {reason}")
        );
    }
}

#[test]
fn a_new_board_in_the_file_replaces_all_of_the_menus() {
    let mut config = Config::default();
    config.choose(&Choice::Board(Rules::default().with_misere(true).into()));
    config.reload(parse("game.board = '9x9'"));
    assert_eq!(config.settings().variant(), Rules::new(9, 9).unwrap().into());
    assert!(config.remembered().is_empty());
}

#[test]
fn a_path_is_printed_in_quotes_with_its_controls_escaped() {
    for (path, printed) in [("a\\\"\x1b", r#""a\\\"\u001B""#), ("\u{9b}", r#""\u{9b}""#)] {
        let mut settings = Settings::default();
        settings.theme.name = path.into();
        assert!(listing(&settings).contains(&format!("theme = {printed}\n")), "{path:?}");
    }
}

/// Returns the config of a run started with the config text `file` and the command-line `flags`,
/// after the player picked `choice` in the menu during an earlier run with no config file.
fn after_choosing(choice: &Choice, file: &str, flags: &[(&str, &str)]) -> Config {
    let mut earlier = Config::default();
    earlier.choose(choice);
    let flags: Vec<_> = flags.iter().map(|&(name, value)| (key(name), value.into())).collect();
    let mut config = Config::new(parse(file).unwrap(), &flags).unwrap();
    config.restore_choices(earlier.remembered().clone());
    config
}

#[test]
fn a_choice_survives_a_file_that_spells_out_the_defaults() {
    let config = after_choosing(&Choice::Board(Variant::Ultimate), &template(), &[]);
    assert_eq!(config.settings().variant(), Variant::Ultimate);
}

#[test]
fn a_board_that_is_overruled_takes_its_rules_with_it() {
    let misere = Choice::Board(Rules::default().with_misere(true).into());
    assert!(after_choosing(&misere, "", &[]).settings().misere);
    assert!(!after_choosing(&misere, "", &[("board", "9x9")]).settings().misere);
    assert!(!after_choosing(&misere, "game.board = '9x9'", &[]).settings().misere);
}

#[test]
fn a_chosen_board_that_a_rule_does_not_suit_is_reported_and_not_used() {
    let config = after_choosing(&Choice::Board(Variant::Ultimate), "", &[("misere", "true")]);
    assert!(config.settings().variant().is_misere());
    assert!(config.warnings()[0].contains("misere does not apply to Ultimate"));
    assert_eq!(config.choices_in_force().count(), 0);
}

#[test]
fn forgetting_a_choice_keeps_one_that_another_window_has_made_since() {
    let hard = Choice::Difficulty(Level::Fixed(Difficulty::HARD));
    let mut late = after_choosing(&hard, "", &[]);
    let mut other = after_choosing(&hard, "ai.difficulty = 'easy'", &[]);
    other.choose(&hard);
    let mut stored = other.remembered().clone();
    let edits = late.reload(parse("ai.difficulty = 'easy'"));
    assert_eq!(edits.len(), 1);
    edits[0].apply_to(&mut stored);
    assert_eq!(stored["difficulty"].value, "hard");
}

#[test]
fn a_start_where_there_is_no_file_forgets_no_choice() {
    let mut with_file = Config::new(parse("ai.difficulty = 'easy'").unwrap(), &[]).unwrap();
    with_file.choose(&Choice::Difficulty(Level::Auto));
    let mut elsewhere = Config::default();
    assert_eq!(elsewhere.restore_choices(with_file.remembered().clone()), []);
    assert_eq!(elsewhere.reload(parse("ai.difficulty = 'easy'")), []);
    assert_eq!(elsewhere.settings().difficulty, Level::Auto);
}
