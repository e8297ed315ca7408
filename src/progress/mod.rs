//! Saved progress: a file of finished hands, and the statistics computed from it.
//! `docs/saved-data.md` gives the format.

mod append;
mod backlog;
mod card_limit;
mod diary;
mod disk;
mod group;
mod history;
mod identity;
mod journal;
mod last_match;
mod ledger;
mod name;
mod notice;
mod profile;
mod rating;
mod record;
mod results;
mod reviews;
mod settings;
mod settings_file;
mod stats;
mod syncer;

pub(crate) use diary::{
    CoursePlace, Diary, DiaryHand, Effort, FEWEST_HANDS, HandResult, LATEST_HANDS, Mastery,
};
pub(crate) use group::{Group, GroupError, Groups, ListChanges, ListUsed, Member, RoomSettings};
pub(crate) use history::History;
pub(crate) use identity::{HandId, PlayerId};
pub(crate) use last_match::ChosenKeys;
pub(crate) use ledger::{Ledger, Owner};
pub(crate) use name::{MAX_NAME_LENGTH, NameError, ProfileName};
pub(crate) use notice::Notice;
pub(crate) use profile::Profile;
pub(crate) use record::{DailySlot, Record, SprintRun};
pub(crate) use settings::{Entry, Settings, ThemeName, UnfinishedHand};
pub(crate) use settings_file::MAX_SETTINGS_BYTES;
pub(crate) use stats::{Figures, RECENT_DAYS, RecentWins, Rivalry, Stats};

#[cfg(test)]
mod tests;
