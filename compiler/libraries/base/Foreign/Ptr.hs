{-# LANGUAGE DerivingStrategies #-}

-- | Addresses of data and of functions.
module Foreign.Ptr
  ( Ptr, nullPtr, castPtr, plusPtr, alignPtr, minusPtr
  , FunPtr, nullFunPtr, castFunPtr, castFunPtrToPtr, castPtrToFunPtr, freeHaskellFunPtr
  , IntPtr (..), ptrToIntPtr, intPtrToPtr, WordPtr (..), ptrToWordPtr, wordPtrToPtr
  ) where

import Data.Bits
import Data.Ix
import Foreign.Storable
import GHC.Ptr

-- | Releases what a @wrapper@ import made.
foreign import ccall unsafe "hs_free_fun_ptr" freeHaskellFunPtr :: FunPtr a -> IO ()

newtype IntPtr = IntPtr Int
  deriving stock (Show, Read)
  deriving newtype (Eq, Ord, Enum, Bounded, Num, Real, Integral, Ix, Bits, FiniteBits, Storable)

newtype WordPtr = WordPtr Word
  deriving stock (Show, Read)
  deriving newtype (Eq, Ord, Enum, Bounded, Num, Real, Integral, Ix, Bits, FiniteBits, Storable)

ptrToIntPtr :: Ptr a -> IntPtr
ptrToIntPtr pointer = IntPtr (minusPtr pointer nullPtr)

intPtrToPtr :: IntPtr -> Ptr a
intPtrToPtr (IntPtr address) = plusPtr nullPtr address

ptrToWordPtr :: Ptr a -> WordPtr
ptrToWordPtr = fromIntegral . ptrToIntPtr

wordPtrToPtr :: WordPtr -> Ptr a
wordPtrToPtr = intPtrToPtr . fromIntegral
