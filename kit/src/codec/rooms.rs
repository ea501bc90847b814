//! Rooms in records, in puzz.link addresses and in the text form.
//!
//! A setter's sketch is read as rooms and a list of open cells: ground that is left to the
//! generator. In the rooms, each piece of that ground stands as one unnumbered room.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::address::{AddressReader, AddressWriter, Slot};
use super::json::Json;
use super::rooms_labels::{Labels, RoomClues};
use super::rooms_walls;
use super::sheet::Sheet;
use super::token::Token;
use super::writer::TextWriter;
use crate::Result;
use crate::grid::{Cell, Grid, Room, Rooms, Side, Size};

impl Rooms {
    /// Reads the keys `rooms` and `numbers` of a record's `puzzle`.
    pub fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        let labels = json.field("rooms", |rooms| rooms.grid(size, Json::number))?;
        let numbers = json.field("numbers", |numbers| numbers.items(size.area(), Json::clue))?;
        Self::new(&labels, &numbers).map_err(|error| error.within("rooms"))
    }

    /// Reads a sketch from a record's `puzzle`. A `null` in `rooms` is open ground, and `numbers`
    /// may be short or missing.
    pub fn sketch_from_json(size: Size, json: Json<'_>) -> Result<(Self, Vec<Cell>)> {
        let labels = json.field("rooms", |rooms| rooms.grid(size, Json::clue))?;
        let numbers = json.optional("numbers", |numbers| numbers.items(size.area(), Json::clue))?;
        Labels::by_index(&labels, &numbers.unwrap_or_default()).sketch()
    }

    /// Reads a picture of walls or a table of labels. The genre must list the field `numbers`.
    pub fn from_text(sheet: &Sheet) -> Result<Self> {
        Self::from_text_with(sheet, &mut RoomClues::numbers(&mut Token::number))
    }

    /// The same for clues that are more than a number.
    pub fn from_text_with(sheet: &Sheet, clues: &mut RoomClues<'_>) -> Result<Self> {
        let rooms = match rooms_walls::is_picture(sheet) {
            true => rooms_walls::read(sheet, clues)?.rooms(),
            false => Labels::read(sheet, clues)?.rooms(),
        };
        rooms.map_err(|error| error.at_line(sheet.line))
    }

    /// Reads a sketch from the text form. Open ground is a `?` or a blank in a table of labels,
    /// and a room with a `?` in a picture of walls.
    pub fn sketch_from_text(sheet: &Sheet) -> Result<(Self, Vec<Cell>)> {
        Self::sketch_from_text_with(sheet, &mut RoomClues::numbers(&mut Token::number))
    }

    /// The same for clues that are more than a number.
    pub fn sketch_from_text_with(
        sheet: &Sheet,
        clues: &mut RoomClues<'_>,
    ) -> Result<(Self, Vec<Cell>)> {
        let sketch = match rooms_walls::is_picture(sheet) {
            true => rooms_walls::read(sheet, clues)?.sketch(),
            false => Labels::read(sheet, clues)?.sketch(),
        };
        sketch.map_err(|error| error.at_line(sheet.line))
    }

    /// Writes the picture of walls.
    pub fn to_text(&self, text: &mut TextWriter) {
        let spelt = |room: &Room| room.number.map_or(String::new(), |number| number.to_string());
        self.to_text_with(&Vec::from_iter(self.list().iter().map(spelt)), text);
    }

    /// The same with any text for each room of [`Self::list`].
    pub fn to_text_with(&self, clues: &[String], text: &mut TextWriter) {
        rooms_walls::write(self, clues, text);
    }

    /// Reads the body of an address. An empty body is one unnumbered room. A wall with one room on
    /// both sides is passed over.
    pub fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        Ok(Self::with_inner_wall(size, body)?.0)
    }

    /// The same, with the two cells beside the first wall that stands inside a room, if one does.
    pub fn with_inner_wall(
        size: Size,
        body: &mut AddressReader<'_>,
    ) -> Result<(Self, Option<[Cell; 2]>)> {
        if body.rest().trim_matches('/').is_empty() {
            return Ok((Self::joined(size, |_, _| true), None));
        }
        let mut read = |side| {
            let mut walls = Grid::filled(size, false);
            let bits = body.bits(inner(size, side).count(), "the walls")?;
            inner(size, side).zip(bits).for_each(|(cell, bit)| walls[cell] = bit);
            Result::<_>::Ok(walls)
        };
        let (right, below) = (read(Side::Right)?, read(Side::Bottom)?);
        let wall = |a: Cell, b: Cell| if a.row == b.row { &right } else { &below }[a.min(b)];
        let mut rooms = Self::joined(size, |a, b| !wall(a, b));
        let numbers = body.slots(rooms.list().len(), "the numbers of the rooms")?;
        for (index, slot) in numbers.into_iter().enumerate() {
            rooms.set_number(rooms.list()[index].first, slot.number());
        }
        let mut pairs = size.cells().flat_map(|a| size.neighbours(a).map(move |b| [a, b]));
        let inner_wall = pairs.find(|&[a, b]| wall(a, b) && rooms.index(a) == rooms.index(b));
        Ok((rooms, inner_wall))
    }

    /// Writes the body of an address, or gives `None` if a number is too large for one.
    pub fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        for side in [Side::Right, Side::Bottom] {
            body.bits(inner(self.size(), side).map(|cell| self.has_wall(cell, side)));
        }
        body.slots(self.list().iter().map(|room| Slot::from(room.number)))
    }
}

/// The cells that have a neighbour on one side.
fn inner(size: Size, side: Side) -> impl Iterator<Item = Cell> {
    size.cells().filter(move |&cell| size.beside(cell, side).is_some())
}

/// The keys `rooms` and `numbers`. A genre with more keys takes these in with `#[serde(flatten)]`.
impl Serialize for Rooms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let numbers: Vec<_> = self.list().iter().map(|room| room.number).collect();
        let mut keys = serializer.serialize_struct("Rooms", 2)?;
        keys.serialize_field("rooms", &Vec::from_iter(self.indices().rows()))?;
        keys.serialize_field("numbers", &numbers)?;
        keys.end()
    }
}

#[cfg(test)]
#[path = "rooms_tests.rs"]
mod tests;
