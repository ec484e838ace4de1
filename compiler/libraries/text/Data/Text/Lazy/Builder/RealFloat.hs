-- | Floating-point numbers in a text builder.
module Data.Text.Lazy.Builder.RealFloat (FPFormat (..), realFloat, formatRealFloat) where

import Data.Text.Internal.Builder
import Numeric (showEFloat, showFFloat)

-- | 'Generic' is fixed from 0.1 up to ten million, and has an exponent otherwise.
data FPFormat = Exponent | Fixed | Generic
  deriving (Enum, Read, Show, Bounded)

realFloat :: RealFloat a => a -> Builder
realFloat = formatRealFloat Generic Nothing

-- | Takes the number of digits after the point, or 'Nothing' for as many as identify the number.
formatRealFloat :: RealFloat a => FPFormat -> Maybe Int -> a -> Builder
formatRealFloat format digits number = fromString (render digits number "")
  where
    render = case format of
      Fixed -> showFFloat
      Generic | number == 0 || abs number >= 0.1 && abs number < 1e7 -> showFFloat
      _ -> showEFloat
