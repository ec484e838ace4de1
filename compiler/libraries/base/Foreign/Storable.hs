{-# LANGUAGE CPP, DerivingStrategies, MagicHash, UnboxedTuples #-}

-- | Values of a fixed size that can be stored at an address.
module Foreign.Storable (Storable (..)) where

import Data.Complex
import Data.Functor.Const
import Data.Functor.Identity
import Data.Ord (Down (..))
import GHC.Base
import GHC.Fingerprint
import GHC.Int
import GHC.Internal.Buffer (effect)
import GHC.Internal.CInt
import GHC.Ptr
import GHC.Real
import GHC.Stable
import GHC.Word

class Storable a where
  -- | Neither looks at its argument.
  sizeOf, alignment :: a -> Int

  peekElemOff :: Ptr a -> Int -> IO a
  peekElemOff pointer index = peekByteOff pointer (index * sizeOf (undefined :: a))

  pokeElemOff :: Ptr a -> Int -> a -> IO ()
  pokeElemOff pointer index value = pokeByteOff pointer (index * sizeOf value) value

  peekByteOff :: Ptr b -> Int -> IO a
  peekByteOff pointer offset = peek (plusPtr pointer offset)

  pokeByteOff :: Ptr b -> Int -> a -> IO ()
  pokeByteOff pointer offset value = poke (plusPtr pointer offset) value

  peek :: Ptr a -> IO a
  peek pointer = peekElemOff pointer 0

  poke :: Ptr a -> a -> IO ()
  poke pointer value = pokeElemOff pointer 0 value

  {-# MINIMAL sizeOf, alignment, (peek | peekElemOff | peekByteOff), (poke | pokeElemOff | pokeByteOff) #-}

#define PRIMITIVE(TYPE, SIZE, BOX, READ, WRITE) \
instance Storable TYPE where { \
  sizeOf _ = SIZE; \
  alignment _ = SIZE; \
  peekElemOff (Ptr base) (I# index) = IO (\s -> case READ base index s of { (# later, x #) -> (# later, BOX x #) }); \
  pokeElemOff (Ptr base) (I# index) (BOX x) = effect (\s -> WRITE base index x s) }

PRIMITIVE(Char, 4, C#, readWideCharOffAddr#, writeWideCharOffAddr#)
PRIMITIVE(Int, 8, I#, readIntOffAddr#, writeIntOffAddr#)
PRIMITIVE(Word, 8, W#, readWordOffAddr#, writeWordOffAddr#)
PRIMITIVE(Float, 4, F#, readFloatOffAddr#, writeFloatOffAddr#)
PRIMITIVE(Double, 8, D#, readDoubleOffAddr#, writeDoubleOffAddr#)
PRIMITIVE(Int8, 1, I8#, readInt8OffAddr#, writeInt8OffAddr#)
PRIMITIVE(Int16, 2, I16#, readInt16OffAddr#, writeInt16OffAddr#)
PRIMITIVE(Int32, 4, I32#, readInt32OffAddr#, writeInt32OffAddr#)
PRIMITIVE(Int64, 8, I64#, readInt64OffAddr#, writeInt64OffAddr#)
PRIMITIVE(Word8, 1, W8#, readWord8OffAddr#, writeWord8OffAddr#)
PRIMITIVE(Word16, 2, W16#, readWord16OffAddr#, writeWord16OffAddr#)
PRIMITIVE(Word32, 4, W32#, readWord32OffAddr#, writeWord32OffAddr#)
PRIMITIVE(Word64, 8, W64#, readWord64OffAddr#, writeWord64OffAddr#)
PRIMITIVE((Ptr a), 8, Ptr, readAddrOffAddr#, writeAddrOffAddr#)
PRIMITIVE((FunPtr a), 8, FunPtr, readAddrOffAddr#, writeAddrOffAddr#)

instance Storable (StablePtr a) where
  sizeOf _ = 8
  alignment _ = 8
  peek pointer = castPtrToStablePtr <$> peek (castPtr pointer)
  poke pointer = poke (castPtr pointer) . castStablePtrToPtr

instance Storable () where
  sizeOf _ = 0
  alignment _ = 1
  peek _ = pure ()
  poke _ _ = pure ()

instance Storable Bool where
  sizeOf _ = 4
  alignment _ = 4
  peek pointer = peek (castPtr pointer) >>= \stored -> pure $! stored /= (0 :: Int32)
  poke pointer value = poke (castPtr pointer) (if value then 1 else 0 :: Int32)

peekPair :: Storable a => (a -> a -> pair) -> Ptr pair -> IO pair
peekPair pair pointer = do
  first <- peekElemOff (castPtr pointer) 0
  second <- peekElemOff (castPtr pointer) 1
  pure $! pair first second

pokePair :: Storable a => Ptr pair -> a -> a -> IO ()
pokePair pointer first second = pokeElemOff (castPtr pointer) 0 first >> pokeElemOff (castPtr pointer) 1 second

instance (Storable a, Integral a) => Storable (Ratio a) where
  sizeOf _ = 2 * sizeOf (undefined :: a)
  alignment _ = alignment (undefined :: a)
  peek = peekPair (%)
  poke pointer (top :% bottom) = pokePair pointer top bottom

instance Storable a => Storable (Complex a) where
  sizeOf _ = 2 * sizeOf (undefined :: a)
  alignment _ = alignment (undefined :: a)
  peek = peekPair (:+)
  poke pointer (real :+ imaginary) = pokePair pointer real imaginary

-- | The most significant byte comes first.
instance Storable Fingerprint where
  sizeOf _ = 16
  alignment _ = 8
  peek = peekPair (\high low -> Fingerprint (byteSwap64 high) (byteSwap64 low))
  poke pointer (Fingerprint high low) = pokePair pointer (byteSwap64 high) (byteSwap64 low)

deriving newtype instance Storable CInt
deriving newtype instance Storable Fd
deriving newtype instance Storable a => Storable (Identity a)
deriving newtype instance Storable a => Storable (Const a b)
deriving newtype instance Storable a => Storable (Down a)
