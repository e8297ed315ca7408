//! Groups: which one a class list is, and why one cannot be found or changed.

use itertools::Itertools;

use super::printable;
use crate::game::room::MAX_SEATS;
use crate::language::Lang;
use crate::names::{BadName, FullName, MAX_FULL_NAME_CHARS};
use crate::progress::{GroupError, ListUsed};

/// More names than this are only counted.
const MOST_NAMES_LISTED: usize = 6;

impl Lang {
    /// Tells the host which group a class list is, and how the list changed it.
    pub(crate) fn list_used(self, used: &ListUsed) -> String {
        let group = used.group.name();
        let count = used.group.members().count();
        let noun = Self::plural(count, "player", "players");
        let mut sentences = vec![match used.is_new {
            true => {
                say!(self, "New group {group}: {count} {noun}.", "新建小组 {group}：{count} 人。")
            }
            false => say!(self, "Group {group}: {count} {noun}.", "小组 {group}：{count} 人。"),
        }];
        if !used.is_new && !used.changes.added.is_empty() {
            let names = self.some_names(&used.changes.added);
            sentences.push(say!(self, "Added: {names}.", "新加入：{names}。"));
        }
        if !used.changes.left.is_empty() {
            let names = self.some_names(&used.changes.left);
            sentences.push(say!(
                self,
                "No longer listed, with their hands kept: {names}.",
                "已不在名单上（记录仍保留）：{names}。"
            ));
        }
        if !used.changes.added.is_empty() && !used.changes.left.is_empty() {
            sentences.push(say!(
                self,
                "If a name was only respelt, delete the new pupil, add the old name and rename that.",
                "如果只是改了写法，请删除新加的学生，加回旧名字再改名，进度才能接上。"
            ));
        }
        sentences.extend(used.not_saved.iter().map(|error| self.group_error(error)));
        printable(&sentences.join(&say!(self, " ", "")))
    }

    pub(super) fn some_names(self, names: &[FullName]) -> String {
        let listed = names.iter().take(MOST_NAMES_LISTED).join(&say!(self, "; ", "、"));
        let all = names.len();
        match all.saturating_sub(MOST_NAMES_LISTED) {
            0 => listed,
            _ => say!(self, "{listed}… ({all} in all)", "{listed}等 {all} 人"),
        }
    }

    pub(crate) fn group_error(self, error: &GroupError) -> String {
        printable(&match error {
            GroupError::NoSuchGroup(name, known) if known.is_empty() => say!(
                self,
                "There is no group named {name}. A class list makes one.",
                "没有名为 {name} 的小组，用班级名单可以新建。"
            ),
            GroupError::NoSuchGroup(name, known) => {
                let known = known.join(&say!(self, ", ", "、"));
                say!(
                    self,
                    "There is no group named {name}. The groups are: {known}.",
                    "没有名为 {name} 的小组。现有小组：{known}。"
                )
            }
            GroupError::NoSuchPlayer(group, name) => {
                say!(self, "{group} has nobody named {name}.", "{group} 里没有叫 {name} 的人。")
            }
            GroupError::Deleted => {
                say!(self, "It has been deleted in another window.", "它已在另一个窗口中被删除。")
            }
            GroupError::BadName(BadName::TooLong) => say!(
                self,
                "That name is too long: {MAX_FULL_NAME_CHARS} letters at most.",
                "名字太长了，最多 {MAX_FULL_NAME_CHARS} 个字。"
            ),
            GroupError::BadName(error) | GroupError::BadShownName(error) => {
                self.bad_seat_name(*error)
            }
            GroupError::NameTaken(name) => {
                say!(self, "The name {name} is taken.", "“{name}”这个名字已经有了。")
            }
            GroupError::TooMany(count) => say!(
                self,
                "That makes {count} names, and a room has {MAX_SEATS} seats.",
                "共有 {count} 人，房间最多 {MAX_SEATS} 个座位。"
            ),
            GroupError::NotRead(path, error) => {
                let path = path.display();
                let error = self.io_error(error);
                say!(
                    self,
                    "A group could not be read: {error} ({path}).",
                    "无法读取小组：{error}（{path}）。"
                )
            }
            GroupError::Damaged(path, line) => {
                let path = path.display();
                say!(
                    self,
                    "A group's file is damaged, and was left as it is. Mend or remove it. See line {line} of {path}",
                    "小组文件已损坏，未作改动，请修复或移走。见第 {line} 行：{path}"
                )
            }
            GroupError::Newer(path) => {
                let path = path.display();
                say!(
                    self,
                    "A group was saved by a newer make24. Update this one ({path}).",
                    "有个小组由更新版本的 make24 保存，请先升级（{path}）。"
                )
            }
            GroupError::NotSaved(path, error) => {
                let path = path.display();
                let error = self.io_error(error);
                say!(
                    self,
                    "The group could not be saved: {error} ({path}).",
                    "小组无法保存：{error}（{path}）。"
                )
            }
            GroupError::NotDeleted(path, error) => {
                let path = path.display();
                let error = self.io_error(error);
                say!(
                    self,
                    "Not all could be deleted: {error} ({path}).",
                    "未能全部删除：{error}（{path}）。"
                )
            }
        })
    }
}
