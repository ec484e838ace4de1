{-# LANGUAGE MagicHash, StandaloneDeriving, GADTs #-}
import Control.Exception
import Data.Ix
import GHC.Exts
import Text.Read (readMaybe)

data Colour = Red | Green | Blue deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)
data Cell = Cell Colour Bool deriving (Eq, Ord, Show, Bounded, Ix)
data Unit = Unit deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)
data Point = Point Double Double deriving (Eq, Ord)
data Raw = Raw Int# Double# Char# Word# deriving (Eq, Ord, Show)
data Empty deriving (Eq, Ord, Show, Read)

infixr 5 :+
infix 4 `Beside`
data Term a = Leaf | a :+ Term a | a `Beside` a | (:*) a a | Named {(%%) :: a, label# :: Maybe a} | Bare {}
  deriving (Eq, Ord, Show, Read)

-- Each context needs the other's.
data Even a b = Zero a | Even (Odd a b) deriving (Eq, Show)
data Odd a b = One b | Odd (Even a b) deriving (Eq, Show)
data Phantom a = Phantom deriving (Eq, Show)

data Typed a where
  Number :: Int -> Typed Int
  Pair :: (Show a, Show b) => a -> b -> Typed (a, b)
deriving instance Show (Typed a)

failure :: a -> IO ()
failure value = (evaluate value >> putStrLn "no failure") `catch` \(ErrorCall message) -> putStrLn message

main :: IO ()
main = do
  print ([minBound .. maxBound :: Colour], [Blue, Green ..], [Red, Blue ..], succ Red, pred Blue, [Unit ..])
  mapM_ failure [succ Blue, pred Red, toEnum 3, toEnum (-1), toEnum 2]
  let cells = (minBound, maxBound :: Cell)
  print (range cells, index cells (Cell Green True), inRange (Cell Red True, Cell Blue True) (Cell Red False))
  print (range (Green, Blue), index (Green, Blue) Blue, rangeSize (Unit, Unit))
  let (odd', plain) = (Point 1 (0 / 0), Point 1 2)
  print (odd' == odd', compare odd' plain, [odd' < plain, odd' <= plain, odd' > plain, odd' >= plain])
  print (Raw -1# 2.5## 'x'# 3##, Raw 1# 1.0## 'a'# 1## < Raw 1# 1.0## 'b'# 0##)
  let terms = [Leaf, -1 :+ 2 :+ Leaf, 1 `Beside` (-2), (:*) 1 2, Named (-1) (Just 2), Bare] :: [Term Int]
  mapM_ (print . Just) terms
  print (map (read . show) terms == terms, [compare a b | a <- take 3 terms, b <- take 3 terms])
  print (readMaybe "( ( Green ) )" :: Maybe Colour, readMaybe "Just 1 `Beside` 2" :: Maybe (Maybe (Term Int)))
  print (Even (Odd (Zero 'a')) :: Even Char Bool, Phantom == (Phantom :: Phantom (Int -> Int)))
  print (Number 1, Pair 'a' (Number 2), (undefined :: Empty) == undefined, null (reads "x" :: [(Empty, String)]))
