//! Expressions: the tree, its exact value, its core, and how it is written.

mod breach;
mod core;
mod op;
mod print;
mod tree;
mod value;

pub(crate) use self::core::{ChainMember, Core};
pub(crate) use crate::cards::Op;
pub(crate) use breach::Breach;
pub(crate) use op::{BRACKET_EFFORT, Chain};
pub(crate) use print::Notation;
pub(crate) use tree::{Expr, Step};
pub use value::Value;

#[cfg(test)]
mod tests;
