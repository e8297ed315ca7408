//! Saved progress: a file of finished hands, and the statistics computed from it.
//! `docs/saved-data.md` gives the format.

mod append;
mod backlog;
mod card_limit;
mod disk;
mod history;
mod journal;
mod name;
mod profile;
mod rating;
mod record;
mod results;
mod reviews;
mod settings;
mod settings_file;
mod stats;

pub(crate) use history::History;
pub(crate) use name::{MAX_NAME_LENGTH, NameError, ProfileName};
pub(crate) use profile::{Notice, Profile};
pub(crate) use record::{DailySlot, Record, SprintRun};
pub(crate) use results::Results;
pub(crate) use settings::{Entry, Settings, ThemeName, UnfinishedHand};
pub(crate) use stats::{Figures, Form, RECENT_DAYS, Rivalry, Stats};

#[cfg(test)]
mod tests;
