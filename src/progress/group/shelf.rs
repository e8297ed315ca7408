//! All the groups in a data folder.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::file::{self, SavedGroup};
use super::{Group, GroupError, ListChanges, full_name, list};
use crate::names::{FullName, is_hidden, name_key};
use crate::order::{OrderBy, Ordered};
use crate::progress::identity::RandomId;
use crate::progress::{Profile, disk};

#[derive(Clone, Debug)]
pub(crate) struct Groups {
    home: PathBuf,
}

/// The group that a class list made, or brought up to date.
#[derive(Debug)]
pub(crate) struct ListUsed {
    pub group: Group,
    pub is_new: bool,
    pub changes: ListChanges,
    /// The group could not be written. It can still play today.
    pub not_saved: Option<GroupError>,
}

impl Groups {
    pub fn at(home: PathBuf) -> Self {
        Self { home }
    }

    pub(super) fn home(&self) -> &Path {
        &self.home
    }

    /// By name. A file that cannot be read is an error: if it were skipped, its class would be made
    /// again, and every pupil would start from nothing.
    pub fn all(&self) -> Result<Vec<Group>, GroupError> {
        let mut groups: Vec<Group> = self.read_each().try_collect()?;
        groups.order_by(|group| name_key(group.name()));
        Ok(groups)
    }

    fn read_each(&self) -> impl Iterator<Item = Result<Group, GroupError>> {
        let entries = self.home.join("groups").read_dir().into_iter().flatten().flatten();
        // A copy that a file manager or a backup has left beside a group is not another group.
        let is_group = |path: &PathBuf| {
            let id = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
            id.is_some_and(|id| RandomId::try_from(id.to_owned()).is_ok())
        };
        entries.map(|entry| entry.path()).filter(is_group).ordered().filter_map(|path| {
            let saved = file::read(&path).transpose()?;
            Some(saved.map(|saved| Group::new(self.clone(), path, saved, true)))
        })
    }

    /// One group that cannot be read does not keep the others from playing.
    pub fn named(&self, name: &str) -> Result<Group, GroupError> {
        match self.read_each().flatten().find(|group| group.is_named(name)) {
            Some(group) => Ok(group),
            None => {
                let known = self.all()?.iter().map(|group| group.name().to_owned()).collect();
                Err(GroupError::NoSuchGroup(name.to_owned(), known))
            }
        }
    }

    /// The player that `GROUP/NAME` names. `None` if the text does not begin with a group's name.
    pub fn player(&self, path: &str) -> Option<Result<Profile, GroupError>> {
        let (group, name) = path
            .match_indices('/')
            .find_map(|(slash, _)| Some((self.named(&path[..slash]).ok()?, &path[slash + 1..])))?;
        let missing = || GroupError::NoSuchPlayer(group.name().to_owned(), name.to_owned());
        Some(group.find(name).map(|member| group.profile_of(member)).ok_or_else(missing))
    }

    /// Saves a new group with no players.
    pub fn create(&self, name: &str) -> Result<Group, GroupError> {
        let name = full_name(name)?;
        let _lock = disk::lock_folder(&self.home);
        if self.all()?.iter().any(|group| group.is_named(name.as_str())) {
            return Err(GroupError::NameTaken(name.to_string()));
        }
        let mut group = self.unsaved(name);
        group.replace_with(group.saved.clone())?;
        Ok(group)
    }

    fn unsaved(&self, name: FullName) -> Group {
        let path = self.home.join("groups").join(format!("{}.json", RandomId::new()));
        Group::new(self.clone(), path, SavedGroup::new(name), false)
    }

    /// The saved group that has more than half of a list's pupils. Nothing is changed.
    pub fn match_list(&self, names: &[String]) -> Result<Option<Group>, GroupError> {
        let names = list::read(names)?;
        // Of two such groups the one with more of them wins, and then the one with fewer others.
        let fit = |group: &Group| {
            let found = list::find(&group.saved, &names).into_iter().flatten().collect_vec();
            let present = found.iter().filter(|&&index| !group.saved.players[index].has_left);
            let others = group.members().count() - present.count();
            (2 * found.len() > names.len()).then_some((found.len(), std::cmp::Reverse(others)))
        };
        let fitting = self.all()?.into_iter().filter_map(|group| Some((fit(&group)?, group)));
        Ok(fitting.max_by_key(|(fit, _)| *fit).map(|(_, group)| group))
    }

    /// Makes or updates the group called `name`. With no name it is the one that the list matches,
    /// or else a new one named after the list's file.
    pub fn use_list(
        &self,
        name: Option<&str>,
        file_stem: &str,
        names: &[String],
    ) -> Result<ListUsed, GroupError> {
        let listed = list::read(names)?;
        let _lock = disk::lock_folder(&self.home);
        let known = match name.map(|name| self.named(name)) {
            Some(Err(GroupError::NoSuchGroup(..))) => None,
            Some(named) => Some(named?),
            None => self.match_list(names)?,
        };
        let is_new = known.is_none();
        let mut group = match (known, name) {
            (Some(group), _) => group,
            (None, Some(name)) => self.unsaved(full_name(name)?),
            (None, None) => self.unsaved(self.free_name(file_stem)?),
        };
        let mut saved = group.saved.clone();
        let changes = list::update(&mut saved, &listed);
        let not_saved = group.replace_with(saved).err();
        Ok(ListUsed { group, is_new, changes, not_saved })
    }

    /// `stem`, or the first of "4B 2", "4B 3" and so on that no group has.
    fn free_name(&self, stem: &str) -> Result<FullName, GroupError> {
        let groups = self.all()?;
        let stem: String = stem.chars().filter(|&c| !is_hidden(c)).take(60).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let mut names = [stem.clone()].into_iter().chain(numbered);
        let is_free = |name: &String| {
            FullName::new(name).is_ok() && !groups.iter().any(|group| group.is_named(name))
        };
        full_name(&names.find(is_free).unwrap_or_default())
    }
}
