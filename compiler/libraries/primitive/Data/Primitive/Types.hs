{-# LANGUAGE CPP, MagicHash, UnboxedTuples #-}

-- | Types whose values can be stored as bytes.
module Data.Primitive.Types
  ( Prim (..), sizeOf, alignment, defaultSetByteArray#, defaultSetOffAddr#, PrimStorable (..), Ptr (..)
  ) where

import Control.Monad.Primitive (primitive, primitive_)
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.Monoid (Dual (..), Product (..), Sum (..))
import Data.Semigroup (First (..), Last (..), Max (..), Min (..))
import Foreign.C.Types
import Foreign.Ptr (IntPtr (..), WordPtr (..))
import Foreign.Storable qualified as Storable
import GHC.Exts
import GHC.Int
import GHC.Stable (StablePtr (..))
import GHC.Word
import System.Posix.Types

-- | Offsets and lengths count elements, not bytes.
class Prim a where
  sizeOf#, alignment# :: a -> Int#
  indexByteArray# :: ByteArray# -> Int# -> a
  readByteArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, a #)
  writeByteArray# :: MutableByteArray# s -> Int# -> a -> State# s -> State# s
  setByteArray# :: MutableByteArray# s -> Int# -> Int# -> a -> State# s -> State# s
  indexOffAddr# :: Addr# -> Int# -> a
  readOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, a #)
  writeOffAddr# :: Addr# -> Int# -> a -> State# s -> State# s
  setOffAddr# :: Addr# -> Int# -> Int# -> a -> State# s -> State# s
  setByteArray# = defaultSetByteArray#
  setOffAddr# = defaultSetOffAddr#

sizeOf, alignment :: Prim a => a -> Int
sizeOf x = I# (sizeOf# x)
alignment x = I# (alignment# x)

defaultSetByteArray# :: Prim a => MutableByteArray# s -> Int# -> Int# -> a -> State# s -> State# s
defaultSetByteArray# bytes start count x = overRange (\i -> writeByteArray# bytes i x) start count

defaultSetOffAddr# :: Prim a => Addr# -> Int# -> Int# -> a -> State# s -> State# s
defaultSetOffAddr# address start count x = overRange (\i -> writeOffAddr# address i x) start count

overRange :: (Int# -> State# s -> State# s) -> Int# -> Int# -> State# s -> State# s
overRange action start count = go start
  where
    go i s = if isTrue# (i <# start +# count) then go (i +# 1#) (action i s) else s
{-# INLINE overRange #-}

#define PRIM(TYPE, BOX, BYTES, NAME) \
instance Prim (TYPE) where { \
  sizeOf# _ = BYTES; \
  alignment# _ = BYTES; \
  indexByteArray# bytes i = BOX (index/**/NAME/**/Array# bytes i); \
  readByteArray# bytes i s = case read/**/NAME/**/Array# bytes i s of { (# later, x #) -> (# later, BOX x #) }; \
  writeByteArray# bytes i (BOX x) s = write/**/NAME/**/Array# bytes i x s; \
  indexOffAddr# address i = BOX (index/**/NAME/**/OffAddr# address i); \
  readOffAddr# address i s = case read/**/NAME/**/OffAddr# address i s of { (# later, x #) -> (# later, BOX x #) }; \
  writeOffAddr# address i (BOX x) s = write/**/NAME/**/OffAddr# address i x s }

-- The last argument is pasted into names, so no space comes before it.
PRIM(Int, I#, 8#,Int)
PRIM(Int8, I8#, 1#,Int8)
PRIM(Int16, I16#, 2#,Int16)
PRIM(Int32, I32#, 4#,Int32)
PRIM(Int64, I64#, 8#,Int64)
PRIM(Word, W#, 8#,Word)
PRIM(Word8, W8#, 1#,Word8)
PRIM(Word16, W16#, 2#,Word16)
PRIM(Word32, W32#, 4#,Word32)
PRIM(Word64, W64#, 8#,Word64)
PRIM(Float, F#, 4#,Float)
PRIM(Double, D#, 8#,Double)
PRIM(Char, C#, 4#,WideChar)
PRIM(Ptr a, Ptr, 8#,Addr)
PRIM(FunPtr a, FunPtr, 8#,Addr)
PRIM(StablePtr a, StablePtr, 8#,StablePtr)

deriving instance Prim CChar
deriving instance Prim CSChar
deriving instance Prim CUChar
deriving instance Prim CShort
deriving instance Prim CUShort
deriving instance Prim CInt
deriving instance Prim CUInt
deriving instance Prim CLong
deriving instance Prim CULong
deriving instance Prim CLLong
deriving instance Prim CULLong
deriving instance Prim CPtrdiff
deriving instance Prim CSize
deriving instance Prim CWchar
deriving instance Prim CBool
deriving instance Prim CIntPtr
deriving instance Prim CUIntPtr
deriving instance Prim CIntMax
deriving instance Prim CUIntMax
deriving instance Prim CClock
deriving instance Prim CTime
deriving instance Prim CFloat
deriving instance Prim CDouble
deriving instance Prim IntPtr
deriving instance Prim WordPtr
deriving instance Prim CMode
deriving instance Prim COff
deriving instance Prim CPid
deriving instance Prim CSsize
deriving instance Prim Fd
deriving instance Prim a => Prim (Const a b)
deriving instance Prim a => Prim (Identity a)
deriving instance Prim a => Prim (Down a)
deriving instance Prim a => Prim (Dual a)
deriving instance Prim a => Prim (Sum a)
deriving instance Prim a => Prim (Product a)
deriving instance Prim a => Prim (First a)
deriving instance Prim a => Prim (Last a)
deriving instance Prim a => Prim (Min a)
deriving instance Prim a => Prim (Max a)

-- | Gives a primitive type a 'Storable.Storable' instance.
newtype PrimStorable a = PrimStorable {getPrimStorable :: a}

instance Prim a => Storable.Storable (PrimStorable a) where
  sizeOf _ = sizeOf (undefined :: a)
  alignment _ = alignment (undefined :: a)
  peekElemOff (Ptr address) (I# i) = PrimStorable <$> primitive (readOffAddr# address i)
  pokeElemOff (Ptr address) (I# i) (PrimStorable x) = primitive_ (writeOffAddr# address i x)
