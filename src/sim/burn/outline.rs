//! The outline of what remains of an element, traced by marching squares. The char covers its edge, so it can be
//! coarse, and a short `clip-path` is quick to parse.

use super::arrival::Arrival;
use crate::math::{Point, clamp, lerp};

/// The grid's outer nodes are repeated this far out, so that what lies beyond it burns along with them.
/// Chromium stops clipping a `backdrop-filter` to a polygon that is many times larger.
const FAR: f32 = 3000.0;

/// A column and a row. Those just outside the grid are the repeated nodes.
type Index = (i32, i32);

struct Tracer<'a> {
    arrival: &'a Arrival,
    now: f32,
    /// For each node, whether a loop has passed on its left.
    is_passed: Vec<bool>,
}

impl Tracer<'_> {
    /// `None` beyond the repeated nodes, where nothing remains.
    #[inline(always)]
    fn time(&self, (column, row): Index) -> Option<f32> {
        let (columns, rows) = (self.arrival.columns as i32, self.arrival.rows as i32);
        (column >= -1 && column <= columns && row >= -1 && row <= rows).then(|| {
            self.arrival.time(column.max(0).min(columns - 1) as usize, row.max(0).min(rows - 1) as usize)
        })
    }

    #[inline(always)]
    fn remains(&self, index: Index) -> bool {
        self.time(index).is_some_and(|time| time > self.now)
    }

    fn place(&self, (column, row): Index) -> Point {
        let Arrival { corner, cell, columns, rows, .. } = *self.arrival;
        let along = |index: i32, count: usize, start: f32| match usize::try_from(index) {
            Err(_) => start - FAR,
            Ok(index) if index >= count => start + count as f32 * cell + FAR,
            Ok(index) => start + index as f32 * cell,
        };
        (along(column, columns, corner.0), along(row, rows, corner.1))
    }

    fn passed(&mut self, (column, row): Index) -> &mut bool {
        &mut self.is_passed[(row + 1) as usize * (self.arrival.columns + 2) + (column + 1) as usize]
    }

    /// Where the front runs between a node that remains and one that is gone.
    fn crossing(&self, inner: Index, outer: Index) -> Point {
        let (from, to) = (self.place(inner), self.place(outer));
        let fraction = self
            .time(inner)
            .zip(self.time(outer))
            .map_or(0.0, |(late, early)| (late - self.now) / (late - early));
        (lerp(from.0, to.0, fraction), lerp(from.1, to.1, fraction))
    }

    /// Follows the edge from the left of a node, until it comes back there.
    fn trace(&mut self, start: Index, points: &mut Vec<Point>) {
        let (mut inner, mut outer) = (start, (start.0 - 1, start.1));
        loop {
            points.push(self.crossing(inner, outer));
            if outer.0 < inner.0 && std::mem::replace(self.passed(inner), true) {
                return;
            }
            let forward = (inner.1 - outer.1, outer.0 - inner.0);
            let (next_inner, next_outer) =
                ((inner.0 + forward.0, inner.1 + forward.1), (outer.0 + forward.0, outer.1 + forward.1));
            (inner, outer) = match (self.remains(next_inner), self.remains(next_outer)) {
                (_, true) => (next_outer, outer),
                (true, false) => (next_inner, next_outer),
                (false, false) => (inner, next_inner),
            };
        }
    }
}

#[inline(always)]
fn squared_distance(point: Point, (from, to): (Point, Point)) -> f32 {
    let (way, offset) = ((to.0 - from.0, to.1 - from.1), (point.0 - from.0, point.1 - from.1));
    let fraction =
        clamp((offset.0 * way.0 + offset.1 * way.1) / (way.0 * way.0 + way.1 * way.1 + 1e-9), 0.0, 1.0);
    let miss = (offset.0 - fraction * way.0, offset.1 - fraction * way.1);
    miss.0 * miss.0 + miss.1 * miss.1
}

/// Douglas and Peucker's method. It keeps the points that matter, apart from the first.
fn simplify(points: &[Point], tolerance: f32, kept: &mut Vec<Point>) {
    let (mut start, mut ends) = (0, vec![points.len() - 1]);
    while let Some(&end) = ends.last() {
        let (mut farthest, mut most) = (None, tolerance * tolerance);
        for index in start + 1..end {
            let distance = squared_distance(points[index], (points[start], points[end]));
            if distance > most {
                (farthest, most) = (Some(index), distance);
            }
        }
        if let Some(index) = farthest {
            ends.push(index);
        } else {
            kept.push(points[end]);
            start = end;
            ends.pop();
        }
    }
}

/// One polygon for the even-odd rule. Its loops are joined by level lines, which show no seam, from far to the left.
pub fn trace(arrival: &Arrival, now: f32, tolerance: f32) -> Vec<Point> {
    let (columns, rows) = (arrival.columns, arrival.rows);
    let mut tracer = Tracer { arrival, now, is_passed: vec![false; (columns + 2) * (rows + 2)] };
    let (mut polygon, mut points) = (Vec::new(), Vec::new());
    // Every loop passes on the left of a node in one of the grid's own rows.
    for (row, nodes) in arrival.nodes.chunks_exact(columns).enumerate() {
        let mut did_remain = false;
        for (column, node) in nodes.iter().enumerate() {
            let remains = node.time > now;
            let start = (if column == 0 { -1 } else { column as i32 }, row as i32);
            if remains && !did_remain && !*tracer.passed(start) {
                points.clear();
                tracer.trace(start, &mut points);
                let junction = (arrival.corner.0 - FAR, points[0].1);
                polygon.extend([junction, points[0]]);
                simplify(&points, tolerance, &mut polygon);
                polygon.push(junction);
            }
            did_remain = remains;
        }
    }
    polygon
}
