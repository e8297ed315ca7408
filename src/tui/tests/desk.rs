//! The teacher's desk. Its pages go to the test's data folder, and nothing opens them.

use std::fs;

use super::*;
use crate::progress::Group;

const CLASS: &str = "Ava Patel\nBen Cole\nSam Lee\nSam Lee\nCy Dunn";

impl Player {
    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()));
        self
    }

    /// Answers the question that has just opened, later than a double click would.
    pub(super) fn agree(&mut self) -> &mut Self {
        self.wait(1).click("Yes,")
    }

    /// At the list of the pupils of a new group, 4B.
    fn with_new_group() -> Self {
        let mut teacher = Self::new(dealt(Mode::Classic));
        teacher.menu("Teacher's desk").click("New group").answer("4B");
        teacher
    }

    /// At the desk's screen for 4B.
    pub(super) fn with_class() -> Self {
        let mut teacher = Self::with_new_group();
        teacher.paste(CLASS).enter().press(KeyCode::Esc).click("5 names");
        teacher
    }

    pub(super) fn group(&self, name: &str) -> Group {
        self.app.session.profile.groups().named(name).unwrap()
    }

    pub(super) fn names_in(&self, group: &str) -> String {
        self.group(group).members().map(|member| &member.name).join(", ")
    }

    fn saved_page(&self, name: &str) -> String {
        let name = format!("{} {name}", self.now.today);
        fs::read_to_string(self.app.session.desktop.pages.join(name)).unwrap()
    }
}

#[test]
fn a_pasted_list_is_seen_and_can_be_trimmed_before_it_is_used() {
    let mut teacher = Player::with_new_group();
    teacher.paste("Ava Patel\r\nJo West\r\nBen Cole\r\n").sees("3 names").sees("pasted text");
    assert_eq!(teacher.names_in("4B"), "");
    teacher.wait(1).click("Jo West").sees("left out").click("Use this list of 2 names");
    assert_eq!(teacher.names_in("4B"), "Ava Patel, Ben Cole");
}

#[test]
fn a_few_pasted_names_join_the_class_and_a_whole_list_says_who_it_strikes_out() {
    let mut teacher = Player::with_class();
    teacher.click("Pupils").paste("Di Moss").sees("▸ Only add the 1 new name").enter();
    assert_eq!(
        teacher.names_in("4B"),
        "Ava Patel, Ben Cole, Sam Lee, Sam Lee (2), Cy Dunn, Di Moss"
    );
    teacher.paste(CLASS).sees("This strikes out Di").enter().sees("struck out");
    teacher.click("Di Moss").click("Bring back").sees_no("struck out");
}

#[test]
fn a_list_is_chosen_from_a_folder_or_dropped_with_escaped_spaces() {
    let mut teacher = Player::with_new_group();
    let folder = teacher.home.path().join("My lists");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("class 4B.csv"), "Surname,Forename\nPatel,Ava\nCole,Ben\n").unwrap();
    fs::write(folder.join("other.txt"), "Zoe").unwrap();
    teacher.click("Paste or choose").wait(1).click("My lists").sees("other.txt").types("4b");
    teacher.sees_no("other.txt").enter().sees("Read 2 names").sees("Ava Patel");
    let dropped = folder.join("other.txt").display().to_string();
    let dropped =
        if cfg!(windows) { format!("\"{dropped}\"") } else { dropped.replace(' ', "\\ ") };
    teacher.press(KeyCode::Esc).paste(&dropped).enter();
    assert_eq!(teacher.names_in("4B"), "Zoe");
    teacher
        .paste(&dropped.replace("other", "gone"))
        .resize(200, 24)
        .sees("gone.txt")
        .sees("Add a name");
}

#[test]
fn pupils_are_added_renamed_told_apart_and_deleted_only_after_a_question() {
    let mut teacher = Player::with_class();
    teacher.click("Pupils").click("Add a name").answer("ben cole").sees("is taken");
    teacher.ctrl('u').answer("Di Moss").click("Tell namesakes apart");
    teacher
        .ctrl('u')
        .answer("Little Sam")
        .sees_no("namesakes")
        .click("Sam Lee (2)")
        .click("Rename")
        .ctrl('u')
        .answer("Sam J Lee");
    teacher.press(KeyCode::Esc).sees("Little Sam").click("Cy Dunn").click("Delete the pupil");
    teacher.click("Yes,").sees("Delete this pupil?").enter().sees("Cy Dunn");
    teacher.click("Cy Dunn").click("Delete the pupil").agree().sees_no("Cy Dunn");
    assert_eq!(teacher.names_in("4B"), "Ava Patel, Ben Cole, Sam Lee, Sam J Lee, Di Moss");
    teacher.press(KeyCode::Esc).click("Delete the group").agree().sees_no("4B").sees("New group");
    assert!(teacher.app.session.profile.groups().all().unwrap().is_empty());
}

#[test]
fn a_family_is_made_of_this_computer_s_players() {
    let mut parent = Player::with_new_group();
    parent.click("Add players of this").enter().answer("Mum").sees("✓").click("Done");
    assert!(parent.group("4B").find("Mum").unwrap().is_profile());
    parent.click("Mum").sees("Strike out").sees_no("Delete");
}

#[test]
fn a_week_of_sheets_is_saved_and_opened_and_never_replaces_another() {
    let mut teacher = Player::with_class();
    teacher.app.session.desktop.open = |path| fs::write(path.with_file_name("opened"), "");
    teacher.click("Print sheets").click("House rules").press(KeyCode::Right).enter();
    teacher.sees("school").click("Print ▸").sees("It has opened").resize(200, 24).enter();
    assert!(teacher.app.session.desktop.pages.join("opened").exists());
    let week = teacher.saved_page("4B sheets.html");
    assert!(week.contains("5 of 5") && week.contains("--rules school"));
    teacher.click("One lesson").click("Print ▸");
    assert!(teacher.saved_page("4B sheets (2).html").contains("--lesson 1"));
    assert_eq!(teacher.saved_page("4B sheets.html"), week);
}

#[test]
fn a_folder_of_answers_is_marked_in_the_group_s_order_and_saved() {
    let mut teacher = Player::with_class();
    let folder = teacher.home.path().join("homework");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("ben.csv"), "Name,Hand,Answer\nBen Coal,4 6 8,8-4x6\n").unwrap();
    fs::write(folder.join("ava.csv"), "Name,Hand,Answer\nAva Patel,4 6 8,(8-4)x6\n").unwrap();
    teacher
        .click("Mark a file")
        .wait(1)
        .click("homework")
        .wait(1)
        .click("Mark this whole folder")
        .resize(100, 50);
    teacher.sees("Who is this?").sees("Ben Coal").click("Ben Cole").sees_no("Ben Coal");
    teacher.sees("Ava Patel").sees("Cy Dunn").sees_no("make24 worksheet");
    teacher.click("print").sees("Nothing here could open it").enter().click("spreadsheet");
    assert!(teacher.saved_page("4B marks.html").contains("Ben Cole"));
    assert!(teacher.saved_page("4B marks.csv").contains("8-4x6"));
}

#[test]
fn the_desk_names_no_flag() {
    let mut teacher = Player::with_class();
    fs::write(teacher.home.path().join("odd.csv"), [0, 1, 2, 0, 0, 3, 0xff, 0]).unwrap();
    teacher.click("Mark a file").wait(1).click("odd.csv").resize(200, 50);
    teacher.sees("Save it as .xlsx or CSV UTF-8.").sees_no("command line");
    teacher.ctrl('l').enter().sees("请另存为").sees_no("命令行");
}

#[test]
fn every_screen_of_the_desk_fits_the_smallest_window_in_both_languages_and_in_ascii() {
    let paths: [&[&str]; 9] = [
        &[],
        &["Pupils"],
        &["Pupils", "Paste or choose"],
        &["Pupils", "Add players of this"],
        &["Pupils", "Ava Patel"],
        &["Pupils", "Ava Patel", "Delete the pupil"],
        &["Print sheets"],
        &["Mark a file"],
        &["Delete the group"],
    ];
    for path in paths {
        let mut teacher = Player::with_class().on(Colours::None, false);
        teacher.menu("Teacher's desk").click("5 names");
        path.iter().for_each(|item| _ = teacher.click(item));
        for _ in 0..2 {
            let screen = teacher.resize(40, 12).ctrl('l').screen();
            let is_plain = |c: char| c.is_ascii() || c > '\u{3000}' || "“”".contains(c);
            assert!(screen.contains("Esc") && screen.chars().all(is_plain), "{screen}");
        }
    }
}
