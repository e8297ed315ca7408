//! What the environment says of the player: language, character set and home.

use std::env;
use std::io::{self, IsTerminal};
use std::net::Ipv4Addr;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::args::ip_address;
use crate::language::Lang;
use crate::net::Listen;
use crate::problem::Problem;
use crate::progress::{Groups, Profile, ProfileName};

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

/// Whether the full-screen game can run here.
pub(super) fn has_screen() -> bool {
    env::var_os("TERM").is_none_or(|term| term != "dumb")
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
}

/// A room listens on every network, unless `MAKE24_LISTEN` names one address.
pub(super) fn listen() -> Result<Listen, Problem> {
    let ip = first_set(&["MAKE24_LISTEN"])
        .map_or(Ok(Ipv4Addr::UNSPECIFIED.into()), |text| ip_address(&text))?;
    Ok(Listen { ip, port: None, url: None })
}

pub(super) fn open_profile(name: Option<&str>) -> Result<Profile, Problem> {
    let groups = Groups::at(home()?);
    if let Some(player) = name.and_then(|name| groups.player(name)) {
        return Ok(player?);
    }
    let name = name.map(ProfileName::new).transpose().map_err(Problem::Name)?.unwrap_or_default();
    Ok(Profile::open(home()?, name))
}

/// The data folder.
pub(super) fn home() -> Result<PathBuf, Problem> {
    if let Some(home) = env::var_os("MAKE24_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    let folders = etcetera::base_strategy::choose_native_strategy().or(Err(Problem::NoHome))?;
    Ok(folders.data_dir().join("make24"))
}
