//! The text of the help: the rules of the game, with examples.

use super::verdicts::sign_list;
use crate::cards::{HouseRules, Op, Puzzle, Terms};
use crate::coach::{Judged, Technique};
use crate::game::{House, Rules};
use crate::language::Lang;
use crate::parser::numbers_in;

impl Lang {
    /// The sections of the help, each a heading and its paragraphs.
    pub(crate) fn rules(self, house: House) -> [(&'static str, Vec<String>); 3] {
        let how_to_play = vec![
            self.task(house),
            self.card_values(house.terms.rules),
            self.example(house.terms.rules),
            say!(
                self,
                "A typing slip costs nothing. A wrong answer, a skip and a reveal count as a hand not solved.",
                "打错字不扣分。答错、跳过或看答案，都算这一题未解出。"
            ),
        ];
        let getting_help = vec![say!(
            self,
            "Hints follow what you have so far: first a card to start from, then the method, then the next step, then the answer, which counts as a reveal.",
            "提示会顺着你已写的内容走：先看一张牌，再讲方法，然后是下一步，最后是答案（算作看答案）。"
        )];
        let same = vec![say!(
            self,
            "Two answers are the same solution if they differ only in order, grouping, signs, or parts that change nothing, such as ×1 or +9−9.",
            "如果两个算式只是顺序、括号、正负号不同，或只差 ×1、+9−9 这类不起作用的部分，就算同一种解法。"
        )];
        [
            (self.pick("How to play", "玩法"), how_to_play),
            (self.pick("Hints", "提示"), getting_help),
            (self.pick("Distinct solutions", "什么算不同的解法"), same),
        ]
    }

    pub(crate) fn task(self, House { terms: Terms { rules, target }, .. }: House) -> String {
        let signs = sign_list(rules.signs);
        let task = say!(
            self,
            "Make {target} from the cards. Use each card exactly once, with {signs} and brackets.",
            "用桌上的牌算出 {target}。每张牌必须用且只用一次，可以用 {signs} 和括号。"
        );
        let steps = match rules.whole {
            true => self.pick(
                "Every step must be a whole number, 0 or more.",
                "每一步都要得整数，不能有负数。",
            ),
            false => self.pick(
                "Fractions and negative numbers along the way are fine.",
                "中间结果可以是分数或负数。",
            ),
        };
        self.join(&task, steps)
    }

    fn card_values(self, rules: HouseRules) -> String {
        let (low, high) = rules.deck.range().into_inner();
        let deck = say!(
            self,
            "The deck runs from {low} to {high}. A is 1.",
            "牌从 {low} 到 {high}，A 是 1。"
        );
        let faces = match rules.faces.shared_value() {
            None if high > 10 => {
                say!(self, "J is 11, Q is 12 and K is 13.", "J 是 11，Q 是 12，K 是 13。")
            }
            _ => self.face_rule(rules),
        };
        self.join(&deck, &faces)
    }

    /// A worked example that uses only the signs that `rules` allow.
    fn example(self, rules: HouseRules) -> String {
        let allows = |op| rules.signs.allows(op);
        let (cards, answer, working) = match Op::ALL.map(allows) {
            [_, true, true, _] => ("2 3 6 10", "(10-2)*(6-3)", "10-2=8, 6-3=3, 8*3=24"),
            [true, true, ..] => ("3 8 9 10", "10+9+8-3", "10+9=19, 19+8=27, 27-3=24"),
            [true, ..] => ("3 5 7 9", "3+5+7+9", "3+5=8, 8+7=15, 15+9=24"),
            [_, _, true, _] => ("1 2 3 4", "1*2*3*4", "1*2=2, 2*3=6, 6*4=24"),
            [_, true, ..] => ("1 2 3 30", "30-1-2-3", "30-1=29, 29-2=27, 27-3=24"),
            _ => ("1 2 2 96", "96/2/2/1", "96/2=48, 48/2=24, 24/1=24"),
        };
        let example = say!(
            self,
            "For 24 from {cards}, type {answer} and press Enter. Or type your working: {working}.",
            "例如用 {cards} 算 24：输入 {answer}，按回车。也可以分步写：{working}。"
        );
        let keys = self.pick(
            "Use * or x for times, and / to divide.",
            "乘号可用 * 或 x，除号可用 /，全角符号也可以。",
        );
        self.join(&example, if allows(Op::Mul) && allows(Op::Div) { keys } else { "" })
    }

    /// Not part of [`Self::rules`], because the plain game has no entry by steps.
    pub(crate) fn about_steps(self) -> String {
        say!(
            self,
            "Entry by steps needs no brackets: pick a card, a sign and another card, and the two merge into one.",
            "也可以不写括号：点一张牌、一个符号、再选一张牌，两张牌就合成一张。"
        )
    }

    /// Lists the commands of the plain game.
    pub(crate) fn plain_words(self, rules: Rules) -> String {
        let ask = match (rules.may_be_impossible, rules.has_hints()) {
            (true, _) => self.pick("none (no solution), ", "无解、"),
            (_, true) => self.pick(
                "hint (alone, or with your start after it), ",
                "提示（后面可接已写的开头）、",
            ),
            (_, false) => "",
        };
        say!(
            self,
            "Type an answer, or: {ask}q (reveal), skip, forms, cards, retry, learn, lang, ascii, help, quit.",
            "请输入算式，或：{ask}q（看答案）、跳过、写法、我的牌、错题、学习、语言、ascii、帮助、退出。"
        )
    }
}

impl Technique {
    /// The technique's example, or `None` if it breaks `rules` or uses a card that is not in the
    /// deck.
    pub(crate) fn example_under(self, rules: HouseRules) -> Option<&'static str> {
        let puzzle = Puzzle::new(&numbers_in(self.example()).collect::<Vec<_>>(), 24).ok()?;
        let is_in_deck = puzzle.cards().iter().all(|card| rules.deck.range().contains(card));
        let is_right = Judged::new(&puzzle.under(rules), self.example()).right().is_some();
        (is_in_deck && is_right).then(|| self.example())
    }
}
