{-# LANGUAGE CPP #-}

-- | Computations with an output, sequenced lazily.
module Control.Monad.Trans.Writer.Lazy
  ( Writer, writer, runWriter, execWriter, mapWriter, WriterT (..), execWriterT, mapWriterT
  , tell, listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import Control.Monad.Trans.Internal

#define LAZY ~
#include "WriterT.h"
