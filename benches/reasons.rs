//! Counts the coach's reasons and faults by kind: `cargo bench --bench reasons`.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

use tictactoe::ai::{Context, Difficulty, Search, Strategy};
use tictactoe::coach::{Coach, Tip};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Mark, Rules, ultimate};

const GAMES: u64 = 20;
const TIME: Duration = Duration::from_millis(20);

type Counts = BTreeMap<String, usize>;

fn main() -> Result<(), Box<dyn Error>> {
    for (name, variant) in [("15x15", Rules::new(15, 15)?.into()), ("Ultimate", Variant::Ultimate)]
    {
        let mut tips = Counts::new();
        let mut faults = Counts::new();
        for seed in 0..GAMES {
            play(variant, seed, &mut tips, &mut faults)?;
        }
        report(&format!("{name}, tips"), &tips);
        report(&format!("{name}, faults of moves that were not the coach's"), &faults);
    }
    Ok(())
}

/// A game between two computer players, with a tip before every move and a judgement after it.
fn play(
    variant: Variant,
    seed: u64,
    tips: &mut Counts,
    faults: &mut Counts,
) -> Result<(), Box<dyn Error>> {
    let limits = Limits::new(TIME);
    let level = if seed.is_multiple_of(2) { Difficulty::MEDIUM } else { Difficulty::HARD };
    let mut context = Context::new(seed, limits.clone());
    let mut ultimate_player = ultimate::Player::new(level);
    let mut coach = Coach::default();
    let mut game = Game::new(variant, Mark::X);
    while let Some(tip) = coach.tip(&game, &limits) {
        *tips.entry(kind_of(&tip)).or_default() += 1;
        let cell = match game.as_ultimate() {
            Some(game) => ultimate_player.choose(game, &mut context),
            None => game.as_row().and_then(|game| Search::new(level).choose(game, &mut context)),
        };
        game.play(cell.ok_or("no move")?)?;
        let played = coach.judge_last_move(&game, &limits).ok_or("no judgement")?;
        if played.cell != played.best.cell {
            let kind = played.fault.map_or("None".into(), |fault| name_of(&fault));
            *faults.entry(kind).or_default() += 1;
        }
    }
    Ok(())
}

fn kind_of(tip: &Tip) -> String {
    tip.idea.map_or_else(|| name_of(&tip.reason), |idea| name_of(&idea))
}

/// A variant's name, without what it holds.
fn name_of(variant: &impl std::fmt::Debug) -> String {
    format!("{variant:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

fn report(title: &str, counts: &Counts) {
    let total: usize = counts.values().sum();
    let mut rows: Vec<_> = counts.iter().collect();
    rows.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
    println!("{title}: {total}");
    for (kind, &count) in rows {
        println!("  {kind:<26}{count:>5}{:>6.1}%", 100.0 * count as f64 / total as f64);
    }
}
