//! A step of the build: packs its input as the bare LZMA stream that `unpack` reads.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::{Result, Write, copy, stdin, stdout};

fn main() -> Result<()> {
    // Wasm is a stream of bytes with no alignment, so the position of a byte says nothing about it.
    let options = LzmaOptions { pb: 0, nice_len: 273, dict_size: 1 << 20, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_no_header(stdout(), &options, false)?;
    copy(&mut stdin(), &mut writer)?;
    writer.finish()?.flush()
}
