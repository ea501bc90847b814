//! Every spelling of one small layout, the faults of each, and what a sketch leaves open.

use serde_json::json;

use super::*;
use crate::codec::Token;

const WALLS: &str = "\
+---+---+---+
| 1 | 3     |
+---+   .   +
|   |       |
+---+---+---+
";

fn sheet(text: &str) -> Sheet {
    let mut sheet = Sheet::default();
    for (line, text) in (1..).zip(text.lines()) {
        match text.strip_prefix("numbers:") {
            Some(value) => sheet.fields.push(("numbers".into(), Token::new(value, line, None))),
            None => sheet.rows.push((line, text.into())),
        }
    }
    sheet
}

fn layout() -> Rooms {
    let record = json!({"rooms": [[0, 1, 1], [2, 1, 1]], "numbers": [1, 3, null]});
    let rooms = Rooms::from_json(Size::new(3, 2).unwrap(), Json(&record)).unwrap();
    assert_eq!(json!(rooms), record);
    rooms
}

#[test]
fn every_spelling_reads_alike() {
    let spellings = [
        WALLS,
        "  +-+-+-+\n  |1|   |\n  +-+ + +\n  | |  3|\n  +-+-+-+",
        "┌──┬─────┐\n│1 │3    │\n├──┤     │\n│  │     │\n└──┴─────┘",
        "┏━┳━┯━┓\n┃1┃3│ ┃\n┣━╉─┼─┨\n┃ ┃ │ ┃\n┗━┻━┷━┛",
        "a1 B3 b\nc b b",
        "a1\tb\tb\nc\tb\tb=3",
        "ABB\ncbb\nnumbers: a = 1, B=3, c=-",
        "7 10 10\n2 10 10\nnumbers: 7=1 10=3",
    ];
    for text in spellings {
        assert_eq!(Rooms::from_text(&sheet(text)), Ok(layout()), "{text}");
    }
}

#[test]
fn the_picture_and_the_address_are_written_as_they_are_read() {
    let (rooms, mut text, mut body) = (layout(), TextWriter::default(), AddressWriter::default());
    rooms.to_text(&mut text);
    assert_eq!(text.picture, WALLS);
    rooms.to_address(&mut body).unwrap();
    assert_eq!(Rooms::from_address(rooms.size(), &mut AddressReader::new(&body.text)), Ok(rooms));
}

#[test]
fn faults_are_named() {
    let faults = [
        ("aba\nbbb", "room a is in pieces: R1C1 is not connected to R1C3"),
        ("a1 a2 b\nb b b", "room a has two numbers, 1 and 2"),
        ("a.b\nabb", "R1C2 belongs to no room"),
        ("aab\nabb\nnumbers: c=2", "no cell belongs to room c"),
        ("+-+-+\n|1 2|\n+-+-+", "R1C1 and R1C2 both number the same room"),
        ("+-+-+\n| | |\n+ + +\n|   |\n+-+-+", "between R1C1 and R1C2 has one room on both"),
        ("+-+-+\n| | \n+-+-+", "line 2: the line is 3 characters wide, not 5"),
        ("+--+--+\n| |   |\n+--+--+", "line 2: entry 1: expected a number"),
        ("+-+-+\n| | |", "take 3 lines; found 2"),
    ];
    for (text, cause) in faults {
        let error = Rooms::from_text(&sheet(text)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_sketch_pins_what_is_drawn_and_leaves_its_backdrop_open() {
    let sketch = |text| {
        let (rooms, open) = Rooms::sketch_from_text(&sheet(text)).unwrap();
        (rooms.list().len(), open.len())
    };
    assert_eq!(sketch("x?x\nx.x"), (3, 2));
    assert_eq!(sketch("aabb\nccdd\neeff"), (6, 0));
    assert_eq!(sketch("ooooo\noxxxo\noxoxo\noxxxo\nooooo"), (3, 17));
    assert_eq!(sketch("+-+-+\n|?|1|\n+-+-+"), (2, 1));
    let record = json!({"rooms": [[0, null, null], [0, 0, null]]});
    let (_, open) = Rooms::sketch_from_json(Size::new(3, 2).unwrap(), Json(&record)).unwrap();
    assert_eq!(open, [Cell::new(0, 1), Cell::new(0, 2), Cell::new(1, 2)]);
}
