{-# LANGUAGE FunctionalDependencies, TypeFamilies, UndecidableInstances #-}

-- | Pseudo-random numbers in a monad.
module System.Random.Stateful
  ( module System.Random, StatefulGen (..), FrozenGen (..), RandomGenM (..), withMutableGen, withMutableGen_
  , randomM, randomRM, splitGenM, globalStdGen
  , StateGen (..), StateGenM (..), runStateGen, runStateGen_, runStateGenT, runStateGenT_, runStateGenST, runStateGenST_
  , AtomicGen (..), AtomicGenM (..), newAtomicGenM, applyAtomicGen, IOGen (..), IOGenM (..), newIOGenM, applyIOGen
  , STGen (..), STGenM (..), newSTGenM, applySTGen, runSTGen, runSTGen_
  , TGen (..), TGenM (..), newTGenM, newTGenMIO, applyTGen
  , Uniform (..), UniformRange (..), uniformListM, uniformViaFiniteM, uniformByteStringM, uniformEnumM, uniformEnumRM
  , uniformDouble01M, uniformDoublePositive01M, uniformFloat01M, uniformFloatPositive01M
  ) where

import Control.DeepSeq
import Control.Monad.ST
import Control.Monad.State.Strict
import Data.ByteString (ByteString)
import Data.ByteString.Short (fromShort)
import Data.IORef
import Data.STRef
import Data.Tuple (swap)
import GHC.Conc
import System.Random
import System.Random.Internal.Generator
import System.Random.Internal.Uniform

-- | Mutable generators that hold a pure one.
class (RandomGen r, StatefulGen g m) => RandomGenM g r m | g -> r where
  applyRandomGenM :: (r -> (a, r)) -> g -> m a

instance (RandomGen r, MonadState r m) => RandomGenM (StateGenM r) r m where
  applyRandomGenM draw _ = state draw

randomM :: (RandomGenM g r m, Random a) => g -> m a
randomM = applyRandomGenM random

randomRM :: (RandomGenM g r m, Random a) => (a, a) -> g -> m a
randomRM = applyRandomGenM . randomR

splitGenM :: RandomGenM g r m => g -> m r
splitGenM = applyRandomGenM split

uniformListM :: (StatefulGen g m, Uniform a) => Int -> g -> m [a]
uniformListM count = replicateM count . uniformM

uniformByteStringM :: StatefulGen g m => Int -> g -> m ByteString
uniformByteStringM count = fmap fromShort . uniformShortByteString count

withMutableGen :: FrozenGen f m => f -> (MutableGen f m -> m a) -> m (a, f)
withMutableGen frozen action = thawGen frozen >>= \g -> liftM2 (,) (action g) (freezeGen g)

withMutableGen_ :: FrozenGen f m => f -> (MutableGen f m -> m a) -> m a
withMutableGen_ frozen = fmap fst . withMutableGen frozen

runStateGen_ :: RandomGen g => g -> (StateGenM g -> State g a) -> a
runStateGen_ g = fst . runStateGen g

runStateGenT :: RandomGen g => g -> (StateGenM g -> StateT g m a) -> m (a, g)
runStateGenT g action = runStateT (action StateGenM) g

runStateGenT_ :: (RandomGen g, Functor f) => g -> (StateGenM g -> StateT g f a) -> f a
runStateGenT_ g = fmap fst . runStateGenT g

runStateGenST :: RandomGen g => g -> (forall s. StateGenM g -> StateT g (ST s) a) -> (a, g)
runStateGenST g action = runST (runStateGenT g action)

runStateGenST_ :: RandomGen g => g -> (forall s. StateGenM g -> StateT g (ST s) a) -> a
runStateGenST_ g action = fst (runStateGenST g action)

runSTGen :: RandomGen g => g -> (forall s. STGenM g s -> ST s a) -> (a, g)
runSTGen g action = unSTGen <$> runST (withMutableGen (STGen g) action)

runSTGen_ :: RandomGen g => g -> (forall s. STGenM g s -> ST s a) -> a
runSTGen_ g action = fst (runSTGen g action)

globalStdGen :: AtomicGenM StdGen
globalStdGen = AtomicGenM globalGenerator

-- | Draws from the generator in a variable, given how to read and write that.
applyWith :: Monad m => m g -> (g -> m ()) -> (g -> (a, g)) -> m a
applyWith load store draw = load >>= \g -> case draw g of (x, !later) -> x <$ store later
{-# INLINE applyWith #-}

applyAtomicGen :: MonadIO m => (g -> (a, g)) -> AtomicGenM g -> m a
applyAtomicGen draw (AtomicGenM ref) = liftIO (atomicModifyIORef' ref (swap . draw))

applyIOGen :: MonadIO m => (g -> (a, g)) -> IOGenM g -> m a
applyIOGen draw (IOGenM ref) = liftIO (applyWith (readIORef ref) (writeIORef ref) draw)

applySTGen :: (g -> (a, g)) -> STGenM g s -> ST s a
applySTGen draw (STGenM ref) = applyWith (readSTRef ref) (writeSTRef ref) draw

applyTGen :: (g -> (a, g)) -> TGenM g -> STM a
applyTGen draw (TGenM ref) = applyWith (readTVar ref) (writeTVar ref) draw

newTGenMIO :: MonadIO m => g -> m (TGenM g)
newTGenMIO = liftIO . fmap TGenM . newTVarIO

newtype AtomicGen g = AtomicGen {unAtomicGen :: g}
  deriving (Eq, Ord, Show, RandomGen, NFData)

newtype AtomicGenM g = AtomicGenM {unAtomicGenM :: IORef g}

newAtomicGenM :: MonadIO m => g -> m (AtomicGenM g)
newAtomicGenM = liftIO . fmap AtomicGenM . newIORef

instance (RandomGen g, MonadIO m) => RandomGenM (AtomicGenM g) g m where
  applyRandomGenM = applyAtomicGen

instance (RandomGen g, MonadIO m) => StatefulGen (AtomicGenM g) m where
  uniformWord32 = applyAtomicGen genWord32
  uniformWord64 = applyAtomicGen genWord64

instance (RandomGen g, MonadIO m) => FrozenGen (AtomicGen g) m where
  type MutableGen (AtomicGen g) m = AtomicGenM g
  freezeGen = fmap AtomicGen . liftIO . readIORef . unAtomicGenM
  thawGen = newAtomicGenM . unAtomicGen

newtype IOGen g = IOGen {unIOGen :: g}
  deriving (Eq, Ord, Show, RandomGen, NFData)

newtype IOGenM g = IOGenM {unIOGenM :: IORef g}

newIOGenM :: MonadIO m => g -> m (IOGenM g)
newIOGenM = liftIO . fmap IOGenM . newIORef

instance (RandomGen g, MonadIO m) => RandomGenM (IOGenM g) g m where
  applyRandomGenM = applyIOGen

instance (RandomGen g, MonadIO m) => StatefulGen (IOGenM g) m where
  uniformWord32 = applyIOGen genWord32
  uniformWord64 = applyIOGen genWord64

instance (RandomGen g, MonadIO m) => FrozenGen (IOGen g) m where
  type MutableGen (IOGen g) m = IOGenM g
  freezeGen = fmap IOGen . liftIO . readIORef . unIOGenM
  thawGen = newIOGenM . unIOGen

newtype STGen g = STGen {unSTGen :: g}
  deriving (Eq, Ord, Show, RandomGen, NFData)

newtype STGenM g s = STGenM {unSTGenM :: STRef s g}

newSTGenM :: g -> ST s (STGenM g s)
newSTGenM = fmap STGenM . newSTRef

instance RandomGen g => RandomGenM (STGenM g s) g (ST s) where
  applyRandomGenM = applySTGen

instance RandomGen g => StatefulGen (STGenM g s) (ST s) where
  uniformWord32 = applySTGen genWord32
  uniformWord64 = applySTGen genWord64

instance RandomGen g => FrozenGen (STGen g) (ST s) where
  type MutableGen (STGen g) (ST s) = STGenM g s
  freezeGen = fmap STGen . readSTRef . unSTGenM
  thawGen = newSTGenM . unSTGen

newtype TGen g = TGen {unTGen :: g}
  deriving (Eq, Ord, Show, RandomGen, NFData)

newtype TGenM g = TGenM {unTGenM :: TVar g}

newTGenM :: g -> STM (TGenM g)
newTGenM = fmap TGenM . newTVar

instance RandomGen g => RandomGenM (TGenM g) g STM where
  applyRandomGenM = applyTGen

instance RandomGen g => StatefulGen (TGenM g) STM where
  uniformWord32 = applyTGen genWord32
  uniformWord64 = applyTGen genWord64

instance RandomGen g => FrozenGen (TGen g) STM where
  type MutableGen (TGen g) STM = TGenM g
  freezeGen = fmap TGen . readTVar . unTGenM
  thawGen = newTGenM . unTGen
