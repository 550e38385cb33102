//! Who sits where, whose turn it is, the running score, and the words for it all.
//! Both front ends stand on this, and neither repeats it.

pub mod advice;
mod ladder;
mod score;
mod seats;
mod session;
pub mod words;

pub use ladder::{boards, next_step};
pub use score::Score;
pub use seats::{Bot, Seats};
pub use session::{Kind, Session, entropy};
