-- | Directed graphs and their searches, after King and Launchbury, /Structuring depth-first search algorithms in
-- Haskell/.
module Data.Graph
  ( Graph, Bounds, Edge, Vertex, Table, graphFromEdges, graphFromEdges', buildG
  , vertices, edges, outdegree, indegree, transposeG, dfs, dff, topSort, reverseTopSort, components, scc, bcc
  , reachable, path, SCC (..), stronglyConnComp, stronglyConnCompR, flattenSCC, flattenSCCs, Tree (Node), Forest
  ) where

import Control.DeepSeq
import Control.Monad.ST
import Data.Data (Data)
import Data.Functor.Classes
import Data.List (foldl', sortOn)
import Data.Maybe (mapMaybe)
import Data.Tree
import Data.Tuple (swap)
import GHC.Arr
import GHC.Generics (Generic, Generic1)

type Vertex = Int

type Edge = (Vertex, Vertex)

type Bounds = (Vertex, Vertex)

type Table a = Array Vertex a

-- | The successors of each vertex.
type Graph = Array Vertex [Vertex]

vertices :: Graph -> [Vertex]
vertices = indices

edges :: Graph -> [Edge]
edges graph = [(from, to) | (from, successors) <- assocs graph, to <- successors]

buildG :: Bounds -> [Edge] -> Graph
buildG = accumArray (flip (:)) []

transposeG :: Graph -> Graph
transposeG graph = buildG (bounds graph) (map swap (edges graph))

outdegree, indegree :: Graph -> Array Vertex Int
outdegree = fmap length
indegree graph = accumArray (+) 0 (bounds graph) [(to, 1) | (_, to) <- edges graph]

-- | Numbers the nodes in the order of their keys. Edges to unknown keys are left out.
graphFromEdges :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]), key -> Maybe Vertex)
graphFromEdges entries = (fmap (\(_, _, keys) -> mapMaybe vertexOf keys) table, (table !), vertexOf)
  where
    keyOf (_, key, _) = key
    table = listArray (0, length entries - 1) (sortOn keyOf entries)
    vertexOf key = uncurry search (bounds table)
      where
        search low high
          | low > high = Nothing
          | otherwise = let middle = (low + high) `quot` 2 in case compare key (keyOf (unsafeAt table middle)) of
              LT -> search low (middle - 1)
              EQ -> Just middle
              GT -> search (middle + 1) high

graphFromEdges' :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]))
graphFromEdges' entries = case graphFromEdges entries of (graph, nodeOf, _) -> (graph, nodeOf)

-- | The spanning forest of a depth-first search that starts from each of the vertices in turn.
dfs :: Graph -> [Vertex] -> Forest Vertex
dfs graph roots = runST $ do
  seen <- newSTArray (bounds graph) False
  let visit [] = pure []
      visit (vertex : others) = readSTArray seen vertex >>= \known ->
        if known
          then visit others
          else do
            writeSTArray seen vertex True
            children <- visit (graph ! vertex)
            (Node vertex children :) <$> visit others
  visit roots

dff, components, scc :: Graph -> Forest Vertex
dff graph = dfs graph (vertices graph)
components graph = dff (buildG (bounds graph) (edges graph ++ map swap (edges graph)))
scc graph = dfs graph (topSort (transposeG graph))

topSort, reverseTopSort :: Graph -> [Vertex]
topSort = foldl' finishing [] . dff
  where
    finishing later (Node vertex children) = (vertex :) $! foldl' finishing later children
reverseTopSort = reverse . topSort

reachable :: Graph -> Vertex -> [Vertex]
reachable graph vertex = concatMap flatten (dfs graph [vertex])

path :: Graph -> Vertex -> Vertex -> Bool
path graph from to = to `elem` reachable graph from

-- | The biconnected components of an undirected graph, which has each edge in both directions.
bcc :: Graph -> Forest [Vertex]
bcc graph = [tree | Node root children <- forest, child <- children, let (_, tree) = component root child]
  where
    forest = dff graph
    order = array (bounds graph) (zip (concatMap flatten forest) [0 :: Int ..])
    -- The component that starts with the edge from a parent, and the earliest vertex that its subtree reaches.
    component parent (Node vertex children) = (low, Node (parent : vertex : joined) (concatMap hanging parts))
      where
        parts = map (component vertex) children
        low = minimum (map (order !) (vertex : graph ! vertex) ++ map fst parts)
        joined = concat [drop 1 members | (reach, Node members _) <- parts, reach < order ! vertex]
        hanging (reach, tree) = if reach < order ! vertex then subForest tree else [tree]

-- | A strongly connected component.
data SCC vertex = AcyclicSCC vertex | CyclicSCC [vertex]
  deriving (Eq, Show, Read, Functor, Foldable, Traversable, Data, Generic, Generic1)

instance NFData a => NFData (SCC a) where
  rnf = rnf . flattenSCC

instance Eq1 SCC where
  liftEq equal (AcyclicSCC x) (AcyclicSCC y) = equal x y
  liftEq equal (CyclicSCC xs) (CyclicSCC ys) = liftEq equal xs ys
  liftEq _ _ _ = False

instance Show1 SCC where
  liftShowsPrec one _ precedence (AcyclicSCC x) = showsUnaryWith one "AcyclicSCC" precedence x
  liftShowsPrec _ several precedence (CyclicSCC xs) = showsUnaryWith (const several) "CyclicSCC" precedence xs

flattenSCC :: SCC vertex -> [vertex]
flattenSCC (AcyclicSCC vertex) = [vertex]
flattenSCC (CyclicSCC members) = members

flattenSCCs :: [SCC a] -> [a]
flattenSCCs = concatMap flattenSCC

-- | A component comes after those that it has edges to.
stronglyConnComp :: Ord key => [(node, key, [key])] -> [SCC node]
stronglyConnComp = map (fmap (\(node, _, _) -> node)) . stronglyConnCompR

stronglyConnCompR :: Ord key => [(node, key, [key])] -> [SCC (node, key, [key])]
stronglyConnCompR entries = map describe (scc graph)
  where
    (graph, nodeOf) = graphFromEdges' entries
    describe (Node vertex []) | vertex `notElem` (graph ! vertex) = AcyclicSCC (nodeOf vertex)
    describe tree = CyclicSCC (map nodeOf (flatten tree))
