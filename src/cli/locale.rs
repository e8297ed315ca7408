//! What the environment says of the player: language, character set and home.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::language::Lang;
use crate::progress::{Profile, ProfileName};
use crate::text::Problem;

fn first_set(names: &[&str]) -> Option<String> {
    names.iter().filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty())
}

pub(super) fn language() -> Lang {
    let is_chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    // A locale that is not UTF-8 could not show our Chinese.
    if is_chinese && !wants_ascii() { Lang::Zh } else { Lang::En }
}

/// Whether the locale names a character set other than UTF-8. The locale `C` names none.
pub(super) fn wants_ascii() -> bool {
    let locale = first_set(&["LC_ALL", "LC_CTYPE", "LANG"]).unwrap_or_default();
    let charset = locale.split('@').next().and_then(|locale| locale.split_once('.'));
    charset.is_some_and(|(_, name)| !name.replace('-', "").eq_ignore_ascii_case("utf8"))
}

pub(super) fn open_profile(name: Option<&str>) -> Result<Profile, Problem> {
    let name = name.map(ProfileName::new).transpose().map_err(Problem::Name)?.unwrap_or_default();
    let home = match env::var_os("MAKE24_HOME").filter(|home| !home.is_empty()) {
        Some(home) => PathBuf::from(home),
        None => etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| Problem::NoHome)?
            .data_dir()
            .join("make24"),
    };
    Ok(Profile::open(home, name))
}
