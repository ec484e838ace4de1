//! Dependency order.

use petgraph::graph::{DiGraph, NodeIndex};

/// Nodes that depend on each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Component {
    /// In increasing order.
    pub members: Vec<usize>,
    /// False only for a single node that does not depend on itself.
    pub recursive: bool,
}

/// The strongly connected components of the nodes `0..count`, each after those that it depends on.
pub fn components<I>(count: usize, mut dependencies: impl FnMut(usize) -> I) -> Vec<Component>
where
    I: IntoIterator<Item = usize>,
{
    let mut graph = DiGraph::<(), ()>::with_capacity(count, count);
    let mut loops = vec![false; count];
    for _ in 0..count {
        graph.add_node(());
    }
    for (node, depends_on_itself) in loops.iter_mut().enumerate() {
        for dependency in dependencies(node) {
            *depends_on_itself |= dependency == node;
            graph.add_edge(NodeIndex::new(node), NodeIndex::new(dependency), ());
        }
    }
    let component = |nodes: Vec<NodeIndex>| {
        let mut members: Vec<usize> = nodes.into_iter().map(NodeIndex::index).collect();
        members.sort_unstable();
        Component { recursive: members.len() > 1 || loops[members[0]], members }
    };
    petgraph::algo::tarjan_scc(&graph).into_iter().map(component).collect()
}
