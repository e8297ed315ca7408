//! The rules of the game, as the help tells them.

use crate::cards::Target;
use crate::game::Rules;
use crate::language::Lang;

impl Lang {
    /// Each heading, with its paragraphs.
    pub(crate) fn rules(self, target: Target) -> [(&'static str, Vec<String>); 3] {
        let how_to_play = vec![
            say!(
                self,
                "Make {target} from the cards. Use each card exactly once, with + − × ÷ and brackets. A is 1, J is 11, Q is 12 and K is 13. Fractions and negative numbers along the way are fine.",
                "用桌上的牌算出 {target}。每张牌必须用且只用一次，可以用 + − × ÷ 和括号。A 是 1，J 是 11，Q 是 12，K 是 13。中间结果可以是分数或负数。"
            ),
            say!(
                self,
                "Example: for 24 from 2 3 6 10, type (10-2)*(6-3) and press Enter. Use * or x for times, and / to divide.",
                "例如用 2 3 6 10 算 24：输入 (10-2)*(6-3)，按回车。乘号可用 * 或 x，除号可用 /，全角符号也可以。"
            ),
            say!(
                self,
                "A typing slip costs nothing. A wrong answer, a skip and a reveal count as a hand not solved.",
                "打错字不扣分。答错、跳过或看答案，都算这一题未解出。"
            ),
        ];
        let getting_help = vec![say!(
            self,
            "Hints follow what you have so far: first the technique, then the last step, then the next step, then the answer, which counts as a reveal.",
            "提示会顺着你已写的内容走：先说技巧，再说最后一步，然后是下一步，最后是答案（算作看答案）。"
        )];
        let same = vec![say!(
            self,
            "Two answers are the same solution if they differ only in order, grouping, signs, or parts that change nothing, such as ×1 or +9−9.",
            "如果两个算式只是顺序、括号、正负号不同，或只差 ×1、+9−9 这类不起作用的部分，就算同一种解法。"
        )];
        [
            (self.pick("How to play", "玩法"), how_to_play),
            (self.pick("Hints and steps", "提示与分步"), getting_help),
            (self.pick("Distinct solutions", "什么算不同的解法"), same),
        ]
    }

    /// Apart from the rules, as the plain game has no entry by steps.
    pub(crate) fn about_steps(self) -> String {
        say!(
            self,
            "Entry by steps needs no brackets: pick a card, a sign and another card, and the two merge into one.",
            "分步输入不用写括号：选一张牌、一个符号、再选一张牌，两张牌就合成一张。"
        )
    }

    /// The words that stand in for keys in the plain game.
    pub(crate) fn plain_words(self, rules: Rules) -> String {
        let ask = match rules.may_be_impossible {
            true => self.pick("none (no solution)", "无解"),
            false => {
                self.pick("hint (alone, or with your start after it)", "提示（后面可接已写的开头）")
            }
        };
        say!(
            self,
            "Type an answer, or: {ask}, q (reveal), skip, forms, lang, help, quit.",
            "请输入算式，或：{ask}、q（看答案）、跳过、写法、语言、帮助、退出。"
        )
    }
}
