{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The primitive operations, the constructors of the basic types, and a few extensions of the Prelude.
module GHC.Exts
  ( module GHC.Prim.Public, Constraint
  , Int (..), Word (..), Float (..), Double (..), Char (..), Ptr (..), FunPtr (..), isTrue#, Any, SPEC (..)
  , unpackCString#, unpackAppendCString#, unpackFoldrCString#, unpackCStringUtf8#, unpackNBytes#, cstringLength#
  , shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#
  , uncheckedShiftL64#, uncheckedShiftRL64#, uncheckedIShiftL64#, uncheckedIShiftRA64#
  , decodeDouble_Int64#, decodeFloat_Int#
  , build, augment, inline, noinline, IsString (..), IsList (..)
  , Down (..), groupWith, sortWith, the, maxTupleSize, currentCallStack, SpecConstrAnnotation (..)
  ) where

import Data.Function (on)
import Data.List (groupBy, sortBy)
import Data.Ord (Down (..), comparing)
import Data.String (IsString (..))
import GHC.CString
import GHC.Internal.Fusion (augment, build)
import GHC.Internal.Shifts
import GHC.IsList
import GHC.Magic (inline, noinline)
import GHC.Prim.Public
import GHC.Ptr
import GHC.Stack (currentCallStack)
import GHC.Types (Any, Char (..), Constraint, Double (..), Float (..), Int (..), SPEC (..), Word (..), isTrue#)

uncheckedShiftL64#, uncheckedShiftRL64# :: Word# -> Int# -> Word#
uncheckedShiftL64# word count = uncheckedShiftL# word count
uncheckedShiftRL64# word count = uncheckedShiftRL# word count

uncheckedIShiftL64#, uncheckedIShiftRA64# :: Int# -> Int# -> Int#
uncheckedIShiftL64# n count = uncheckedIShiftL# n count
uncheckedIShiftRA64# n count = uncheckedIShiftRA# n count

decodeDouble_Int64# :: Double# -> (# Int#, Int# #)
decodeDouble_Int64# number = decodeUnboxed (D# number)

decodeFloat_Int# :: Float# -> (# Int#, Int# #)
decodeFloat_Int# number = decodeUnboxed (F# number)

decodeUnboxed :: RealFloat a => a -> (# Int#, Int# #)
decodeUnboxed number =
  case decodeFloat number of (digits, I# power) | I# mantissa <- fromInteger digits -> (# mantissa, power #)

sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith = sortBy . comparing

groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith key = groupBy ((==) `on` key) . sortWith key

-- | The one value that all the elements have.
the :: Eq a => [a] -> a
the [] = errorWithoutStackTrace "GHC.Exts.the: empty list"
the (first : rest) = if all (== first) rest then first else errorWithoutStackTrace "GHC.Exts.the: non-identical list"

maxTupleSize :: Int
maxTupleSize = 62

data SpecConstrAnnotation = NoSpecConstr | ForceSpecConstr
  deriving (Eq)
