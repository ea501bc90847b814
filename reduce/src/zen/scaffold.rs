//! Braces a cubic graph until it is connected and has no bridge, as the drawing needs.

use crate::graph::{Graph, search, slot};

/// A graph with braces: edges that join the middles of two others, and are never drawn.
/// It is cubic, and planar just when the graph is.
pub struct Scaffold {
    /// The vertices of the graph, and then the ends of the braces, whose third edge is the brace.
    pub graph: Vec<[usize; 3]>,
    own: usize,
}

impl Scaffold {
    pub fn new(graph: &Graph) -> Self {
        let mut scaffold = Self { graph: graph.to_vec(), own: graph.len() };
        for vertex in 1..graph.len() {
            if !scaffold.has_detour(0, vertex) && !scaffold.graph[0].contains(&vertex) {
                scaffold.brace(0, vertex);
            }
        }
        let mut vertex = 0;
        while vertex < scaffold.graph.len() {
            for edge in 0..3 {
                let next = scaffold.graph[vertex][edge];
                if !scaffold.has_detour(vertex, next) {
                    scaffold.brace(vertex, next);
                }
            }
            vertex += 1;
        }
        scaffold
    }

    /// The edges that are no braces, from both ends.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        self.graph.iter().enumerate().flat_map(|(vertex, near)| {
            near[..if vertex < self.own { 3 } else { 2 }].iter().map(move |&next| (vertex, next))
        })
    }

    /// Whether a path of more than one edge joins the two.
    fn has_detour(&self, from: usize, to: usize) -> bool {
        search(&self.graph, from, &|a, b| (a, b) != (from, to)).iter().any(|step| step.0 == to)
    }

    /// Joins an edge at one vertex to an edge at the other.
    fn brace(&mut self, one: usize, other: usize) {
        let first = self.graph.len();
        for (vertex, avoided, far_end) in [(one, other, first + 1), (other, one, first)] {
            let edge = usize::from(self.graph[vertex][0] == avoided);
            let (next, middle) = (self.graph[vertex][edge], self.graph.len());
            let back = slot(&self.graph, next, vertex);
            (self.graph[vertex][edge], self.graph[next][back]) = (middle, middle);
            self.graph.push([vertex, next, far_end]);
        }
    }
}
