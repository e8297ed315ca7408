//! What one seat is told, on a phone or in another terminal.

use crate::cards::Target;
use crate::expr::Value;
use crate::game::room::{EndCause, HintPrice, Retreat};
use crate::language::Lang;
use crate::text::labels::phrases;

phrases! {
    /// The fixed sentences of a seat's page.
    enum SeatPhrase, fn seat_phrase;
    TapYourName "Tap your name." "点你的名字。";
    InAnotherTab "You are playing in another tab." "你正在另一个页面里玩。";
    NextHandComes "The next hand comes when the host is ready." "主持人准备好就发牌。";
    LookUp "Look up at the big screen" "请看大屏幕";
    HowToMerge "Pick a card, a sign and a card." "依次选一张牌、一个符号、另一张牌。";
    LastHint "That is the last hint." "这是最后一条提示。";
    FindAnotherWay "Can you find another way?" "还能找到别的解法吗？";
    AnotherWay "Another way!" "又一种解法！";
    FoundEveryWay "You have found every way." "所有解法你都找到了。";
    YouPassed "You passed." "已跳过。";
    TakePassBack "Keep trying" "再想想";
    WaysComeLater "The ways come when the hand ends." "这题结束后会揭晓解法。";
    HowItGoes "Here is how it goes." "来看看怎么算。";
    HintDelays "After a hint, the next hand takes a moment." "用了提示，下一题要稍等一下。";
    PointsForSolve "+2 solved" "算出 +2";
    PointForHintedSolve "+1 solved with a hint" "用提示算出 +1";
    PointForFirst "+1 first" "最快 +1";
    PointForOwnWay "+1 nobody else saw it" "独家解法 +1";
    StayForMore "Stay for another game" "别走开，可以再来一局";
    TypeBack "Type back to keep trying." "输入“返回”可以接着想。";
}

impl Lang {
    pub(crate) fn you_are_in(self, name: &str) -> String {
        say!(self, "You're in, {name}!", "{name}，你已入座！")
    }

    pub(crate) fn merged_to(self, value: Value, target: Target) -> String {
        let value = value.typeset();
        say!(
            self,
            "That makes {value}, not {target}. Undo, and try again.",
            "算成了 {value}，不是 {target}。撤销后再试。"
        )
    }

    /// Empty for a hint that is free.
    pub(crate) fn hint_price(self, price: HintPrice) -> String {
        match price {
            HintPrice::Free => String::new(),
            HintPrice::Star => say!(self, "no star", "不得星"),
            HintPrice::OnePoint => say!(self, "−1 point", "少得 1 分"),
            HintPrice::Delay(delay) => {
                let seconds = delay.as_secs();
                say!(self, "wait {seconds} s", "多等 {seconds} 秒")
            }
        }
    }

    pub(crate) fn retreat(self, retreat: Retreat) -> &'static str {
        match retreat {
            Retreat::FromText => {
                self.pick("That start cannot work. Begin again.", "这样开头算不出，重新来。")
            }
            Retreat::FromMerges => {
                self.pick("That way cannot work, so it is undone.", "这样算不出，已经退回。")
            }
        }
    }

    pub(crate) fn end_cause(self, cause: EndCause) -> &'static str {
        match cause {
            EndCause::TimeUp => self.pick("Time is up", "时间到"),
            EndCause::AllDone => self.pick("Everyone has finished", "大家都做完了"),
            EndCause::Host | EndCause::GameChanged => {
                self.pick("The host ended the hand", "主持人结束了这一题")
            }
            EndCause::CutOff => self.pick("It ended while you were away", "你掉线时这一题结束了"),
        }
    }

    pub(crate) fn more_ways(self, count: usize) -> String {
        say!(self, "{count} more ways", "还有 {count} 种")
    }

    pub(crate) fn you_solved(self, solves: u32) -> String {
        say!(self, "You solved {solves}.", "你算出了 {solves} 题。")
    }
}
