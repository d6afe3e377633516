//! What reading a value needs from outside this folder.

use super::decimal::Decimals;

#[derive(Clone, Copy)]
pub struct Parser {
    /// The names that the `effect` option takes.
    pub effects: &'static [&'static str],
    pub decimals: Decimals,
}
