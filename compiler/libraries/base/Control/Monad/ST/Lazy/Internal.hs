{-# LANGUAGE RoleAnnotations #-}

-- | The lazy state-thread monad. Its state is a token whose evaluation runs all the effects so far.
module Control.Monad.ST.Lazy.Internal
  ( ST, runST, fixST, strictToLazyST, lazyToStrictST, stToIO, unsafeInterleaveST, unsafeIOToST
  ) where

import Control.Monad.Fix (MonadFix (..))
import Control.Monad.ST (RealWorld)
import GHC.IO qualified as IO
import GHC.ST qualified as Strict

type role ST nominal representational
newtype ST s a = ST (Token -> (a, Token))

data Token = Token

step :: ST s a -> Token -> (a, Token)
step (ST action) = action

instance Functor (ST s) where
  fmap f action = ST (\before -> let (x, after) = step action before in (f x, after))

instance Applicative (ST s) where
  pure x = ST (x,)
  mf <*> mx = mf >>= \f -> fmap f mx
  first *> second = first >>= const second

instance Monad (ST s) where
  action >>= next = ST (\before -> let (x, after) = step action before in step (next x) after)

instance MonadFail (ST s) where
  fail = errorWithoutStackTrace

instance MonadFix (ST s) where
  mfix = fixST

fixST :: (a -> ST s a) -> ST s a
fixST action = ST (\before -> let outcome = step (action (fst outcome)) before in outcome)

-- | A token that the optimiser cannot see through, so that it never merges two runs of one action.
freshToken :: IO Token
freshToken = pure Token
{-# NOINLINE freshToken #-}

runST :: (forall s. ST s a) -> a
runST thread = fst (step thread (IO.unsafePerformIO freshToken))
{-# NOINLINE runST #-}

strictToLazyST :: Strict.ST s a -> ST s a
strictToLazyST action = ST (runAfter (IO.unsafeSTToIO action))

runAfter :: IO a -> Token -> (a, Token)
runAfter action before = IO.unsafePerformIO ((,) <$> (IO.evaluate before >> action) <*> freshToken)
{-# NOINLINE runAfter #-}

lazyToStrictST :: ST s a -> Strict.ST s a
lazyToStrictST action = IO.unsafeIOToST $ do
  (result, after) <- IO.evaluate . step action =<< freshToken
  result <$ IO.evaluate after

stToIO :: ST RealWorld a -> IO a
stToIO = IO.stToIO . lazyToStrictST

unsafeInterleaveST :: ST s a -> ST s a
unsafeInterleaveST = strictToLazyST . Strict.unsafeInterleaveST . lazyToStrictST

unsafeIOToST :: IO a -> ST s a
unsafeIOToST = strictToLazyST . IO.unsafeIOToST
