{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | The strict state-thread monad, with its representation.
module GHC.ST (ST (..), STRep, STret (..), runST, liftST, unsafeInterleaveST, unsafeDupableInterleaveST) where

import Control.Monad.Fail
import GHC.Base
import GHC.Show

{- HLINT ignore "Use tuple-section" -}
{- HLINT ignore "Use >>" -}

newtype ST s a = ST (STRep s a)

type STRep s a = State# s -> (# State# s, a #)

-- | The result of an action as an ordinary value, which can be bound lazily.
data STret s a = STret (State# s) a

instance Functor (ST s) where
  fmap f (ST action) = ST (\s -> case action s of (# later, x #) -> (# later, f x #))
  {-# INLINE fmap #-}

instance Applicative (ST s) where
  pure x = ST (\s -> (# s, x #))
  mf <*> mx = mf >>= \f -> fmap f mx
  liftA2 f mx my = mx >>= \x -> fmap (f x) my
  first *> second = first >>= \_ -> second
  {-# INLINE pure #-}
  {-# INLINE (<*>) #-}
  {-# INLINE liftA2 #-}
  {-# INLINE (*>) #-}

instance Monad (ST s) where
  ST action >>= next = ST (\s -> case action s of (# later, x #) -> case next x of ST rest -> rest later)
  (>>) = (*>)
  {-# INLINE (>>=) #-}
  {-# INLINE (>>) #-}

instance MonadFail (ST s) where
  fail = errorWithoutStackTrace

instance Semigroup a => Semigroup (ST s a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (ST s a) where
  mempty = pure mempty

instance Show (ST s a) where
  show _ = "<<ST action>>"

runST :: (forall s. ST s a) -> a
runST thread = case thread of ST action -> case runRW# action of (# _, result #) -> result
{-# INLINE runST #-}

liftST :: ST s a -> State# s -> STret s a
liftST (ST action) s = case action s of (# later, result #) -> STret later result

-- | Runs the action only when its result is demanded.
unsafeInterleaveST :: ST s a -> ST s a
unsafeInterleaveST (ST action) = ST (\s -> (# s, case action s of (# _, result #) -> result #))
{-# NOINLINE unsafeInterleaveST #-}

-- | The same, since no two threads ever evaluate one thunk.
unsafeDupableInterleaveST :: ST s a -> ST s a
unsafeDupableInterleaveST = unsafeInterleaveST
