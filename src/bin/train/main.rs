//! x
use tictactoe::train::{self, Schedule};
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let n = |i: usize| a[i].parse::<u64>().unwrap();
    if a[1] == "au" { for x in &a[5..] { tictactoe::tune::ultimate(x, &a[4], n(2), n(3)); } return; }
    if a[1] == "af" { for x in &a[5..] { tictactoe::tune::five(x, &a[4], n(2), n(3)); } return; }
    if a[1] == "spsa" { return tictactoe::tune::spsa(&a[2], n(3), n(4), a[5].parse().unwrap(), &a[6..]); }
 if a[1] == "openings" { return tictactoe::tune::openings(&a[2], n(3) as usize); }
    if a[1] == "gen" || a[1] == "fit" { return train::offline(&a[1], &a[2..]); }
    let t = std::time::Instant::now();
    (if a[1] == "five" { train::five } else { train::ultimate })(Schedule { rounds: n(2), games: n(3), nodes: n(4), seed: n(5) }, "x", &mut |p| {
        eprintln!("round {} samples {} error {:.5} {:.0?}", p.round, p.samples, p.error, t.elapsed());
        std::fs::write(&a[6], p.file).unwrap();
    });
}
