//! Moves hands between histories. That takes writes to several files, so the whole move is first
//! noted in one file. If the host is killed half way, the next room finishes it from the note.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Ledger;
use crate::progress::record::{HistoryLine, Withdrawal, json_line};
use crate::progress::{HandId, PlayerId, Record, disk};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Transfer {
    pub at: Timestamp,
    /// `None` is a guest, here and in [`MovedHand::from`].
    pub to: Option<PlayerId>,
    pub hands: Vec<MovedHand>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct MovedHand {
    pub from: Option<PlayerId>,
    pub record: Record,
}

impl Ledger {
    pub(super) fn transfer(&mut self, transfer: &Transfer) {
        // If the note cannot be written, neither can the histories, which report that.
        let _ = disk::replace(&self.transfer_note(), &json_line(transfer));
        self.carry_out(transfer, &HashSet::new());
    }

    pub(super) fn finish_interrupted_transfer(&mut self) {
        let note = fs::read_to_string(self.transfer_note()).unwrap_or_default();
        let Ok(transfer) = serde_json::from_str::<Transfer>(&note) else { return };
        let mut arrived = HashSet::new();
        if let Some(player) = &transfer.to {
            self.profile(player).each_record(|record| arrived.extend(record.id));
        }
        self.carry_out(&transfer, &arrived);
    }

    /// `arrived` has the hands that are in their new history already. To withdraw a hand twice does
    /// no harm.
    fn carry_out(&mut self, transfer: &Transfer, arrived: &HashSet<HandId>) {
        if let Some(player) = &transfer.to {
            for MovedHand { record, .. } in &transfer.hands {
                if record.id.is_none_or(|id| !arrived.contains(&id)) {
                    self.add_to_history(player, HistoryLine::Hand(record.clone()));
                }
            }
        }
        let loss = |hand: &MovedHand| hand.from.clone().zip(hand.record.id);
        for (player, hands) in transfer.hands.iter().filter_map(loss).into_group_map() {
            self.withdraw(&player, &hands, transfer.at);
        }
        let _ = fs::remove_file(self.transfer_note());
    }

    fn withdraw(&mut self, player: &PlayerId, hands: &[HandId], at: Timestamp) {
        for some in hands.chunks(Withdrawal::MOST_HANDS) {
            self.add_to_history(player, HistoryLine::Withdrawal(Withdrawal::new(some, at)));
        }
    }

    pub(super) fn transfer_note(&self) -> PathBuf {
        self.home.join("transfer.json")
    }
}
