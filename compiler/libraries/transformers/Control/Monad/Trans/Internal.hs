-- | What the definition of every transformer imports.
module Control.Monad.Trans.Internal
  ( module Control.Monad, module Control.Monad.Fix, module Control.Monad.IO.Class, module Control.Monad.Signatures
  , module Control.Monad.Trans.Class, module Control.Monad.Zip, module Data.Functor.Classes
  , Alternative (..), Contravariant (..), Identity (..), liftA2
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Functor.Identity
