//! The help for the game's own flags.

use super::Example;
use crate::game::Mode;
use crate::language::Lang;
use crate::opponents::Strength;
use crate::progress::ThemeName;

pub(super) const EXAMPLES: &[Example] = &[
    ("make24", "play", "开始玩"),
    ("make24 --mode train --profile Mia", "train, with Mia's rating", "用 Mia 的等级分训练"),
    ("make24 --player Mia --player Dad", "race each other", "两人对战"),
    ("make24 --hand \"3 3 8 8\"", "play one hand", "玩指定的一手牌"),
    ("make24 solve 3 3 8 8", "see how it is done", "看看怎么解"),
];

impl Lang {
    /// The help for one of the game's flags, which is named by its field in `Play`.
    pub(super) fn about_game_argument(self, argument: &str) -> Option<String> {
        let (en, zh) = match argument {
            "mode" => return Some(self.choices(|mode: Mode| self.mode(mode))),
            "theme" => return Some(self.choices(|theme: ThemeName| self.theme(theme))),
            "minutes" => ("Sprint for 1, 2 or 5 minutes", "冲刺的时长：1、2 或 5 分钟"),
            "lesson" => ("Start this lesson of the course, 1 to 13", "直接学第几课（1 到 13）"),
            "rival" => return Some(self.choices(|strength: Strength| self.strength(strength))),
            "player" => (
                "Seat a profile, or \"guest\", at a match; may be repeated",
                "让某位玩家或 guest（客人）参加对战；可多次使用",
            ),
            "first_to" => {
                ("The score that wins a match (5 unless given)", "对战先得几分获胜（默认 5）")
            }
            "no_penalty" => ("A wrong answer in a match costs no point", "对战答错不扣分"),
            "pack" => {
                ("A match through one pack: the larger pile wins", "对战打完一副牌，赢牌多的获胜")
            }
            "head_start" => {
                ("Let the first seat claim this long before the others", "1 号位可以提前几秒抢答")
            }
            "challenge" => {
                ("Race a friend's times, from their code", "输入朋友的挑战码，比同一套题")
            }
            "no_motion" => ("Keep the cards still", "关闭动画"),
            "count" => ("End after this many hands", "做完这么多题就结束"),
            "hand" => (
                "Play this hand, such as \"3 3 8 8\"; may be repeated",
                "玩指定的牌，如 \"3 3 8 8\"；可多次使用",
            ),
            "hands" => ("Play the hands in a list or a table", "玩文件里的牌（列表或表格）"),
            "impossible" => (
                "Deal hands with no solution too (Classic and Sprint)",
                "也发无解的牌（经典和冲刺模式）",
            ),
            "profile" => ("Whose progress to use", "使用哪位玩家的进度"),
            "plain" => {
                ("Play line by line, for screen readers and pipes", "逐行游戏，适合读屏软件和管道")
            }
            _ => return None,
        };
        Some(self.pick(en, zh).to_owned())
    }
}
