{-# LANGUAGE TypeFamilyDependencies #-}

-- | Sources of random words, pure and in a monad.
module System.Random.Internal.Generator
  ( RandomGen (..), StdGen (..), mkStdGen, globalGenerator, StatefulGen (..), FrozenGen (..)
  , StateGen (..), StateGenM (..), runStateGen, byMasking, byMultiplying
  ) where

import Control.DeepSeq
import Control.Monad.State.Strict
import Data.Bifunctor (bimap)
import Data.Bits
import qualified Data.ByteString.Short as Short
import Data.IORef
import Data.Kind (Type)
import Data.Word
import System.IO.Unsafe (unsafePerformIO)
import System.Random.SplitMix

class RandomGen g where
  next :: g -> (Int, g)
  genWord8 :: g -> (Word8, g)
  genWord16 :: g -> (Word16, g)
  genWord32 :: g -> (Word32, g)
  genWord64 :: g -> (Word64, g)

  -- | Each gives a number from zero up to and including its argument.
  genWord32R :: Word32 -> g -> (Word32, g)
  genWord64R :: Word64 -> g -> (Word64, g)

  genShortByteString :: Int -> g -> (Short.ShortByteString, g)
  genRange :: g -> (Int, Int)
  split :: g -> (g, g)
  next g = case genRange g of
    (low, high) -> runState ((low +) . fromIntegral <$> state (genWord64R (fromIntegral (high - low)))) g
  genWord8 = runState (fromIntegral <$!> state genWord32)
  genWord16 = runState (fromIntegral <$!> state genWord32)
  genWord32 = wordFromInts
  genWord64 = runState (joinHalves (state genWord32))
  genWord32R limit = runState (byMultiplying (state genWord32) limit)
  genWord64R limit = runState (byMasking (state genWord64) limit)
  genShortByteString count = runState (bytesFrom (state genWord64) count)
  genRange _ = (minBound, maxBound)
  {-# MINIMAL split, (genWord32 | genWord64 | next, genRange) #-}

-- | Draws numbers until they span a thousand times the range of the result, which keeps the bias small.
wordFromInts :: RandomGen g => g -> (Word32, g)
wordFromInts start = go 1 0 start
  where
    (low, high) = bimap toInteger toInteger (genRange start)
    base = high - low + 1
    go spanned !total g
      | spanned >= 1000 * 2 ^ (32 :: Int) = (fromInteger total, g)
      | otherwise = case next g of (x, later) -> go (spanned * base) (total * base + toInteger x - low) later

joinHalves :: Monad m => m Word32 -> m Word64
joinHalves draw = liftM2 (\low high -> unsafeShiftL (fromIntegral high) 32 .|. fromIntegral low) draw draw

bytesFrom :: Monad m => m Word64 -> Int -> m Short.ShortByteString
bytesFrom draw count = Short.pack . take count . concatMap bytes <$> replicateM ((count + 7) `quot` 8) draw
  where
    bytes word = [fromIntegral (unsafeShiftR word distance) | distance <- [0, 8 .. 56]]

-- | A number up to a limit: keeps the bits that the limit needs, and draws again while they exceed it.
byMasking :: (Monad m, FiniteBits a, Num a, Ord a) => m a -> a -> m a
byMasking draw !limit = go
  where
    !mask = unsafeShiftR (complement 0) (countLeadingZeros (limit .|. 1))
    go = draw >>= \bits -> let !x = bits .&. mask in if x > limit then go else return x
{-# INLINE byMasking #-}

-- | A number up to a limit, after Lemire, /Fast random integer generation in an interval/.
byMultiplying :: Monad m => m Word32 -> Word32 -> m Word32
byMultiplying draw limit = if limit == maxBound then draw else go
  where
    count = limit + 1
    go = draw >>= \bits ->
      let wide = fromIntegral bits * fromIntegral count :: Word64
       in if fromIntegral wide < negate count `rem` count then go else return $! fromIntegral (unsafeShiftR wide 32)
{-# INLINE byMultiplying #-}

instance RandomGen SMGen where
  next = nextInt
  genWord32 = nextWord32
  genWord64 = nextWord64
  split = splitSMGen

newtype StdGen = StdGen {unStdGen :: SMGen}
  deriving (Show, RandomGen, NFData)

instance Eq StdGen where
  StdGen x == StdGen y = unseedSMGen x == unseedSMGen y

mkStdGen :: Int -> StdGen
mkStdGen = StdGen . mkSMGen . fromIntegral

globalGenerator :: IORef StdGen
globalGenerator = unsafePerformIO (initSMGen >>= newIORef . StdGen)
{-# NOINLINE globalGenerator #-}

class Monad m => StatefulGen g m where
  uniformWord32R :: Word32 -> g -> m Word32
  uniformWord64R :: Word64 -> g -> m Word64
  uniformWord8 :: g -> m Word8
  uniformWord16 :: g -> m Word16
  uniformWord32 :: g -> m Word32
  uniformWord64 :: g -> m Word64
  uniformShortByteString :: Int -> g -> m Short.ShortByteString
  uniformWord32R limit g = byMultiplying (uniformWord32 g) limit
  uniformWord64R limit g = byMasking (uniformWord64 g) limit
  uniformWord8 = fmap fromIntegral . uniformWord32
  uniformWord16 = fmap fromIntegral . uniformWord32
  uniformWord32 = fmap fromIntegral . uniformWord64
  uniformWord64 = joinHalves . uniformWord32
  uniformShortByteString count g = bytesFrom (uniformWord64 g) count
  {-# MINIMAL uniformWord32 | uniformWord64 #-}

-- | Generators that can be saved as a value and restored.
class StatefulGen (MutableGen f m) m => FrozenGen f m where
  type MutableGen f (m :: Type -> Type) = (g :: Type) | g -> f
  freezeGen :: MutableGen f m -> m f
  thawGen :: f -> m (MutableGen f m)

-- | Stands for the generator that is the state of the monad.
data StateGenM g = StateGenM

newtype StateGen g = StateGen {unStateGen :: g}
  deriving (Eq, Ord, Show, RandomGen, NFData)

instance (RandomGen g, MonadState g m) => StatefulGen (StateGenM g) m where
  uniformWord32R limit _ = state (genWord32R limit)
  uniformWord64R limit _ = state (genWord64R limit)
  uniformWord8 _ = state genWord8
  uniformWord16 _ = state genWord16
  uniformWord32 _ = state genWord32
  uniformWord64 _ = state genWord64
  uniformShortByteString count _ = state (genShortByteString count)

instance (RandomGen g, MonadState g m) => FrozenGen (StateGen g) m where
  type MutableGen (StateGen g) m = StateGenM g
  freezeGen _ = gets StateGen
  thawGen (StateGen g) = StateGenM <$ put g

runStateGen :: RandomGen g => g -> (StateGenM g -> State g a) -> (a, g)
runStateGen g action = runState (action StateGenM) g
{-# INLINE runStateGen #-}
