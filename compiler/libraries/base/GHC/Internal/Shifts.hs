{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Primitive shifts by any count that is not negative.
module GHC.Internal.Shifts (shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#) where

import GHC.Prim
import GHC.Types (isTrue#)

shiftL#, shiftRL# :: Word# -> Int# -> Word#
shiftL# word count = if isTrue# (count >=# 64#) then 0## else uncheckedShiftL# word count
shiftRL# word count = if isTrue# (count >=# 64#) then 0## else uncheckedShiftRL# word count

iShiftL#, iShiftRA#, iShiftRL# :: Int# -> Int# -> Int#
iShiftL# n count = word2Int# (shiftL# (int2Word# n) count)
iShiftRA# n count = uncheckedIShiftRA# n (if isTrue# (count >=# 64#) then 63# else count)
iShiftRL# n count = word2Int# (shiftRL# (int2Word# n) count)
