//! The definition of a solution, slow and obvious. It really drops the stones.

use hapax_kit::{Breach, Cell, Grid, Line, Restriction, Rooms, Side, Size, Solution, Why};

use crate::puzzle::{DropRule, SHADED, StoStone, UNSHADED};

pub(super) fn check(puzzle: &StoStone, solution: &Solution) -> Result<(), Breach> {
    if let Some((cell, odd)) = solution.iter().find(|(_, mark)| ![SHADED, UNSHADED].contains(mark))
    {
        let text = format!("{cell} holds {odd:?}, which is neither shaded nor unshaded");
        return Err(Breach::new("symbol", text, [cell]));
    }
    let touch = |pair: &[Cell; 2]| pair.iter().all(|&cell| solution[cell] == SHADED);
    if let Some([a, b]) = facing_pairs(&puzzle.rooms).find(touch) {
        let text = format!("{a} and {b} are both shaded, across a wall");
        return Err(Breach::new("wall", text, [a, b]));
    }
    let stones = solution.blocks(&SHADED);
    each_room_has_its_stone(&puzzle.rooms, &stones)?;
    if puzzle.drop != DropRule::Silt {
        columns_hold(puzzle.fill, solution)?;
    }
    if puzzle.drop == DropRule::Stone {
        stones_fill(puzzle.fill, solution.size(), &stones)?;
    }
    Ok(())
}

/// Every two cells that have a wall between them.
fn facing_pairs(rooms: &Rooms) -> impl Iterator<Item = [Cell; 2]> {
    let size = rooms.size();
    let pairs = size.cells().flat_map(move |a| size.neighbours(a).map(move |b| [a, b]));
    pairs.filter(move |&[a, b]| a < b && rooms.index(a) != rooms.index(b))
}

fn each_room_has_its_stone(rooms: &Rooms, stones: &[Vec<Cell>]) -> Result<(), Breach> {
    for (room, cells) in rooms.members() {
        let inside: Vec<_> = stones.iter().filter(|stone| rooms.at(stone[0]) == room).collect();
        let [stone] = inside[..] else {
            let text = format!("{room} holds {} stones, not 1", inside.len());
            return Err(Breach::new("one-stone", text, cells));
        };
        if let Some(number) = room.number.filter(|&number| usize::from(number) != stone.len()) {
            let size = Why::count(stone.len(), "cell");
            let text = format!("the stone of {room} has {size}, not {number}");
            return Err(Breach::new("number", text, cells));
        }
    }
    Ok(())
}

fn columns_hold(fill: usize, solution: &Solution) -> Result<(), Breach> {
    let size = solution.size();
    for column in (0..size.width()).map(Line::Column) {
        let shaded = size.along(column).filter(|&cell| solution[cell] == SHADED).count();
        if shaded != fill {
            let text = format!("{column} has {}, not {fill}", Why::count(shaded, "shaded cell"));
            return Err(Breach::new("column", text, size.along(column)));
        }
    }
    Ok(())
}

/// The columns hold just enough, so a gap is left exactly if some stone ends too high.
fn stones_fill(fill: usize, size: Size, stones: &[Vec<Cell>]) -> Result<(), Breach> {
    for (stone, fallen) in stones.iter().zip(dropped(size, stones)) {
        if fallen.iter().any(|cell| cell.row < size.height() - fill) {
            let (first, rows) = (stone[0], Why::count(fill, "row"));
            let text = format!("the stone at {first} lands sticking out of the bottom {rows}");
            return Err(Breach::new("drop", text, stone.iter().copied()));
        }
    }
    Ok(())
}

/// Where the stones come to rest. All that nothing holds up sink a row at a time, together, so
/// stones that are hooked into each other fall as one.
pub(super) fn dropped(size: Size, stones: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let mut stones = stones.to_vec();
    let mut ground = Grid::filled(size, false);
    let mut falling: Vec<_> = stones.iter_mut().collect();
    while !falling.is_empty() {
        let held = |&cell: &Cell| size.beside(cell, Side::Bottom).is_none_or(|below| ground[below]);
        match falling.iter().position(|stone| stone.iter().any(held)) {
            Some(landed) => {
                falling.swap_remove(landed).iter().for_each(|&cell| ground[cell] = true)
            }
            None => {
                falling.iter_mut().flat_map(|stone| &mut **stone).for_each(|cell| cell.row += 1)
            }
        }
    }
    stones
}

/// What a player can see to be broken before the board is full.
pub(super) fn restrictions(puzzle: &StoStone) -> Vec<Restriction> {
    let (rooms, size) = (&puzzle.rooms, puzzle.rooms.size());
    let walls = facing_pairs(rooms).map(|pair| Restriction::at_most(1, SHADED, pair));
    let mut all = Vec::from_iter(walls);
    for (room, cells) in rooms.members() {
        match room.number {
            Some(number) => {
                all.extend(Restriction::exactly(number.into(), [SHADED, UNSHADED], cells))
            }
            None => all.push(Restriction::at_most(cells.len() - 1, UNSHADED, cells)),
        }
    }
    let columns = (0..size.width()).map(Line::Column).filter(|_| puzzle.drop != DropRule::Silt);
    all.extend(columns.flat_map(|column| {
        Restriction::exactly(puzzle.fill, [SHADED, UNSHADED], size.along(column))
    }));
    all
}
