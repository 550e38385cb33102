//! Cancellable background jobs, such as searches, and their replies to the screens that started
//! them.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tictactoe::Limits;

/// A flag that is set when a job is cancelled. Its address also serves as the job's identity.
type CancelFlag = Arc<AtomicBool>;
type Answer = Arc<dyn Any + Send + Sync>;
type Work = dyn Fn(&Limits, Replier<Answer>) + Send + Sync;
/// A callback that sends one of a job's answers. It may be called from any thread.
pub type Replier<'a, T> = &'a (dyn Fn(T) + Sync);

/// A background task that has not started yet. Each job runs on its own thread, so none queues
/// behind another.
#[derive(Clone)]
pub struct Job {
    time: Duration,
    cancel: CancelFlag,
    work: Arc<Work>,
}

/// A type-erased answer from a job. Only that job's [`JobHandle`] can extract the value.
#[derive(Clone)]
pub struct Reply {
    job: CancelFlag,
    answer: Answer,
}

/// A handle to a job whose answers have type `T`. Dropping the last clone cancels the job, so a
/// screen's jobs end when the screen does.
#[derive(Clone)]
pub struct JobHandle<T> {
    job: Arc<CancelOnDrop>,
    answer: PhantomData<T>,
}

struct CancelOnDrop(CancelFlag);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<T: Clone + 'static> JobHandle<T> {
    /// Returns the answer in `reply`, or `None` if the reply is from another job.
    pub fn claim(&self, reply: &Reply) -> Option<T> {
        reply.answer.downcast_ref().filter(|_| Arc::ptr_eq(&self.job.0, &reply.job)).cloned()
    }
}

impl Job {
    /// Creates a job and its handle. `work` receives search limits, which expire after `time` or on
    /// cancellation, and a callback that sends an answer.
    pub fn new<T: Send + Sync + 'static>(
        time: Duration,
        work: impl Fn(&Limits, Replier<T>) + Send + Sync + 'static,
    ) -> (Self, JobHandle<T>) {
        let cancel = CancelFlag::default();
        let handle = JobHandle { job: Arc::new(CancelOnDrop(cancel.clone())), answer: PhantomData };
        let work: Arc<Work> =
            Arc::new(move |limits, send| work(limits, &|answer| send(Arc::new(answer))));
        (Self { time, cancel, work }, handle)
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    /// Runs the job on the current thread, passing each answer to `reply`. Does nothing if the job
    /// is already cancelled.
    pub fn run(self, reply: impl Fn(Reply) + Sync) {
        if !self.is_cancelled() {
            let limits = Limits::new(self.time).with_stop(self.cancel.clone());
            (self.work)(&limits, &|answer| reply(Reply { job: self.cancel.clone(), answer }));
        }
    }
}

/// The state of a value that a screen computes on request in a background job.
#[derive(Clone, Default)]
pub enum JobState<T> {
    /// The state before any background job has been asked for the value.
    #[default]
    NotRequested,
    /// The state while a background job is to compute the value. The handle is `None` until the job
    /// is spawned.
    Waiting(Option<JobHandle<T>>),
    Ready(T),
}

impl<T: Clone + 'static> JobState<T> {
    pub fn is_wanted(&self) -> bool {
        !matches!(self, Self::NotRequested)
    }

    pub fn receive(&mut self, reply: &Reply) {
        if let Self::Waiting(Some(handle)) = self
            && let Some(answer) = handle.claim(reply)
        {
            *self = Self::Ready(answer);
        }
    }
}

impl<T> From<JobHandle<T>> for JobState<T> {
    fn from(handle: JobHandle<T>) -> Self {
        Self::Waiting(Some(handle))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_cancelled_job_never_starts_and_a_handle_opens_only_its_own_reply() {
        let [(first, own), (second, other)] =
            [1, 2].map(|number| Job::new(Duration::MAX, move |_, reply| reply(number)));
        let (send, replies) = mpsc::channel();
        first.run(|reply| send.send(reply).unwrap());
        let reply = replies.try_recv().unwrap();
        assert_eq!((own.claim(&reply), other.claim(&reply)), (Some(1), None));
        drop(other);
        second.run(|_| unreachable!("the job started"));
    }
}
