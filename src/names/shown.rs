//! The shortest names that tell a group apart, such as "Ava" and "Sam L.".

use std::collections::HashSet;

use itertools::Itertools;
use unicode_truncate::UnicodeTruncateStr;

use super::full::{given_name_first, without_note};
use super::{FullName, MAX_NAME_WIDTH, SeatName, is_chinese, is_same_name, name_key};

/// These are no name by themselves, so the next word stays with them.
const TITLES: [&str; 8] = ["Mr", "Mrs", "Ms", "Miss", "Dr", "Aunt", "Auntie", "Uncle"];
/// A word with this many digits is taken for a pupil's number. "Team 12" keeps its 12.
const DIGITS_OF_A_NUMBER: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShownName {
    pub name: SeatName,
    /// Nothing in the full name tells this person from another, so only a number does.
    pub is_namesake: bool,
}

/// A different name for each person, in their order. Each comes with the name that the teacher has
/// chosen for them, if any. No other name has an email or a pupil's number in it.
pub(crate) fn shown_names(people: &[(&FullName, Option<&SeatName>)]) -> Vec<ShownName> {
    let options = |&(full, chosen): &(&FullName, Option<&SeatName>)| match chosen {
        Some(chosen) => vec![chosen.clone()],
        None => short_forms(full),
    };
    let options = people.iter().map(options).collect_vec();
    let key = |name: &SeatName| name_key(name.as_str());
    let keys = options.iter().map(|forms| forms.iter().map(key).collect_vec()).collect_vec();
    let users = keys.iter().flat_map(|keys| keys.iter().unique()).counts();
    let longest_users = keys.iter().filter_map(|keys| keys.last()).counts();
    // "Sam" has no longer form, so he keeps it beside "Sam L.".
    let tells_apart = |person: usize, form: usize| {
        let key = &keys[person][form];
        users[key] == 1 || (keys[person].last() == Some(key) && longest_users[key] == 1)
    };
    let distinct = (0..people.len()).map(|person| {
        let form = (0..options[person].len()).find(|&form| tells_apart(person, form))?;
        Some(&options[person][form])
    });
    let distinct = distinct.collect_vec();

    let mut taken: HashSet<String> = distinct.iter().copied().flatten().map(key).collect();
    let mut shown = Vec::new();
    for (person, forms) in options.iter().enumerate() {
        let name = distinct[person].cloned().unwrap_or_else(|| {
            let with_initial = forms.get(1).or(forms.first()).cloned();
            let name = with_initial.unwrap_or_else(|| SeatName::of_place(person + 1));
            name.numbered(|name| taken.contains(&key(name)))
        });
        taken.insert(key(&name));
        shown.push(ShownName { name, is_namesake: distinct[person].is_none() });
    }
    shown
}

/// The ways to show a name that fit a seat, shortest first. For "Sam Ray Lee" they are "Sam",
/// "Sam L.", "Sam R. L.", "Sam Le.", "Sam Lee" and "Sam Ray Lee".
fn short_forms(full: &FullName) -> Vec<SeatName> {
    let words = words_to_show(full);
    let is_title = |word: &String| TITLES.iter().any(|title| is_same_name(title, word));
    let given_words = if words.len() > 1 && is_title(&words[0]) { 2 } else { 1 };
    let Some((given, rest)) = words.split_at_checked(given_words) else { return Vec::new() };
    let given = given.join(" ");
    let Some(family) = rest.last() else {
        return SeatName::shortened(&given).into_iter().collect();
    };
    let (given, _) = given.unicode_truncate(MAX_NAME_WIDTH - " A.".len());

    let parts = rest.iter().flat_map(|word| word.split('-')).filter(|part| !part.is_empty());
    let initials = parts.map(|part| abbreviated(part, 1)).join(" ");
    let longer = (2..=family.chars().count()).map(|letters| abbreviated(family, letters));
    let endings = [String::new(), abbreviated(family, 1), initials];
    let endings = endings.into_iter().chain(longer).chain([rest.join(" ")]);
    let forms = endings.filter_map(|ending| SeatName::new(&format!("{given} {ending}")).ok());
    forms.dedup().collect()
}

/// A number is never cut short: "Team 1." would be wrong for "Team 12".
fn abbreviated(word: &str, letters: usize) -> String {
    if word.chars().count() <= letters || word.contains(char::is_numeric) {
        return word.to_owned();
    }
    word.chars().take(letters).chain(['.']).collect()
}

/// The words of a name, given name first, without notes, emails and pupils' numbers.
fn words_to_show(full: &FullName) -> Vec<String> {
    let name = given_name_first(without_note(full.as_str()));
    let is_private = |word: &str| {
        word.contains('@') || word.matches(char::is_numeric).count() >= DIGITS_OF_A_NUMBER
    };
    // A Chinese name is shown whole, and its number may follow with no space.
    if full.without_note().contains(is_chinese) && !name.contains(|c: char| c.is_ascii_alphabetic())
    {
        let parts = full.without_note().split([' ', ',', '，']).join("");
        let is_number = |c: char| c.is_numeric() && !is_chinese(c) && is_private(&parts);
        return vec![parts.replace(is_number, "")];
    }
    let words = name.split([' ', ',']).filter(|word| !word.is_empty() && !is_private(word));
    let mut words = words.map(str::to_owned).collect_vec();
    let is_row_number = |word: &String| !word.contains(char::is_alphabetic);
    if words.len() > 1 && is_row_number(&words[0]) {
        words.remove(0);
    }
    if words.is_empty() {
        // All that is known is an email or a number, as `ava.reed12@example.org`.
        let before_at = name.split('@').next().unwrap_or_default();
        let letters = before_at.split(|c: char| !c.is_alphabetic());
        words.extend(letters.filter(|word| word.chars().count() > 1).map(str::to_owned));
    }
    words
}
