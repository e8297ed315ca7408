//! Levels and techniques.

use super::Label;
use crate::cards::Target;
use crate::coach::{Difficulty, Level, Technique};
use crate::language::Lang;

impl Technique {
    /// A solution for 24 that uses this technique.
    pub(crate) fn example(self) -> &'static str {
        match self {
            Self::AddUp => "3+5+7+9",
            Self::FactorPair => "(1+2)×(1+7)",
            Self::MultiplyAdjust => "3×6+1+5",
            Self::Overshoot => "5×6−2−4",
            Self::DivideAdjust => "6÷2+10+11",
            Self::DivideDown => "(6×9−6)÷2",
            Self::CancelPair => "9−9+11+13",
            Self::MakeOne => "4×6×(8−7)",
            Self::MakeZero => "11+13+2+3−5",
            Self::Fraction => "(5−1÷5)×5",
        }
    }
}

impl Lang {
    pub(crate) fn level_or_any(self, level: Option<Level>) -> &'static str {
        level.map_or(self.label(Label::AnyLevel), |level| self.level(level))
    }

    pub(crate) fn level(self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.pick("easy", "简单"),
            Level::Medium => self.pick("medium", "中等"),
            Level::Hard => self.pick("hard", "困难"),
            Level::Expert => self.pick("expert", "专家"),
        }
    }

    pub(crate) fn difficulty(self, difficulty: Difficulty) -> String {
        let level = self.level(difficulty.level);
        let seconds = difficulty.seconds;
        say!(
            self,
            "{level}, about {seconds:.0} s for a practised player",
            "{level}，熟练者约需 {seconds:.0} 秒"
        )
    }

    pub(crate) fn technique(self, technique: Technique) -> &'static str {
        match technique {
            Technique::AddUp => self.pick("add or take away", "加减凑数"),
            Technique::FactorPair => self.pick("multiply partners", "两数相乘"),
            Technique::MultiplyAdjust => self.pick("multiply first", "先乘后加减"),
            Technique::Overshoot => self.pick("go past and come back", "先乘后减"),
            Technique::DivideAdjust => self.pick("divide first", "先除后加减"),
            Technique::DivideDown => self.pick("divide last", "凑倍数再除"),
            Technique::CancelPair => self.pick("cancel a pair", "同数抵消"),
            Technique::MakeOne => self.pick("make a 1", "巧用 1"),
            Technique::MakeZero => self.pick("make a 0", "巧用 0"),
            Technique::Fraction => self.pick("use a fraction", "用分数"),
        }
    }

    pub(crate) fn advice(self, technique: Technique, target: Target) -> String {
        match technique {
            Technique::AddUp => say!(
                self,
                "Reach {target} by adding or taking away.",
                "加一加、减一减，凑出 {target}。"
            ),
            Technique::FactorPair if target == Target::STANDARD => say!(
                self,
                "Make two partners: 3×8, 4×6 or 2×12.",
                "想口诀：三八二十四，四六二十四，还有 2×12。"
            ),
            Technique::FactorPair => say!(
                self,
                "Build two numbers that multiply to {target}.",
                "凑出两个相乘得 {target} 的数。"
            ),
            Technique::MultiplyAdjust => say!(
                self,
                "Multiply first, then add or take away to reach {target}.",
                "先算乘法，再用加减凑到 {target}。"
            ),
            Technique::Overshoot => say!(
                self,
                "Multiply past {target}, then take the extra away.",
                "先乘出比 {target} 大的数，多了几就减几。"
            ),
            Technique::DivideAdjust => say!(
                self,
                "Divide first, then add or take away to reach {target}.",
                "先算除法，再用加减凑到 {target}。"
            ),
            Technique::DivideDown => say!(
                self,
                "Build a multiple of {target}, and divide it.",
                "先凑出 {target} 的倍数，再做除法。"
            ),
            Technique::CancelPair => say!(
                self,
                "Use up two equal numbers by letting one undo the other.",
                "两个相同的数可以互相抵消，不影响得数。"
            ),
            Technique::MakeOne => say!(
                self,
                "Turn spare cards into a 1: times 1 changes nothing.",
                "把多余的牌凑成 1：一个数乘 1，还得原数。"
            ),
            Technique::MakeZero => say!(
                self,
                "Turn spare cards into a 0: adding 0 changes nothing.",
                "把多余的牌凑成 0：一个数加 0，还得原数。"
            ),
            Technique::Fraction => say!(
                self,
                "Let a division come out uneven, and clear it later.",
                "不能整除就写成分数，后面再把分母约掉。"
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use enum_map::EnumMap;

    use super::*;
    use crate::cards::Puzzle;
    use crate::judge::{Verdict, judge};
    use crate::parser::numbers_in;

    #[test]
    fn each_example_makes_24_by_its_technique() {
        for (technique, example) in EnumMap::from_fn(Technique::example) {
            let puzzle = Puzzle::of(&numbers_in(example).collect::<Vec<_>>());
            let Verdict::Correct(answer) = judge(&puzzle, example) else { panic!("{example}") };
            assert_eq!(Technique::of(&answer.0), technique);
        }
    }
}
