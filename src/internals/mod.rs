//! What the benchmarks and the refit tool need of the private modules. Not part of the API.

mod refit;

pub use refit::refit;
