#![allow(missing_docs)]
use std::cell::Cell;
thread_local! { pub static PARAMS: Cell<[i32; 32]> = const { Cell::new([i32::MIN; 32]) }; }
#[inline(always)]
pub fn p(i: usize, d: i32) -> i32 { PARAMS.with(|c| { let v = c.as_array_of_cells()[i].get(); if v == i32::MIN { d } else { v } }) }
pub fn parse(s: &str) -> (Vec<u8>, [i32; 32]) {
    let mut it = s.split(',');
    let file = std::fs::read(format!("/tmp/t/{}.w", it.next().unwrap())).unwrap();
    let mut a = [i32::MIN; 32];
    for kv in it { let (k, v) = kv.split_once('=').unwrap(); a[k.parse::<usize>().unwrap()] = v.parse().unwrap(); }
    (file, a)
}
pub fn report(a: &str, b: &str, pairs: &[f64], w: [u32; 3]) {
    let n = pairs.len() as f64; let m = pairs.iter().sum::<f64>() / n;
    let sd = (pairs.iter().map(|x| (x - m).powi(2)).sum::<f64>() / n / n).sqrt();
    println!("{a} v {b}: {:.1}% +-{:.1} {w:?}", 100.0 * m, 100.0 * sd);
}
pub fn ultimate(a: &str, b: &str, pairs: u64, micros: u64) {
    use crate::ultimate::{network::Network, search::Search, state::State};
    use crate::search::{Clock, Limits, table::Table};
    use rand::{SeedableRng, seq::IteratorRandom};
    let sides = [parse(a), parse(b)];
    let nets = [Network::read(&sides[0].0), Network::read(&sides[1].0)];
    let mut res = vec![]; let mut w = [0; 3];
    for pair in 0..pairs {
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(pair + 777);
        let mut start = State::START;
        for _ in 0..4 + pair % 3 { start = start.after(start.moves().choose(&mut rng).unwrap()); }
        let mut total = 0;
        for first in 0..2 {
            let mut s = [0, 1].map(|i| Search::new(&nets[i], Table::with_slots(1 << 15)));
            let mut state = start; let mut turn = first;
            let r = loop {
                if state.winning_move().is_some() { break if turn == 0 { 2 } else { 0 }; }
                if !state.can_still_win(0) && !state.can_still_win(1) { break 1; }
                PARAMS.set(sides[turn].1);
                let t = micros * p(31, 100) as u64 / 100;
                let mut clock = Clock::start(&Limits::new(std::time::Duration::from_micros(t)));
                let best = s[turn].rank(&state, state.moves(), &mut clock)[0];
                if crate::search::score::is_proof(best.score) { break if (best.score > 0) == (turn == 0) { 2 } else { 0 }; }
                state = state.after(best.played); turn = 1 - turn;
            };
            total += r; w[2 - r] += 1;
        }
        res.push(total as f64 / 4.0);
    }
    report(a, b, &res, w);
}
