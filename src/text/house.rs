//! House rules, named and explained.

use itertools::Itertools;

use super::verdicts::sign_list;
use crate::cards::{HouseRules, Op, Preset, Ranks, Signs, Terms};
use crate::game::{Census, House, NothingToDeal};
use crate::language::Lang;

impl Lang {
    /// The name of a preset. `None` stands for custom rules.
    pub(crate) fn preset(self, preset: Option<Preset>) -> &'static str {
        match preset {
            Some(Preset::Standard) => self.pick("standard", "标准"),
            Some(Preset::School) => self.pick("school", "课堂"),
            Some(Preset::Junior) => self.pick("junior", "启蒙"),
            Some(Preset::MakeTen) => self.pick("make-10", "凑十"),
            None => self.pick("your own", "自定"),
        }
    }

    pub(crate) fn sign(self, op: Op) -> &'static str {
        match op {
            Op::Add => self.pick("Add", "加法"),
            Op::Sub => self.pick("Take away", "减法"),
            Op::Mul => self.pick("Multiply", "乘法"),
            Op::Div => self.pick("Divide", "除法"),
        }
    }

    /// The preset's name, or else a list of how the rules differ from the standard ones. `None` for
    /// the standard rules.
    pub(crate) fn house_name(self, house: House) -> Option<String> {
        let HouseRules { deck, faces, signs, whole, red_negative } = house.terms.rules;
        let differences = [
            (deck != Ranks::FULL).then(|| deck.to_string()),
            red_negative.then(|| self.pick("red=−", "红牌为负").to_owned()),
            faces.shared_value().map(|value| format!("JQK={value}")),
            (signs != Signs::ALL).then(|| sign_list(signs).replace(' ', "")),
            whole.then(|| self.pick("whole", "整数").to_owned()),
        ];
        let name = house.terms.preset().map(|preset| self.preset(Some(preset)).to_owned());
        (!house.terms.rules.is_standard())
            .then(|| name.unwrap_or_else(|| differences.iter().flatten().join(" ")))
    }

    /// The rules that restrict an answer, in a sentence each. Empty for the standard rules.
    pub(crate) fn rules_in_brief(self, rules: HouseRules) -> String {
        let signs = sign_list(rules.signs);
        let whole = match (rules.signs.allows(Op::Div), rules.signs.allows(Op::Sub)) {
            (true, _) => say!(self, "No fractions.", "不能有分数。"),
            (false, true) if !rules.red_negative => say!(self, "Never below 0.", "不能有负数。"),
            (false, _) => String::new(),
        };
        let sentences = [
            (rules.signs != Signs::ALL).then(|| say!(self, "Only {signs}.", "只能用 {signs}。")),
            rules.whole.then_some(whole),
            Some(self.face_rule(rules)),
        ];
        sentences.iter().flatten().fold(String::new(), |said, next| self.join(&said, next))
    }

    /// Says what J, Q and K count as. Empty if they have their usual values or are not in the deck.
    pub(crate) fn face_rule(self, rules: HouseRules) -> String {
        let rule = |value| say!(self, "J, Q and K count {value}.", "J、Q、K 都算 {value}。");
        let has_faces = *rules.deck.range().end() > 10;
        rules.faces.shared_value().filter(|_| has_faces).map(rule).unwrap_or_default()
    }

    pub(crate) fn census(self, census: &Census) -> String {
        let Census { hands, solvable, .. } = *census;
        match (hands, solvable) {
            _ if !census.is_done() => say!(self, "Counting the hands…", "正在数有多少手牌……"),
            (1.., _) if census.is_sample => say!(
                self,
                "{solvable} of {hands} sample deals can be solved.",
                "抽样发了 {hands} 手牌，{solvable} 手有解。"
            ),
            (0, _) => say!(self, "The deck has too few cards.", "这副牌不够发一手。"),
            (_, 0) => {
                say!(self, "None of the {hands} hands can be solved.", "{hands} 手牌全都无解。")
            }
            _ => say!(
                self,
                "{solvable} of {hands} hands can be solved.",
                "共 {hands} 手牌，{solvable} 手有解。"
            ),
        }
    }

    pub(crate) fn nothing_to_deal(self, why: &NothingToDeal) -> String {
        match *why {
            NothingToDeal::DeckTooSmall(House { terms, cards }) => {
                let deck = terms.rules.deck;
                say!(
                    self,
                    "No hand can be dealt: a deck of {deck} has fewer than {cards} cards.",
                    "发不了牌：{deck} 的牌不够 {cards} 张。"
                )
            }
            NothingToDeal::NoSolution(House { terms: Terms { rules, target }, cards }) => {
                let deck = rules.deck;
                let signs = sign_list(rules.signs);
                let whole = if rules.whole {
                    self.pick(" in whole steps", "（每步都得整数）")
                } else {
                    ""
                };
                say!(
                    self,
                    "No hand of {cards} cards from {deck} makes {target} with {signs}{whole}.",
                    "{deck} 的牌任取 {cards} 张，用 {signs}{whole} 都算不出 {target}。"
                )
            }
            NothingToDeal::TooRare(target) => say!(
                self,
                "Hands of that kind that make {target} are too rare to deal, if there are any.",
                "这类牌里能算出 {target} 的即使有也太少，发不出来。"
            ),
            NothingToDeal::NoneOfThatKind => say!(
                self,
                "No hand under those rules fits that mode, level and technique.",
                "按这些规则，没有符合所选模式、难度和技巧的牌。"
            ),
        }
    }
}
