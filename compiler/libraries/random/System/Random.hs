{-# LANGUAGE DefaultSignatures #-}

-- | Pseudo-random numbers from a pure generator, or from the global one.
module System.Random
  ( RandomGen (..), uniform, uniformR, genByteString, Random (..), Uniform, UniformRange, Finite
  , StdGen, mkStdGen, initStdGen, getStdRandom, getStdGen, setStdGen, newStdGen, randomIO, randomRIO
  ) where

import Control.Monad.IO.Class
import Control.Monad.State.Strict (State, runState, state)
import Data.Bifunctor (first)
import Data.ByteString (ByteString)
import Data.ByteString.Short (fromShort)
import Data.IORef
import Data.Int
import Data.List (unfoldr)
import Data.Tuple (swap)
import Data.Word
import System.Random.Internal.Generator
import System.Random.Internal.Uniform
import System.Random.SplitMix (initSMGen)

uniform :: (RandomGen g, Uniform a) => g -> (a, g)
uniform g = runStateGen g uniformM

uniformR :: (RandomGen g, UniformRange a) => (a, a) -> g -> (a, g)
uniformR bounds g = runStateGen g (uniformRM bounds)

genByteString :: RandomGen g => Int -> g -> (ByteString, g)
genByteString count = first fromShort . genShortByteString count

class Random a where
  randomR :: RandomGen g => (a, a) -> g -> (a, g)
  random :: RandomGen g => g -> (a, g)
  randomRs :: RandomGen g => (a, a) -> g -> [a]
  randoms :: RandomGen g => g -> [a]
  default randomR :: (RandomGen g, UniformRange a) => (a, a) -> g -> (a, g)
  randomR = uniformR
  default random :: (RandomGen g, Uniform a) => g -> (a, g)
  random = uniform
  randomRs bounds g = draws (randomR bounds) g
  randoms g = draws random g
  {-# INLINE randomRs #-}
  {-# INLINE randoms #-}

draws :: (g -> (a, g)) -> g -> [a]
draws draw start = unfoldr (\g -> case draw g of result@(!_, _) -> Just result) start
{-# INLINE draws #-}

instance Random Int
instance Random Int8
instance Random Int16
instance Random Int32
instance Random Int64
instance Random Word
instance Random Word8
instance Random Word16
instance Random Word32
instance Random Word64
instance Random Char
instance Random Bool

instance Random Integer where
  random = first (toInteger :: Int -> Integer) . random

instance Random Double where
  random = randomR (0, 1)

instance Random Float where
  random = randomR (0, 1)

instance (Random a, Random b) => Random (a, b) where
  randomR ((la, lb), (ha, hb)) = runState ((,) <$> within la ha <*> within lb hb)
  random = runState ((,) <$> state random <*> state random)

instance (Random a, Random b, Random c) => Random (a, b, c) where
  randomR ((la, lb, lc), (ha, hb, hc)) = runState ((,,) <$> within la ha <*> within lb hb <*> within lc hc)
  random = runState ((,,) <$> state random <*> state random <*> state random)

instance (Random a, Random b, Random c, Random d) => Random (a, b, c, d) where
  randomR ((la, lb, lc, ld), (ha, hb, hc, hd)) =
    runState ((,,,) <$> within la ha <*> within lb hb <*> within lc hc <*> within ld hd)
  random = runState ((,,,) <$> state random <*> state random <*> state random <*> state random)

instance (Random a, Random b, Random c, Random d, Random e) => Random (a, b, c, d, e) where
  randomR ((la, lb, lc, ld, le), (ha, hb, hc, hd, he)) =
    runState ((,,,,) <$> within la ha <*> within lb hb <*> within lc hc <*> within ld hd <*> within le he)
  random = runState ((,,,,) <$> state random <*> state random <*> state random <*> state random <*> state random)

within :: (Random a, RandomGen g) => a -> a -> State g a
within low high = state (randomR (low, high))

initStdGen, getStdGen, newStdGen :: MonadIO m => m StdGen
initStdGen = liftIO (StdGen <$> initSMGen)
getStdGen = liftIO (readIORef globalGenerator)
newStdGen = getStdRandom (swap . split)

setStdGen :: MonadIO m => StdGen -> m ()
setStdGen = liftIO . writeIORef globalGenerator

getStdRandom :: MonadIO m => (StdGen -> (a, StdGen)) -> m a
getStdRandom draw = liftIO (atomicModifyIORef' globalGenerator (swap . draw))

randomIO :: (Random a, MonadIO m) => m a
randomIO = getStdRandom random

randomRIO :: (Random a, MonadIO m) => (a, a) -> m a
randomRIO = getStdRandom . randomR
