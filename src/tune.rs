#![allow(missing_docs)]

thread_local! { pub static PARAMS: std::cell::Cell<[i32; 64]> = const { std::cell::Cell::new([i32::MIN; 64]) }; }
#[inline(always)]
pub fn p(i: usize, d: i32) -> i32 { PARAMS.with(|c| { let v = c.as_array_of_cells()[i].get(); if v == i32::MIN { d } else { v } }) }
pub fn params(s: &str) -> [i32; 64] {
    let mut a = [i32::MIN; 64];
    for kv in s.split(',').skip(1) { let (k, v) = kv.split_once('=').unwrap(); a[k.parse::<usize>().unwrap()] = v.parse().unwrap(); }
    a
}
pub fn parse(s: &str) -> (Vec<u8>, [i32; 64]) {
    (std::fs::read(format!("/tmp/t/{}.w", s.split(',').next().unwrap())).unwrap_or_default(), params(s))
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

use crate::board::*;
use crate::search::engine::{Engine, Memory, network::Network};
use crate::search::{Clock, Limits, Verdict, table::Table};
pub fn openings(net: &str, n: usize) {
    use rand::{SeedableRng, RngExt};
    let net = Network::read(&parse(net).0);
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(4242);
    let rules = Rules::new(15, 15).unwrap(); let mut found = 0; let mut m = Memory::default();
    while found < n {
        let mut g = Game::new(rules, Mark::X);
        let (t, l) = (rng.random_range(0..9), rng.random_range(0..9));
        while g.moves().len() < 4 { let _ = g.play(Cell::at(t + rng.random_range(0..7), l + rng.random_range(0..7))); }
        let moves: Vec<_> = g.legal_moves().collect();
        let mut ok = |nodes, most| Engine::with_network(&g, &mut m, &net).choose(&moves, false, Clock::unlimited().with_nodes(nodes)).steady_score.unwrap().abs() < most;
        if ok(500, 150) && ok(15000, 90) { found += 1; println!("{}", g.moves().iter().map(|c| format!("{}{}", (97 + c.col() as u8) as char, c.row() + 1)).collect::<Vec<_>>().join(" ")); }
    }
}
/// Returns a's half-points for a pair.
pub fn pair(sides: [(Option<&Network>, [i32; 64]); 2], opening: &str, micros: u64, w: &mut [u32; 3], nodes: &mut [(u64, f64); 2]) -> usize {
    static EV: std::sync::LazyLock<old::train::five::Evaluator> = std::sync::LazyLock::new(|| old::train::five::Evaluator::new(old::train::five::WEIGHTS));
    PARAMS.set(sides[0].1);
    let (side, len) = (p(61, 15) as usize, p(62, 5) as usize);
    let rules = Rules::new(side, side).unwrap().with_win_length(len).unwrap();
    let mut total = 0;
    for first in 0..2 {
        let mut g = Game::new(rules, Mark::X);
        let mut og = old::Game::new(old::Rules::new(side, side).unwrap().with_win_length(len).unwrap(), old::Mark::X);
        for c in opening.split(' ').take(if len < 5 { 2 } else { 4 }) { let (r, c) = ((c[1..].parse::<usize>().unwrap() - 1) % side, (c.as_bytes()[0] as usize - 97) % side); let _ = g.play(Cell::at(r, c)); let _ = og.play(old::Cell::new(r, c).unwrap()); }
        let mut mem = [0, 1].map(|_| Memory::with_table(rules, Table::with_slots(if micros > 20000 { 1 << 20 } else { 1 << 17 })));
        let mut olds = old::train::five::Searcher::new(&EV);
        let mut turn = first;
        let r = loop {
            if g.outcome().is_some() || g.moves().len() > 110 { break 1; }
            let win = if turn == 0 { 2 } else { 0 };
            if g.legal_moves().any(|c| g.board().makes_line(c, g.to_move())) { break win; }
            PARAMS.set(sides[turn].1);
            let t = micros * p(63, 100) as u64 / 100;
            let cell = if let Some(net) = sides[turn].0 {
                let moves: Vec<_> = g.legal_moves().collect();
                let (n0, t0) = (crate::search::nodes_searched(), std::time::Instant::now());
                let c = Engine::with_network(&g, &mut mem[turn], net).choose(&moves, true, Clock::start(&Limits::new(std::time::Duration::from_micros(t))));
                nodes[turn].0 += crate::search::nodes_searched() - n0; nodes[turn].1 += t0.elapsed().as_secs_f64();
                if c.proofs.iter().any(|s| matches!(s.verdict, Verdict::Win(_))) { break win; }
                match c.guess { Some(c) => c, None => break 2 - win }
            } else {
                use old::train::five::SearchResult::*;
                match olds.search(&og, t) { Win(_) => break win, Loss => break 2 - win, Estimate { best, .. } => Cell::at(best.row(), best.col()) }
            };
            g.play(cell).unwrap(); og.play(old::Cell::new(cell.row(), cell.col()).unwrap()).unwrap(); turn = 1 - turn;
        };
        total += r; w[2 - r] += 1;
    }
    total
}
pub fn five(a: &str, b: &str, pairs: u64, micros: u64) {
    let sides = [parse(a), parse(b)];
    let nets = [0, 1].map(|i| (!sides[i].0.is_empty()).then(|| Network::read(&sides[i].0)));
    let text = std::fs::read_to_string("/tmp/t/openings.txt").unwrap();
    let mut res = vec![]; let mut w = [0; 3]; let mut nodes = [(0, 0.0); 2]; let t = std::time::Instant::now();
    for opening in text.lines().cycle().take(pairs as usize) {
        res.push(pair([0, 1].map(|i| (nets[i].as_ref(), sides[i].1)), opening, micros, &mut w, &mut nodes) as f64 / 4.0);
    }
    print!("{:.0?} {:?} knps  ", t.elapsed(), nodes.map(|n| (n.0 as f64 / n.1 / 1000.0) as u64));
    report(a, b, &res, w);
}

/// spec: i=value:step ...
pub fn spsa(base: &str, pairs: u64, micros: u64, rate: f64, spec: &[String]) {
    use rand::{SeedableRng, RngExt};
    let (file, fixed) = parse(base); let net = Network::read(&file);
    let mut v: Vec<(usize, f64, f64, f64)> = spec.iter().map(|s| { let x: Vec<f64> = s.split(['=', ':']).map(|x| x.parse().unwrap()).collect(); (x[0] as usize, x[1], x[2], 0.0) }).collect();
    let text = std::fs::read_to_string("/tmp/t/openings.txt").unwrap(); let lines: Vec<_> = text.lines().collect();
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(std::process::id().into());
    for k in 1..=pairs {
        let signs: Vec<f64> = v.iter().map(|_| if rng.random_bool(0.5) { 1.0 } else { -1.0 }).collect();
        let sides = [1.0, -1.0].map(|way| { let mut a = fixed; for (x, s) in v.iter().zip(&signs) { a[x.0] = (x.1 + way * s * x.2).round() as i32; } (Some(&net), a) });
        let r = pair(sides, lines[rng.random_range(0..lines.len())], micros, &mut [0; 3], &mut [(0, 0.0); 2]) as f64 / 4.0 - 0.5;
        for (x, s) in v.iter_mut().zip(&signs) { x.3 += r * s; x.1 += rate * (1.0 - 0.7 * k as f64 / pairs as f64) * r * s * x.2; if x.2 != 0.5 && x.0 != 36 && x.0 != 33 && x.0 != 32 { x.1 = x.1.max(x.2 * 0.5); } if x.2 == 0.5 { x.1 = 0.5; } }
        if k % 500 == 0 { println!("{k} {}", v.iter().map(|x| format!("{}={:.0}({:+.1})", x.0, x.1, 100.0 * x.3 / k as f64)).collect::<Vec<_>>().join(" ")); }
    }
    println!("{}", v.iter().map(|x| format!("{}={:.0}", x.0, x.1)).collect::<Vec<_>>().join(","));
}
