//! Option names, values and messages. Objects, `<param>`s and attributes all come through [`Reader`].

mod color;
mod link;
mod message;
mod names;
mod number;
mod reader;
mod store;
mod table;
mod value;

pub use message::{Problem, join};
pub use names::words;
pub use reader::Reader;
pub use store::Options;
pub use table::{ARGUMENTS, Id, Kind, MAX_PARTICLES, Row, TABLE};
#[cfg(not(target_arch = "wasm32"))]
pub use table::{MANUAL, ManualEntry};
pub use value::{AUTO_SCALE, CssColors, Input, Value};
