{-# LANGUAGE MagicHash #-}

-- | Whole numbers in a text builder.
module Data.Text.Lazy.Builder.Int (decimal, hexadecimal) where

import Data.Text.Internal.Builder
import GHC.Base (Int (I#))
import GHC.Num.Integer
import Tenon.Packed.Builder (bounded)
import Tenon.Packed.Write (signedDecimal)

decimal, hexadecimal :: Integral a => a -> Builder
decimal number = case toInteger number of
  IS small -> Builder (bounded (signedDecimal (I# small)))
  large -> fromString (show large)
hexadecimal number
  | number < 0 = errorWithoutStackTrace "Data.Text.Lazy.Builder.Int.hexadecimal: applied to negative number"
  | otherwise = fromString (integerShowsBase 16 (toInteger number) "")
