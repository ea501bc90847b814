//! Hamiltonian circuit in a cubic planar graph to a Zen garden, after Houston, White and Amos.
//!
//! The edges are paths through rock, and each vertex is a patch of sand that can be passed once. One vertex
//! is the gateway, where the monk leaves the ring by one edge and comes back by another.

mod drawing;
mod embedding;
mod scaffold;

use drawing::Drawing;
use hapax_kit::{Error, Result};
use scaffold::Scaffold;

use crate::board::{Board, Clues};
use crate::gadget::{Gadget, ZEN};
use crate::graph::{Graph, slot};
use crate::part::{Area, Part, Role};
use crate::witness::{Key, Probe};

/// Whether the monk passes the top, the right and the bottom of a vertex.
const PORTS: [Probe; 3] = [
    Probe { cell: (0, 0), symbols: "│└┘" },
    Probe { cell: (0, 2), symbols: "─┌└" },
    Probe { cell: (2, 1), symbols: "│┌┐" },
];

/// The search for a small drawing places about this many vertices in all.
const EFFORT: usize = 2400;

pub fn reduce(graph: &Graph) -> Result<(Board, Vec<Part>, Key)> {
    let [vertex, entrance, exit] = ["vertex", "entrance", "exit"].map(|n| Gadget::find(ZEN, n));
    let scaffold = Scaffold::new(graph);
    let faces = embedding::faces(&scaffold.graph).ok_or_else(|| {
        Error::input("the graph is not planar, and the paths of a garden cannot cross")
    })?;
    // A line of rock runs all round, and a row lies between two levels.
    let corner =
        |level: usize, lane: usize| (1 + level * (vertex.height() + 1), 1 + lane * vertex.width());
    let size = |drawing: &Drawing| {
        let (height, right) = corner(drawing.levels[drawing.sink] + 1, drawing.last_lane());
        (right + 2, height + 1)
    };
    let starts =
        (0..graph.len()).flat_map(|source| scaffold.graph[source].map(|sink| (source, sink)));
    let drawings = starts.take(EFFORT.div_ceil(scaffold.graph.len()));
    let drawings =
        drawings.map(|(source, sink)| Drawing::new(&scaffold.graph, &faces, source, sink));
    let drawing = drawings.min_by_key(|d| (size(d).0.max(size(d).1), size(d))).expect("a vertex");
    let (width, height) = size(&drawing);
    Board::require(width, height, Board::LIMIT)?;

    let (mut garden, mut parts) = (vec![vec!['#'; width]; height], Vec::new());
    let place = |v: usize| {
        corner(drawing.levels[v], drawing.lanes[v][drawing.ports(&scaffold.graph, v)[0]])
    };
    for (from, to) in scaffold.edges().filter(|&(a, b)| drawing.levels[a] < drawing.levels[b]) {
        let (start, end) = (place(from), place(to));
        let (_, column) = corner(0, drawing.lanes[from][slot(&scaffold.graph, from, to)]);
        // The sink's third edge comes in from below.
        let is_last = (from, to) == (drawing.source, drawing.sink);
        let row = if is_last { end.0 + vertex.height() } else { end.0 };
        for bend in [start, (start.0, column), (row, column), (row, end.1), end].windows(2) {
            let (a, b) = (bend[0].min(bend[1]), bend[0].max(bend[1]));
            garden[a.0..=b.0].iter_mut().for_each(|squares| squares[a.1..=b.1].fill('='));
            parts.push(Part::new(Role::Edge, Area::new(a, (b.0 - a.0 + 1, b.1 - a.1 + 1))));
        }
    }
    let mut edges = vec![Vec::new(); graph.len()];
    for (index, edges) in edges.iter_mut().enumerate() {
        let (at, ports) = (place(index), drawing.ports(&scaffold.graph, index));
        let (area, name) = (vertex.stamp(&mut garden, at), (index + 1).to_string());
        if index == drawing.source {
            // The exit serves the left and middle edges, and the entrance the middle and right ones.
            let (_, middle) = corner(0, drawing.lanes[index][ports[1]]);
            parts.push(Part::named(Role::Gateway, area, name));
            parts.push(Part::new(Role::Gateway, exit.stamp(&mut garden, (0, at.1))));
            parts.push(Part::new(Role::Gateway, entrance.stamp(&mut garden, (0, middle + 2))));
            continue;
        }
        parts.push(Part::named(Role::Vertex, area, name));
        for (port, Probe { cell, symbols }) in ports.into_iter().zip(PORTS) {
            let probe = Probe { cell: (at.0 + cell.0, at.1 + cell.1), symbols };
            // The scaffold keeps each edge of the graph in its slot.
            edges.push((graph[index][port], probe));
        }
    }
    Ok((Board { clues: Clues::Zen(garden) }, parts, Key::Circuit(edges)))
}
