//! Messages for answers that cannot be parsed.

use super::{quote, sign_list};
use crate::cards::HouseRules;
use crate::expr::Op;
use crate::language::Lang;
use crate::parser::{Fault, MAX_DEPTH, MAX_LENGTH};
use crate::text::ascii_for;

impl Lang {
    /// The message for a fault that does not depend on the puzzle, such as an answer that is too
    /// long.
    pub(in crate::text) fn fault(self, fault: Fault, spot: &str) -> String {
        self.fault_under(&HouseRules::STANDARD, fault, spot)
    }

    pub(super) fn fault_under(self, rules: &HouseRules, fault: Fault, typed: &str) -> String {
        let spot = quote(typed);
        let signs = sign_list(rules.signs);
        match fault {
            Fault::TwoReadings | Fault::DividesEitherWay if !rules.signs.allows(Op::Div) => {
                self.forbidden_sign(Op::Div, rules.signs)
            }
            Fault::TwoReadings if !rules.signs.allows(Op::Mul) => {
                self.forbidden_sign(Op::Mul, rules.signs)
            }
            Fault::Empty => say!(
                self,
                "There is no sum here. Join the cards with {signs}.",
                "还没有算式，请用 {signs} 把牌连起来。"
            ),
            Fault::TooLong => say!(
                self,
                "An answer can have {MAX_LENGTH} characters at most.",
                "算式最多 {MAX_LENGTH} 个字符。"
            ),
            Fault::TooDeep => say!(
                self,
                "Brackets can go {MAX_DEPTH} levels deep at most.",
                "括号最多套 {MAX_DEPTH} 层。"
            ),
            Fault::Stray => {
                let stray = self.stray(typed);
                say!(
                    self,
                    "{stray} is not a card or a sign. Use only the cards, {signs} and brackets.",
                    "{stray}不是牌，也不是运算符号。只能用牌、{signs} 和括号。"
                )
            }
            Fault::Power => say!(
                self,
                "Powers and roots are not part of the game. Use only {signs}.",
                "不能用乘方或开方，只能用 {signs}。"
            ),
            Fault::Factorial => say!(
                self,
                "Factorials are not part of the game. Use only {signs}.",
                "不能用阶乘，只能用 {signs}。"
            ),
            Fault::Decimal if rules.signs.allows(Op::Div) && !rules.whole => say!(
                self,
                "Decimals such as {spot} are not part of the game. Divide one card by another.",
                "不能用 {spot} 这样的小数，可以用两张牌相除。"
            ),
            Fault::Decimal => say!(
                self,
                "Decimals such as {spot} are not part of the game. Use only the cards.",
                "不能用 {spot} 这样的小数，只能用牌上的数。"
            ),
            Fault::Unclosed => say!(
                self,
                "This bracket is still open. Close it with ).",
                "这个左括号缺少对应的右括号，请补上。"
            ),
            Fault::Unopened => say!(
                self,
                "This bracket closes nothing. Remove it, or add ( before it.",
                "这个右括号没有对应的左括号，请删掉它或补上左括号。"
            ),
            Fault::EmptyBrackets => say!(
                self,
                "These brackets are empty. Fill them or remove them.",
                "括号里是空的，请填上内容或删掉。"
            ),
            Fault::NothingBefore => say!(
                self,
                "This {spot} needs a card before it. Add one, or remove the sign.",
                "{spot} 前面少了一张牌，请补上或删掉这个符号。"
            ),
            Fault::NothingAfter => say!(
                self,
                "This {spot} needs a card after it. Add one, or remove the sign.",
                "{spot} 后面少了一张牌，请补上或删掉这个符号。"
            ),
            Fault::MissingSign => say!(
                self,
                "Two cards need a sign between them: {signs}.",
                "两张牌之间要有运算符号：{signs}。"
            ),
            Fault::TwoReadings => say!(
                self,
                "This reads two ways after ÷. Write the × in, or put brackets round what you divide by.",
                "除号后省略乘号会有两种理解。请写出 ×，或给除数加上括号。"
            ),
            Fault::DividesEitherWay => say!(
                self,
                "\"{spot}\" alone can divide either way round. Write 除以 or ÷.",
                "只写“{spot}”容易弄反被除数和除数，请写“除以”或 ÷。"
            ),
        }
    }

    /// Quotes unexpected text. A symbol that ASCII mode would replace is described in words, or a
    /// message about `✓` would appear to be about `+`.
    fn stray(self, typed: &str) -> String {
        let spot = quote(typed);
        match typed.chars().find(|&c| c.is_control() || ascii_for(c).is_some()) {
            None => say!(self, "\"{spot}\"", "“{spot}”"),
            Some('✓') => say!(self, "The tick", "对勾"),
            Some('←' | '↑' | '→' | '↓') => say!(self, "The arrow", "箭头"),
            Some('“' | '”' | '‘' | '’') => say!(self, "The quotation mark", "引号"),
            Some(symbol) => {
                let code = u32::from(symbol);
                say!(self, "The character U+{code:04X}", "字符 U+{code:04X} ")
            }
        }
    }
}
