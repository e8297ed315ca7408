//! The built program, driven as a user drives it.
#![cfg(test)]

mod check;
mod files;
#[cfg(unix)]
mod job_control;
mod learn;
mod mark;
mod mark_group;
mod plain;
#[cfg(unix)]
mod pty;
mod room;
mod saving;
#[cfg(unix)]
mod share;
mod solve;
mod structure;
mod support;
#[cfg(unix)]
mod terminal;
mod usage;
mod versus;
mod worksheet;
