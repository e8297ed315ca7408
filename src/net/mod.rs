//! The network under a room: its messages, the host's listener and a guest's client.
//!
//! It decides nothing about the game. Its threads pass messages to the thread that owns the room,
//! and ring a [`Bell`] to wake it. Nothing here runs until a room is hosted or joined.

mod address;
mod client;
mod files;
mod interfaces;
mod limits;
pub(crate) mod messages;
mod server;
mod site;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub(crate) use address::{Address, Listen, new_code};
pub(crate) use client::{Client, JoinError, News};
pub(crate) use server::{Call, Server};

/// Wakes the event loop when something has arrived.
#[derive(Clone, Default)]
pub(crate) struct Bell(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Bell {
    /// A room can open before its event loop does, so the loop connects itself later.
    pub fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        _ = self.0.set(Box::new(wake));
    }

    pub fn ring(&self) {
        self.0.get().inspect(|wake| wake());
    }
}

impl fmt::Debug for Bell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Bell")
    }
}
