//! The report of everyone in the room.

use crate::classroom::Markbook;
use crate::session::Hosting;
use crate::tui::screen::Transition;
use crate::tui::screens::desk::report::ReportScreen;

pub(super) fn open_report(hosting: &Hosting) -> Transition {
    Transition::open(ReportScreen::new(Markbook::of_room(hosting.group(), hosting.ledger())))
}
