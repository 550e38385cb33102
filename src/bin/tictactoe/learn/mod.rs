//! Lessons, puzzles and retries of mistakes, shared by both front ends.
//!
//! Start with [`Trainer`], which picks each [`Exercise`] and computes the progress that it earns.
//! `course.rs` loads the lessons, and `rules.rs` and `drill` hold the rules that they teach.

mod course;
mod drill;
mod exercise;

mod puzzles;
mod retry;
mod rules;

mod seen;
#[cfg(test)]
mod tests;
mod trainer;

pub use course::{LESSONS, Lesson, lesson_for_loss};
pub use exercise::{Attempt, Exercise, Help};

pub use puzzles::ExerciseError;

pub use seen::Seen;
pub use trainer::{Completion, Topic, Trainer};
