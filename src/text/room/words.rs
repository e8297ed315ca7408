//! The fixed words of the room's web page, which has no translations of its own.

use std::collections::BTreeMap;

use crate::language::Lang;
use crate::text::Label;

impl Lang {
    pub(crate) fn page_words(self) -> BTreeMap<String, String> {
        let words = [
            ("join", self.pick("Join", "加入")),
            ("undo", self.pick("Undo", "撤销")),
            ("hint", self.pick("Hint", "提示")),
            ("pass", self.pick("Pass", "跳过")),
            ("cards", self.pick("Cards", "牌")),
            ("answer", self.pick("Or type an answer", "也可以输入算式")),
            ("play_here", self.pick("Play here", "在这里玩")),
            ("not_me", self.pick("Not me", "不是我")),
            ("make", self.pick("Make", "算出")),
            ("taken", self.pick("taken", "已有人")),
            ("next_step", self.pick("Next step", "下一步")),
            ("again", self.pick("Again", "再看一遍")),
            ("language", self.pick("中文", "EN")),
            ("language_name", self.pick("切换到中文", "Switch to English")),
            ("language_tag", self.other().tag()),
            ("cut_off", self.label(Label::CutOff)),
            ("closed", self.label(Label::RoomClosed)),
            (
                "closed_advice",
                self.pick(
                    "For another game, scan the code on the big screen.",
                    "想再玩，请扫大屏幕上的二维码。",
                ),
            ),
            ("lost", self.pick("The room may have closed.", "房间可能已经关闭。")),
            (
                "lost_advice",
                self.pick(
                    "Check your Wi-Fi, or ask the host. If the room comes back, so will this page.",
                    "请检查 Wi-Fi，或者问问主持人。房间恢复后，这里会自动连上。",
                ),
            ),
        ];
        words.into_iter().map(|(name, word)| (name.to_owned(), word.to_owned())).collect()
    }
}
