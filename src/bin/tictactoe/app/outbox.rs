//! What the screens have asked to have done, and what they are waiting for.

use std::time::Duration;

use super::{Effect, Intent, Job, JobId, Task, Ticket};

#[derive(Clone, Default)]
pub struct Outbox {
    pub(super) effects: Vec<Effect>,
    pub(super) intent: Option<Intent>,
    last_job: JobId,
}

impl Outbox {
    pub(super) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Asks for what `intent` needs from the disk. Input and frames are held until it comes.
    pub(super) fn wait_for(&mut self, intent: Intent) {
        if matches!(intent, Intent::Open(_)) {
            self.push(Effect::ReadProgress);
        }
        match intent {
            Intent::NewGame(_) | Intent::Adjust(..) | Intent::Puzzles => {
                self.push(Effect::ReadConfig);
            }
            Intent::Open(_) => self.push(Effect::ReadUnfinished(0)),
            Intent::ShowUnfinished(place) => self.push(Effect::ReadUnfinished(place)),
            Intent::Continue(slot) => self.push(Effect::TakeUp(slot)),
            // The save that brings it has been asked for already.
            Intent::ShowResult => {}
        }
        self.intent = Some(intent);
    }

    pub(super) fn start(&mut self, task: Task, think_time: Duration) -> Ticket {
        self.last_job.0 += 1;
        let (job, ticket) = Job::new(self.last_job, task, think_time);
        self.push(Effect::Start(job));
        ticket
    }
}
