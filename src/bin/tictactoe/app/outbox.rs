//! What the screens have asked to have done, and what they are waiting for.

use std::time::Duration;

use super::{Effect, Intent, Job, Need, Task, Ticket};

#[derive(Clone, Default)]
pub struct Outbox {
    pub(super) effects: Vec<Effect>,
    pub(super) intent: Option<Intent>,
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
        match intent.need() {
            Need::Config => self.push(Effect::ReadConfig),
            Need::Unfinished => self.push(Effect::ReadUnfinished),
            // The save that brings it has been asked for already.
            Need::Receipt => {}
        }
        self.intent = Some(intent);
    }

    pub(super) fn start(&mut self, task: Task, think_time: Duration) -> Ticket {
        let (job, ticket) = Job::new(task, think_time);
        self.push(Effect::Start(job));
        ticket
    }
}
