{-# LANGUAGE FlexibleInstances, GADTs, MagicHash, UnboxedTuples #-}
-- | The types, classes and helpers that generated programs use, and the means to print a partial value.
module Support where

import Control.Exception
import Control.Monad
import Control.Monad.ST
import qualified Control.Monad.Trans.State.Lazy as Lazy
import Control.Monad.Trans.Except
import Control.Monad.Trans.State.Strict
import Data.IORef
import Data.Int
import Data.Word
import GHC.Exts
import GHC.ST (ST (..))
import System.IO.Unsafe

type List a = [a]
type Pair a b = (a, b)
type Fn a b = a -> b
type Act m a = m a
type Counter = State Int
type LazyCounter = Lazy.State Int
type Fallible = ExceptT Int Counter

data Record a = Record {count :: !Int, payload :: a, small :: !Word8, weight :: !Double}
data Shape = Dot | Line !Int | Box Int !Int16 | Nest Shape !Shape deriving (Eq, Ord, Show)
data Strict a b = Strict !a !b
newtype Wrapped a = Wrapped {unwrap :: a}
data Some = forall a. Measure a => Some a
data Machine a = forall s. Machine s (s -> Maybe (a, s))

data Term a where
  Value :: a -> Term a
  Add :: Term Int -> Term Int -> Term Int
  IsZero :: Term Int -> Term Bool
  Choose :: Term Bool -> Term a -> Term a -> Term a
  Both :: Term a -> Term b -> Term (a, b)
  First :: Term (a, b) -> Term a

eval :: Term a -> a
eval (Value x) = x
eval (Add x y) = eval x + eval y
eval (IsZero x) = eval x == 0
eval (Choose c x y) = if eval c then eval x else eval y
eval (Both x y) = (eval x, eval y)
eval (First p) = fst (eval p)

unfold :: Int -> Machine a -> [a]
unfold limit (Machine start step) = go limit start
  where
    go n s | n > 0, Just (x, next) <- step s = x : go (n - 1) next
           | otherwise = []

class Measure a where
  measure :: a -> Int
  measureAll :: [a] -> Int
  measureAll = foldr (\x rest -> measure x + 2 * rest) 1
instance Measure Int where measure = id
instance Measure Bool where { measure = fromEnum; measureAll = length }
instance Measure Shape where measure = length . show
instance Measure a => Measure [a] where measure = measureAll
instance Measure a => Measure (Maybe a) where measure = maybe 7 measure
instance (Measure a, Measure b) => Measure (a, b) where measure (x, y) = if measure x > 0 then measure y else 3

-- | Recurses at a new type each time, so that its dictionaries cannot all be specialised.
deepen :: Measure a => Int -> a -> Int
deepen n x = if n <= 0 then measure x else deepen (n - 1) (n, Just x)

-- | A loop count or an index.
few :: Int -> Int
few n = n `mod` 4

-- | Converting a number that does not fit is undefined.
tame :: RealFrac a => a -> a
tame x = if abs x < 1e9 then x else 5

{-# NOINLINE opaque #-}
opaque :: a -> a
opaque x = x

newtype Thrown = Thrown Int deriving Show
instance Exception Thrown

{-# NOINLINE cell #-}
cell :: IORef Int
cell = unsafePerformIO (newIORef 0)

-- | A monad with one number for its state.
class Monad m => Store m where
  fetch :: m Int
  store :: Int -> m ()
  perform :: m a -> IO (Either Int a, Int)
instance Store IO where
  fetch = readIORef cell
  store = writeIORef cell
  perform action = store 1 >> liftM2 (,) (fmap Right action `catch` \(Thrown n) -> pure (Left n)) fetch
instance Store Counter where
  fetch = get
  store = put
  perform action = pure (runState (fmap Right action) 1)
instance Store LazyCounter where
  fetch = Lazy.get
  store = Lazy.put
  perform action = pure (Lazy.runState (fmap Right action) 1)
instance Store Fallible where
  fetch = ExceptT (fmap Right get)
  store = ExceptT . fmap Right . put
  perform action = pure (runState (runExceptT action) 1)

-- | Which exception a bottom raises is up to the compiler, so none is told from another.
orBottom :: a -> IO a -> IO a
orBottom fallback action = action `catch` \(SomeException _) -> pure fallback

data Cells s a = Cells (SmallMutableArray# s a)
data Frozen a = Frozen (SmallArray# a)
data Bytes s = Bytes (MutableByteArray# s)

newCells :: a -> ST s (Cells s a)
newCells x = ST $ \s -> case newSmallArray# 4# x s of (# t, cells #) -> (# t, Cells cells #)

readCell :: Cells s a -> Int -> ST s a
readCell (Cells cells) (I# i) = ST (readSmallArray# cells i)

writeCell :: Cells s a -> Int -> a -> ST s ()
writeCell (Cells cells) (I# i) x = ST $ \s -> (# writeSmallArray# cells i x s, () #)

cloneCells :: Cells s a -> ST s (Cells s a)
cloneCells (Cells cells) = ST $ \s -> case cloneSmallMutableArray# cells 0# 4# s of (# t, new #) -> (# t, Cells new #)

freezeCells :: Cells s a -> ST s (Frozen a)
freezeCells (Cells cells) = ST $ \s -> case unsafeFreezeSmallArray# cells s of (# t, done #) -> (# t, Frozen done #)

element :: Frozen a -> Int -> a
element (Frozen cells) (I# i) = case indexSmallArray# cells i of (# x #) -> x

newBytes :: ST s (Bytes s)
newBytes = ST $ \s -> case newByteArray# 32# s of (# t, bytes #) -> (# setByteArray# bytes 0# 32# 129# t, Bytes bytes #)

writeWide, writeNarrow :: Bytes s -> Int -> Int -> ST s ()
writeWide (Bytes bytes) (I# i) (I# x) = ST $ \s -> (# writeIntArray# bytes i x s, () #)
writeNarrow (Bytes bytes) (I# i) (I# x) = ST $ \s -> (# writeInt16Array# bytes i x s, () #)

readWide, readNarrow :: Bytes s -> Int -> ST s Int
readWide (Bytes bytes) (I# i) = ST $ \s -> case readIntArray# bytes i s of (# t, x #) -> (# t, I# x #)
readNarrow (Bytes bytes) (I# i) = ST $ \s -> case readInt8Array# bytes i s of (# t, x #) -> (# t, I# x #)

-- | A lazy picture of a value. Printing it shows `_` for each part that is bottom.
data Picture = Node String [Picture] | Effect (IO Picture)

class Draw a where draw :: a -> Picture

{-# NOINLINE shown #-}
shown :: Show a => a -> Picture
shown x = let text = show x in length text `seq` Node text []

instance Draw Int where draw = shown
instance Draw Int8 where draw = shown
instance Draw Int16 where draw = shown
instance Draw Int32 where draw = shown
instance Draw Word where draw = shown
instance Draw Word8 where draw = shown
instance Draw Word32 where draw = shown
instance Draw Integer where draw = shown
instance Draw Double where draw = shown
instance Draw Float where draw = shown
instance Draw Bool where draw = shown
instance Draw Char where draw = shown
instance Draw Shape where draw = shown
instance Draw Some where draw (Some x) = Node "Some" [draw (measure x)]
instance Draw a => Draw [a] where draw = foldr (\x rest -> Node ":" [draw x, rest]) (Node "[]" [])
instance Draw a => Draw (Maybe a) where draw = maybe (Node "Nothing" []) (\x -> Node "Just" [draw x])
instance Draw a => Draw (Wrapped a) where draw = draw . unwrap
instance Draw a => Draw (Term a) where draw term = term `seq` Node "Term" []
instance Draw a => Draw (Machine a) where draw = draw . unfold 3
instance Draw a => Draw (Frozen a) where draw cells = draw (map (element cells) [0 .. 3])
instance Draw a => Draw (Record a) where draw (Record a b c d) = Node "Record" [draw a, draw b, draw c, draw d]
instance (Draw a, Draw b) => Draw (a, b) where draw (x, y) = Node "," [draw x, draw y]
instance (Draw a, Draw b) => Draw (Strict a b) where draw (Strict x y) = Node "Strict" [draw x, draw y]
instance (Draw a, Draw b) => Draw (Either a b) where
  draw = either (\x -> Node "Left" [draw x]) (\y -> Node "Right" [draw y])

drawAction :: (Store m, Draw a) => m a -> Picture
drawAction action = Effect (draw <$> perform action)

render :: Int -> Picture -> IO String
render 0 _ = pure "..."
render depth picture = orBottom "_" $ evaluate picture >>= \value -> case value of
  Node name [] -> pure name
  Node name parts -> (\texts -> "(" ++ unwords (name : texts) ++ ")") <$> mapM (render (depth - 1)) parts
  Effect action -> action >>= render depth

-- | One line, with the program's results for several inputs.
{-# NOINLINE report #-}
report :: (Int -> Int -> Picture) -> IO ()
report program = mapM (render 12 . uncurry program) inputs >>= putStrLn . unwords
  where inputs = [(0, 1), (3, -7), (6, 2), (-129, maxBound), (1, undefined), (undefined, 5)]
