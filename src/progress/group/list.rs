//! Finds the pupils of a class list among a group's players, and brings the group up to date.

use itertools::Itertools;

use super::file::{SavedGroup, SavedMember};
use super::{GroupError, full_name};
use crate::game::room::MAX_SEATS;
use crate::names::{FullName, is_hidden};
use crate::progress::PlayerId;
use crate::progress::identity::RandomId;

/// How a class list changed its group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ListChanges {
    /// New pupils, and former ones who are back.
    pub added: Vec<FullName>,
    pub left: Vec<FullName>,
}

/// Checks the names. Where one is repeated, the later pupils are numbered: "Ava Reed (2)".
pub(super) fn read(names: &[String]) -> Result<Vec<FullName>, GroupError> {
    if names.len() > MAX_SEATS {
        return Err(GroupError::TooMany(names.len()));
    }
    let mut list: Vec<FullName> = Vec::new();
    for text in names {
        // A name that is copied from a web page or a chat may bring invisible characters with it.
        let text = text.split_whitespace().join(" ").replace(is_hidden, "");
        let mut name = full_name(&text)?;
        let mut number = 1;
        while list.iter().any(|earlier| earlier.matches(name.as_str())) {
            number += 1;
            name = full_name(&format!("{text} ({number})"))?;
        }
        list.push(name);
    }
    Ok(list)
}

/// For each name, its player's index in `group.players`, if it has one.
pub(super) fn find(group: &SavedGroup, names: &[FullName]) -> Vec<Option<usize>> {
    let is_called = |player: &SavedMember, name: &FullName| player.name.matches(name.as_str());
    let was_called = |player: &SavedMember, name: &FullName| {
        player.former_names.iter().any(|former| former.matches(name.as_str()))
    };
    // A list adds a note, such as an email, only while a pupil has a namesake.
    let differs_by_note = |player: &SavedMember, name: &FullName| {
        (player.name.matches(name.without_note()) && name.has_note())
            || (name.matches(player.name.without_note()) && player.name.has_note())
    };
    let tests = [is_called, was_called, differs_by_note];

    // A present player is matched before a former one.
    let (former, mut unclaimed): (Vec<_>, Vec<_>) =
        group.players.iter().enumerate().partition(|(_, player)| player.has_left);
    unclaimed.extend(former);
    let mut found = vec![None; names.len()];
    for test in tests {
        for (name, found) in names.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            let place = unclaimed.iter().position(|(_, player)| test(player, name));
            *found = place.map(|place| unclaimed.remove(place).0);
        }
    }
    found
}

pub(super) fn update(group: &mut SavedGroup, names: &[FullName]) -> ListChanges {
    let found = find(group, names);
    let mut unlisted = group.players.drain(..).map(Some).collect_vec();
    let mut changes = ListChanges::default();
    for (name, index) in names.iter().zip(found) {
        let known = index.and_then(|index| unlisted[index].take());
        if known.as_ref().is_none_or(|player| player.has_left) {
            changes.added.push(name.clone());
        }
        let new =
            || SavedMember::new(PlayerId::Pupil(RandomId::new()), name.clone(), group.last_played);
        let mut player = known.unwrap_or_else(new);
        player.has_left = false;
        // The list's spelling is taken, unless it is the one that the teacher has renamed.
        let is_outdated = player.former_names.iter().any(|old| old.matches(name.as_str()));
        if !is_outdated {
            player.name = name.clone();
        }
        group.players.push(player);
    }
    for mut player in unlisted.into_iter().flatten() {
        if !player.has_left {
            changes.left.push(player.name.clone());
        }
        player.has_left = true;
        group.players.push(player);
    }
    changes
}
