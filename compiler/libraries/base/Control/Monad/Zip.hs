{-# LANGUAGE DerivingVia #-}

-- | Monads that can be zipped, as parallel monad comprehensions need.
module Control.Monad.Zip (MonadZip (..)) where

import Control.Monad (liftM2)
import Data.Functor.Identity
import Data.Monoid
import Data.Ord (Down (..))
import Data.Proxy
import GHC.Internal.Monoid (NonEmpty (..))

class Monad m => MonadZip m where
  mzip :: m a -> m b -> m (a, b)
  mzipWith :: (a -> b -> c) -> m a -> m b -> m c
  munzip :: m (a, b) -> (m a, m b)
  mzip = mzipWith (,)
  mzipWith f xs ys = uncurry f <$> mzip xs ys
  munzip pairs = (fst <$> pairs, snd <$> pairs)
  {-# MINIMAL mzip | mzipWith #-}

instance MonadZip [] where
  mzipWith = zipWith
  munzip = unzip

instance MonadZip NonEmpty where
  mzipWith f ~(x :| xs) ~(y :| ys) = f x y :| zipWith f xs ys

instance MonadZip Maybe where mzipWith = liftM2
instance MonadZip Identity where mzipWith = liftM2
instance MonadZip Dual where mzipWith = liftM2
instance MonadZip Sum where mzipWith = liftM2
instance MonadZip Product where mzipWith = liftM2
instance MonadZip First where mzipWith = liftM2
instance MonadZip Last where mzipWith = liftM2
instance MonadZip Down where mzipWith = liftM2
instance MonadZip Proxy where mzipWith = liftM2

instance MonadZip f => MonadZip (Alt f) where
  mzipWith f (Alt xs) (Alt ys) = Alt (mzipWith f xs ys)
