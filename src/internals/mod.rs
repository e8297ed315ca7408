//! Exposes private code to the benchmarks, the fuzzer and the refit tool. Not part of the API.

mod bench;
mod fuzz;
mod refit;

pub use bench::{BenchScreen, count_solutions, deal, hint};
pub use fuzz::{fuzz_answer, fuzz_code};
pub use refit::refit;

pub use crate::classroom::fuzz_hands;
