//! Who sits where, whose turn it is, the running score, and the words for it all.
//! Both front ends stand on this, and neither repeats it.

pub mod advice;
mod computers;
pub mod critique;
mod faults;
mod ideas;
mod ladder;
pub mod playback;
mod review;
mod score;
mod seats;
mod session;
mod standing;
pub mod summary;
mod voice;
pub mod words;

pub use computers::{Computers, Turn};
pub use ladder::{board_after_mastery, cannot_be_beaten, first_win, next_step};
pub use review::Review;
pub use score::Score;
pub use seats::{Bot, Seat, Seats, Side};
pub use session::{GameId, Kind, Refusal, Session, Terms, entropy};
pub use standing::{Standing, Tally};
pub use voice::Voice;
