{-# LANGUAGE CPP #-}

-- | Computations with an output, sequenced strictly.
module Control.Monad.Trans.Writer.Strict
  ( Writer, writer, runWriter, execWriter, mapWriter, WriterT (..), execWriterT, mapWriterT
  , tell, listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import Control.Monad.Trans.Internal

#define LAZY
#include "WriterT.h"
