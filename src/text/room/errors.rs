//! Why a room cannot be opened, joined or changed, in words.

use std::io::ErrorKind;

use itertools::Itertools;

use crate::game::room::{BadName, MAX_NAME_WIDTH, NoSeat};
use crate::language::Lang;
use crate::net::JoinError;
use crate::net::messages::Scene;
use crate::session::{DoorNotice, Link, RoomProblem};
use crate::text::{Label, printable};

impl Lang {
    pub(crate) fn room_problem(self, problem: &RoomProblem) -> String {
        printable(&match problem {
            RoomProblem::CannotListen(at, error) => {
                let why = match error.kind() {
                    ErrorKind::AddrInUse => say!(
                        self,
                        "another program has that port. Try --port 0",
                        "端口被别的程序占用了，可改用 --port 0"
                    ),
                    ErrorKind::AddrNotAvailable => {
                        say!(self, "this computer has no such address", "这台电脑没有这个地址")
                    }
                    ErrorKind::PermissionDenied => say!(
                        self,
                        "the system does not allow that port. Try --port 0",
                        "系统不允许使用这个端口，可改用 --port 0"
                    ),
                    _ => self.io_error(error),
                };
                say!(self, "The room cannot listen on {at}: {why}.", "无法在 {at} 开房间：{why}。")
            }
            RoomProblem::CannotSaveResults(path, error) => {
                let why = match error.kind() {
                    ErrorKind::InvalidData => {
                        say!(self, "it already holds something else", "文件里已有别的内容")
                    }
                    _ => self.io_error(error),
                };
                let path = path.display();
                say!(
                    self,
                    "The results cannot go to {path}: {why}.",
                    "成绩无法写入 {path}：{why}。"
                )
            }
            RoomProblem::Join(error) => self.join_error(error),
            RoomProblem::Ended(link) => self.link(*link).unwrap_or_default().to_owned(),
            RoomProblem::NoSeat(refusal) => self.no_seat(*refusal),
            RoomProblem::Group(error) => self.group_error(error),
            RoomProblem::NoGroup => say!(
                self,
                "That needs a saved group. Type group and a name to save this room as one.",
                "这需要已保存的小组。输入“小组”和名字，可把这个房间存为小组。"
            ),
            RoomProblem::HasGroup => {
                say!(self, "This room has a group already.", "这个房间已经有小组了。")
            }
            RoomProblem::NameIsTaken(name) => say!(
                self,
                "{name} has a seat already. If these hands are theirs, give the hands to them.",
                "{name} 已有座位。如果这些题是 TA 做的，请把题转给 TA。"
            ),
            RoomProblem::SeatIsListed(name) => say!(
                self,
                "That seat is {name}'s. If another played in it, give the hands to them.",
                "这是 {name} 的座位。如果是别人做的题，请把题转给那个人。"
            ),
            RoomProblem::NoSuchHands(count) => {
                let hands = Self::plural(*count, "hand", "hands");
                say!(
                    self,
                    "That seat has finished {count} {hands}.",
                    "这个座位只做完了 {count} 题。"
                )
            }
            RoomProblem::NobodyIsAsking => {
                say!(self, "Nobody is asking for a seat.", "没有人在等座位。")
            }
            RoomProblem::NotAnIp(text) => say!(
                self,
                "\"{text}\" is not an IP address, such as 192.168.1.5.",
                "“{text}”不是 IP 地址（如 192.168.1.5）。"
            ),
            RoomProblem::NotAUrl => say!(
                self,
                "--url takes an address such as https://example.org/room.",
                "--url 应是 https://example.org/room 这样的网址。"
            ),
            RoomProblem::NoLessonFits => {
                say!(self, "Own pace needs at least + and −.", "“各自闯关”至少要有加法和减法。")
            }
            RoomProblem::NoResults => {
                say!(self, "Nobody has finished a hand yet.", "还没有人做完一道题。")
            }
            RoomProblem::NoSuchSeat => say!(
                self,
                "No seat has that number. Type seats to list them.",
                "没有这个座位号，输入“座位”可查看。"
            ),
        })
    }

    fn join_error(self, error: &JoinError) -> String {
        match error {
            JoinError::NotAnAddress => say!(
                self,
                "That is not a room's address. It looks like 192.168.1.5:2424/BX3KQ.",
                "这不是房间地址，应类似 192.168.1.5:2424/BX3KQ。"
            ),
            JoinError::NeedsABrowser => say!(
                self,
                "A terminal can join only over http. Open that address in a browser.",
                "终端只能通过 http 加入，请用浏览器打开这个地址。"
            ),
            JoinError::WrongCode => say!(
                self,
                "No room there has that code. Check the big screen.",
                "那里没有这个房间，请核对大屏幕上的地址。"
            ),
            JoinError::NotARoom => say!(
                self,
                "Something answered at that address, but it is not a room.",
                "这个地址有回应，但不是游戏房间。"
            ),
            JoinError::Unreachable(why) => say!(
                self,
                "The room cannot be reached ({why}). Is it open, and on the same network?",
                "连不上房间（{why}）。房间开着吗？在同一个网络吗？"
            ),
            JoinError::Refused(page) => match &page.scene {
                Scene::Door { is_waiting: true, .. } => {
                    self.join(&page.said().text, self.pick("Then join again.", "然后再加入一次。"))
                }
                Scene::Door { names, .. } if !names.is_empty() => {
                    let names = names.iter().join(self.pick(", ", "、"));
                    self.join(
                        &page.said().text,
                        &say!(self, "Free seats: {names}", "空着的座位：{names}"),
                    )
                }
                _ => page.said().text,
            },
        }
    }

    /// `None` while all is well.
    pub(crate) fn link(self, link: Link) -> Option<&'static str> {
        Some(match link {
            Link::Up => return None,
            Link::CutOff => self.label(Label::CutOff),
            Link::Closed => self.label(Label::RoomClosed),
            Link::Lost => self.pick("The room has stopped answering.", "房间一直没有回应。"),
            Link::Unseated => {
                self.pick("You no longer have a seat in the room.", "你已不在这个房间的座位上。")
            }
        })
    }

    pub(crate) fn door_notice(self, notice: DoorNotice) -> String {
        match notice {
            DoorNotice::NoSeat(refusal) => self.no_seat(refusal),
            DoorNotice::SeatIsGone => self.link(Link::Unseated).unwrap_or_default().to_owned(),
            DoorNotice::OlderJoin => say!(
                self,
                "Your make24 is too old for this room's cards. Update it, or use a browser.",
                "你的 make24 版本太旧，不支持这个房间的牌。请更新，或改用浏览器加入。"
            ),
            DoorNotice::NewerVersion => say!(
                self,
                "The host's make24 is older than yours. Use a browser.",
                "主持人的 make24 版本较旧，请改用浏览器加入。"
            ),
        }
    }

    pub(crate) fn no_seat(self, refusal: NoSeat) -> String {
        match refusal {
            NoSeat::Full => say!(self, "The room is full.", "房间已满。"),
            NoSeat::Locked => {
                say!(self, "The room is locked. Ask the host.", "房间已锁，请联系主持人。")
            }
            NoSeat::BadName(error) => self.bad_seat_name(error),
            NoSeat::NotListed => {
                say!(self, "That name is not on the list.", "名单上没有这个名字。")
            }
            NoSeat::Taken => say!(
                self,
                "That name is taken. If it is yours, ask the host.",
                "这个名字已有人在用。如果是你的，请告诉主持人。"
            ),
            NoSeat::AskTheHost(_) => say!(
                self,
                "That name has a seat. If it is yours, ask the host to let you in.",
                "这个名字已有座位。如果是你的，请让主持人放你进来。"
            ),
        }
    }

    pub(in crate::text) fn bad_seat_name(self, error: BadName) -> String {
        let chinese = MAX_NAME_WIDTH / 2;
        match error {
            BadName::Empty => say!(self, "Type a name first.", "请先输入名字。"),
            BadName::TooLong => say!(
                self,
                "That name is too long: {MAX_NAME_WIDTH} letters at most.",
                "名字太长了，最多 {chinese} 个汉字或 {MAX_NAME_WIDTH} 个字母。"
            ),
            BadName::Hidden => say!(
                self,
                "A name cannot have control or invisible characters.",
                "名字里不能有控制字符或看不见的字符。"
            ),
        }
    }
}
