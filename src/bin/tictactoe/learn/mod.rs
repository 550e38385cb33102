//! Lessons and puzzles. Both front ends stand on this, and neither repeats it.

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
