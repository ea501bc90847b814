//! A cubic graph.

/// The three neighbours of each vertex, counted from 0. They differ from it and from each other.
pub type Graph = [[usize; 3]];

/// The vertices that `start` reaches by open edges, nearest first, each with the one before it.
pub fn search(
    graph: &Graph,
    start: usize,
    is_open: &dyn Fn(usize, usize) -> bool,
) -> Vec<(usize, usize)> {
    let (mut seen, mut reached, mut done) = (vec![false; graph.len()], vec![(start, start)], 0);
    seen[start] = true;
    while let Some(&(vertex, _)) = reached.get(done) {
        for next in graph[vertex] {
            if is_open(vertex, next) && !std::mem::replace(&mut seen[next], true) {
                reached.push((next, vertex));
            }
        }
        done += 1;
    }
    reached
}

/// Which of a vertex's three edges leads to its neighbour `to`.
pub fn slot(graph: &Graph, from: usize, to: usize) -> usize {
    graph[from].iter().position(|&next| next == to).expect("the two are neighbours")
}
