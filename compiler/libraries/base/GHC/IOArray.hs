-- | Mutable boxed arrays in 'IO'.
module GHC.IOArray
  ( IOArray (..), newIOArray, boundsIOArray, readIOArray, writeIOArray, unsafeReadIOArray, unsafeWriteIOArray
  ) where

import Control.Monad.ST (RealWorld, stToIO)
import GHC.Arr

newtype IOArray i e = IOArray (STArray RealWorld i e)
  deriving (Eq)

newIOArray :: Ix i => (i, i) -> e -> IO (IOArray i e)
newIOArray limits initial = IOArray <$> stToIO (newSTArray limits initial)

boundsIOArray :: IOArray i e -> (i, i)
boundsIOArray (IOArray mutable) = boundsSTArray mutable

readIOArray :: Ix i => IOArray i e -> i -> IO e
readIOArray (IOArray mutable) = stToIO . readSTArray mutable

writeIOArray :: Ix i => IOArray i e -> i -> e -> IO ()
writeIOArray (IOArray mutable) position = stToIO . writeSTArray mutable position

unsafeReadIOArray :: IOArray i e -> Int -> IO e
unsafeReadIOArray (IOArray mutable) = stToIO . unsafeReadSTArray mutable

unsafeWriteIOArray :: IOArray i e -> Int -> e -> IO ()
unsafeWriteIOArray (IOArray mutable) offset = stToIO . unsafeWriteSTArray mutable offset
