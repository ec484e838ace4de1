{-# LANGUAGE MagicHash, NoImplicitPrelude, RoleAnnotations #-}

-- | Addresses outside the collected heap, with their representation.
module GHC.Ptr
  ( Ptr (..), nullPtr, castPtr, plusPtr, minusPtr, alignPtr
  , FunPtr (..), nullFunPtr, castFunPtr, castFunPtrToPtr, castPtrToFunPtr
  ) where

import GHC.Base
import GHC.Num
import GHC.Show

type role Ptr representational
data Ptr a = Ptr Addr#

type role FunPtr representational
data FunPtr a = FunPtr Addr#

instance Eq (Ptr a) where
  Ptr a == Ptr b = isTrue# (eqAddr# a b)

instance Ord (Ptr a) where
  compare a b
    | a < b = LT
    | a == b = EQ
    | otherwise = GT
  Ptr a < Ptr b = isTrue# (ltAddr# a b)
  Ptr a <= Ptr b = isTrue# (leAddr# a b)
  a > b = b < a
  a >= b = b <= a

instance Show (Ptr a) where
  showsPrec _ (Ptr address) rest = '0' : 'x' : digits (16 :: Int) (addr2Int# address) rest
    where
      digits 0 _ after = after
      digits count n after = digits (count - 1) (uncheckedIShiftRL# n 4#) (intToDigit (I# (andI# n 15#)) : after)

instance Eq (FunPtr a) where
  a == b = castFunPtrToPtr a == castFunPtrToPtr b

instance Ord (FunPtr a) where
  compare a b = compare (castFunPtrToPtr a) (castFunPtrToPtr b)

instance Show (FunPtr a) where
  showsPrec precedence = showsPrec precedence . castFunPtrToPtr

nullPtr :: Ptr a
nullPtr = Ptr nullAddr#

castPtr :: Ptr a -> Ptr b
castPtr (Ptr address) = Ptr address

plusPtr :: Ptr a -> Int -> Ptr b
plusPtr (Ptr address) (I# offset) = Ptr (plusAddr# address offset)

minusPtr :: Ptr a -> Ptr b -> Int
minusPtr (Ptr a) (Ptr b) = I# (minusAddr# a b)

-- | The next address that is a multiple of the alignment.
alignPtr :: Ptr a -> Int -> Ptr a
alignPtr pointer alignment = case remInt (minusPtr pointer nullPtr) alignment of
  0 -> pointer
  excess -> plusPtr pointer (alignment - excess)

nullFunPtr :: FunPtr a
nullFunPtr = FunPtr nullAddr#

castFunPtr :: FunPtr a -> FunPtr b
castFunPtr (FunPtr address) = FunPtr address

castFunPtrToPtr :: FunPtr a -> Ptr b
castFunPtrToPtr (FunPtr address) = Ptr address

castPtrToFunPtr :: Ptr a -> FunPtr b
castPtrToFunPtr (Ptr address) = FunPtr address
