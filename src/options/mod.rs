//! Option names, values and messages. Objects, `<param>`s and attributes all come through [`Reader`].

mod color;
mod link;
mod message;
mod names;
mod number;
mod reader;
mod table;
mod value;

pub use message::{Problem, join};
pub use names::words;
pub use reader::{Options, Reader};
pub use table::{ARGUMENTS, Id, Kind, Row, TABLE};
#[cfg(not(target_arch = "wasm32"))]
pub use table::{MANUAL, ManualEntry};
pub use value::{AUTO_SCALE, CssColors, Input, Value};
