//! Where the gadgets of a board lie, for its picture.

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its top row.
    pub row: usize,
    /// Its left column.
    pub column: usize,
    /// Its number of rows.
    pub height: usize,
    /// Its number of columns.
    pub width: usize,
}

impl Area {
    pub(crate) fn new((row, column): (usize, usize), (height, width): (usize, usize)) -> Self {
        Self { row, column, height, width }
    }
}

/// What a gadget is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Chooses true or false.
    Variable,
    /// Carries a value.
    Wire,
    /// Lets two wires cross.
    Crossover,
    /// Joins a variable to a clause.
    Literal,
    /// Demands a true literal.
    Clause,
    /// Can be passed once.
    Vertex,
    /// Joins two vertices.
    Edge,
    /// Leads from the ring and back to it.
    Gateway,
}

/// One gadget on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// What it is for.
    pub role: Role,
    /// Its cells.
    pub area: Area,
    /// The variable, clause or vertex that it stands for, if any.
    pub name: Option<String>,
}

impl Part {
    pub(crate) fn new(role: Role, area: Area) -> Self {
        Self { role, area, name: None }
    }

    pub(crate) fn named(role: Role, area: Area, name: String) -> Self {
        Self { role, area, name: Some(name) }
    }
}
