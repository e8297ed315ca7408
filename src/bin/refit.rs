//! Refits `assets/difficulty.json`. See `docs/difficulty.md`.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(times) = std::env::args_os().nth(1) else {
        eprintln!("usage: refit TIMES.csv, with the columns hand and mean_seconds");
        return ExitCode::from(2);
    };
    let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/difficulty.json");
    match make24::internals::refit(times.as_ref(), &weights) {
        Ok((hands, spearman)) => {
            println!("Wrote {}", weights.display());
            println!("Spearman {spearman:.3} in 10-fold cross-validation on {hands} hands");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}: {error}", times.display());
            ExitCode::from(2)
        }
    }
}
