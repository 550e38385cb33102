//! Times solving empty boards, against the `minimax` crate as a baseline:
//! `cargo bench --bench solver`.

use std::error::Error;
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe::coach::{Coach, Verdict};
use tictactoe::{Game, Limits, Mark, Rules};

/// Four in a row implemented for the `minimax` crate: one bitboard per side, with a padding column
/// so that no shift wraps into the next row.
struct Bitboards<const COLS: u32, const ROWS: u32>;

#[derive(Clone, Copy, Default)]
struct State {
    mover: u64,
    waiter: u64,
}

impl<const COLS: u32, const ROWS: u32> Bitboards<COLS, ROWS> {
    const CELLS: u64 =
        ((1 << ((COLS + 1) * ROWS)) - 1) / ((1 << (COLS + 1)) - 1) * ((1 << COLS) - 1);

    /// Bit masks of the cells by distance from the centre, nearest first, for move ordering.
    /// Without this ordering `minimax` is ten times slower.
    const RINGS: [u64; 4] = {
        let mut rings = [0; 4];
        let mut cell = 0;
        while cell < (COLS + 1) * ROWS {
            let row = cell / (COLS + 1);
            let col = cell % (COLS + 1);
            if col < COLS {
                let distance = (2 * row + 1).abs_diff(ROWS) + (2 * col + 1).abs_diff(COLS);
                rings[distance as usize / 2] |= 1 << cell;
            }
            cell += 1;
        }
        rings
    };

    fn prove() -> Result<(), Box<dyn Error>> {
        // The transposition table size at which `minimax` is fastest, out of 1, 4, 16 and 64 MiB.
        let table = if COLS == 4 { 4 << 20 } else { 64 << 20 };
        let options =
            IterativeOptions::new().with_table_byte_size(table).with_double_step_increment();
        let mut search = IterativeSearch::new(Self, options);
        search.set_max_depth((COLS * ROWS) as u8);
        black_box(search.choose_move(&State::default()));
        if search.root_value() == 0 { Ok(()) } else { Err("the peer found no draw".into()) }
    }
}

impl<const COLS: u32, const ROWS: u32> minimax::Game for Bitboards<COLS, ROWS> {
    type S = State;
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(state) {
            return Some(winner);
        }
        for ring in Self::RINGS {
            let mut free = ring & !(state.mover | state.waiter);
            while free != 0 {
                moves.push(free.trailing_zeros() as u8);
                free &= free - 1;
            }
        }
        None
    }

    fn apply(state: &mut State, cell: u8) -> Option<State> {
        Some(State { mover: state.waiter, waiter: state.mover | 1 << cell })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        let four = |step: u32| {
            let pairs = state.waiter & state.waiter >> step;
            pairs & pairs >> (2 * step) != 0
        };
        if [1, COLS, COLS + 1, COLS + 2].into_iter().any(four) {
            Some(Winner::PlayerJustMoved)
        } else {
            (state.mover | state.waiter == Self::CELLS).then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(state: &State) -> u64 {
        let mixed = (state.mover << 32 | state.waiter).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    }
}

impl<const COLS: u32, const ROWS: u32> minimax::Evaluator for Bitboards<COLS, ROWS> {
    type G = Self;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

fn prove(cols: usize, rows: usize) -> Result<(), Box<dyn Error>> {
    let game = Game::new(Rules::new(cols, rows)?, Mark::X);
    let analysis = Coach::default().analyze(&game.into(), &Limits::new(Duration::from_secs(10)));
    let is_all_proven = analysis.spots.iter().all(|spot| spot.verdict != Verdict::Unproven);
    if is_all_proven && analysis.verdict == Verdict::Draw {
        Ok(())
    } else {
        Err("no draw was proven".into())
    }
}

fn prove_as_a_process(position: &str) -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let mut child = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .args(["analyze", "--tsv", "--think-time", "10000"])
        .current_dir(&home)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    writeln!(child.stdin.take().ok_or("no input")?, "{position}")?;
    let rows = String::from_utf8(child.wait_with_output()?.stdout)?;
    if rows.contains("ongoing\t0\t") && !rows.contains('?') { Ok(()) } else { Err(rows.into()) }
}

/// Runs `work` seven times and returns the median duration, in milliseconds.
fn time(work: impl Fn() -> Result<(), Box<dyn Error>>) -> Result<f64, Box<dyn Error>> {
    let mut runs = Vec::new();
    for _ in 0..7 {
        let started = Instant::now();
        work()?;
        runs.push(started.elapsed());
    }
    runs.sort();
    Ok(runs[3].as_secs_f64() * 1e3)
}

fn main() -> Result<(), Box<dyn Error>> {
    let peer_4x4 = time(Bitboards::<4, 4>::prove)?;
    let peer_5x4 = time(Bitboards::<5, 4>::prove)?;
    println!("work\t\tours_ms\tpeer_ms\tratio");
    for (work, ours, peer) in [
        ("4x4\t", time(|| prove(4, 4))?, peer_4x4),
        ("5x4\t", time(|| prove(5, 4))?, peer_5x4),
        ("5x4 process", time(|| prove_as_a_process("...../...../...../....."))?, peer_5x4),
    ] {
        println!("{work}\t{ours:.2}\t{peer:.0}\t{:.0}", peer / ours);
    }
    println!("5x5\t\t{:.2}", time(|| prove(5, 5))?);
    Ok(())
}
