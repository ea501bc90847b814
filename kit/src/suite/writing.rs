//! Formats and drawings.

use super::{Specimen, puzzle, random, show, url};
use crate::draw::{Canvas, Segment, Shape, View};
use crate::engine::Made;
use crate::grid::Marks;

pub fn every_format_round_trips<G: Specimen>(specimens: &[Made<G>]) {
    let mut random = random();
    let tiny: Vec<_> = (0..100).map(|_| G::tiny(&mut random)).collect();
    let mut addresses = 0;
    for original in specimens.iter().map(|made| &made.puzzle).chain(&tiny) {
        let (size, url) = (original.size(), url(original));
        let record =
            serde_json::json!({"width": size.width(), "height": size.height(), "puzzle": original});
        addresses += usize::from(url.is_some());
        for written in [record.to_string(), show(original)].into_iter().chain(url) {
            assert_eq!(puzzle::<G>(&written), *original, "{written}");
        }
    }
    assert_eq!(addresses > 0, !G::ADDRESS_NAMES.is_empty());
}

pub fn drawings_stay_in_their_bounds<G: Specimen>(specimens: &[Made<G>]) {
    for Made { puzzle, solution, .. } in specimens {
        let half = Marks::from_fn(puzzle.size(), |cell| (cell.row < 3).then(|| solution[cell]));
        let views = [View::Puzzle, View::Progress(&half), View::Answer(solution)];
        let [bare, begun, answer] = views.map(|view| {
            let mut canvas = Canvas::new(puzzle.size());
            puzzle.draw(view, &mut canvas);
            canvas
        });
        assert_eq!(bare.bounds(), begun.bounds());
        assert!(bare != begun && begun != answer);
        for canvas in [bare, begun, answer] {
            let end = |segment: &Segment| match *segment {
                Segment::Move(end) | Segment::Line(end) | Segment::Curve(_, _, end) => Some(end),
                Segment::Close => None,
            };
            let points = canvas.shapes().iter().flat_map(|shape| match shape {
                Shape::Fill(path, _) | Shape::Stroke(path, ..) => {
                    path.segments().iter().filter_map(end).collect()
                }
                Shape::Text { at, .. } => vec![*at],
            });
            let (from, to) =
                (canvas.bounds().from.by(-0.01, -0.01), canvas.bounds().to.by(0.01, 0.01));
            for point in points {
                assert!((from.x..=to.x).contains(&point.x) && (from.y..=to.y).contains(&point.y));
            }
        }
    }
}
