//! A TCP proxy between a guest and its host, which can fragment, stall and cut the stream.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub struct Relay {
    pub address: String,
    is_stalled: Arc<AtomicBool>,
    ends: Receiver<TcpStream>,
}

impl Relay {
    /// Starts a relay on a free loopback port, which forwards to `host` one byte at a time.
    pub fn to(host: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let host = host.to_owned();
        let (sender, ends) = mpsc::channel();
        let relay = Self {
            address: listener.local_addr().unwrap().to_string(),
            is_stalled: Arc::default(),
            ends,
        };
        let is_stalled = Arc::clone(&relay.is_stalled);
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                let host = TcpStream::connect(&host).unwrap();
                for (from, to) in [(&guest, &host), (&host, &guest)] {
                    let from = from.try_clone().unwrap();
                    let to = to.try_clone().unwrap();
                    let is_stalled = Arc::clone(&is_stalled);
                    to.set_nodelay(true).unwrap();
                    let _ = sender.send(to.try_clone().unwrap());
                    thread::spawn(move || forward(from, to, &is_stalled));
                }
            }
        });
        relay
    }

    /// Stalls or resumes the relay. While stalled, it drops bytes and keeps connections open.
    pub fn stall(&self, is_stalled: bool) {
        self.is_stalled.store(is_stalled, SeqCst);
    }

    pub fn cut(&self) {
        for end in self.ends.try_iter() {
            let _ = end.shutdown(Shutdown::Both);
        }
    }
}

fn forward(mut from: TcpStream, mut to: TcpStream, is_stalled: &AtomicBool) {
    let mut byte = [0];
    while from.read_exact(&mut byte).is_ok() {
        if is_stalled.load(SeqCst) {
            continue;
        }
        if to.write_all(&byte).is_err() {
            return;
        }
    }
    if !is_stalled.load(SeqCst) {
        let _ = to.shutdown(Shutdown::Write);
    }
}
