//! Messages about problems with saved data.

use std::io::ErrorKind;

use super::printable;
use crate::language::Lang;
use crate::progress::{MAX_SETTINGS_BYTES, Notice};

impl Lang {
    pub(crate) fn notice(self, notice: &Notice) -> String {
        printable(&match notice {
            Notice::NotSaving(path, error) => {
                let path = path.display();
                let error = self.io_error(error);
                say!(
                    self,
                    "Progress is not being saved: {error} ({path}).",
                    "进度无法保存：{error}（{path}）。"
                )
            }
            Notice::ResultsNotSaved(path, error) => {
                let path = path.display();
                let error = self.io_error(error);
                say!(
                    self,
                    "The results are not being saved: {error} ({path}). Play goes on.",
                    "成绩无法保存：{error}（{path}）。游戏照常进行。"
                )
            }
            Notice::NotRead(path, error) => {
                let path = path.display();
                let error = self.io_error(error);
                say!(
                    self,
                    "The saved hands could not be read: {error} ({path}).",
                    "无法读取已保存的记录：{error}（{path}）。"
                )
            }
            Notice::Damaged { path, lines, first } => {
                let path = path.display();
                let noun = Self::plural(*lines, "line", "lines");
                say!(
                    self,
                    "Skipped {lines} damaged {noun}, and removed nothing. See line {first} of {path}",
                    "已跳过 {lines} 行损坏的记录，文件未作删改。见第 {first} 行：{path}"
                )
            }
            Notice::Locked(path) => {
                let path = path.display();
                say!(
                    self,
                    "Another program has locked the history. New hands are saved once it lets go ({path}).",
                    "记录文件被另一个程序锁定，解锁后会保存新做的题（{path}）。"
                )
            }
            Notice::LeftUnsaved { path, hands } => {
                let path = path.display();
                let noun = Self::plural(*hands, "hand", "hands");
                say!(
                    self,
                    "{hands} {noun} could not be saved to {path}",
                    "有 {hands} 题未能保存到 {path}"
                )
            }
            Notice::SettingsNotRead(path, error) => {
                let path = path.display();
                let size = MAX_SETTINGS_BYTES / 1024;
                let why = match error.kind() {
                    ErrorKind::FileTooLarge => {
                        say!(self, "it is over {size} KiB", "超过 {size} KiB")
                    }
                    ErrorKind::InvalidData => say!(self, "it is damaged", "文件已损坏"),
                    _ => self.io_error(error),
                };
                say!(
                    self,
                    "A settings file is neither read nor changed: {why}. Mend it, or delete it to start afresh ({path}).",
                    "设置文件不会读取或改动：{why}。请修复，或删除它以重新保存设置（{path}）。"
                )
            }
            Notice::OfSeat(name, notice) => {
                let name = self.player(name);
                let notice = self.notice(notice);
                say!(self, "{name}: {notice}", "{name}：{notice}")
            }
            Notice::Newer(records) => say!(
                self,
                "Records from a newer make24 are kept, but not counted: {records}.",
                "有 {records} 条记录来自更新的版本，已保留，但不计入统计。"
            ),
        })
    }
}
