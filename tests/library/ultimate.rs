//! Tests of Ultimate: its rules against published counts, its proofs against brute force, and its
//! difficulty levels.

use std::time::Duration;

use tictactoe::ai::{Context, Difficulty};
use tictactoe::coach::{Coach, Puzzle, Verdict};
use tictactoe::lab::Contestant;
use tictactoe::ultimate::{self, Game, Player};
use tictactoe::variant::Variant;
use tictactoe::{Cell, Limits, Mark, MoveError, Outcome};

use crate::brute::verdict;
use crate::{no_limits, play_match};

fn after(game: &Game, cell: Cell) -> Game {
    let mut game = game.clone();
    game.play(cell).unwrap();
    game
}

fn count(game: &Game, lengths: &mut [u64]) {
    lengths[0] += game.legal_moves().count() as u64;
    if lengths.len() > 1 {
        for cell in game.legal_moves() {
            count(&after(game, cell), &mut lengths[1..]);
        }
    }
}

/// Returns a seeded game of random moves, with its last `back` moves undone.
fn ending(seed: u64, back: usize) -> Game {
    let mut game = Game::new(Mark::X);
    let mut context = Context::new(seed, no_limits());
    while let Some(cell) = context.pick(&game.legal_moves().collect::<Vec<_>>()) {
        game.play(cell).unwrap();
    }
    for _ in 0..back {
        game.undo();
    }
    game
}

/// Returns the brute-force score of playing `cell`: 100 minus the plies to a win, the negative of
/// that for a loss, or 0 for a draw.
fn brute(game: &Game, cell: Cell) -> i32 {
    let next = after(game, cell);
    let theirs = next.legal_moves().map(|reply| brute(&next, reply)).max();
    match theirs {
        Some(score) => score.signum() - score,
        None if is_won(&next) => 99,
        None => 0,
    }
}

fn is_won(game: &Game) -> bool {
    game.outcome().and_then(Outcome::winner).is_some()
}

#[test]
fn the_move_sequences_have_the_published_counts() {
    let mut lengths = [0; 6];
    count(&Game::new(Mark::X), &mut lengths);
    assert_eq!(lengths, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn a_refused_move_says_where_to_play_and_a_position_reads_back() {
    let mut game: Game = "51 15 52 25 53".parse().unwrap();
    assert_eq!(game.play(ultimate::cell(1, 1).unwrap()), Err(MoveError::SentTo(3)));
    game.play(ultimate::cell(3, 5).unwrap()).unwrap();
    assert_eq!((game.winner_of(5), game.forced_board()), (Some(Mark::X), None));
    assert_eq!(game.play(ultimate::cell(5, 9).unwrap()), Err(MoveError::Closed(5)));
    assert_eq!(game.to_string(), "51 15 52 25 53 35");
    assert!(
        "55 11"
            .parse::<Game>()
            .unwrap_err()
            .to_string()
            .contains("move 2 is 11, but the move must be in board 5")
    );
}

#[test]
fn every_verdict_and_count_in_an_ending_agrees_with_brute_force() {
    let open = |game: &Game| {
        Variant::Ultimate
            .cells()
            .filter(|&cell| game.get(cell).is_none() && !game.is_closed(ultimate::board_of(cell)))
            .count()
    };
    let endings: Vec<_> = (0..400)
        .map(|seed| ending(seed, 1 + seed as usize % 6))
        .filter(|game| open(game) <= 10)
        .collect();
    assert!(endings.len() > 100);
    for game in endings {
        for spot in Coach::default().analyze(&game.clone().into(), &no_limits()).spots {
            assert_eq!(spot.verdict, verdict(brute(&game, spot.cell)), "{game}");
        }
    }
}

#[test]
fn no_level_misses_a_move_that_wins_the_game() {
    let can_win = |game: &Game| game.legal_moves().any(|cell| is_won(&after(game, cell)));
    let endings: Vec<_> = (0..40).map(|seed| ending(seed, 1)).filter(can_win).collect();
    assert!(endings.len() > 20);
    for game in endings {
        for dial in [0, 20, 50, 100] {
            let chosen = Player::new(Difficulty::new(dial).unwrap())
                .choose(&game, &mut Context::new(0, Limits::new(Duration::ZERO)));
            assert_eq!(
                after(&game, chosen.unwrap()).outcome().unwrap().winner(),
                Some(game.to_move())
            );
        }
    }
}

/// Skips `perfect`, since only a time limit ends its search. `lab levels` covers it.
#[test]
fn the_levels_play_at_their_advertised_strength() {
    let [easy, medium, hard] =
        [Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD].map(Contestant::Search);
    let casual = play_match(Variant::Ultimate, [Contestant::Casual, easy], 200);
    assert!((55.0..=80.0).contains(&casual.score()), "{casual:?}");
    let regular = play_match(Variant::Ultimate, [Contestant::Regular, medium], 100);
    assert!((30.0..=60.0).contains(&regular.score()), "{regular:?}");
    for (levels, games) in [([medium, easy], 200), ([hard, medium], 40)] {
        let tally = play_match(Variant::Ultimate, levels, games);
        assert!(tally.score() >= 70.0, "{levels:?}: {tally:?}");
    }
}

#[test]
fn a_puzzle_has_one_first_move_and_no_faster_win() {
    for seed in 0..4 {
        let puzzle = Puzzle::find(Variant::Ultimate, 3, seed, &no_limits()).unwrap();
        let right = puzzle
            .game()
            .legal_moves()
            .into_iter()
            .filter(|&cell| puzzle.clone().play(cell).is_ok())
            .count();
        let at_once = Coach::default().analyze(puzzle.game(), &Limits::new(Duration::ZERO)).verdict;
        assert_eq!((puzzle.game().to_move(), right, puzzle.solution().len()), (Mark::X, 1, 5));
        assert!(!matches!(at_once, Verdict::Win(..=2)));
    }
}

#[test]
fn moves_are_read_as_people_write_them() {
    for text in ["1. 55 53 2. 35", "5-5 5-3 3-5", "55,53,35", "1.55 53\n2.35 *", "5/5 5/3 3/5"] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), "55 53 35", "{text}");
    }
    assert!("55 3".parse::<Game>().unwrap_err().to_string().contains("move 2 is \"3\""));
}

#[test]
fn a_grid_is_a_position_whose_caption_may_say_where_to_play() {
    let band = |middle: &str| format!("... | ... | ...\n... | {middle} | ...\n... | ... | ...\n");
    let grid = [band("..."), band("OX."), band("...")].join("----+-----+----\n");
    let free: Game = grid.parse().unwrap();
    assert_eq!((free.to_move(), free.legal_moves().count()), (Mark::X, 79));
    for text in
        [format!("{grid}\nO to move, in board 4. O wins."), format!("O to play in board 4\n{grid}")]
    {
        let mut game: Game = text.parse().unwrap();
        assert_eq!((game.to_move(), game.forced_board()), (Mark::O, Some(4)));
        assert_eq!(game.to_string().parse(), Ok(game.clone()));
        let start = game.clone();
        game.play(ultimate::cell(4, 5).unwrap()).unwrap();
        game.undo();
        assert_eq!(game, start);
    }
    let filled = "XXX......\n".repeat(3) + &".........\n".repeat(6);
    assert!(filled.parse::<Game>().unwrap_err().to_string().contains("whose turn"));
    assert_eq!(format!("{filled}X to move").parse::<Game>().unwrap().winner_of(1), Some(Mark::X));
    assert!(".".repeat(81).parse::<Game>().is_err());
}

#[test]
fn a_title_is_no_caption_and_a_caption_is_understood_or_refused() {
    let grid = ".........\n".repeat(4) + "...OX....\n" + &".........\n".repeat(4);
    let read = |above: &str, below: &str| {
        let game = format!("{above}\n{grid}{below}").parse::<Game>();
        game.map(|game| (game.to_move(), game.forced_board()))
    };
    for title in ["Intro to Ultimate", "Ultimate board 9x9", "# Ann against Bob"] {
        assert_eq!(read(title, ""), Ok((Mark::X, None)), "{title}");
    }
    for (caption, board) in [
        ("X played in board 5. O to move, in board 3", Some(3)),
        ("O's turn", None),
        ("O to play in board #3", Some(3)),
        ("X played 54", Some(4)),
        ("O must play in board 3", Some(3)),
    ] {
        assert_eq!(read("", caption), Ok((Mark::O, board)), "{caption}");
        assert_eq!(read(caption, ""), Ok((Mark::O, board)), "{caption}");
    }
    assert_eq!(read("", "board #3"), Ok((Mark::X, Some(3))));
    for caption in
        ["Ann must be in board #3", "I think O should go", "O to move. They were sent to 3"]
    {
        assert!(read("", caption).unwrap_err().to_string().contains("may say"), "{caption}");
    }
}
