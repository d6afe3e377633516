//! Option names, values and messages. Objects, `<param>`s and attributes all come through [`Reader`].

pub mod argument;
mod color;
mod decimal;
mod error;
mod link;
mod names;
mod parse;
mod parser;
mod reader;
mod row;
mod store;
mod table;

pub use decimal::Decimals;
pub use error::{ErrorKind, ValueError};
pub use names::{IGNORED, IGNORED_PREFIXES, find};
pub use parse::{Input, OFF_WORDS, ON_WORDS};
pub use parser::Parser;
pub use reader::Reader;
pub use row::{AUTO, Group, Invalidates, Kind, MAX_CELLS, MAX_SIDE, Row, Value};
pub use store::{Changes, Options, Theme};
pub use table::{Id, MAX_PARTICLES};

#[cfg(not(target_arch = "wasm32"))]
pub mod file_table;
