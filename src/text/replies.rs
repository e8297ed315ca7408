//! The message shown after each move.

use crate::cards::Puzzle;
use crate::coach::Likeness;
use crate::expr::Expr;
use crate::game::Reply;
use crate::language::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Good,
    Bad,
    /// A warning that did not cost a try.
    Caution,
    Hint,
    Quiet,
}

impl Tone {
    /// A symbol that shows the tone without relying on colour.
    pub fn symbol(self) -> char {
        match self {
            Self::Good => '✓',
            Self::Bad => '✗',
            Self::Caution => '!',
            Self::Hint => '?',
            Self::Quiet => ' ',
        }
    }

    pub fn says(self, text: impl Into<String>) -> Message {
        Message { tone: self, text: text.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub tone: Tone,
    pub text: String,
}

impl Lang {
    pub(crate) fn reply(self, puzzle: &Puzzle, reply: &Reply) -> Message {
        let Message { tone, text } = match reply {
            Reply::Slip(judged) => Tone::Caution.says(self.verdict(puzzle, judged)),
            Reply::Miss { judged, tries_left: None } => {
                Tone::Bad.says(self.verdict(puzzle, judged))
            }
            Reply::Miss { judged, tries_left: Some(left) } => {
                let tries = Self::plural(usize::from(*left), "try", "tries");
                let left = say!(self, "{left} {tries} left.", "还能再试 {left} 次。");
                Tone::Bad.says(self.join(&left, &self.verdict(puzzle, judged)))
            }
            Reply::Right(time, _) => {
                let time = self.time_taken(*time);
                Tone::Good.says(say!(self, "Right, in {time}.", "答对了，用时 {time}。"))
            }
            Reply::AnotherWay(answer) => Tone::Good.says(self.another_way(answer)),
            Reply::LessonsWay(way) => Tone::Good.says(self.lessons_way(way)),
            Reply::FoundAll { count, time, .. } => {
                let time = self.time_taken(*time);
                Tone::Good.says(say!(
                    self,
                    "You found them all: {count} of {count}, in {time}.",
                    "全部找到了（{count}/{count}），用时 {time}。"
                ))
            }
            Reply::FoundSome { count, of } => Tone::Good.says(say!(
                self,
                "You found {count} of the {of}, and each one scores.",
                "{of} 种解法你找到了 {count} 种，每种都得分。"
            )),
            Reply::Found { count, of, .. } => Tone::Good.says(say!(
                self,
                "A new one: {count} of {of}.",
                "找到一种新解法（{count}/{of}）。"
            )),
            Reply::Repeat(earlier, likeness) => Tone::Caution.says(self.repeat(earlier, likeness)),
            Reply::Hint(hint) => Tone::Hint.says(self.hint(puzzle, hint)),
            Reply::NoHintsInAMatch => {
                Tone::Caution.says(say!(self, "A match has no hints.", "对战时没有提示。"))
            }
            Reply::NoHintsInAClimb => {
                Tone::Caution.says(say!(self, "A climb has no hints.", "登山时没有提示。"))
            }
            Reply::HintsAreOff => Tone::Caution.says(say!(
                self,
                "Hints are off while hands may be impossible.",
                "可能发到无解的牌时，不提供提示。"
            )),
            Reply::Called { rightly: true } => Tone::Good.says(say!(
                self,
                "Right: that hand had no solution.",
                "答对了，刚才那手牌确实无解。"
            )),
            Reply::Called { rightly: false } => {
                Tone::Bad.says(say!(self, "This hand can be solved.", "这手牌其实有解。"))
            }
            Reply::AlwaysSolvable => Tone::Caution.says(say!(
                self,
                "Every hand in this game can be solved. Keep looking.",
                "这一局每手牌都有解，再想想。"
            )),
            Reply::Impossible { nearest } => self.impossible(puzzle, nearest.as_ref()),
            Reply::Revealed => Tone::Quiet.says(say!(
                self,
                "Revealed. This hand counts as not solved.",
                "已显示答案，这题算未解出。"
            )),
            Reply::Skipped => Tone::Quiet.says(say!(self, "Skipped.", "已跳过。")),
        };
        tone.says(self.but_for(&text, reply.false_step()))
    }

    fn repeat(self, earlier: &Expr, likeness: &Likeness) -> String {
        match likeness {
            Likeness::Identical => {
                say!(self, "You have found {earlier} already.", "{earlier} 已经找到过了。")
            }
            Likeness::Rearranged => say!(
                self,
                "The same as your {earlier}: only the order or the grouping differs.",
                "和你找到的 {earlier} 是同一种：只是顺序或括号不同。"
            ),
            Likeness::Signs => say!(
                self,
                "The same as your {earlier}: turning signs round changes nothing.",
                "和你找到的 {earlier} 是同一种：只是正负号换了位置。"
            ),
            Likeness::Sizes(core) => say!(
                self,
                "The same as your {earlier}: without signs and the parts that cancel, both are {core}.",
                "和你找到的 {earlier} 是同一种：不看正负号，再去掉抵消的部分，都是 {core}。"
            ),
            Likeness::IdleParts(core) => say!(
                self,
                "The same as your {earlier}: without the parts that change nothing, both are {core}.",
                "和你找到的 {earlier} 是同一种：去掉不起作用的部分，都是 {core}。"
            ),
        }
    }
}
