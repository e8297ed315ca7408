//! The values of settings.

use crate::language::Lang;
use crate::progress::{ProfileName, ThemeName};

impl Lang {
    pub(crate) fn theme(self, theme: ThemeName) -> &'static str {
        match theme {
            ThemeName::Felt => self.pick("felt", "牌桌"),
            ThemeName::Dark => self.pick("dark", "深色"),
            ThemeName::Light => self.pick("light", "浅色"),
            ThemeName::Contrast => self.pick("contrast", "高对比"),
            ThemeName::Terminal => self.pick("terminal", "终端配色"),
        }
    }

    pub(crate) fn on_or_off(self, is_on: bool) -> &'static str {
        if is_on { self.pick("on", "开") } else { self.pick("off", "关") }
    }

    /// A profile's display name. The default profile's is translated, though its folder is always
    /// `default`.
    pub(crate) fn player(self, name: &ProfileName) -> String {
        if *name == ProfileName::default() {
            say!(self, "{name}", "默认玩家")
        } else {
            name.to_string()
        }
    }
}
