use std::fs;

use itertools::Itertools;
use tempfile::TempDir;

use super::*;

fn list(names: &str) -> Vec<String> {
    names.split('|').map(str::to_owned).collect()
}

fn shelf() -> (TempDir, Groups) {
    let home = TempDir::new().unwrap();
    let groups = Groups::at(home.path().to_owned());
    (home, groups)
}

fn used(groups: &Groups, names: &str) -> ListUsed {
    groups.use_list(None, "4B", &list(names)).unwrap()
}

fn ids(group: &Group) -> Vec<PlayerId> {
    group.members().map(|member| member.id.clone()).collect()
}

fn names(group: &Group) -> String {
    group.members().map(|member| &member.name).join("|")
}

#[test]
fn a_list_is_the_group_that_has_more_than_half_of_its_pupils() {
    let (_home, groups) = shelf();
    let first = used(&groups, "Ava Reed|Ben Cole|Cy Dunn|Di Fox");
    assert!(first.is_new && first.group.name() == "4B");
    let [ava, ben, cy, di] = ids(&first.group).try_into().unwrap();

    let later = used(&groups, "Dunn, Cy|Eve Gray|AVA REED|Ben Cole");
    assert!(!later.is_new);
    let [cy_again, _, ava_again, ben_again] = ids(&later.group).try_into().unwrap();
    assert_eq!([cy_again, ava_again, ben_again], [cy, ava.clone(), ben]);
    assert_eq!(later.changes.added.iter().join("|"), "Eve Gray");
    assert_eq!(later.changes.left.iter().join("|"), "Di Fox");
    assert!(ids(&used(&groups, "Ava Reed|Ben Cole|Di Fox").group).contains(&di));

    let other = used(&groups, "Ava Reed|Ben Cole|Gil Hart|Ida Jay");
    assert!(other.is_new && other.group.name() == "4B 2");
    assert!(!ids(&other.group).contains(&ava));
    assert_eq!(groups.all().unwrap().len(), 2);
}

#[test]
fn a_named_group_takes_any_list_and_no_other_group_is_touched() {
    let (_home, groups) = shelf();
    let first = used(&groups, "Ava|Ben").group;
    let second = groups.use_list(Some("4C"), "4B", &list("Ava|Ben")).unwrap().group;
    assert!(ids(&first).iter().all(|id| second.member(id).is_none()));
    let again = groups.use_list(Some("4c"), "", &list("Cy")).unwrap();
    assert!(again.group.is_same(&second) && again.group.former_members().count() == 2);
    assert!(
        matches!(groups.named("4D"), Err(GroupError::NoSuchGroup(_, known)) if known.len() == 2)
    );
}

#[test]
fn a_rename_never_makes_a_second_pupil() {
    let (_home, groups) = shelf();
    let mut group = used(&groups, "Ava Reed|Ben Cole").group;
    let before = ids(&group);
    group.rename(&before[0], "Ava Patel").unwrap();
    assert!(matches!(group.rename(&before[0], "ben cole"), Err(GroupError::NameTaken(_))));
    for list in ["Ava Reed|Ben Cole", "Ava Patel|Ben Cole"] {
        let group = used(&groups, list).group;
        assert_eq!(names(&group), "Ava Patel|Ben Cole");
        assert_eq!(ids(&group), before);
    }
    for name in ["Ava Patel", "ava", "Ava Reed"] {
        assert_eq!(group.find(name).unwrap().id, before[0]);
    }
}

#[test]
fn namesakes_keep_their_own_identities() {
    let (_home, groups) = shelf();
    let alone = ids(&used(&groups, "Ava Reed|Ben|Cy").group);
    let mut group = used(&groups, "Ava Reed|Ben|Ava Reed|Cy").group;
    let both = ids(&group);
    assert_eq!(names(&group), "Ava Reed|Ben|Ava Reed (2)|Cy");
    assert_eq!(both[0], alone[0]);
    assert!(group.members().map(|member| member.is_namesake).eq([true, false, true, false]));
    group.show_as(&both[2], Some("Little Ava")).unwrap();

    let group = used(&groups, "Di|Ava Reed|Ben|Ava Reed|Cy").group;
    assert_eq!(ids(&group)[1..], both);
    assert_eq!(group.members().map(|member| &member.shown).join("|"), "Di|Ava|Ben|Little Ava|Cy");
}

#[test]
fn a_listed_name_never_reaches_one_of_the_computers_players_but_the_host_can_add_them() {
    let (home, groups) = shelf();
    fs::create_dir_all(home.path().join("profiles/Mia")).unwrap();
    assert!(!used(&groups, "Mia").group.members().any(Member::is_profile));

    let mut family = groups.create("Home").unwrap();
    let mia = family.add_profile(&ProfileName::new("Mia").unwrap(), "Mia").unwrap();
    assert_eq!(family.profile_of(family.member(&mia).unwrap()).name().as_str(), "Mia");
    family.delete().unwrap();
    assert!(home.path().join("profiles/Mia").is_dir());
}

#[test]
fn the_changes_of_two_running_games_add_up_and_a_deleted_group_stays_deleted() {
    let (_home, groups) = shelf();
    let mut one = groups.create("4B").unwrap();
    let mut other = groups.named("4B").unwrap();
    one.add("Ava").unwrap();
    other.add("Ben").unwrap();
    assert_eq!(names(&other), "Ava|Ben");
    other.delete().unwrap();
    assert!(matches!(one.set_code("KM4TZ"), Err(GroupError::Deleted)));
    assert!(groups.all().unwrap().is_empty());
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_left_alone() {
    let (_home, groups) = shelf();
    let path = used(&groups, "Ava|Ben").group.path;
    let saved = fs::read_to_string(&path).unwrap();
    let use_again = |content: &str| {
        fs::write(&path, content).unwrap();
        groups.use_list(None, "4B", &list("Ava|Ben"))
    };
    assert!(!use_again(&format!("\u{feff}{}", saved.replace('\n', "\r\n"))).unwrap().is_new);
    let newer = saved.replace("\"version\": 1", "\"version\": 2");
    assert!(matches!(use_again(&newer), Err(GroupError::Newer(_))));
    for damaged in [&saved[..40], "", &saved.replace("pupils/", "profiles/../")] {
        assert!(matches!(use_again(damaged), Err(GroupError::Damaged(..))));
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
}

#[test]
fn a_list_that_cannot_be_saved_can_still_play() {
    let (home, _) = shelf();
    fs::write(home.path().join("file"), "").unwrap();
    let used = used(&Groups::at(home.path().join("file")), "Ava|Ben");
    assert!(used.not_saved.is_some());
    assert_eq!(names(&used.group), "Ava|Ben");
}

#[test]
fn a_pupil_opens_at_the_keyboard_by_group_and_name_and_is_no_profile() {
    let (home, groups) = shelf();
    let group = groups.use_list(Some("4/5B"), "", &list("Ava Reed")).unwrap().group;
    let ava = groups.player("4/5b/ava").unwrap().unwrap();
    ava.sibling(ava.name().clone()).remember(|settings| settings.ascii = true);
    assert_eq!(ava.name().as_str(), "4/5B/Ava");
    assert!(ids(&group)[0].folder(home.path()).join("settings.json").exists());
    assert!(!home.path().join("profiles").exists());
    assert!(matches!(groups.player("4/5B/Ben"), Some(Err(GroupError::NoSuchPlayer(..)))));
    assert!(groups.player("Ava").is_none() && groups.player("../Ava").is_none());
}
