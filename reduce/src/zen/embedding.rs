//! Embeds a graph in the plane, one path at a time, by the method of Demoucron, Malgrange and Pertuiset.

use crate::graph::{Graph, search, slot};

/// The face on the left of each edge as it leaves each vertex, or `None` if the graph is not planar.
/// The graph must be connected and have no bridge.
pub fn faces(graph: &Graph) -> Option<Vec<[usize; 3]>> {
    let mut plane = Plane { graph, borders: vec![Vec::new()], left: vec![[None; 3]; graph.len()] };
    plane.set_border(0, vec![0, graph[0][0]]);
    loop {
        // A fragment that fits only one face must go there. Failing that, any choice is safe.
        let fragments =
            plane.fragments().into_iter().map(|(path, ends)| (path, plane.faces_at(&ends)));
        match fragments.min_by_key(|(_, faces)| faces.len()) {
            Some((path, faces)) => plane.split(*faces.first()?, &path),
            None => {
                return Some(plane.left.iter().map(|faces| faces.map(Option::unwrap)).collect());
            }
        }
    }
}

/// The part of the graph that is embedded so far.
struct Plane<'a> {
    graph: &'a Graph,
    /// The vertices round each face.
    borders: Vec<Vec<usize>>,
    left: Vec<[Option<usize>; 3]>,
}

impl Plane<'_> {
    fn has(&self, vertex: usize) -> bool {
        self.left[vertex] != [None; 3]
    }

    /// The faces that all these vertices lie on.
    fn faces_at(&self, vertices: &[usize]) -> Vec<usize> {
        let is_shared =
            |face: &usize| vertices.iter().all(|&v| self.left[v].contains(&Some(*face)));
        self.left[vertices[0]].into_iter().flatten().filter(is_shared).collect()
    }

    /// For each piece of the rest: a path through it between two embedded vertices, and all that it touches.
    fn fragments(&self) -> Vec<(Vec<usize>, Vec<usize>)> {
        let (mut fragments, mut seen) = (Vec::new(), vec![false; self.graph.len()]);
        for start in (0..self.graph.len()).filter(|&vertex| self.has(vertex)) {
            for edge in (0..3).filter(|&edge| self.left[start][edge].is_none()) {
                let first = self.graph[start][edge];
                if seen[first] {
                    continue;
                }
                let reached =
                    search(self.graph, start, &|a, b| (a, b) == (start, first) || !self.has(a));
                reached.iter().for_each(|&(vertex, _)| seen[vertex] = !self.has(vertex));
                let ends =
                    Vec::from_iter(reached.iter().map(|step| step.0).filter(|&v| self.has(v)));
                let mut path = vec![ends[1]];
                for &(vertex, before) in reached[1..].iter().rev() {
                    if path.last() == Some(&vertex) {
                        path.push(before);
                    }
                }
                fragments.push((path, ends));
            }
        }
        fragments
    }

    /// Draws a path across a face.
    fn split(&mut self, face: usize, path: &[usize]) {
        let (mut border, inner) = (self.borders[face].clone(), &path[1..path.len() - 1]);
        let find = |border: &[usize], vertex| border.iter().position(|&other| other == vertex);
        let start = find(&border, path[0]).expect("the path starts on the face");
        border.rotate_left(start);
        let end = find(&border, path[path.len() - 1]).expect("the path ends on the face");
        self.borders.push(Vec::new());
        self.set_border(face, border[..=end].iter().chain(inner.iter().rev()).copied().collect());
        self.set_border(self.borders.len() - 1, [&border[end..], &border[..1], inner].concat());
    }

    fn set_border(&mut self, face: usize, border: Vec<usize>) {
        for (&from, &to) in border.iter().zip(border.iter().cycle().skip(1)) {
            self.left[from][slot(self.graph, from, to)] = Some(face);
        }
        self.borders[face] = border;
    }
}
