//! The words of each hint.

use crate::cards::Puzzle;
use crate::coach::Hint;
use crate::language::Lang;

impl Lang {
    pub(crate) fn hint(self, puzzle: &Puzzle, hint: &Hint) -> String {
        let target = puzzle.target;
        match hint {
            Hint::Slip(judged) => self.verdict(puzzle, judged),
            Hint::Dead => say!(
                self,
                "No right answer starts like this, though it may fit later on. Try another start.",
                "这样开头算不出 {target}（这一段也许该放在后面），换个开头吧。"
            ),
            Hint::Stuck => say!(
                self,
                "These cards cannot reach {target}. Undo a step.",
                "剩下的牌算不出 {target}，撤销一步吧。"
            ),
            Hint::OnlyBrackets => say!(
                self,
                "Your cards and signs are right. Only brackets are missing.",
                "牌和符号都对了，只差括号。"
            ),
            Hint::Finished => say!(self, "That is it. Send it in.", "就是这样，提交吧。"),
            Hint::NothingNew => say!(
                self,
                "This start leads to what you have found. Try another for a new one.",
                "这样开头会算出已找到的解法，换个开头试试。"
            ),
            Hint::Technique { technique, needs_minus } => {
                let (name, advice) = (self.technique(*technique), self.advice(*technique, target));
                let said = say!(self, "Try this: {name}. {advice}", "试试“{name}”：{advice}");
                let minus = self.pick(
                    "From this start it takes a minus before a number; a new start is easier.",
                    "这样开头得在数前面加负号，换个开头更容易。",
                );
                if *needs_minus { self.join(&said, minus) } else { said }
            }
            Hint::LastStep(step) => {
                let question = step.question();
                say!(self, "Aim for {question}.", "想办法凑出 {question}。")
            }
            Hint::NextStep(step) => say!(self, "Work out {step}.", "先算 {step}。"),
            Hint::Answer(answer) => say!(
                self,
                "The answer is {answer}. This hand counts as not solved.",
                "答案是 {answer}，这题算未解出。"
            ),
        }
    }
}
