//! Why a challenge code cannot be played.

use crate::language::Lang;
use crate::opponents::CodeError;

impl Lang {
    pub(crate) fn code_error(self, error: CodeError) -> String {
        match error {
            CodeError::Empty => say!(
                self,
                "There is no challenge code here. Paste the one that your friend sent.",
                "还没有挑战码，请粘贴朋友发来的挑战码。"
            ),
            CodeError::Cut => say!(
                self,
                "Part of this challenge code is missing. Copy it again, right to its end.",
                "挑战码不完整，请从头到尾重新复制一遍。"
            ),
            CodeError::Mistyped => say!(
                self,
                "This challenge code has a mistake in it. Check each character, or copy it again.",
                "挑战码有误，请逐个字符核对，或重新复制。"
            ),
            CodeError::Newer => say!(
                self,
                "This challenge code comes from a newer make24. Update yours to play it.",
                "这个挑战码来自新版 make24，请先升级再玩。"
            ),
            CodeError::Unsolvable => say!(
                self,
                "This challenge has a hand that cannot be solved. Ask your friend for a new code.",
                "这个挑战里有一题无解，请朋友重新发一个挑战码。"
            ),
        }
    }
}
