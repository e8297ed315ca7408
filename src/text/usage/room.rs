//! The help for `host` and `join`.

use super::Example;
use crate::language::Lang;

pub(super) const HOST_EXAMPLES: &[Example] = &[
    ("make24 host", "ten hands, the same for all", "十道题，人人相同"),
    ("make24 host --own-pace --name Dad", "a fair race for all ages", "大人小孩公平竞赛"),
    ("make24 host --class --own-pace --names 3B.csv", "a lesson", "上一节课"),
    ("make24 host --group 3B", "the next, each at their own level", "下一节课，各自接着练"),
];

pub(super) const JOIN_EXAMPLES: &[Example] =
    &[("make24 join 192.168.1.5:2424/BX3KQ --name Mia", "as on the big screen", "地址见大屏幕")];

impl Lang {
    /// The help for one argument of `host` or `join`, which is named by its field.
    pub(super) fn about_room_argument(self, command: &str, argument: &str) -> Option<String> {
        let (en, zh) = match (command, argument) {
            ("host", "group") => (
                "A saved class or family; alone, it plays as it last did",
                "已保存的班级或家庭；不加别的选项就沿用上次的玩法",
            ),
            ("host", "mode") => {
                ("The way to play (together unless given)", "玩法（默认 together）")
            }
            ("host", "own_pace") => ("Each player gets hands that suit them", "每人做适合自己的题"),
            ("host", "class") => (
                "No points for speed, no ranks, and one goal for all",
                "不比快慢、不排名，全班一个目标",
            ),
            ("host", "names") => {
                ("A class list, which makes a group or updates one", "班级名单，用来新建或更新小组")
            }
            ("host", "name") => ("Play too, under this name", "自己也参加，用这个名字"),
            ("host", "results") => (
                "Add the results to this file (the day's file in the data folder unless given)",
                "把成绩追加到这个文件（默认是数据文件夹里当天的文件）",
            ),
            ("host", "listen") => (
                "The IP address to listen on (every network unless given)",
                "监听的 IP 地址（默认所有网络）",
            ),
            ("host", "port") => {
                ("2424 unless given; 0 takes any free port", "端口，默认 2424；0 表示任选空闲端口")
            }
            ("host", "url") => {
                ("The address to show, behind a proxy or a tunnel", "经代理或隧道时要显示的网址")
            }
            ("host", "seconds") => (
                "The time for each hand (90 unless given); 0 is no clock",
                "每题的秒数（默认 90）；0 表示不限时",
            ),
            ("host", "count") => (
                "Hands to play or, with --own-pace, solves to reach (10 unless given)",
                "题数；用 --own-pace 时是要算出的题数（默认 10）",
            ),
            ("host", "hand" | "hands") | ("host" | "join", "plain") => {
                return self.about_game_argument(argument);
            }
            ("join", "address") => ("The address on the big screen", "大屏幕上的地址"),
            ("join", "name") => ("Your name in the room", "你在房间里的名字"),
            _ => return None,
        };
        Some(self.pick(en, zh).to_owned())
    }
}
