//! Something that a screen has worked out on request.

use super::{Shared, Task, Ticket};

#[derive(Clone, Default)]
pub enum Asked<T> {
    #[default]
    No,
    /// With no ticket, the work has yet to start.
    Waiting {
        _job: Option<Ticket>,
    },
    Got(T),
}

impl<T> Asked<T> {
    pub(super) fn start(task: Task, shared: &mut Shared) -> Self {
        Self::Waiting { _job: Some(shared.start(task)) }
    }

    pub fn is_wanted(&self) -> bool {
        !matches!(self, Self::No)
    }
}
