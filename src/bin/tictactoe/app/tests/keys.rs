use tictactoe::Mark;
use tictactoe::ai::Difficulty;
use tictactoe::variant::{Game, Variant};

use super::looks::text;
use crate::analysis::Study;
use crate::app::harness::{FRIENDS, Harness, PERFECT};
use crate::app::{Action, Input, Screen};
use crate::config::Value;
use crate::context::Setting;
use crate::jobs::{Job, JobState};
use crate::net::{LinkEvent, Message};
use crate::round::RoundKind;
use crate::screens::game::GameScreen;
use crate::screens::learn::Stage;
use crate::screens::open::OpenScreen;
use crate::session::ComputerError;
use crate::widgets::{ReviewLayout, Sidebar};

const X_WINS: &str = "1 4 2 5 3";
/// The keys for X's three moves in a 3x3 game lost to the `perfect` level, whose replies are all
/// forced.
const LOSES: &str = "1 2 4";

impl Harness {
    fn playing(&self) -> &GameScreen {
        let Screen::Game(playing) = &self.app().stack.top else { panic!("on {}", self.screen()) };
        playing
    }

    pub(super) fn moves(&self) -> String {
        let game = &self.round().game;
        game.moves()
            .iter()
            .map(|&cell| game.variant().cell_name(cell))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(super) fn screen(&self) -> String {
        self.app().stack.top.name().into()
    }

    pub(super) fn recorded(&self) -> usize {
        self.context().data().history.games().len()
    }

    /// Returns the number of saved unfinished games.
    pub(super) fn saved(&self) -> usize {
        self.context().data().unfinished.len()
    }

    fn study(&self) -> &Study {
        let Screen::Analysis(screen) = &self.app().stack.top else {
            panic!("on {}", self.screen())
        };
        &screen.study
    }
}

#[test]
fn the_screens_follow_one_another() {
    let mut app = Harness::new(FRIENDS);
    for (keys, screen) in [
        ("3", "Instructions"),
        ("Esc", "Welcome"),
        ("Down Down Enter y", "Game"),
        ("1 ?", "Instructions"),
        ("y 4 2 5 3", "Result"),
        ("v", "Review"),
        ("Esc r", "Game"),
        ("Esc s", "Stats"),
        ("Enter", "Review"),
        ("Esc", "Stats"),
        ("Esc", "Welcome"),
    ] {
        assert_eq!(app.play(keys).screen(), screen, "after {keys}");
        assert!(app.clone().press("q").quit, "q on {screen}");
    }
    assert!(!app.quit && app.press("4").quit);
}

#[test]
fn the_cursor_starts_in_the_centre_and_stops_at_the_edges() {
    let mut app = Harness::new(FRIENDS);
    assert_eq!(app.play("1 Enter Up Up h h Space j j j Right l l Enter").moves(), "5 1 9");
}

#[test]
fn a_numpad_has_seven_at_the_top_left() {
    let mut app = Harness::new(&format!("{FRIENDS}display.keypad = 'numpad'"));
    assert_eq!(app.play("1 7 3 7").moves(), "1 9");
    assert_eq!(app.playing().refusal.as_deref(), Some("Spot 7 is taken"));
}

#[test]
fn the_first_setting_decides_who_opens() {
    for (first, choice, opener) in
        [("x", "2", Mark::X), ("you", "2", Mark::O), ("computer", "1", Mark::O)]
    {
        let mut app = Harness::new(&format!("game.first = '{first}'"));
        assert_eq!(app.press(choice).round().opener(), opener, "{first}");
    }
    let mut app = Harness::new(&format!("{FRIENDS}game.first = 'alternate'"));
    assert_eq!(app.play("1").play(X_WINS).play("r").round().opener(), Mark::O);
    assert_eq!(app.play(X_WINS).play("r").round().opener(), Mark::X);
}

#[test]
fn the_instructions_switch_the_mark_and_the_computer_then_opens() {
    let mut app = Harness::new("");
    assert_eq!(app.play("3 Right y").round().seats.player(), Some(Mark::O));
    assert_eq!(app.round().game.moves().len(), 1);
}

#[test]
fn a_reply_waits_for_its_delay_and_placing_keys_are_dropped_meanwhile() {
    let mut app = Harness::new(PERFECT);
    assert_eq!(app.press("1 1 2 Enter Right").work().wait(349).moves(), "1");
    assert_eq!(app.wait(1).settle().moves(), "1 5");
    assert_eq!(app.playing().cursor.cell.to_string(), "b1");
}

#[test]
fn a_watched_game_plays_itself_and_is_not_kept() {
    let mut app = Harness::new(&format!("game.opponent = 'watch'\n{PERFECT}"));
    assert_eq!(app.play("1").round().score.draws, 1);
    assert_eq!((app.recorded(), app.saved()), (0, 0));
}

#[test]
fn a_seed_repeats_the_games_and_no_seed_varies_them() {
    let openings = |file| {
        let mut app = Harness::new(file);
        (0..8).map(|_| app.play("2").moves() + &app.play("Esc").screen()).collect::<Vec<_>>()
    };
    assert!(openings("ai.seed = 3").windows(2).all(|pair| pair[0] == pair[1]));
    assert!(openings("").windows(2).any(|pair| pair[0] != pair[1]));
}

#[test]
fn restart_asks_first_and_goes_back_to_the_position() {
    let position = Game::read("X../.O./...", Variant::default()).unwrap();
    let mut app = Harness::from_position(FRIENDS, position.clone());
    assert_eq!(app.play("9 r 2 n").moves(), "9");
    assert_eq!(app.play("r y").round().game, position);
    assert_eq!(app.play("2 9 3").screen(), "Result");
    assert_eq!((app.recorded(), app.saved()), (0, 0));
    assert_eq!(app.play("Esc 1").round().game, Game::default());
}

#[test]
fn the_menu_steps_through_its_lists_and_keeps_values_from_the_file() {
    let mut app = Harness::new("ai.difficulty = 70\ngame.board = '7x6'");
    app.press("Down Down Down Down Down");
    let levels = [(); 6].map(|()| app.press("Right").context().settings().difficulty.show());
    assert_eq!(levels, ["hard", "perfect", "auto", "easy", "medium", "70"]);
    app.press("Down");
    let boards = [(); 8].map(|()| Setting::Board.value(app.press("Left").context().settings()));
    assert_eq!(boards, ["6x6", "5x5", "3x3 misère", "Ultimate", "3x3", "15x15", "9x9", "7x6"]);
}

#[test]
fn the_latest_change_wins_and_a_bad_edit_keeps_the_last_good_settings() {
    let level = |app: &mut Harness| app.round().seats.computer().unwrap().difficulty;
    let mut app = Harness::new("");
    app.file = "ai.difficulty = 'easy'".into();
    assert_eq!(level(app.press("Down Down Down Down Down Left Left 1")), Difficulty::PERFECT);
    app.file = "ai.difficulty = 'hard'".into();
    assert_eq!(level(app.press("r")), Difficulty::HARD);
    app.file = "ai.difficulty = hardest".into();
    assert_eq!(level(app.press("r")), Difficulty::HARD);
    assert!(app.app().notice.as_ref().unwrap().contains("config.toml, line 1"));
}

#[test]
fn a_late_answer_for_a_position_that_is_gone_is_dropped() {
    let mut app = Harness::new(FRIENDS);
    let tip = app.press("1 t").jobs.remove(0);
    let mut replies = Harness::replies(tip);
    app.press("5").send(Action::Reply(replies.remove(0)));
    assert!(matches!(app.playing().coaching.tip, JobState::NotRequested));
    let mut app = Harness::new("");
    assert_eq!(app.press("1 5 r y").settle().moves(), "");
}

#[test]
fn the_coach_places_nothing_and_marks_the_game_as_assisted() {
    for key in ["t", "e"] {
        let mut app = Harness::new(PERFECT);
        assert!(!app.play("1 1").round().assisted);
        assert_eq!(app.play(key).moves(), "1 5");
        assert!(app.context().data().unfinished[0].round.assisted);
    }
}

#[test]
fn a_tip_asked_for_on_the_computers_turn_comes_on_the_players() {
    let mut app = Harness::new(PERFECT);
    assert!(matches!(app.press("1 1 t").settle().playing().coaching.tip, JobState::Ready(_)));
}

#[test]
fn marks_are_locked_unless_takebacks_allows() {
    let mut app = Harness::new(PERFECT);
    assert_eq!(app.play("1 1 u").moves(), "1 5");
    assert!(app.playing().refusal.as_ref().unwrap().contains("Options"));

    let mut app = Harness::new(&format!("{PERFECT}game.takebacks = true"));
    assert_eq!(app.play("1 1 2 u").moves(), "1 5");
    assert_eq!(app.press("2 u").settle().moves(), "1 5");
    assert!(app.round().assisted);
    let mut app = Harness::new(&format!("{FRIENDS}game.takebacks = true"));
    assert_eq!(app.play("1 1 2 u").moves(), "1");
}

#[test]
fn after_a_result_a_take_back_is_practice() {
    let mut app = Harness::new(&format!("{PERFECT}game.takebacks = true"));
    assert_eq!(app.play("1").play(LOSES).play("u").moves(), "1 5 2 3");
    assert_eq!(app.play("4").round().score.wins, [0, 1]);
    assert_eq!((app.round().kind, app.recorded()), (RoundKind::Practice, 1));
}

#[test]
fn enter_in_a_review_asks_for_each_mistake_again_and_records_nothing() {
    let mut app = Harness::new(FRIENDS);
    // O's edge move loses, X's second move throws away the win, and O then fails to block.
    app.play("1 5 2 8 1 3 4 7 v");
    let mut asked = Vec::new();
    app.play("Up Up Enter");
    while let Screen::Learn(learn) = &app.app().stack.top {
        let Stage::Set(exercise, _) = &learn.stage else { panic!("no exercise") };
        asked.push(exercise.game.moves().len());
        app.answer_correctly().play("Enter");
    }
    let Screen::Review(review) = &app.app().stack.top else { panic!("on {}", app.screen()) };
    assert_eq!(asked, review.review.mistakes().collect::<Vec<_>>());
    assert!(asked.len() > 1 && app.recorded() == 1 && app.saved() == 0);
}

fn analysed(app: &Harness) -> String {
    tictactoe::notation::to_line(app.study().game())
}

#[test]
fn the_analysis_board_moves_both_sides_and_keeps_its_lines_and_findings() {
    let mut app = Harness::new(PERFECT);
    app.play("1").play(LOSES).play("v a");
    assert_eq!((app.screen().as_str(), analysed(&app).as_str()), ("Analysis", "3x3: 1 5 2 3 4"));
    assert_eq!(analysed(app.play("u 7 4 6")), "3x3: 1 5 2 3 7 4 6");
    assert_eq!(app.play("c").clipboard.as_deref(), Some("3x3: 1 5 2 3 7 4 6"));
    assert_eq!(app.play("Esc Esc").screen(), "Review");
    assert_eq!(analysed(app.press("a u 7 n n")), "3x3: 1 5 2 3 7 4 6");
    assert!(app.jobs.is_empty(), "it searched again");
    assert_eq!(analysed(app.play("u u u Tab Enter")), "3x3: 1 5 2 3 7");
    assert_eq!((app.recorded(), app.app().wake_at()), (1, None));
}

#[test]
fn the_analysis_board_goes_from_mistake_to_mistake_and_opens_on_a_second_try() {
    let mut app = Harness::new(FRIENDS);
    app.play("1 5 2 8 1 3 4 7 v");
    assert_eq!(analysed(app.clone().play("Up Up a u m")), "3x3: 5 2");
    assert_eq!(analysed(app.play("Home Right Enter 1 a")), "3x3: 5 1");
    assert_eq!(app.play("Esc").screen(), "Learn");
}

#[test]
fn no_key_waits_for_the_analysis_and_a_bare_position_opens_on_it() {
    let mut app = Harness::new("");
    assert_eq!(app.paste("XO./.../...").screen(), "Analysis");
    assert_eq!(app.press("5 9 u").study().game().moves().len(), 1);
    assert!(
        app.study().search_result().is_none() && app.settle().study().search_result().is_some()
    );
    assert_eq!(app.play("Esc").screen(), "Welcome");
}

#[test]
fn every_game_that_is_left_is_kept_until_it_is_discarded() {
    let mut app = Harness::new(PERFECT);
    app.play("1 1 Esc");
    assert_eq!(app.play("2 Esc Enter").moves(), "1 5");
    assert_eq!(app.play("Esc 1 9 Esc c").moves(), "9 5");
    assert_eq!(app.play("Esc Right Enter").moves(), "1 5");
    assert_eq!(app.play("Esc 1 3 Esc Left Delete n").saved(), 3);
    assert_eq!(app.play("Delete y c").moves(), "1 5");
    assert_eq!(app.play("r y Esc c").moves(), "3 5");
    assert_eq!(app.play("Esc Delete y").saved(), 0);
}

#[test]
fn continue_is_the_chosen_row_only_for_the_game_that_was_played_last() {
    let mut app = Harness::new(FRIENDS);
    assert_eq!(app.play("1 9 Esc Enter").moves(), "9");
    assert_eq!(app.play("Esc 1").play(X_WINS).play("Esc Enter").moves(), "");
    assert_eq!(app.play("Esc c").moves(), "9");
}

#[test]
fn a_match_is_one_saved_game_beside_any_other() {
    let mut app = Harness::new(&format!("{FRIENDS}game.best_of = 5"));
    assert_eq!(app.play("1").play(X_WINS).play("r 9 r y 5 Esc").saved(), 1);
    assert_eq!(app.play("1 9 Esc Right c").round().score.wins, [1, 0]);
    assert_eq!((app.moves().as_str(), app.saved()), ("5", 2));
}

#[test]
fn a_continued_game_keeps_the_take_backs_that_it_began_with() {
    for (began, moves) in [(true, "1"), (false, "1 5")] {
        let mut app = Harness::new(&format!("{FRIENDS}game.takebacks = {began}"));
        app.play("1 1 5 Esc").file = format!("{FRIENDS}game.takebacks = {}", !began);
        assert_eq!(app.play("Down c u").moves(), moves);
        assert_eq!(app.context().settings().takebacks, !began);
    }
}

#[test]
fn a_match_alternates_its_opener_survives_leaving_and_ends() {
    let mut app = Harness::new(&format!("{FRIENDS}game.best_of = 3"));
    assert_eq!(app.play("1").play(X_WINS).play("Esc c").round().opener(), Mark::O);
    assert_eq!(app.play(X_WINS).play("r").round().opener(), Mark::X);
    let score = app.play(X_WINS).round().score;
    assert_eq!((score.wins, score.is_decided(), app.saved() > 0), ([2, 1], true, false));
    assert_eq!(app.play("r").round().score.played(), 0);
}

#[test]
fn no_mark_is_placed_on_a_board_that_cannot_be_seen() {
    let mut app = Harness::new(PERFECT);
    assert_eq!(app.press("1 1").resize(5, 3).settle().moves(), "1");
    assert_eq!(app.resize(80, 24).wait(1_000).resize(5, 3).play("9").moves(), "1 5");
}

#[test]
fn animations_ask_for_frames_for_under_a_third_of_a_second() {
    let mut app = Harness::new(FRIENDS);
    assert!(app.press("1").app().wake_at().is_none());
    for keys in ["1", "4 2 5 3"] {
        assert!(app.press(keys).app().wake_at().is_some());
        assert!(app.wait(310).app().wake_at().is_none());
    }
    let mut still = Harness::new(&format!("{FRIENDS}display.animations = false"));
    assert!(still.press("1").press(X_WINS).app().wake_at().is_none());
}

#[test]
fn a_game_that_is_given_up_is_recorded_once_though_its_last_move_was_ready() {
    let mut app = Harness::new(PERFECT);
    app.play("1 1 2").press("4 r").work().wait(1_000).press("y").settle();
    assert_eq!((app.moves().as_str(), app.recorded()), ("1 5 2 3 4", 1));
}

#[test]
fn a_watched_game_goes_on_while_the_spots_key_is_held() {
    let mut app = Harness::new("game.opponent = 'watch'\ngame.board = '15x15'\nai.think_time = 0");
    app.press("1");
    for _ in 0..10 {
        app.press("e e").work().wait(100);
    }
    assert_eq!(app.round().game.moves().len(), 2);
}

#[test]
fn a_new_opponent_resets_the_score() {
    let mut app = Harness::new(PERFECT);
    assert_eq!(app.play("1").play(LOSES).play("Esc 1").round().score.played(), 1);
    assert_eq!(app.play("Esc Down Down Down Down Down Left 1").round().score.played(), 0);
}

#[test]
fn a_computer_with_no_legal_move_stops_the_game_and_it_is_kept() {
    let mut app = Harness::new(PERFECT);
    app.press("1 1").jobs.clear();
    let Screen::Game(game) = &mut app.runtime.app.stack.top else { panic!("no game") };
    game.computer_move = JobState::Ready(Err(ComputerError::NoMove));
    assert!(matches!(app.settle().playing().computer_move, JobState::Ready(Err(_))));
    assert_eq!(app.play("Esc c").moves(), "1 5");
}

#[test]
fn a_character_that_does_nothing_gets_a_hint_and_makes_no_move() {
    for (key, hint) in [("(", "digits"), ("é", "Shift"), ("0", "1-9"), ("z", "? shows the keys")] {
        let mut app = Harness::new(FRIENDS);
        assert!(
            app.play("1").play(key).playing().refusal.as_ref().unwrap().contains(hint),
            "{key}"
        );
        assert_eq!(app.moves(), "");
    }
}

#[test]
fn a_cell_is_placed_by_its_name() {
    let mut app = Harness::new(&format!("{FRIENDS}game.board = '15x15'"));
    assert_eq!(app.play("1 g h 8 Enter g k 1 9 Backspace 0 Enter g a 1 Esc").moves(), "h8 k10");
    assert_eq!(
        app.play("g z 1 Enter").playing().refusal.as_deref(),
        Some("z1 is off the board: the spots are a1 to o15")
    );
}

#[test]
fn in_ultimate_a_digit_is_a_board_and_then_a_spot_unless_the_board_is_forced() {
    let file = format!("{FRIENDS}game.board = 'ultimate'\n");
    let mut app = Harness::new(&file);
    assert_eq!(app.play("1 9 Esc 5 3 5 Enter").moves(), "53 35 55");
    assert_eq!(app.play("5").playing().refusal.as_deref(), Some("Spot 5 is taken"));
    assert_eq!(app.play("Left Left Left Left Up Up Up Up Enter").moves(), "53 35 55 51");
    assert_eq!(app.play("Esc c").round().game.moves().len(), 4);
    assert_eq!(
        Harness::new(&format!("{file}display.keypad = 'numpad'")).play("1 7 3 9").moves(),
        "19 93"
    );
}

#[test]
fn the_menu_hosts_and_joins_only_when_asked_and_hangs_up_on_leaving() {
    use crate::net::ConnectRequest;
    let mut app = Harness::new("");
    assert_eq!(app.play("Down Down Down Down Left Left").call, None);
    assert_eq!(app.play("1").call, Some(ConnectRequest::Host(None)));
    assert_eq!(app.play("Esc Down Down Down Down Right 1").call, None);
    let wanted = Some(ConnectRequest::Join("q.1:9".into(), "ACDEFH".parse().unwrap()));
    assert_eq!(app.clone().play("q . 1 : 9 Enter a c d e f h Enter").call, wanted);
    app.send(Action::Input(Input::Paste("Join with: tictactoe join q.1:9 acdefh\n".into())));
    assert_eq!(app.play("Enter").call, wanted);
}

#[test]
fn the_course_runs_from_lesson_to_lesson_and_leads_to_the_next_board() {
    let mut app = Harness::new("");
    app.resize(30, 10).play("Up Up Up Up Enter Enter");
    while let Screen::Learn(learning) = &app.app().stack.top {
        assert!(!matches!(learning.attempt, Some(crate::learn::Attempt::Wrong { .. })));
        app.answer_correctly();
    }
    assert_eq!(
        (app.screen().as_str(), app.context().progress().lessons.len()),
        ("Instructions", 10)
    );
}

#[test]
fn the_menu_shows_an_edit_at_the_next_key_or_on_regaining_the_focus() {
    let shown = |app: &Harness| Setting::Difficulty.value(app.context().settings());
    let mut app = Harness::new("");
    app.file = "ai.difficulty = 'easy'".into();
    assert_eq!(shown(app.press("Down")), "Easy");
    app.file = "ai.difficulty = 'hard'".into();
    app.send(Action::Input(Input::Focus(true)));
    assert_eq!((shown(&app).as_str(), app.app().wake_at()), ("Hard", None));
    app.play("1").file = "ai.strategy = 'random'".into();
    assert_eq!(app.press("Down").round().seats.computer().unwrap().strategy.name, "search");
    assert_eq!(shown(app.press("Esc")), "Random");
}

#[test]
fn a_bad_edit_interrupts_the_menu_only_once() {
    let mut app = Harness::new("");
    app.file = "ai.difficulty = hardest".into();
    assert!(app.press("Down").app().notice.is_some());
    assert!(app.press("Down").app().notice.is_none() && app.context().config().error().is_some());
    app.file = String::new();
    assert!(app.press("Down").context().config().error().is_none());
}

/// Returns an app that is hosting a network game as X, just after the peer has connected.
fn hosting() -> Harness {
    let mut app = Harness::new("");
    app.play("Down Down Down Down Left Left 1").send(Action::LinkEvent(LinkEvent::Connected));
    app
}

#[test]
fn no_single_key_throws_a_game_away() {
    let mut from_position = Harness::from_position(FRIENDS, Game::default());
    from_position.play("5");
    let mut with_engine = Harness::with_engine();
    with_engine.press("1 5");
    for app in [hosting(), from_position, with_engine] {
        for key in ["Esc", "q", "r"] {
            let mut app = app.clone();
            assert!(app.press(key).screen() == "Game" && !app.quit, "{key}");
        }
        assert_eq!(app.clone().press("Esc y").screen(), "Welcome");
    }
}

#[test]
fn a_host_whose_friend_has_left_may_wait_for_another() {
    let mut app = hosting();
    app.send(Action::LinkEvent(LinkEvent::Received(Message::Quit)));
    let words: Vec<_> = app.app().footer().iter().map(|(_, binding)| binding.word).collect();
    assert_eq!(words, ["wait for another", "help", "menu", "quit"]);
    assert_eq!(app.clone().press("Esc").screen(), "Welcome");
    assert!(app.press("r").screen() == "Lobby" && app.call.is_some());
}

#[test]
fn a_friends_move_rings_the_bell_unless_the_window_has_the_focus() {
    for (has_focus, bells) in [(true, 0), (false, 1)] {
        let mut app = hosting();
        app.play("5").bells = 0;
        assert_eq!(app.sent.last(), Message::read("MOVE 0 b2").as_ref());
        app.send(Action::Input(Input::Focus(has_focus)));
        app.send(Action::LinkEvent(LinkEvent::Received(Message::read("MOVE 1 a1").unwrap())));
        assert_eq!((app.moves().as_str(), app.bells), ("5 1", bells));
    }
}

/// Advances the clock until the playback of moves on the board ends, and returns the caption of
/// each frame.
fn captions(app: &mut Harness) -> Vec<String> {
    let mut captions = Vec::new();
    while let Some(playback) = app.context().playback() {
        captions.push(playback.frame.caption.clone());
        app.wait(2_000);
    }
    captions.dedup();
    captions
}

#[test]
fn a_second_tip_plays_the_forced_line_out_and_puts_the_board_back() {
    let mut app = Harness::new(FRIENDS);
    app.play("1 5 8 t").press("t");
    assert_eq!(
        captions(&mut app.clone()),
        [
            "X on 7 makes a threat.",
            "O must block at 3.",
            "Now X on 1 makes two threats: a fork.",
            "O can block only one, at 9.",
            "X makes a line at 4, and wins."
        ]
    );
    assert!(app.press("1").context().playback().is_none() && app.moves() == "5 8");
    assert_eq!(app.settle().app().wake_at(), None);
}

#[test]
fn without_animations_keys_step_through_a_line_and_nothing_wakes() {
    let mut app = Harness::new(&format!("{FRIENDS}display.animations = false"));
    assert_eq!(app.play("1 5 8 t t").app().wake_at(), None);
    assert!(app.clone().press("Esc").context().playback().is_none());
    assert!(app.press("1 2 Enter Right").context().playback().is_some());
    assert!(app.press("Space").context().playback().is_none() && app.moves() == "5 8");
}

#[test]
fn a_review_plays_out_the_punishment_and_swallows_no_key() {
    let mut app = Harness::new(FRIENDS);
    app.play("1 1 5 9 3 7 4 8").press("v");
    let told = captions(&mut app.clone());
    assert!(
        told[0].contains("X can fork at 7") && told[1].contains("two threats") && told.len() == 4,
        "{told:?}"
    );
    assert_eq!(app.clone().press("Enter").screen(), "Learn");
    assert_eq!(app.clone().press("Esc").screen(), "Result");
    assert_eq!(app.clone().press("w Esc").screen(), "Review", "Esc stops what was asked for");
    assert_eq!(app.press("?").screen(), "Instructions");
    assert_eq!(app.press("Esc").screen(), "Review");
}

#[test]
fn enter_plays_again_only_after_half_a_second() {
    let mut app = Harness::new(FRIENDS);
    assert_eq!(app.press("1").press(X_WINS).wait(499).press("Enter").screen(), "Result");
    assert_eq!(app.wait(1).press("Enter").screen(), "Game");
}

#[test]
fn a_lesson_goes_back_to_the_result_that_it_came_from() {
    let mut app = Harness::new(PERFECT);
    assert_eq!(app.play("1").play(LOSES).play("l").screen(), "Learn");
    assert_eq!(app.play("Esc").screen(), "Result");
}

/// Returns an app on the review of a 15x15 game in which O ignores an open three, before the review
/// job has run.
fn deep_review() -> Harness {
    let mut app = Harness::new(&format!("{FRIENDS}game.board = '15x15'\nai.think_time = 10"));
    app.resize(120, 35).play("1");
    for name in ["h8", "a1", "i8", "a15", "j8", "o1", "k8", "g8", "l8"] {
        let keys: Vec<_> = name.chars().map(String::from).collect();
        app.press(&format!("g {} Enter", keys.join(" ")));
    }
    app.press("v");
    app
}

#[test]
fn a_tip_draws_its_line_on_the_board_and_lists_no_coordinates() {
    let mut app = Harness::new(&format!("{FRIENDS}game.board = 'ultimate'"));
    assert!(!text(app.play("1 5 5 3")).contains('#'));
    let shown = text(app.play("t"));
    assert!(shown.contains("#1") && shown.contains("#2") && !shown.contains("could go"), "{shown}");
}

fn in_view(app: &Harness) -> usize {
    let Screen::Review(reviewing) = &app.app().stack.top else { panic!("no review") };
    reviewing.index()
}

#[test]
fn keys_step_through_a_review_before_the_coach_is_done_and_it_then_stays_put() {
    let mut app = deep_review();
    assert_eq!(in_view(&app), 8);
    assert_eq!(in_view(app.press("Left Left")), 6);
    assert_eq!(in_view(app.press("Home Right").work()), 1);
    assert_eq!(in_view(app.press("End Right")), 8);
}

#[test]
fn a_review_opens_at_the_deciding_mistake_and_up_and_down_go_to_the_others() {
    let mut app = Harness::new(FRIENDS);
    // O's edge move loses, X's second move throws away the win, and O then fails to block.
    app.play("1 5 2 8 1 3 4 7").press("v");
    let Screen::Review(reviewing) = &app.app().stack.top else { panic!("no review") };
    let mistakes: Vec<_> = reviewing.review.mistakes().collect();
    assert!(mistakes == [1, 2, 5] && in_view(&app) == 5, "{mistakes:?}");
    assert_eq!(in_view(app.press("Up Up Up")), 1);
    assert_eq!(in_view(app.press("Down")), 2);
}

#[test]
fn a_click_on_the_graph_the_list_or_a_mark_picks_its_move() {
    let mut app = deep_review();
    let variant = app.round().game.variant();
    let layout = ReviewLayout::new(app.context().size(), variant).unwrap();
    let Sidebar::GraphAndList { graph, .. } = layout.side else { panic!("no graph") };
    let list = layout.list().unwrap();
    for (at, index) in [
        (ReviewLayout::bars(graph).as_position(), 0),
        ((list.x, list.y + 3).into(), 3),
        (layout.game.board.middle(tictactoe::Cell::new(7, 8).unwrap()), 2),
    ] {
        app.send(Action::Input(Input::Click(at)));
        assert_eq!(in_view(&app), index);
    }
}

#[test]
fn a_game_is_copied_from_its_result_and_opens_when_it_is_pasted() {
    let mut app = Harness::new("game.opponent = 'friend'");
    app.play("1 1 4 2 5 3 c");
    assert_eq!(app.clipboard.as_deref(), Some("3x3: 1 4 2 5 3"));
    assert_eq!(app.app().copied, app.clipboard);
    app.play("Esc");
    assert!(app.app().copied.is_none() && matches!(app.app().stack.top, Screen::Result(_)));

    assert!(opening(app.play("Esc").paste("55 53")).error.as_ref().unwrap().contains("ultimate:"));
    app.play("Esc");
    assert_eq!(app.paste("3x3: 1 4 2 5 3").moves(), "1 4 2 5 3");
}

fn opening(app: &Harness) -> &OpenScreen {
    let Screen::Open(opening) = &app.app().stack.top else { panic!("on {}", app.screen()) };
    opening
}

#[test]
fn the_open_box_takes_a_game_or_a_file_and_every_letter_is_text() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("Q партия.sgf");
    std::fs::write(&path, "(;SZ[15];B[hh];W[ii])").unwrap();
    let mut app = Harness::new("");
    assert_eq!(app.play("g").write("5 1 99").play("Backspace Enter").moves(), "5 1 9");
    assert_eq!(app.play("Esc g").write(path.to_str().unwrap()).play("Enter").moves(), "h8 i9");
    assert_eq!(
        app.play("Esc g").write("5 9").play("Left").paste("1\r").play("Enter").moves(),
        "5 1 9"
    );
    app.play("Esc g").write("lost.sgf").play("Enter");
    assert!(opening(&app).error.as_ref().unwrap().contains("no such file") && !app.quit);
    assert_eq!(app.play("Esc").screen(), "Welcome");
}

#[test]
fn of_several_games_the_player_picks_one_and_comes_back_to_the_list() {
    let mut app = Harness::new("");
    assert_eq!(app.paste("3x3: 5\n3x3: 1 1\nultimate: 55 53").play("End Enter").moves(), "55 53");
    assert!(opening(app.play("Esc Up Enter")).error.as_ref().unwrap().contains("taken"));
    assert_eq!(app.play("Up Enter").moves(), "5");
}

#[test]
fn a_game_of_other_rules_opens_only_if_the_player_agrees() {
    let mut app = Harness::new("");
    app.paste("(;SZ[15]RU[Renju]RE[W+R];B[hh])");
    assert!(text(&app).contains("Renju"));
    assert_eq!(app.clone().play("n").screen(), "Open");
    assert_eq!(app.press("y").moves(), "h8");
    assert!(app.app().notice.as_ref().unwrap().contains("O wins, as X resigned"));
}

#[test]
fn a_paste_opens_over_a_result_a_review_or_stats_and_leaves_it_as_it_was() {
    for (keys, screen) in [("", "Result"), ("v", "Review"), ("Esc s", "Stats")] {
        let mut app = Harness::new(FRIENDS);
        // `press` runs no jobs, so the finished game's review has not started.
        app.press("1").press(X_WINS).press(keys).paste("9 8");
        let Screen::Review(reviewing) = &app.app().stack.top else { panic!("on {}", app.screen()) };
        assert_eq!((app.moves().as_str(), reviewing.review.moves.len()), ("9 8", 2));
        assert_eq!(app.play("Esc").screen(), screen);
        if let Screen::Result(finished) = &app.app().stack.top {
            assert_eq!(finished.review.moves.len(), 5);
        }
    }
}

#[test]
fn leaving_asks_while_the_friend_may_not_have_seen_the_last_move() {
    let mut app = hosting();
    for (own, reply) in [("1", "MOVE 1 a2"), ("2", "MOVE 3 b2")] {
        app.play(own).send(Action::LinkEvent(LinkEvent::Received(Message::read(reply).unwrap())));
    }
    app.play("3");
    for keys in ["q", "Esc", "v q", "c q", "? q"] {
        let mut app = app.clone();
        assert!(!app.play(keys).quit && app.screen() == "Result", "{keys}");
        assert!(app.clone().play("y").quit || keys == "Esc");
        app.send(Action::LinkEvent(LinkEvent::Delivered));
        assert!(app.quit || app.screen() == "Welcome", "{keys}");
    }
    app.send(Action::LinkEvent(LinkEvent::Delivered));
    assert!(app.play("q").quit);
}

#[test]
fn the_exam_goes_on_from_the_games_that_were_passed() {
    let heading = |app: &Harness| match &app.app().stack.top {
        Screen::Learn(learning) => learning.heading[1].clone(),
        _ => panic!("on {}", app.screen()),
    };
    let mut app = Harness::new("");
    app.play("Up Up Up Up Enter").play(&"Down ".repeat(9)).play("Enter");
    while heading(&app) != "3 of 6 passed" {
        app.answer_correctly();
    }
    assert_eq!(heading(app.play("Esc Enter")), "3 of 6 passed");
}

/// Returns an app that is retrying O's losing move in a 15x15 game, with the answer `k8` entered
/// but not yet judged.
fn deep_retry() -> Harness {
    let mut app = Harness::new("ai.think_time = 0");
    app.paste("15x15: h8 a1 i8 a15 j8 o1 k8").play("End Left Enter");
    app.press("g k 8 Enter");
    app
}

#[test]
fn esc_leaves_a_retry_though_a_name_was_begun_while_it_was_judged() {
    let mut app = deep_retry();
    assert!(text(app.press("g").settle()).contains("Right: "), "{}", text(&app));
    assert_eq!(app.press("Esc").screen(), "Review");
}

#[test]
fn a_screens_jobs_end_with_it() {
    let mut app = deep_retry();
    assert!(app.jobs.len() == 1 && !app.jobs[0].is_cancelled());
    assert!(app.press("Esc").jobs[0].is_cancelled());

    let mut app = Harness::new(FRIENDS);
    app.press("1").press(X_WINS).press("v a");
    assert!(!app.jobs.iter().any(Job::is_cancelled));
    assert!(app.press("Esc Esc Esc").jobs.iter().all(Job::is_cancelled));
}

#[test]
fn the_lines_of_one_game_outlast_the_analysis_of_another() {
    let mut app = Harness::new("");
    app.paste("3x3: 1 5 2 3 4 7").play("End a u u 7 4 Esc");
    app.paste("3x3: 5 2 1 9").play("End a 3 Esc Enter Esc Esc a");
    assert_eq!((app.study().round.game.moves().len(), app.study().tried().len()), (6, 1));
}

#[test]
fn ctrl_v_says_how_to_paste() {
    let mut app = Harness::new("");
    app.press("g").send(Action::Input(Input::Key(crate::widgets::keymap::Key::Control('v'))));
    assert!(text(&app).contains("To paste, ") && app.screen() == "Open");
}
