//! Puts the changed parts of the picture on the canvas, through an `ImageData` that views wasm memory with no copy.

use particlefire_sim::Patch;
use particlefire_sim::math::Rect;
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

/// How often a draw starts again because memory has grown under it.
const MAX_TRIES: u32 = 4;

/// What an `ImageData` views. When memory grows, every view of it becomes empty.
#[derive(Clone, Copy, PartialEq)]
struct View {
    pixels: *const u32,
    width: usize,
    height: usize,
    memory_pages: usize,
}

/// A patch that borrows nothing, so that its painter is free while the canvas takes it.
struct ImagePatch {
    image: ImageData,
    area: Rect,
    canvas_row: usize,
}

#[derive(Default)]
pub struct Presenter {
    image: RefCell<Option<(View, ImageData)>>,
}

fn memory_pages() -> usize {
    std::arch::wasm32::memory_size(0)
}

impl ImagePatch {
    fn put_on(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let Self { image, area, canvas_row } = self;
        context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
            image,
            0.0,
            *canvas_row as f64,
            area.left as f64,
            area.top as f64,
            area.width() as f64,
            area.height() as f64,
        )
    }
}

impl Presenter {
    /// Brings the canvas up to date, and returns whether that took any drawing. An error is what the browser threw.
    pub fn draw<Painter>(
        &self,
        painter: &RefCell<Painter>,
        paint: impl Fn(&mut Painter) -> Option<Patch<'_>>,
        invalidate: fn(&mut Painter),
        context: &CanvasRenderingContext2d,
    ) -> Result<bool, JsValue> {
        let (mut has_drawn, mut tries_left) = (false, MAX_TRIES);
        loop {
            let pages = memory_pages();
            let Some(patch) = self.view(paint(&mut painter.borrow_mut()))? else { return Ok(has_drawn) };
            match patch.put_on(context) {
                Ok(()) => has_drawn = true,
                // A page's own `putImageData` can make memory grow, which empties the image before it is used.
                Err(_) if memory_pages() != pages && tries_left > 0 => {
                    tries_left -= 1;
                    invalidate(&mut painter.borrow_mut());
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn view(&self, patch: Option<Patch>) -> Result<Option<ImagePatch>, JsValue> {
        let Some(Patch { picture, area, canvas_row }) = patch else { return Ok(None) };
        let (width, height) = (picture.width, picture.height);
        let view = View { pixels: picture.pixels.as_ptr(), width, height, memory_pages: memory_pages() };
        let kept = &mut *self.image.borrow_mut();
        let image = match kept {
            Some((viewed, image)) if *viewed == view => image,
            _ => {
                let bytes = Clamped(bytemuck::cast_slice(&picture.pixels));
                let image = ImageData::new_with_u8_clamped_array_and_sh(bytes, width as u32, height as u32)?;
                &mut kept.insert((view, image)).1
            }
        };
        Ok(Some(ImagePatch { image: image.clone(), area, canvas_row }))
    }
}
