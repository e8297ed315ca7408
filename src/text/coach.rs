//! Levels and techniques.

use crate::cards::Target;
use crate::coach::{Difficulty, Level, Technique};
use crate::language::Lang;

impl Technique {
    /// A solution for 24 that shows it.
    pub(crate) fn example(self) -> &'static str {
        match self {
            Self::AddUp => "3+5+7+9",
            Self::FactorPair => "(1+2)×(1+7)",
            Self::MultiplyAdjust => "3×6+1+5",
            Self::Overshoot => "5×6−2−4",
            Self::DivideDown => "(6×9−6)÷2",
            Self::CancelPair => "9−9+3×8",
            Self::Fraction => "(5−1÷5)×5",
        }
    }
}

impl Lang {
    pub(crate) fn level(self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.pick("easy", "简单"),
            Level::Medium => self.pick("medium", "中等"),
            Level::Hard => self.pick("hard", "困难"),
            Level::Expert => self.pick("expert", "专家"),
        }
    }

    pub(crate) fn difficulty(self, difficulty: Difficulty) -> String {
        let (level, seconds) = (self.level(difficulty.level), difficulty.seconds);
        say!(
            self,
            "{level}, about {seconds:.0} s for a practised player",
            "{level}，熟练者约需 {seconds:.0} 秒"
        )
    }

    pub(crate) fn technique(self, technique: Technique) -> &'static str {
        match technique {
            Technique::AddUp => self.pick("add them up", "加减凑数"),
            Technique::FactorPair => self.pick("make a factor pair", "凑因数对"),
            Technique::MultiplyAdjust => self.pick("multiply then adjust", "先乘再补"),
            Technique::Overshoot => self.pick("overshoot and come back", "先超再减"),
            Technique::DivideDown => self.pick("divide down", "凑倍再除"),
            Technique::CancelPair => self.pick("cancel a pair", "成对抵消"),
            Technique::Fraction => self.pick("use a fraction", "巧用分数"),
        }
    }

    pub(crate) fn advice(self, technique: Technique, target: Target) -> String {
        match technique {
            Technique::AddUp => say!(
                self,
                "Reach {target} mostly by adding and taking away.",
                "主要靠加减凑到 {target}。"
            ),
            Technique::FactorPair if target == Target::STANDARD => {
                say!(self, "Build two numbers for 3×8, 4×6 or 2×12.", "凑出 3×8、4×6 或 2×12。")
            }
            Technique::FactorPair => say!(
                self,
                "Build two numbers that multiply to {target}.",
                "凑出两个相乘等于 {target} 的数。"
            ),
            Technique::MultiplyAdjust => say!(
                self,
                "Multiply to just short of {target}, and make up the rest.",
                "先乘出一个接近 {target} 的数，再补足。"
            ),
            Technique::Overshoot => say!(
                self,
                "Multiply past {target}, and take the excess away.",
                "先乘出比 {target} 大的数，再减去多出的部分。"
            ),
            Technique::DivideDown => say!(
                self,
                "Build a multiple of {target}, and divide it.",
                "先凑出 {target} 的倍数，再做除法。"
            ),
            Technique::CancelPair => say!(
                self,
                "Turn spare cards into a 0 or a 1, which changes nothing.",
                "把多余的牌变成 0 或 1，就不影响结果了。"
            ),
            Technique::Fraction => say!(
                self,
                "Let a division come out uneven, and clear it later.",
                "先得到一个分数，后面再把分母消掉。"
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
