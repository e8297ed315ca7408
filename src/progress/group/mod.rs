//! Groups: a class or a family, with its players in order, its room's code and its last settings.

mod file;
mod list;
mod settings;
mod shelf;

use std::path::PathBuf;
use std::{fs, io};

use itertools::Itertools;
use jiff::civil::Date;

use self::file::{SavedGroup, SavedMember};
pub(crate) use self::list::ListChanges;
pub(crate) use self::settings::RoomSettings;
pub(crate) use self::shelf::{Groups, ListUsed};
use super::identity::RandomId;
use super::{PlayerId, Profile, ProfileName, disk, results};
use crate::game::room::MAX_SEATS;
use crate::names::{BadName, FullName, SeatName, is_same_name, shown_names};

#[derive(Debug)]
pub(crate) enum GroupError {
    /// No group has this name. It comes with the names that there are.
    NoSuchGroup(String, Vec<String>),
    /// The group, which is named first, has no player of this name.
    NoSuchPlayer(String, String),
    /// Another running game has deleted the group or the player.
    Deleted,
    BadName(BadName),
    /// A name to show does not fit a seat.
    BadShownName(BadName),
    /// Another group, or another player of this one, has the name.
    NameTaken(String),
    /// There would be this many players, which is more than a room seats.
    TooMany(usize),
    NotRead(PathBuf, io::Error),
    /// The file is not a group's, from this line on.
    Damaged(PathBuf, usize),
    /// The file is from a later release.
    Newer(PathBuf),
    NotSaved(PathBuf, io::Error),
    NotDeleted(PathBuf, io::Error),
}

/// A player, as their group knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub id: PlayerId,
    /// For results and reports.
    pub name: FullName,
    /// For devices and the big screen.
    pub shown: SeatName,
    /// Only a number tells `shown` from another's, until the teacher chooses a name to show.
    pub is_namesake: bool,
    pub has_left: bool,
    /// The last day on which the group had played when this player was added.
    pub joined_after: Option<Date>,
    former_names: Vec<FullName>,
}

impl Member {
    /// Whether this is one of the computer's own players, whose history is not the group's to
    /// delete.
    pub fn is_profile(&self) -> bool {
        matches!(self.id, PlayerId::Profile(_))
    }
}

/// Each change is made to a fresh read of the group's file, so those of two running games add up.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    shelf: Groups,
    path: PathBuf,
    saved: SavedGroup,
    /// False while the file has never been written. If it is missing after that, it was deleted.
    has_file: bool,
    members: Vec<Member>,
}

impl Group {
    fn new(shelf: Groups, path: PathBuf, saved: SavedGroup, has_file: bool) -> Self {
        Self { members: members_of(&saved), shelf, path, saved, has_file }
    }

    pub fn name(&self) -> &str {
        self.saved.name.as_str()
    }

    /// Takes in what another screen or running game has changed.
    pub fn reload(&mut self) -> Result<(), GroupError> {
        self.saved = self.reread()?;
        self.members = members_of(&self.saved);
        Ok(())
    }

    /// Whether both are the same saved group, whatever has changed in it.
    pub fn is_same(&self, other: &Self) -> bool {
        self.path == other.path
    }

    /// The present players, in the teacher's order.
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| !member.has_left)
    }

    /// Those who were struck out, or have left the list. They keep their histories.
    pub fn former_members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.has_left)
    }

    /// A present or former player.
    pub fn member(&self, id: &PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == *id)
    }

    /// The present player with this full name, shown name or former name, in that order.
    pub fn find(&self, name: &str) -> Option<&Member> {
        let was_called = |member: &&Member| member.former_names.iter().any(|old| old.matches(name));
        (self.members().find(|member| member.name.matches(name)))
            .or_else(|| self.members().find(|member| is_same_name(member.shown.as_str(), name)))
            .or_else(|| self.members().find(was_called))
    }

    /// The history is not read until [`Profile::catch_up`].
    pub fn profile_of(&self, member: &Member) -> Profile {
        Profile::of_member(self.shelf.home().to_owned(), self.name(), member)
    }

    /// The code of the group's room. `None` before its first room.
    pub fn code(&self) -> Option<&str> {
        self.saved.code.as_deref()
    }

    pub fn set_code(&mut self, code: &str) -> Result<(), GroupError> {
        self.change(|saved| {
            saved.code = Some(code.to_owned());
            Ok(())
        })
    }

    /// As they were in the group's last room.
    pub fn settings(&self) -> Option<&RoomSettings> {
        self.saved.settings.as_ref()
    }

    pub fn last_played(&self) -> Option<Date> {
        self.saved.last_played
    }

    /// Keeps the settings of a game that the group plays `today`.
    pub fn remember(&mut self, settings: RoomSettings, today: Date) -> Result<(), GroupError> {
        self.change(|saved| {
            saved.settings = Some(settings);
            saved.last_played = Some(today);
            Ok(())
        })
    }

    pub fn set_name(&mut self, name: &str) -> Result<(), GroupError> {
        let name = full_name(name)?;
        let is_taken = |other: &Self| !other.is_same(self) && other.is_named(name.as_str());
        if self.shelf.all()?.iter().any(is_taken) {
            return Err(GroupError::NameTaken(name.to_string()));
        }
        self.change(|saved| {
            saved.name = name;
            Ok(())
        })
    }

    fn is_named(&self, name: &str) -> bool {
        is_same_name(self.name(), name)
    }

    /// Adds a pupil at the end. A former pupil of that name comes back, with their history.
    pub fn add(&mut self, name: &str) -> Result<PlayerId, GroupError> {
        let name = full_name(name)?;
        self.change(|saved| {
            let is_back =
                |player: &&SavedMember| player.has_left && player.name.matches(name.as_str());
            let former = saved.players.iter().find(is_back).map(|player| player.id.clone());
            saved.add(former.unwrap_or_else(|| PlayerId::Pupil(RandomId::new())), name)
        })
    }

    /// Adds one of this computer's players, who is called `name` in the group.
    pub fn add_profile(
        &mut self,
        profile: &ProfileName,
        name: &str,
    ) -> Result<PlayerId, GroupError> {
        let name = full_name(name)?;
        self.change(|saved| saved.add(PlayerId::Profile(profile.clone()), name))
    }

    /// The player stays the same one, and a class list that has the old name still finds them.
    pub fn rename(&mut self, id: &PlayerId, name: &str) -> Result<(), GroupError> {
        let name = full_name(name)?;
        self.change(|saved| {
            saved.check_is_free(&name, id)?;
            let player = saved.player(id)?;
            let old_name = std::mem::replace(&mut player.name, name);
            if !player.former_names.contains(&old_name) && player.name != old_name {
                player.former_names.push(old_name);
            }
            Ok(())
        })
    }

    /// Chooses what devices and the big screen show. `None` goes back to the shortest name.
    pub fn show_as(&mut self, id: &PlayerId, name: Option<&str>) -> Result<(), GroupError> {
        let name = name.map(SeatName::new).transpose().map_err(GroupError::BadShownName)?;
        self.change(|saved| {
            if let Some(name) = &name {
                saved.check_is_free(&name.clone().into(), id)?;
            }
            saved.player(id)?.shown_as = name;
            Ok(())
        })
    }

    /// Takes a player off the list, and keeps their history.
    pub fn strike_out(&mut self, id: &PlayerId) -> Result<(), GroupError> {
        self.change(|saved| {
            saved.player(id)?.has_left = true;
            Ok(())
        })
    }

    /// Puts a former player back on the list.
    pub fn bring_back(&mut self, id: &PlayerId) -> Result<(), GroupError> {
        self.change(|saved| {
            let name = saved.player(id)?.name.clone();
            saved.add(id.clone(), name).map(drop)
        })
    }

    /// What [`Self::update`] would change.
    pub fn changes_by(&self, names: &[String]) -> Result<ListChanges, GroupError> {
        Ok(list::update(&mut self.saved.clone(), &list::read(names)?))
    }

    /// Makes the present players those of a class list, in its order.
    pub fn update(&mut self, names: &[String]) -> Result<ListChanges, GroupError> {
        let names = list::read(names)?;
        self.change(|saved| Ok(list::update(saved, &names)))
    }

    /// Deletes a pupil with their history and their results. One of this computer's own players
    /// only leaves the group.
    pub fn delete_member(&mut self, id: &PlayerId) -> Result<(), GroupError> {
        self.delete_data(std::slice::from_ref(id))?;
        self.change(|saved| {
            saved.players.retain(|player| player.id != *id);
            Ok(())
        })
    }

    /// Deletes the group, and its present and former players as [`Self::delete_member`] does.
    pub fn delete(self) -> Result<(), GroupError> {
        let _lock = disk::lock_folder(self.shelf.home());
        let players = self.reread()?.players.into_iter().map(|player| player.id).collect_vec();
        self.delete_data(&players)?;
        deleted(fs::remove_file(&self.path), self.path)
    }

    /// The data goes before the names do, so that after a failure the teacher can try again.
    fn delete_data(&self, players: &[PlayerId]) -> Result<(), GroupError> {
        let home = self.shelf.home();
        let is_pupil = |id: &&PlayerId| matches!(id, PlayerId::Pupil(_));
        let pupils = players.iter().filter(is_pupil).cloned().collect_vec();
        results::erase(home, &pupils)
            .map_err(|(path, error)| GroupError::NotDeleted(path, error))?;
        let mut folders = pupils.iter().map(|pupil| pupil.folder(home));
        folders.try_for_each(|folder| deleted(fs::remove_dir_all(&folder), folder))
    }

    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut SavedGroup) -> Result<T, GroupError>,
    ) -> Result<T, GroupError> {
        let _lock = disk::lock_folder(self.shelf.home());
        let mut saved = self.reread()?;
        let result = change(&mut saved)?;
        self.replace_with(saved)?;
        Ok(result)
    }

    fn reread(&self) -> Result<SavedGroup, GroupError> {
        match file::read(&self.path)? {
            Some(saved) => Ok(saved),
            None if self.has_file => Err(GroupError::Deleted),
            None => Ok(self.saved.clone()),
        }
    }

    /// If the file cannot be written, the change still holds for this run.
    fn replace_with(&mut self, saved: SavedGroup) -> Result<(), GroupError> {
        self.members = members_of(&saved);
        self.saved = saved;
        file::write(&self.path, &self.saved)?;
        self.has_file = true;
        Ok(())
    }
}

impl SavedGroup {
    fn player(&mut self, id: &PlayerId) -> Result<&mut SavedMember, GroupError> {
        self.players.iter_mut().find(|player| player.id == *id).ok_or(GroupError::Deleted)
    }

    fn present(&self) -> impl Iterator<Item = &SavedMember> {
        self.players.iter().filter(|player| !player.has_left)
    }

    /// Refuses a name that would let someone join as a present player other than `id`.
    fn check_is_free(&self, name: &FullName, id: &PlayerId) -> Result<(), GroupError> {
        let has_name = |player: &SavedMember| {
            let is_shown_so = |shown: &SeatName| is_same_name(shown.as_str(), name.as_str());
            player.name.matches(name.as_str()) || player.shown_as.as_ref().is_some_and(is_shown_so)
        };
        if self.present().any(|player| player.id != *id && has_name(player)) {
            return Err(GroupError::NameTaken(name.to_string()));
        }
        Ok(())
    }

    fn add(&mut self, id: PlayerId, name: FullName) -> Result<PlayerId, GroupError> {
        if let Some(present) = self.present().find(|player| player.id == id) {
            return Err(GroupError::NameTaken(present.name.to_string()));
        }
        self.check_is_free(&name, &id)?;
        if self.present().count() >= MAX_SEATS {
            return Err(GroupError::TooMany(MAX_SEATS + 1));
        }
        match self.player(&id) {
            Ok(former) => former.has_left = false,
            Err(_) => self.players.push(SavedMember::new(id.clone(), name, self.last_played)),
        }
        Ok(id)
    }
}

fn full_name(text: &str) -> Result<FullName, GroupError> {
    FullName::new(text).map_err(GroupError::BadName)
}

/// A file that is not there is as good as deleted.
fn deleted(result: io::Result<()>, path: PathBuf) -> Result<(), GroupError> {
    match result {
        Err(error) if !disk::is_missing(&error) => Err(GroupError::NotDeleted(path, error)),
        _ => Ok(()),
    }
}

/// The present players first. Those who have left do not make anyone's shown name longer.
fn members_of(saved: &SavedGroup) -> Vec<Member> {
    let mut members = Vec::new();
    for has_left in [false, true] {
        let players = saved.players.iter().filter(|player| player.has_left == has_left);
        let names = players.clone().map(|player| (&player.name, player.shown_as.as_ref()));
        members.extend(players.zip(shown_names(&names.collect_vec())).map(|(player, shown)| {
            Member {
                id: player.id.clone(),
                name: player.name.clone(),
                shown: shown.name,
                is_namesake: shown.is_namesake,
                has_left,
                joined_after: player.joined_after,
                former_names: player.former_names.clone(),
            }
        }));
    }
    members
}

#[cfg(test)]
mod tests;
