{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | A handle is the address of its state, which the runtime keeps and changes atomically.
module GHC.IO.Handle.Types (Handle (..), HandleState, Anchor (..)) where

import GHC.Base
import GHC.Ptr
import GHC.Show

data Handle = Handle {handleState :: !(Ptr HandleState), handleName :: String, handleAnchor :: !Anchor}

data HandleState

-- | What keeps the state alive. The file is closed and the state freed once the variable is unreachable.
data Anchor = Permanent | Anchor (MutVar# RealWorld ())

instance Eq Handle where
  a == b = handleState a == handleState b

instance Show Handle where
  showsPrec _ (Handle _ name _) = showString "{handle: " . showString name . showChar '}'
