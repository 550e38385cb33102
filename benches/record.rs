//! The cost of a long record: `cargo bench --bench record`.

#[cfg(unix)]
#[path = "../tests/program"]
#[expect(dead_code, clippy::unwrap_used, reason = "these are the tests' helpers")]
mod helpers {
    pub mod home;
    pub mod pty;
}

#[cfg(unix)]
use helpers::home;

#[cfg(unix)]
fn main() {
    use std::time::Instant;

    let median_ms = |runs: usize, work: &dyn Fn() -> f64| {
        let mut times: Vec<_> = (0..runs).map(|_| work()).collect();
        times.sort_by(f64::total_cmp);
        times[runs / 2] * 1e3
    };
    let sample: Vec<_> =
        include_str!("../tests/fixtures/record-v1/games.jsonl").split_inclusive('\n').collect();
    let save =
        include_str!("../tests/fixtures/unfinished-v3/unfinished/00000001-0000000000000001.json");
    println!("games\tunfinished\tfirst_frame_ms\tstats_ms");
    for (games, unfinished) in [(0, 0), (0, 1), (0, 1_000), (10_000, 0), (100_000, 1_000)] {
        let home = home::Home::new();
        for number in 1..=unfinished {
            home.write(
                &format!(".local/share/tictactoe/unfinished/{number:08}-{number:016x}.json"),
                save,
            );
        }
        let lines = sample[..1].iter().chain(sample[1..].iter().cycle().take(games));
        home.write(".local/share/tictactoe/games.jsonl", lines.copied().collect::<String>());
        let first_frame = median_ms(101, &|| {
            let started = Instant::now();
            let mut terminal = helpers::pty::Terminal::game(&home, "");
            terminal.shows("Exit");
            started.elapsed().as_secs_f64()
        });
        let stats = median_ms(7, &|| {
            let started = Instant::now();
            assert!(home.run("stats", "").out.starts_with(&format!("Games: {games}\n")));
            started.elapsed().as_secs_f64()
        });
        println!("{games}\t{unfinished}\t\t{first_frame:.1}\t\t{stats:.1}");
    }
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs a Unix pseudo-terminal.");
}
