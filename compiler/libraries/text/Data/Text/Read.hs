-- | Reading a number from the start of a strict text.
module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Text.Internal (Text)
import Data.Text.Internal.Read qualified as Read

-- | Gives a complaint, or the value and the rest.
type Reader a = Text -> Either String (a, Text)

decimal, hexadecimal :: Integral a => Reader a
decimal = Read.decimal
hexadecimal = Read.hexadecimal

signed :: Num a => Reader a -> Reader a
signed = Read.signed

rational :: Fractional a => Reader a
rational = Read.rational

double :: Reader Double
double = Read.double
