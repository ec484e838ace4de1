-- | Lists as arrays in foreign memory. A name that ends in 0 allows for a terminating element.
module Foreign.Marshal.Array
  ( mallocArray, mallocArray0, allocaArray, allocaArray0, reallocArray, reallocArray0, callocArray, callocArray0
  , peekArray, peekArray0, pokeArray, pokeArray0, newArray, newArray0
  , withArray, withArray0, withArrayLen, withArrayLen0, copyArray, moveArray, lengthArray0, advancePtr
  ) where

import Control.Monad (zipWithM_)
import Foreign.Marshal.Alloc
import Foreign.Marshal.Utils
import Foreign.Storable
import GHC.Ptr

mallocArray, mallocArray0, callocArray, callocArray0 :: forall a. Storable a => Int -> IO (Ptr a)
mallocArray count = mallocBytes (count * sizeOf (undefined :: a))
mallocArray0 count = mallocArray (count + 1)
callocArray count = callocBytes (count * sizeOf (undefined :: a))
callocArray0 count = callocArray (count + 1)

allocaArray, allocaArray0 :: forall a b. Storable a => Int -> (Ptr a -> IO b) -> IO b
allocaArray count = allocaBytesAligned (count * sizeOf (undefined :: a)) (alignment (undefined :: a))
allocaArray0 count = allocaArray (count + 1)

reallocArray, reallocArray0 :: forall a. Storable a => Ptr a -> Int -> IO (Ptr a)
reallocArray array count = reallocBytes array (count * sizeOf (undefined :: a))
reallocArray0 array count = reallocArray array (count + 1)

peekArray :: Storable a => Int -> Ptr a -> IO [a]
peekArray count array = go (count - 1) []
  where
    go index rest
      | index < 0 = pure rest
      | otherwise = peekElemOff array index >>= \element -> go (index - 1) (element : rest)

peekArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO [a]
peekArray0 terminator array = lengthArray0 terminator array >>= (`peekArray` array)

pokeArray :: Storable a => Ptr a -> [a] -> IO ()
pokeArray array = zipWithM_ (pokeElemOff array) [0 ..]

pokeArray0 :: Storable a => a -> Ptr a -> [a] -> IO ()
pokeArray0 terminator array elements = pokeArray array (elements ++ [terminator])

newArray :: Storable a => [a] -> IO (Ptr a)
newArray elements = mallocArray (length elements) >>= \array -> array <$ pokeArray array elements

newArray0 :: Storable a => a -> [a] -> IO (Ptr a)
newArray0 terminator elements = newArray (elements ++ [terminator])

withArray :: Storable a => [a] -> (Ptr a -> IO b) -> IO b
withArray elements = withArrayLen elements . const

withArray0 :: Storable a => a -> [a] -> (Ptr a -> IO b) -> IO b
withArray0 terminator elements = withArray (elements ++ [terminator])

withArrayLen :: Storable a => [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen elements use = allocaArray count (\array -> pokeArray array elements >> use count array)
  where
    count = length elements

withArrayLen0 :: Storable a => a -> [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen0 terminator elements use = withArrayLen (elements ++ [terminator]) (use . subtract 1)

copyArray, moveArray :: forall a. Storable a => Ptr a -> Ptr a -> Int -> IO ()
copyArray target source count = copyBytes target source (count * sizeOf (undefined :: a))
moveArray target source count = moveBytes target source (count * sizeOf (undefined :: a))

lengthArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO Int
lengthArray0 terminator array = go 0
  where
    go index = peekElemOff array index >>= \element -> if element == terminator then pure index else go (index + 1)

advancePtr :: forall a. Storable a => Ptr a -> Int -> Ptr a
advancePtr array count = plusPtr array (count * sizeOf (undefined :: a))
