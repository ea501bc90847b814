//! A PNG or a drawing in text as the sketch of a picture puzzle, scaled to the grid that is ordered.

use hapax_kit::Size;

use crate::{Error, Kind, Result};

/// The longest side at which a picture is taken a cell for a pixel, unless a size is ordered.
const LONGEST_AS_IT_IS: usize = 50;
/// The longest side to which a larger one is scaled.
const USUAL_SIDE: usize = 15;
/// The most pixels or characters in a picture.
const MOST_PIXELS: usize = 1 << 25;
/// What stands for paper in a drawing.
const BLANKS: &str = " .-_~·0□░⬜";

/// How dark each pixel is, from 0 to 255, row by row.
#[derive(Clone, Debug)]
pub(super) struct Drawing {
    width: usize,
    ink: Vec<u8>,
}

impl Drawing {
    pub fn is_png(bytes: &[u8]) -> bool {
        bytes.starts_with(b"\x89PNG")
    }

    /// Reads a PNG. What is transparent counts as paper.
    #[cfg(feature = "print")]
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let fault = |error| Error::input(format!("the PNG cannot be read: {error}"));
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(fault)?;
        let (width, height) = reader.info().size();
        let length = reader.output_buffer_size();
        let length = length.filter(|_| u64::from(width) * u64::from(height) <= MOST_PIXELS as u64);
        let too_large = || {
            Error::input(format!("{width}x{height} pixels are too many; scale the picture down"))
        };
        let mut samples = vec![0; length.ok_or_else(too_large)?];
        let frame = reader.next_frame(&mut samples).map_err(fault)?;
        let darkness = |pixel: &[u8]| {
            let at = |channel: usize| u32::from(pixel[channel]);
            let grey =
                if pixel.len() < 3 { at(0) } else { (30 * at(0) + 59 * at(1) + 11 * at(2)) / 100 };
            let alpha = if pixel.len().is_multiple_of(2) { at(pixel.len() - 1) } else { 255 };
            ((255 - grey) * alpha / 255) as u8
        };
        let ink = samples[..frame.buffer_size()].chunks(frame.color_type.samples()).map(darkness);
        Ok(Self { width: frame.width as usize, ink: ink.collect() })
    }

    #[cfg(not(feature = "print"))]
    pub fn from_png(_: &[u8]) -> Result<Self> {
        Err(Error::input("reading a PNG needs the feature `print`"))
    }

    /// Reads a drawing, perhaps under the genre's heading. Gives `None` for any other text, such as a puzzle.
    pub fn from_text(text: &str, kind: Kind) -> Option<Self> {
        // A selector may follow an emoji, and is no cell of its own.
        let text = text.replace('\u{fe0f}', "");
        let mut lines =
            Vec::from_iter(text.lines().map(str::trim_end).skip_while(|line| line.is_empty()));
        let heading = lines.first()?.to_lowercase();
        let stated = heading.trim().strip_prefix(kind.name()).map(str::trim);
        lines.drain(..usize::from(stated.is_some()));
        let end = lines.iter().rposition(|line| !line.is_empty())? + 1;
        let lines = &lines[lines.iter().position(|line| !line.is_empty())?..end];
        let has = |symbols: &str| {
            lines.iter().any(|line| line.contains(|symbol| symbols.contains(symbol)))
        };
        if has("23456789:{") || (has("1") && has(".")) {
            return None;
        }
        // Cells may stand side by side, between spaces, or in a spreadsheet's columns.
        let is_in_every_row = |&symbol: &char| lines.iter().all(|line| line.contains(symbol));
        let delimiter = [';', ','].into_iter().find(is_in_every_row).or(has("\t").then_some('\t'));
        // Spaces part the cells only if they stand in the same columns of every line.
        let are_gaps = |first: &usize| {
            lines.iter().all(|line| line.chars().skip(*first).step_by(2).all(|gap| gap == ' '))
        };
        let (first, step) = (0..2).find(are_gaps).map_or((0, 1), |gap| (1 - gap, 2));
        let is_ink = |symbol: char| !BLANKS.contains(symbol);
        let row = |line: &&str| match delimiter {
            Some(delimiter) => {
                Vec::from_iter(line.split(delimiter).map(|cell| cell.contains(is_ink)))
            }
            None => line.chars().skip(first).step_by(step).map(is_ink).collect(),
        };
        let rows = Vec::from_iter(lines.iter().map(row));
        let width =
            rows.iter().map(Vec::len).max().filter(|width| width * rows.len() <= MOST_PIXELS)?;
        let is_as_stated =
            |size: &str| size.is_empty() || size.parse().ok() == Size::new(width, rows.len()).ok();
        let padded = rows
            .iter()
            .flat_map(|row| (0..width).map(|x| 255 * u8::from(row.get(x) == Some(&true))));
        stated.is_none_or(is_as_stated).then(|| Self { width, ink: padded.collect() })
    }

    /// The picture in the text form, at `size` or at one that suits it. It keeps its proportions.
    pub fn sketch(&self, kind: Kind, size: Option<Size>) -> String {
        let own = [self.width, self.ink.len() / self.width];
        let longest = own[0].max(own[1]);
        let [width, height] = match size {
            Some(size) => [size.width(), size.height()],
            None if longest <= LONGEST_AS_IT_IS => own.map(|side| side.max(5)),
            None => own.map(|side| ((side * USUAL_SIDE + longest / 2) / longest).max(5)),
        };
        let [columns, rows] = match width * own[1] <= height * own[0] {
            true => [width, ((2 * width * own[1] + own[0]) / (2 * own[0])).max(1)],
            false => [((2 * height * own[0] + own[1]) / (2 * own[1])).max(1), height],
        };
        let cells = self.scaled(columns, rows);
        let (threshold, left, top) =
            (threshold(&cells), (width - columns) / 2, (height - rows) / 2);
        let mut text = format!("{kind} {width}x{height}\n");
        for y in 0..height {
            let is_ink = |x: usize| {
                (left..left + columns).contains(&x)
                    && (top..top + rows).contains(&y)
                    && cells[(y - top) * columns + x - left] > threshold
            };
            text.extend((0..width).map(|x| if is_ink(x) { '#' } else { '.' }).chain(['\n']));
        }
        text
    }

    /// The mean darkness under each cell of a grid that covers the picture.
    fn scaled(&self, columns: usize, rows: usize) -> Vec<u64> {
        // The pixels under one cell along an axis, each with the length that they share.
        let under = |cell: usize, cells: usize, pixels: usize| {
            let (from, to) = (cell * pixels, (cell + 1) * pixels);
            let share =
                move |pixel: usize| (to.min((pixel + 1) * cells) - from.max(pixel * cells)) as u64;
            (from / cells..to.div_ceil(cells)).map(move |pixel| (pixel, share(pixel)))
        };
        let mean = |cell: usize| {
            let lines =
                under(cell / columns, rows, self.ink.len() / self.width).map(|(y, high)| {
                    let line = under(cell % columns, columns, self.width);
                    high * line
                        .map(|(x, wide)| wide * u64::from(self.ink[y * self.width + x]))
                        .sum::<u64>()
                });
            lines.sum::<u64>() / self.ink.len() as u64
        };
        (0..columns * rows).map(mean).collect()
    }
}

/// The darkness that lies halfway between the mean of the lighter cells and that of the darker ones.
fn threshold(cells: &[u64]) -> u64 {
    let mean = |is_counted: &dyn Fn(u64) -> bool| {
        let counted = cells.iter().copied().filter(|&cell| is_counted(cell));
        counted.clone().sum::<u64>().checked_div(counted.count() as u64)
    };
    let mut threshold = mean(&|_| true);
    for _ in 0..16 {
        threshold = threshold
            .and_then(|old| Some((mean(&|cell| cell <= old)? + mean(&|cell| cell > old)?) / 2));
    }
    threshold.unwrap_or(127)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sketch(text: &str, size: &str) -> Option<String> {
        let kind = "nonogram".parse().unwrap();
        Drawing::from_text(text, kind).map(|picture| picture.sketch(kind, size.parse().ok()))
    }

    #[test]
    fn a_drawing_reads_alike_however_it_is_typed() {
        let clean = "nonogram 5x5\n#...#\n.#.#.\n..##.\n.#.#.\n#...#\n";
        for typed in [
            clean,
            "\nX   X\n X X\n  XX\n X X\nX   X\n\n",
            "# . . . #\n. # . # .\n. . # # .\n. # . # .\n# . . . #",
            " # . . . #\n . # . # .\n . . # # .\n . # . # .\n # . . . #",
            "⬛\u{fe0f}⬜⬜⬜⬛\n⬜\u{fe0f}⬛⬜⬛⬜\n⬜⬜⬛⬛⬜\n⬜⬛⬜⬛⬜\n⬛⬜⬜⬜⬛",
            "x,,,,x\n,x,,x,\n,,x,x,\n,x,,x,\nx,,,,x",
            "10001\n01010\n00110\n01010\n10001",
        ] {
            assert_eq!(sketch(typed, "").as_deref(), Some(clean), "{typed}");
        }
        assert_eq!(sketch("  1\n1 .", ""), None);
    }

    #[test]
    fn gaps_between_cells_must_line_up_in_every_row() {
        let cross = "nonogram 5x5\n#...#\n.#.#.\n..#..\n.#.#.\n#...#\n";
        for typed in [
            "X   X\n X X\n  X\n X X\nX   X",
            " # . . . #\n . # . # .\n . . # . .\n . # . # .\n # . . . #",
        ] {
            assert_eq!(sketch(typed, "").as_deref(), Some(cross), "{typed}");
        }
    }

    #[test]
    fn the_spaces_between_diagonal_lines_are_cells() {
        assert_eq!(
            sketch("  #\n # #\n#   #\n # #\n  #", "").unwrap(),
            "nonogram 5x5\n..#..\n.#.#.\n#...#\n.#.#.\n..#..\n"
        );
    }

    #[test]
    fn scaling_keeps_the_proportions() {
        assert_eq!(
            sketch("##.\n.##", "6").unwrap(),
            "nonogram 6x6\n......\n####..\n####..\n..####\n..####\n......\n"
        );
        assert_eq!(
            sketch("####..\n###...\n..####\n..####", "3x2").unwrap(),
            "nonogram 3x2\n##.\n.##\n"
        );
    }

    #[cfg(feature = "print")]
    #[test]
    fn a_png_is_read_with_transparency_as_paper() {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 3, 1);
        encoder.set_color(png::ColorType::Rgba);
        let pixels = [[200, 0, 0, 255], [0, 0, 0, 0], [255, 255, 240, 255]];
        encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
        let sketch = Drawing::from_png(&bytes)
            .unwrap()
            .sketch("nonogram".parse().unwrap(), "3x1".parse().ok());
        assert_eq!(sketch, "nonogram 3x1\n#..\n");
        assert!(
            Drawing::from_png(&bytes[..40])
                .unwrap_err()
                .to_string()
                .starts_with("the PNG cannot be read")
        );
    }
}
