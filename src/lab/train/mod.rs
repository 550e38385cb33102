//! Training the two games' networks from nothing, by self-play.

mod five;
mod five_games;
mod head;
mod layer;
mod rounds;
mod sample;
mod ultimate;

pub use rounds::{Progress, Schedule};

/// Makes a weights file that starts with the given heading, and reports each round.
pub type Trainer = fn(Schedule, &str, fn(Progress)) -> Vec<u8>;

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The contents of `assets/ultimate.weights`.
pub fn ultimate(schedule: Schedule, heading: &str, report: fn(Progress)) -> Vec<u8> {
    rounds::train::<ultimate::Ultimate>(schedule, heading, report)
}

/// The contents of `assets/five.weights`.
pub fn five(schedule: Schedule, heading: &str, report: fn(Progress)) -> Vec<u8> {
    rounds::train::<five::Five>(schedule, heading, report)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The length of a weights file's numbers, in bytes.
    fn length(file: &[u8]) -> usize {
        file.len() - file.windows(2).position(|pair| pair == b"\n\n").unwrap()
    }

    #[test]
    fn a_seed_makes_the_same_file_again_and_the_assets_are_files_of_that_form() {
        let schedule = Schedule { rounds: 2, games: 8, nodes: 100, seed: 1 };
        let games: [(Trainer, &[u8]); 2] = [
            (five, crate::engine::row::network::FILE),
            (ultimate, crate::engine::ultimate::network::FILE),
        ];
        for (train, asset) in games {
            let file = train(schedule, "A test", |_| ());
            assert!(file == train(schedule, "A test", |_| ()));
            assert!(file != train(Schedule { games: 9, ..schedule }, "A test", |_| ()));
            assert_eq!(length(&file), length(asset));
            assert!(asset.starts_with(b"Made by self-play alone: train "));
        }
    }
}
