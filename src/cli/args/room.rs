//! The flags of `host` and `join`.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::ValueHint;

use super::within;
use super::{DealFlags, GivenHands, HouseFlags};
use crate::game::room::RoomMode;
use crate::problem::Problem;
use crate::session::RoomProblem;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Host {
    #[arg(long, value_name = "NAME")]
    pub group: Option<String>,
    #[arg(long, value_name = "WAY")]
    pub mode: Option<RoomMode>,
    #[arg(long, conflicts_with = "mode")]
    pub own_pace: bool,
    #[arg(long)]
    pub class: bool,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub names: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub results: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS", value_parser = ip_address)]
    pub listen: Option<IpAddr>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within("--port", 0..=65535))]
    pub port: Option<usize>,
    #[arg(long, value_parser = url)]
    pub url: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within("--seconds", 0..=3600))]
    pub seconds: Option<usize>,
    #[command(flatten)]
    pub deal: DealFlags,
    #[command(flatten)]
    pub given: GivenHands,
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub house: HouseFlags,
}

impl Host {
    pub fn room_mode(&self) -> RoomMode {
        self.mode.unwrap_or(if self.own_pace { RoomMode::OwnPace } else { RoomMode::Together })
    }
}

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Join {
    // Optional only so that `join --help` parses.
    pub address: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
    #[arg(long)]
    pub plain: bool,
}

pub(in crate::cli) fn ip_address(text: &str) -> Result<IpAddr, Problem> {
    let address = if text == "localhost" { "127.0.0.1" } else { text.trim_matches(['[', ']']) };
    Ok(address.parse().map_err(|_| RoomProblem::NotAnIp(text.to_owned()))?)
}

fn url(text: &str) -> Result<String, Problem> {
    let host = text.strip_prefix("http://").or(text.strip_prefix("https://"));
    let is_plain = |c: char| c.is_ascii_graphic() && !matches!(c, '?' | '#');
    let is_url =
        host.is_some_and(|host| (1..200).contains(&host.len()) && host.chars().all(is_plain));
    Ok(is_url.then(|| text.to_owned()).ok_or(RoomProblem::NotAUrl)?)
}
