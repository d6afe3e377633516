//! Hands the picture to a canvas through an `ImageData` that views wasm memory, with no copy.

use crate::sim::{Picture, Rect};
use core::arch::wasm32::memory_size;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData};

#[derive(Default)]
pub struct Surface {
    /// The view, and the size of the memory when it was made: growth detaches it.
    view: Option<(ImageData, usize)>,
}

impl Surface {
    /// Draws a part of the picture, whose top lies at this row. A surface must be replaced when its picture is.
    pub fn show(
        &mut self,
        picture: &Picture,
        part: Rect,
        row: usize,
        context: &CanvasRenderingContext2d,
    ) -> Result<(), JsValue> {
        let image = loop {
            let pages = memory_size::<0>();
            match &self.view {
                Some((image, made_at)) if *made_at == pages => break image,
                // Making the view may itself grow the memory, so it is checked again.
                _ => self.view = Some((view(picture)?, pages)),
            }
        };
        let [left, top, right, bottom] = [part.left, part.top, part.right, part.bottom].map(|at| at as f64);
        context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
            image,
            0.0,
            row as f64,
            left,
            top,
            right - left,
            bottom - top,
        )
    }
}

fn view(picture: &Picture) -> Result<ImageData, JsValue> {
    ImageData::new_with_u8_clamped_array(Clamped(bytemuck::cast_slice(&picture.pixels)), picture.width as u32)
}
