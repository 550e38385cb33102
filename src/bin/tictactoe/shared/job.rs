//! Work that is done away from the event loop, and its answers.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tictactoe::Limits;

use crate::record::{Stats, StoreError};
use crate::round::Round;

/// The record, for the jobs that read it.
pub trait Archive {
    /// It gives up once `limits` are stopped.
    fn stats(&self, limits: &Limits) -> Result<Stats, StoreError>;
    fn latest_games(&self) -> Vec<Round>;
}

/// The jobs of one lane take turns on one thread. No lane waits for another.
#[derive(Clone, Copy)]
pub enum Lane {
    Computer,
    /// These would take turns anyway, for the game's one coach.
    Coach,
    Review,
    /// It reads the record at the start.
    Profile,
    /// Each is for a screen of its own, so one at most is wanted.
    Screen,
}

impl Lane {
    pub const COUNT: usize = Self::Screen as usize + 1;
}

/// Set when a job is no longer wanted. Its address also tells one job from another.
type StopFlag = Arc<AtomicBool>;
type Answer = Arc<dyn Any + Send + Sync>;
type Work = dyn Fn(&Limits, &dyn Archive, &dyn Fn(Answer)) + Send + Sync;

#[derive(Clone)]
pub struct Job {
    pub lane: Lane,
    time: Duration,
    stop: StopFlag,
    work: Arc<Work>,
}

/// What a job has to work with. Its answers are of type `T`.
pub struct Task<'a, T> {
    pub limits: &'a Limits,
    pub archive: &'a dyn Archive,
    send: &'a dyn Fn(T),
}

impl<T> Task<'_, T> {
    pub fn reply(&self, answer: T) {
        (self.send)(answer);
    }
}

/// An answer on its way back. Only its job's [`Ticket`] opens it.
#[derive(Clone)]
pub struct Reply {
    job: StopFlag,
    answer: Answer,
}

/// A screen's claim on a job. Dropping the last copy stops the job.
#[derive(Clone)]
pub struct Ticket<T> {
    job: Arc<StopOnDrop>,
    answer: PhantomData<T>,
}

struct StopOnDrop(StopFlag);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<T: Clone + 'static> Ticket<T> {
    /// The answer in `reply`, if that is from this job.
    pub fn claim(&self, reply: &Reply) -> Option<T> {
        reply.answer.downcast_ref().filter(|_| Arc::ptr_eq(&self.job.0, &reply.job)).cloned()
    }
}

impl Job {
    pub(super) fn new<T: Send + Sync + 'static>(
        lane: Lane,
        time: Duration,
        work: impl Fn(&Task<T>) + Send + Sync + 'static,
    ) -> (Self, Ticket<T>) {
        let stop = StopFlag::default();
        let ticket = Ticket { job: Arc::new(StopOnDrop(stop.clone())), answer: PhantomData };
        let work: Arc<Work> = Arc::new(move |limits, archive, send| {
            work(&Task { limits, archive, send: &|answer| send(Arc::new(answer)) });
        });
        (Self { lane, time, stop, work }, ticket)
    }

    /// Gives each answer to `reply`. A job that was cancelled while it waited does not start.
    pub fn run(self, archive: &dyn Archive, reply: impl Fn(Reply)) {
        let limits = Limits::new(self.time).with_stop(self.stop.clone());
        if !limits.is_stopped() {
            (self.work)(&limits, archive, &|answer| {
                reply(Reply { job: self.stop.clone(), answer });
            });
        }
    }
}

/// Something that a screen has worked out on request.
#[derive(Clone, Default)]
pub enum Asked<T> {
    #[default]
    No,
    /// With no ticket, the work has yet to start.
    Waiting(Option<Ticket<T>>),
    Got(T),
}

impl<T: Clone + 'static> Asked<T> {
    pub fn is_wanted(&self) -> bool {
        !matches!(self, Self::No)
    }

    pub fn take_in(&mut self, reply: &Reply) {
        if let Self::Waiting(Some(ticket)) = self
            && let Some(answer) = ticket.claim(reply)
        {
            *self = Self::Got(answer);
        }
    }
}

impl<T> From<Ticket<T>> for Asked<T> {
    fn from(ticket: Ticket<T>) -> Self {
        Self::Waiting(Some(ticket))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_cancelled_job_never_starts_and_a_ticket_opens_only_its_own_reply() {
        let [(first, own), (second, other)] = [1, 2]
            .map(|number| Job::new(Lane::Screen, Duration::MAX, move |task| task.reply(number)));
        let (send, replies) = mpsc::channel();
        first.run(&Stats::default(), |reply| send.send(reply).unwrap());
        let reply = replies.try_recv().unwrap();
        assert_eq!((own.claim(&reply), other.claim(&reply)), (Some(1), None));
        drop(other);
        second.run(&Stats::default(), |_| unreachable!("the job started"));
    }
}
