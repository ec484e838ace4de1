{-# LANGUAGE CPP #-}

-- | Computations with a state, sequenced lazily.
module Control.Monad.Trans.State.Lazy
  ( State, state, runState, evalState, execState, mapState, withState
  , StateT (..), evalStateT, execStateT, mapStateT, withStateT, get, put, modify, modify', gets
  , liftCallCC, liftCallCC', liftCatch, liftListen, liftPass
  ) where

import Control.Monad.Trans.Internal

#define LAZY ~
#include "StateT.h"
