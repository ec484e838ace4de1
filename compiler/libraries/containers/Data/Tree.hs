-- | Trees whose nodes have any number of children.
module Data.Tree
  ( Tree (..), Forest, unfoldTree, unfoldForest, unfoldTreeM, unfoldForestM, unfoldTreeM_BF, unfoldForestM_BF
  , foldTree, flatten, levels, drawTree, drawForest
  ) where

import Control.DeepSeq
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Data (Data)
import Data.Functor.Classes
import Data.List (mapAccumL)
import GHC.Generics (Generic, Generic1)

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]}
  deriving (Eq, Ord, Read, Show, Functor, Traversable, Data, Generic, Generic1)

type Forest a = [Tree a]

instance Foldable Tree where
  foldMap f (Node x children) = f x <> foldMap (foldMap f) children
  foldr step end (Node x children) = step x (foldr (flip (foldr step)) end children)
  null _ = False

instance Applicative Tree where
  pure x = Node x []
  Node f fs <*> tree@(Node x xs) = Node (f x) (map (fmap f) xs ++ map (<*> tree) fs)

instance Monad Tree where
  Node x children >>= f = case f x of Node y ys -> Node y (ys ++ map (>>= f) children)

instance MonadFix Tree where
  mfix f = case fix (f . rootLabel) of
    Node x children -> Node x [mfix ((!! position) . subForest . f) | (position, _) <- zip [0 ..] children]

instance MonadZip Tree where
  mzipWith f (Node x xs) (Node y ys) = Node (f x y) (zipWith (mzipWith f) xs ys)

instance NFData a => NFData (Tree a) where
  rnf (Node x children) = rnf x `seq` rnf children

instance Eq1 Tree where
  liftEq equal (Node x xs) (Node y ys) = equal x y && liftEq (liftEq equal) xs ys

instance Ord1 Tree where
  liftCompare order (Node x xs) (Node y ys) = order x y <> liftCompare (liftCompare order) xs ys

instance Show1 Tree where
  liftShowsPrec one several precedence (Node x children) = showParen (precedence > 10) $
    showString "Node {rootLabel = " . one 0 x . showString ", subForest = " . liftShowList one several children
      . showChar '}'

foldTree :: (a -> [b] -> b) -> Tree a -> b
foldTree combine (Node x children) = combine x (map (foldTree combine) children)

-- | The labels in pre-order.
flatten :: Tree a -> [a]
flatten = foldr (:) []

levels :: Tree a -> [[a]]
levels tree = map (map rootLabel) (takeWhile (not . null) (iterate (concatMap subForest) [tree]))

unfoldTree :: (b -> (a, [b])) -> b -> Tree a
unfoldTree expand seed = let (x, seeds) = expand seed in Node x (unfoldForest expand seeds)

unfoldForest :: (b -> (a, [b])) -> [b] -> [Tree a]
unfoldForest = map . unfoldTree

-- | The plain forms run their effects depth first, the others breadth first.
unfoldTreeM, unfoldTreeM_BF :: Monad m => (b -> m (a, [b])) -> b -> m (Tree a)
unfoldTreeM expand seed = expand seed >>= \(x, seeds) -> Node x <$> unfoldForestM expand seeds
unfoldTreeM_BF expand seed = head <$> unfoldForestM_BF expand [seed]

unfoldForestM, unfoldForestM_BF :: Monad m => (b -> m (a, [b])) -> [b] -> m [Tree a]
unfoldForestM = mapM . unfoldTreeM
unfoldForestM_BF _ [] = return []
unfoldForestM_BF expand seeds = do
  level <- mapM expand seeds
  below <- unfoldForestM_BF expand (concatMap snd level)
  return (snd (mapAccumL adopt below level))
  where
    adopt trees (x, own) = let (children, others) = splitAt (length own) trees in (others, Node x children)

drawTree :: Tree String -> String
drawTree = unlines . draw
  where
    draw (Node label children) = lines label ++ branches children
    branches [] = []
    branches [child] = "|" : indent "`- " "   " child
    branches (child : others) = "|" : indent "+- " "|  " child ++ branches others
    indent first margin = zipWith (++) (first : repeat margin) . draw

drawForest :: [Tree String] -> String
drawForest = unlines . map drawTree
