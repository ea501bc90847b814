//! A visibility drawing, after Tamassia and Tollis: each vertex is a bar across and each edge a line down.

use hapax_kit::sort;

use crate::graph::{Graph, search, slot};

pub struct Drawing {
    /// The top vertex.
    pub source: usize,
    /// The bottom vertex. Its edge from the source has the last lane.
    pub sink: usize,
    /// Each vertex's place from the top.
    pub levels: Vec<usize>,
    /// The place from the left of each edge of each vertex.
    pub lanes: Vec<[usize; 3]>,
}

impl Drawing {
    /// `faces` has the face on the left of each edge. The source and the sink are neighbours.
    pub fn new(graph: &Graph, faces: &[[usize; 3]], source: usize, sink: usize) -> Self {
        let levels = levels(graph, source, sink);
        let face = |from: usize, to: usize| faces[from][slot(graph, from, to)];
        let down = |a: usize, b: usize| if levels[a] < levels[b] { (a, b) } else { (b, a) };
        let edges = (0..graph.len()).flat_map(|a| graph[a].map(|b| down(a, b)));
        let inner = edges.filter(|&edge| edge != (source, sink));
        let sides = Vec::from_iter(inner.map(|(a, b)| (face(a, b), face(b, a))));
        // An edge takes the lane of the face on its left, and the face on its right starts after it.
        let (mut starts, mut has_moved) = (vec![0; graph.len()], true);
        while std::mem::take(&mut has_moved) {
            for &(left, right) in &sides {
                if starts[right] <= starts[left] {
                    (starts[right], has_moved) = (starts[left] + 1, true);
                }
            }
        }
        let lane = |(a, b)| starts[face(a, b)];
        let lanes = (0..graph.len()).map(|a| graph[a].map(|b| lane(down(a, b)))).collect();
        Self { source, sink, levels, lanes }
    }

    pub fn last_lane(&self) -> usize {
        self.lanes[self.source].into_iter().fold(0, usize::max)
    }

    /// The edges of a vertex that leave the left end of its bar upwards, to the right and downwards.
    /// For the source and the sink, these are their edges from left to right.
    pub fn ports(&self, graph: &Graph, vertex: usize) -> [usize; 3] {
        let mut edges = [0, 1, 2];
        sort::by_key(&mut edges, |&edge| {
            (self.lanes[vertex][edge], self.levels[graph[vertex][edge]])
        });
        if vertex != self.source && vertex != self.sink {
            edges.swap(1, 2);
        }
        edges
    }
}

/// Levels such that every vertex but these two has a neighbour above it and one below: an st-ordering.
fn levels(graph: &Graph, source: usize, sink: usize) -> Vec<usize> {
    let mut levels = vec![None; graph.len()];
    levels[source] = Some(0);
    for unplaced in (1..graph.len()).rev() {
        let level = |vertex: usize| graph[vertex].iter().filter_map(|&next| levels[next]).max();
        let open =
            (0..graph.len()).filter(|&v| levels[v].is_none() && (v != sink || unplaced == 1));
        let mut ready = Vec::from_iter(open.filter_map(|v| Some((level(v)? + 1, v))));
        sort::rising(&mut ready);
        let leaves_one_piece = |&(_, vertex): &(usize, usize)| {
            let is_open = |_, to: usize| to != vertex && levels[to].is_none();
            search(graph, sink, &is_open).len() + 1 >= unplaced
        };
        let next = ready.into_iter().find(leaves_one_piece).expect("the graph has no cut vertex");
        levels[next.1] = Some(next.0);
    }
    levels.into_iter().flatten().collect()
}
