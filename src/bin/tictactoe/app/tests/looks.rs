use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use crate::app::harness::{FRIENDS, Harness, PERFECT};
use crate::app::{Action, Input, Screen};
use crate::theme::{Depth, Glyphs, Theme};
use crate::words;

/// The config for a two-player 15x15 game. Zero think time makes the coach's answers the same on
/// every machine.
const GOMOKU: &str = "game.opponent = 'friend'\ngame.board = '15x15'\nai.think_time = 0\n";

const ULTIMATE: &str = "game.opponent = 'friend'\ngame.board = 'ultimate'\nai.think_time = 0\n";

/// The screen states that the rendering tests draw, each as a snapshot name, the text of a config
/// file and the keys that reach it.
const SCENES: &[(&str, &str, &str)] = &[
    ("open", "", "g 5 Space 1"),
    ("open_fault", "", "g 5 Space 5 Enter"),
    ("discard", PERFECT, "1 1 Esc 1 9 2 Esc Right Delete"),
    ("ultimate", ULTIMATE, "1 5 1 5 2 5 3 5 1 1 Right"),
    ("ultimate_instructions", ULTIMATE, "3"),
    ("options", "", "Up Enter Right Down Down Right"),
    ("players", "", "8 Up Enter Down"),
    ("player_name", "", "8 Up Enter Down Enter M i a"),
    ("player_erase", "", "8 Up Enter Up Enter"),
    ("give_up", PERFECT, "1 1 2 r"),
    ("given_up", PERFECT, "1 1 2 r y"),
    ("learn", "", "Up Up Up Up Enter"),
    ("lesson", "", "Up Up Up Up Enter Down Down Down Down Down Enter"),
    ("lesson_wrong", "", "Up Up Up Up Enter Down Down Down Down Enter 2"),
    ("puzzle", "", "Up Up Up Enter t t"),
    ("held", PERFECT, "1 1 2 7 6 8 9"),
    ("welcome", "", ""),
    ("continue", PERFECT, "1 1 Esc"),
    ("instructions", "", "3"),
    ("game", PERFECT, "1 1 Right"),
    ("refusal", FRIENDS, "1 5 5"),
    ("tip", FRIENDS, "1 1 2 5 9 t"),
    ("spots", FRIENDS, "1 1 2 e"),
    ("win", "game.opponent = 'friend'\ngame.best_of = 3", "1 1 4 2 5 3 r 1 4 2 5 9 6"),
    ("loss", PERFECT, "1 1 2 4"),
    ("review", PERFECT, "1 1 2 4 v"),
    ("analysis", PERFECT, "1 1 2 4 v a u 9"),
    (
        "analysis_gomoku",
        GOMOKU,
        "g 1 5 x 1 5 : h 8 Space i 9 Space a 1 Space g 7 Enter Left a u g g 9 Enter",
    ),
    ("retry", PERFECT, "1 1 2 4 v Enter"),
    ("better_move", PERFECT, "1 1 2 4 v t"),
    ("match", "game.opponent = 'friend'\ngame.best_of = 3", "1 1 4 2 5 3 r 4 1 5 2 9 3"),
    (
        "auto",
        "ai.difficulty = 'auto'\nai.strategy = 'rules'\nai.seed = 1",
        "Down Down Down Down Down",
    ),
    ("join", "", "Down Down Down Down Left"),
    ("stats", PERFECT, "1 1 2 4 r t 1 2 4 Esc s"),
    ("stats_empty", "", "s"),
    ("result_help", PERFECT, "1 1 2 4 ?"),
    ("nested_lines", PERFECT, "1 1 2 4 v a u 7 4 6 u u 8 4"),
    ("five_by_five", "game.opponent = 'friend'\ngame.board = '5x5'", "1 Enter h Enter k Enter l"),
    (
        "squared_paper",
        "game.opponent = 'friend'\ngame.board = '9x9'",
        "1 Enter h Enter k Enter l l",
    ),
    ("gomoku", GOMOKU, "1 Enter h Enter k Enter l e"),
];

fn scenes() -> impl Iterator<Item = (&'static str, Harness)> {
    SCENES.iter().map(|&(name, file, keys)| (name, Harness::new(file).play(keys).clone()))
}

fn frame(harness: &Harness, depth: Depth, glyphs: Glyphs) -> Buffer {
    let mut buffer = Buffer::empty(harness.context().size().into());
    crate::app::AppView { app: harness.app(), depth, glyphs }.render(buffer.area, &mut buffer);
    buffer
}

fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
    let lines = rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>());
    lines.map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

pub fn text(harness: &Harness) -> String {
    text_of(&frame(harness, Depth::Indexed, Glyphs::Full))
}

pub fn click(harness: &mut Harness, target: &str) {
    let screen = text(harness);
    let found = screen
        .lines()
        .enumerate()
        .find_map(|(y, line)| Some((line[..line.find(target)?].chars().count(), y)));
    let (x, y) = found.unwrap_or_else(|| panic!("no {target} in\n{screen}"));
    harness.send(Action::Input(Input::Click(Position::new(x as u16, y as u16))));
    harness.settle();
}

/// Returns whether the rendered `screen` shows a key for leaving it. Esc may stand in for the quit
/// key only on screens where `q` is typed as text, and in a review, which has no room for both.
fn shows_a_way_out(harness: &Harness, screen: &str) -> bool {
    screen.contains("q quit")
        || ["Review", "Open", "Players"].contains(&harness.app().stack.top.name())
            && screen.contains("Esc back")
}

#[test]
fn every_scene_looks_as_it_should() {
    for (name, mut harness) in scenes() {
        let usual = text(&harness);
        let small = text(harness.resize(30, 10));
        insta::assert_snapshot!(name, format!("80x24\n{usual}\n\n30x10\n{small}"));
    }
}

#[test]
fn no_footer_touches_an_edge() {
    for (name, mut harness) in scenes() {
        for (width, height) in [(30, 10), (80, 24)] {
            for (place, _) in harness.resize(width, height).app().footer() {
                assert!(place.x > 0 && place.right() < width, "{name} at {width}x{height}");
            }
        }
    }
}

#[test]
fn every_scene_draws_at_every_size_and_comes_back_whole() {
    let mut sizes = vec![(160, 48), (500, 150), (500, 10), (30, 150)];
    for width in [0, 1, 2, 9].into_iter().chain(28..=48).chain([59, 60, 65, 66, 69, 70, 76, 77, 78])
    {
        sizes.extend((0..=31).map(|height| (width, height)));
    }
    for (name, mut harness) in scenes() {
        let before = text(&harness);
        for &(width, height) in &sizes {
            let screen = text(harness.resize(width, height));
            assert!(
                width < 30 || height < 10 || shows_a_way_out(&harness, &screen),
                "{name} at {width}x{height}"
            );
        }
        assert_eq!(text(harness.resize(80, 24)), before, "{name}");
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_glyph() {
    for (name, mut harness) in scenes() {
        for (width, height) in [(30, 10), (50, 14), (60, 17), (80, 24), (160, 48)] {
            let screen =
                text_of(&frame(harness.resize(width, height), Depth::Indexed, Glyphs::Ascii));
            assert!(screen.is_ascii(), "{name}:\n{screen}");
            assert_eq!(
                screen.matches('?').count(),
                text(&harness).matches('?').count(),
                "{name}:\n{screen}"
            );
        }
    }
}

#[test]
fn no_theme_uses_more_colours_than_the_terminal_has() {
    for (_, mut harness) in scenes() {
        for theme in Theme::all() {
            harness.runtime.app.state.config.choose(&crate::config::Choice::Theme(theme));
            let all = |depth, test: fn(Color) -> bool| {
                frame(&harness, depth, Glyphs::Full)
                    .content
                    .iter()
                    .all(|cell| test(cell.fg) && test(cell.bg))
            };
            assert!(all(Depth::NoColour, |colour| colour == Color::Reset));
            assert!(all(Depth::Indexed, |colour| !matches!(colour, Color::Rgb(..))));
            assert!(all(Depth::Sixteen, |colour| !matches!(
                colour,
                Color::Rgb(..) | Color::Indexed(16..)
            )));
        }
    }
}

#[test]
fn a_mark_shows_at_once_and_then_draws_itself_in() {
    let dots = |harness: &Harness| text(harness).matches(['█', '▙', '▟', '▛', '▜']).count();
    let mut harness = Harness::new(FRIENDS);
    let before = dots(harness.press("1"));
    let first = dots(harness.press("5"));
    assert!(before < first && first < dots(harness.settle()));
}

#[test]
fn the_mouse_alone_sets_up_plays_and_reviews_a_game() {
    let mut harness = Harness::new("");
    click(&mut harness, "< Medium");
    click(&mut harness, "< Easy");
    click(&mut harness, "< Auto");
    click(&mut harness, "Play as X");
    for target in [" 1 ", " 2 ", " 4 ", "v review", "←→ step"] {
        click(&mut harness, target);
    }
    assert!(text(&harness).contains("O's second move: spot 3"));
    click(&mut harness, "q quit");
    assert!(harness.quit);
}

#[test]
fn the_top_level_is_perfect_only_where_that_is_proven() {
    assert!(text(&Harness::new(PERFECT)).contains("< Perfect >"));
    assert!(text(&Harness::new(&format!("{PERFECT}game.board = '9x9'"))).contains("< Strongest >"));
}

#[test]
fn a_flawless_game_is_called_flawless() {
    assert!(text(Harness::new(FRIENDS).play("1 1 5 2 3 7 4 6 8 9 v")).contains("flawless"));
}

#[test]
fn a_long_review_shows_its_progress() {
    assert!(
        text(Harness::new(FRIENDS).press("1 1 4 2 5 3 v")).contains("Reviewing the game: 0% done")
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 48,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_run_of_keys_clicks_and_resizes_panics_or_loses_the_way_out(steps in prop::collection::vec((0..40_usize, 0..90_u16, 0..30_u16), 200)) {
        const KEYS: [&str; 28] = [
            "1", "1", "2", "3", "5", "6", "7", "8", "9", "h", "j", "k", "l", "h", "j", "k", "l", "Enter", "Enter",
            "Esc", "t", "e", "u", "r", "y", "v", "s", "?",
        ];
        let mut harness = Harness::new("game.takebacks = true\ngame.best_of = 3\nai.think_time = 0");
        for (step, x, y) in steps {
            match step {
                0..28 => _ = harness.press(KEYS[step]),
                28..31 => harness.send(Action::Input(Input::Hover(Position::new(x, y)))),
                31 => harness.send(Action::Input(Input::Click(Position::new(x, y)))),
                32 => _ = harness.resize(x, y),
                _ => _ = harness.work().wait(200),
            }
            let screen = text(&harness);
            let size = harness.context().size();
            prop_assert!(size.width < 30 || size.height < 10 || shows_a_way_out(&harness, &screen), "{screen}");
        }
    }
}

#[test]
fn a_retry_is_answered_with_why() {
    let mut harness = Harness::new(PERFECT);
    assert!(text(harness.play("1 1 2 4 v")).contains("O can win at 7"));
    assert!(text(harness.clone().play("Enter 7")).contains("Right: it blocks O's diagonal"));
    assert!(
        text(harness.play("Enter").press("9").work())
            .contains("Not quite: O answers at 7, and wins.")
    );
}

#[test]
fn a_game_lost_from_the_start_is_reviewed_by_the_move_that_lost_fastest() {
    assert!(text(&Harness::new("game.board = '4x3'")).contains("whoever opens wins"));
    let mut harness = Harness::new(&format!("{FRIENDS}game.board = '4x3'"));
    let result =
        text(harness.play("1 g b 2 Enter g d 3 Enter g c 2 Enter g a 1 Enter g d 2 Enter v"));
    assert!(
        result.contains("made the loss come sooner") && !result.contains("flawless"),
        "{result}"
    );
}

#[test]
fn the_goal_is_in_view_and_the_advice_fits_the_board() {
    for (width, height) in [(80, 24), (30, 12), (160, 48)] {
        assert!(
            text(Harness::new("game.board = '7x6'").resize(width, height).play("1"))
                .contains("4 in a row wins")
        );
    }
    let advice = text(Harness::new("game.board = '6x6'\ngame.misere = true").play("?"));
    assert!(advice.contains("go second") && !advice.contains("centre"));
}

#[test]
fn the_last_move_shows_under_the_cursor_and_threats_are_named() {
    let mut harness = Harness::new(GOMOKU);
    assert!(text(harness.play("1 Enter")).contains("▸X]"));
    let screen =
        text(harness.play("g a 1 Enter g i 8 Enter g a 3 Enter g j 8 Enter g a 9 Enter e"));
    assert!(screen.contains("X has an open three, h8-i8-j8"), "{screen}");
}

#[test]
fn a_loss_leads_to_its_lesson_and_a_draw_with_perfect_to_the_next_board() {
    assert!(text(Harness::new(PERFECT).play("1 1 2 4 l")).contains("block it"));
    let mut harness = Harness::new(PERFECT);
    assert!(text(harness.play("1 1 2 7 6 8 9")).contains("A draw with Perfect"));
    let stats = text(harness.clone().play("Esc s"));
    assert!(stats.contains("Unbeaten run: 1") && stats.contains("Perfect ✓"), "{stats}");
    assert!(matches!(&harness.play("n y").app().stack.top, Screen::Game(_)));
    assert_ne!(harness.round().game.variant(), tictactoe::variant::Variant::default());
}

#[test]
fn a_lesson_asks_again_after_a_wrong_answer_and_is_not_a_game() {
    let mut harness = Harness::new("");
    let asked = text(harness.play("Up Up Up Up Enter Down Down Down Down Down Enter"));
    let wrong = text(harness.play("2"));
    assert!(wrong.contains("Have another look") && wrong.contains("If they open in a corner"));
    assert!(
        text(harness.press("2").work()).contains("Not quite: now") && asked.contains("Your move")
    );
    assert!(text(harness.clone().settle()).contains("try again"));
    assert!(text(harness.play("5")).contains("come again"));
    assert!(text(harness.play("Enter 5")).contains("Right"));
    assert!(text(harness.play("Enter 5")).contains("Lesson done"));
    assert!(
        text(harness.play("Esc")).contains("✓  Answer a corner")
            && harness.recorded() + harness.saved() == 0
    );
}

#[test]
fn a_missed_win_comes_back_as_a_puzzle_once() {
    let mut harness = Harness::new(PERFECT);
    let mut round = crate::round::Round::start(harness.context().settings(), None, None, 1);
    for spot in ["5", "1", "3", "7", "4", "2", "9", "6", "8"] {
        round.play(round.game.parse_cell(spot).unwrap()).unwrap();
    }
    harness.store(crate::storage::Write::RecordGame(round));
    assert!(text(harness.play("Up Up Up Enter")).contains("from your game"));
    assert!(text(harness.play("6")).contains("Solved"));
    assert!(!text(harness.play("Enter")).contains("from your game"));
}

#[test]
fn puzzles_stay_seen_past_the_menu_and_a_used_up_board_offers_the_next() {
    let mut harness = Harness::new("ai.seed = 1");
    let first = text(harness.play("Up Up Up Enter"));
    assert_ne!(text(harness.play("Esc Enter")), first);
    let is_used_up = (0..200)
        .any(|_| text(harness.play("Esc Enter")).contains("The next ones are on Ultimate!"));
    assert!(is_used_up && text(&harness).contains("Enter go on"));
    harness.press("Enter");
    let Screen::Learn(learning) = &harness.app().stack.top else { panic!() };
    assert_eq!(learning.trainer.topic.variant(), tictactoe::variant::Variant::Ultimate);
}

#[test]
fn ultimate_plays_at_40x20_and_a_refused_move_says_where_to_play() {
    let mut harness = Harness::new(ULTIMATE);
    assert!(text(harness.resize(40, 20).play("1 5 3")).contains("O to move, in board 3"));
    click(&mut harness, "·");
    assert!(text(&harness).contains("You must play in board 3"));
}

#[test]
fn the_board_does_not_move_when_the_game_ends() {
    for (width, height) in [(30, 10), (80, 24), (120, 35)] {
        let lines = |screen: String| screen.lines().position(|line| line.contains('┼'));
        let mut harness = Harness::new(FRIENDS);
        let before = lines(text(harness.resize(width, height).play("1 1 2 4 5")));
        assert!(before.is_some() && before == lines(text(harness.play("7"))));
    }
}

#[test]
fn big_boards_are_squared_paper_where_the_grid_fits() {
    for (board, width, height) in [("9x9", 80, 24), ("15x15", 120, 35), ("15x15", 160, 48)] {
        let screen = text(
            Harness::new(&format!("{FRIENDS}game.board = '{board}'"))
                .resize(width, height)
                .play("1 Enter l"),
        );
        assert!(screen.contains("┌───┬───┬") && screen.contains("▸ X ◂"), "{screen}");
    }
}

#[test]
fn in_ultimate_a_tip_names_what_to_type_and_speaks_alone() {
    let screen = text(Harness::new(ULTIMATE).play("1 5 2 t"));
    assert!(
        screen.contains("Try spot ") && !screen.contains("This spot") && !screen.contains('▾'),
        "{screen}"
    );
}

#[test]
fn an_ultimate_game_shows_its_drawn_boards_and_says_when_nobody_can_win() {
    let mut chance =
        tictactoe::ai::Context::new(1, tictactoe::Limits::new(std::time::Duration::ZERO));
    let mut has_shown_drawn = false;
    for _ in 0..200 {
        let mut game = tictactoe::variant::Game::new(
            tictactoe::variant::Variant::Ultimate,
            tictactoe::Mark::X,
        );
        let mut is_dead = false;
        while let Some(cell) = chance.pick(&game.legal_moves()) {
            game.play(cell).unwrap();
            if !is_dead && words::is_dead(&game) {
                is_dead = true;
                let screen = text(&Harness::from_position(ULTIMATE, game.clone()));
                assert!(screen.contains("Neither side can make a line"), "{screen}");
                has_shown_drawn |= screen.contains("░ drawn ░");
            }
        }
        assert!(!is_dead || game.outcome() == Some(tictactoe::Outcome::Draw));
    }
    assert!(has_shown_drawn);
}

#[test]
fn a_win_from_a_given_position_is_not_called_flawless() {
    let position =
        tictactoe::variant::Game::read("XO./.X./O..", tictactoe::variant::Variant::default());
    let mut harness = Harness::from_position("", position.unwrap());
    assert!(
        text(harness.play("9")).contains("Well played!")
            && !text(harness.clone().play("v")).contains("flawless")
    );
}

#[test]
fn a_theme_has_its_own_background_under_the_graph_too() {
    let mut harness = Harness::new(&format!(
        "{FRIENDS}game.board = '5x5'\nai.think_time = 0\ndisplay.theme = 'paper'"
    ));
    harness.play("1 Enter j Enter k l Enter j Enter k l Enter j Enter k h h h Enter v");
    assert!(text(&harness).contains("Chances"), "{}", text(&harness));
    let frame = frame(&harness, Depth::Indexed, Glyphs::Full);
    assert!(frame.content.iter().all(|cell| cell.bg != Color::Reset));
}

#[test]
fn a_look_at_the_instructions_leaves_the_tip_on_view() {
    let mut harness = Harness::new(FRIENDS);
    let with_tip = text(harness.play("1 1 t"));
    assert_eq!(text(harness.press("? Esc")), with_tip);
}

#[test]
fn a_click_on_the_footer_closes_a_copied_game_and_the_menu_keeps_its_place() {
    let mut harness = Harness::new(FRIENDS);
    let result = text(harness.play("1 1 4 2 5 3"));
    harness.play("c");
    click(&mut harness, "any key");
    assert_eq!(text(&harness), result);
    let menu = text(harness.play("Esc Up Up"));
    assert_eq!(text(harness.play("Enter Esc")), menu);
}
