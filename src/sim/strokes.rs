//! Joins the places that the mouse, a pen and each finger report into paths.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse or a pen.
    Cursor,
    /// By the identifier of its touch.
    Finger(i32),
}

#[derive(Default)]
pub struct Strokes {
    last_points: Vec<(Pointer, (f32, f32))>,
}

impl Strokes {
    /// Notes where a pointer is now, and returns where it comes from: the same point if its path starts here.
    pub fn extend(&mut self, pointer: Pointer, point: (f32, f32)) -> (f32, f32) {
        match self.last_points.iter_mut().find(|(known, _)| *known == pointer) {
            Some((_, last)) => std::mem::replace(last, point),
            None => {
                self.last_points.push((pointer, point));
                point
            }
        }
    }

    pub fn end(&mut self, pointer: Pointer) {
        self.last_points.retain(|(known, _)| *known != pointer);
    }

    pub fn end_all(&mut self) {
        self.last_points.clear();
    }
}
