-- | Building lazy text from pieces, in time linear in the result.
module Data.Text.Lazy.Builder
  ( Builder, toLazyText, toLazyTextWith, singleton, fromText, fromLazyText, fromString, flush
  ) where

import Data.Text.Internal.Builder
