{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Floating-point numbers: their classes, conversions, bit patterns and text.
module GHC.Float
  ( module GHC.Internal.Float, module GHC.Internal.FloatText, Double#, Float#
  , castDoubleToWord64, castWord64ToDouble, castFloatToWord32, castWord32ToFloat
  , truncateDouble, roundDouble, floorDouble, ceilingDouble, truncateFloat, roundFloat, floorFloat, ceilingFloat
  ) where

import GHC.Internal.Float hiding (doubleToInteger, doubleToRational, floatToRational)
import GHC.Internal.FloatText
import GHC.Prim
import GHC.Real
import GHC.Word

castDoubleToWord64 :: Double -> Word64
castDoubleToWord64 (D# x) = W64# (castDoubleToWord# x)

castWord64ToDouble :: Word64 -> Double
castWord64ToDouble (W64# bits) = D# (castWordToDouble# bits)

castFloatToWord32 :: Float -> Word32
castFloatToWord32 (F# x) = W32# (castFloatToWord# x)

castWord32ToFloat :: Word32 -> Float
castWord32ToFloat (W32# bits) = F# (castWordToFloat# bits)

truncateDouble, roundDouble, floorDouble, ceilingDouble :: Integral b => Double -> b
truncateDouble = truncate
roundDouble = round
floorDouble = floor
ceilingDouble = ceiling

truncateFloat, roundFloat, floorFloat, ceilingFloat :: Integral b => Float -> b
truncateFloat = truncate
roundFloat = round
floorFloat = floor
ceilingFloat = ceiling
