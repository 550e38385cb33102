//! A queue with one thread to serve it, which starts when the first item comes.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

type Serve<T> = Box<dyn FnOnce(Receiver<T>) + Send>;

pub struct Queue<T> {
    items: Sender<T>,
    /// What the thread will need, until it has started.
    unstarted: Option<(Serve<T>, Receiver<T>)>,
}

impl<T: Send + 'static> Queue<T> {
    pub fn new(serve: impl FnOnce(Receiver<T>) + Send + 'static) -> Self {
        let (items, waiting) = mpsc::channel();
        Self { items, unstarted: Some((Box::new(serve), waiting)) }
    }

    /// Fails if the system has no room for the thread.
    pub fn push(&mut self, item: T) -> io::Result<()> {
        // The thread ends only when the queue is dropped.
        let _ = self.items.send(item);
        if let Some((serve, waiting)) = self.unstarted.take() {
            thread::Builder::new().spawn(move || serve(waiting))?;
        }
        Ok(())
    }
}
