//! The titles and explanations of the lessons.

use crate::course::{Demo, Lesson, Stage};
use crate::language::Lang;

impl Lang {
    pub(crate) fn stage(self, stage: Stage) -> &'static str {
        match stage {
            Stage::Adding => self.pick("Adding and taking away", "加法和减法"),
            Stage::FactorPairs => self.pick("Times tables", "乘法口诀"),
            Stage::Adjusting => self.pick("Multiplying and more", "乘加和乘减"),
            Stage::Dividing => self.pick("Dividing and fractions", "除法和分数"),
        }
    }

    pub(crate) fn lesson_title(self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::TwoCards => self.pick("Two cards", "两张牌"),
            Lesson::ThreeCards => self.pick("Three cards make 10", "三张牌凑十"),
            Lesson::FourCards => self.pick("Four cards make 24", "四张牌算 24"),
            Lesson::FindPartner => self.pick("See 8, think 3", "见 8 想 3"),
            Lesson::BuildPartner => self.pick("Keep one, use three", "留一张，算三张"),
            Lesson::BuildBoth => self.pick("Two and two", "两张一组"),
            Lesson::OneOrZero => self.pick("Make a 1 or a 0", "巧用 1 和 0"),
            Lesson::MultiplyAdd => self.pick("Multiply, then add", "先乘后加"),
            Lesson::Overshoot => self.pick("Go past and come back", "先乘后减"),
            Lesson::DivideAdjust => self.pick("Divide first", "先除后加减"),
            Lesson::DivideDown => self.pick("Divide last", "凑倍数再除"),
            Lesson::TimesFraction => self.pick("Multiply a fraction", "分数乘法"),
            Lesson::OverFraction => self.pick("Divide by a fraction", "分数除法"),
        }
    }

    pub(crate) fn demo(self, demo: Demo) -> &'static str {
        match demo {
            Demo::TimesGoesFirst => self.pick(
                "× and ÷ go before + and −, so here 2×3 comes first. To type ×, press * or x. To type ÷, press /.",
                "先乘除，后加减，所以这里先算 2×3。× 可以打 * 或 x，÷ 可以打 /。",
            ),
            Demo::BracketsGoFirst => self.pick(
                "Brackets mean: do this first. Type ( and ) round 1+2, and it goes before the ×.",
                "有括号，先算括号里面的。给 1+2 加上 ( 和 )，它就比乘法先算。",
            ),
            Demo::FourAddUp => self.pick(
                "Add all four cards, one at a time. Sometimes that makes 24!",
                "把四张牌一张一张加起来，有时正好是 24！",
            ),
            Demo::TooMany => self.pick(
                "These four add up to 26. That is 2 too many.",
                "这四张加起来是 26，多了 2。",
            ),
            Demo::TakeAwayHalf => self.pick(
                "Take the 1 away instead of adding it. Now you have 2 less, and that is 24!",
                "把加 1 改成减 1，就少了 2，正好是 24！",
            ),
            Demo::Idea(lesson) => self.lesson_idea(lesson),
        }
    }

    /// The lesson's method, in two short sentences.
    pub(crate) fn lesson_idea(self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::TwoCards => self.pick(
                "Use both cards to make the number you are asked for. Add to get more, or take the small card from the big one to get less.",
                "用两张牌算出要凑的数。想变多就用加法，想变少就用大的数减去小的数。",
            ),
            Lesson::ThreeCards => self.pick(
                "Put two cards together to make a new number. Then add or take away the last card to make 10.",
                "先算两张牌，得到一个新的数。再和剩下的牌加一加或减一减，凑成 10。",
            ),
            Lesson::FourCards => self.pick(
                "These add up to 30, which is 6 too many. Half of 6 is 3, so take the 3 away.",
                "这四张加起来是 30，多了 6。6 的一半是 3，就把 3 改成减。",
            ),
            Lesson::FindPartner => self.pick(
                "3×8, 4×6 and 2×12 all make 24. Find one of these numbers on a card, and make its partner from the other two.",
                "三八二十四，四六二十四，2×12 也得 24。见 8 想 3，见 6 想 4，用另外两张牌把它凑出来。",
            ),
            Lesson::BuildPartner => self.pick(
                "Keep a 2, 3, 4, 6 or 8 to one side. Make its partner from the other three cards, then multiply.",
                "先留下一张 2、3、4、6 或 8，想想它乘几得 24。用另外三张牌凑出这个数，再相乘。",
            ),
            Lesson::BuildBoth => self.pick(
                "Split the cards into two pairs. Make 3 and 8, or 4 and 6, or 2 and 12, then multiply.",
                "把四张牌分成两组，每组两张。分别凑出 3 和 8、4 和 6 或 2 和 12，再相乘。",
            ),
            Lesson::OneOrZero => self.pick(
                "Sometimes two cards make 24 already. Turn the other two into 1 or 0, because 24×1 and 24+0 are still 24.",
                "有时两张牌就能算出 24。把另外两张凑成 1 或 0，因为 24 乘 1、24 加 0 都还得 24。",
            ),
            Lesson::MultiplyAdd => self.pick(
                "Multiply to get a little less than 24. See how many more you need, and add them with the cards that are left.",
                "先乘出一个比 24 小一点的数。看看还差几，用剩下的牌补上。",
            ),
            Lesson::Overshoot => self.pick(
                "Multiply to get a little more than 24. See how far over you are, and take that away with the cards that are left.",
                "先乘出一个比 24 大一点的数。看看多了几，用剩下的牌减掉。",
            ),
            Lesson::DivideAdjust => self.pick(
                "Dividing turns big cards into a small number. Divide first, then add or take away to reach 24.",
                "除法能让大的数变小。先做除法，再用加减凑到 24。",
            ),
            Lesson::DivideDown => self.pick(
                "48÷2, 72÷3 and 96÷4 all make 24. Build one of the big numbers, and divide at the very end.",
                "48÷2、72÷3、96÷4 都得 24。先凑出 24 的倍数，最后再做除法。",
            ),
            Lesson::TimesFraction => self.pick(
                "A fraction on the way is fine: multiplying makes it whole again. Keep one card, and from the rest make 24 divided by that card.",
                "中间算出分数也没关系，再乘一次就能变回整数。留下一张牌，用其余的牌凑出 24 除以它的商。",
            ),
            Lesson::OverFraction => self.pick(
                "There are 24 quarters in 6, so 6÷(1/4) is 24. Keep one card, and make the small fraction that fits into it 24 times.",
                "6 里面有 24 个 1/4，所以 6÷(1/4) 得 24。留下一张牌，想想它除以几分之几得 24。",
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;

    #[test]
    fn a_title_fits_the_map_and_an_idea_is_two_short_sentences() {
        for lang in [Lang::En, Lang::Zh] {
            for &lesson in Lesson::ALL {
                let title = lang.lesson_title(lesson);
                let idea = lang.lesson_idea(lesson);
                assert!(title.width() <= 26 && lang.stage(lesson.stage()).width() <= 26, "{title}");
                assert!(idea.width() <= 140 && idea.matches(['.', '。']).count() == 2, "{idea}");
            }
        }
    }
}
