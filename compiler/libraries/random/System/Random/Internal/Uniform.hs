{-# LANGUAGE DefaultSignatures, HexFloatLiterals, UndecidableInstances #-}

-- | Uniform distributions over a whole type and over a range. A range includes both ends, in either order.
module System.Random.Internal.Uniform
  ( Uniform (..), UniformRange (..), Finite, uniformViaFiniteM, uniformEnumM, uniformEnumRM
  , uniformDouble01M, uniformDoublePositive01M, uniformFloat01M, uniformFloatPositive01M
  ) where

import Control.Applicative (liftA2)
import Control.Monad (replicateM, (<$!>))
import Data.Bits
import Data.Char (chr, ord)
import Data.Int
import Data.List (foldl')
import Data.Word
import GHC.Generics
import GHC.Num.Integer (integerLog2)
import Numeric.Natural
import System.Random.Internal.Generator

class Uniform a where
  uniformM :: StatefulGen g m => g -> m a
  default uniformM :: (StatefulGen g m, Generic a, UniformFields (Rep a)) => g -> m a
  uniformM g = to <$> uniformFields g

class UniformRange a where
  uniformRM :: StatefulGen g m => (a, a) -> g -> m a

-- | Draws the distance from the lower end as an unsigned number. A range of one value draws nothing.
offsetBy :: (Monad m, Integral a, Integral w) => (w -> m w) -> (a, a) -> m a
offsetBy distance (x, y)
  | x == y = return x
  | otherwise = (\d -> min x y + fromIntegral d) <$!> distance (fromIntegral (max x y - min x y))
{-# INLINE offsetBy #-}

multiplied :: (StatefulGen g m, Integral a) => (a, a) -> g -> m a
multiplied (x, y) g =
  (\d -> min x y + fromIntegral d) <$!> byMultiplying (uniformWord32 g) (fromIntegral (max x y - min x y))
{-# INLINE multiplied #-}

instance Uniform Int where uniformM g = fromIntegral <$!> uniformWord64 g
instance Uniform Int8 where uniformM g = fromIntegral <$!> uniformWord8 g
instance Uniform Int16 where uniformM g = fromIntegral <$!> uniformWord16 g
instance Uniform Int32 where uniformM g = fromIntegral <$!> uniformWord32 g
instance Uniform Int64 where uniformM g = fromIntegral <$!> uniformWord64 g
instance Uniform Word where uniformM g = fromIntegral <$!> uniformWord64 g
instance Uniform Word8 where uniformM = uniformWord8
instance Uniform Word16 where uniformM = uniformWord16
instance Uniform Word32 where uniformM = uniformWord32
instance Uniform Word64 where uniformM = uniformWord64

instance UniformRange Int where uniformRM bounds g = offsetBy (byMasking (uniformWord64 g)) bounds
instance UniformRange Int8 where uniformRM bounds g = offsetBy (byMasking (uniformWord8 g)) bounds
instance UniformRange Int16 where uniformRM bounds g = offsetBy (byMasking (uniformWord16 g)) bounds
instance UniformRange Int32 where uniformRM bounds g = offsetBy (byMasking (uniformWord32 g)) bounds
instance UniformRange Int64 where uniformRM bounds g = offsetBy (byMasking (uniformWord64 g)) bounds
instance UniformRange Word where uniformRM bounds g = offsetBy (byMasking (uniformWord64 g)) bounds
instance UniformRange Word8 where uniformRM = multiplied
instance UniformRange Word16 where uniformRM = multiplied
instance UniformRange Word32 where uniformRM = multiplied
instance UniformRange Word64 where uniformRM bounds g = offsetBy (byMasking (uniformWord64 g)) bounds

instance Uniform ()
instance (Uniform a, Uniform b) => Uniform (a, b)
instance (Uniform a, Uniform b, Uniform c) => Uniform (a, b, c)
instance (Uniform a, Uniform b, Uniform c, Uniform d) => Uniform (a, b, c, d)
instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e) => Uniform (a, b, c, d, e)
instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e, Uniform f) => Uniform (a, b, c, d, e, f)
instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e, Uniform f, Uniform g) => Uniform (a, b, c, d, e, f, g)

instance Uniform Char where
  uniformM = uniformRM (minBound, maxBound)

instance UniformRange Char where
  uniformRM (x, y) g = chr <$!> multiplied (ord x, ord y) g

instance Uniform Bool where
  uniformM g = odd <$!> uniformWord8 g

instance UniformRange Bool where
  uniformRM (x, y) g = if x == y then return x else uniformM g

instance UniformRange () where
  uniformRM _ _ = return ()

instance UniformRange Integer where
  uniformRM bounds g = offsetBy (upTo g) bounds

instance UniformRange Natural where
  uniformRM bounds g = offsetBy (upTo g) bounds

-- | Beyond a word, this is the method of 'byMultiplying' on as many words as the count has.
upTo :: StatefulGen g m => g -> Integer -> m Integer
upTo g limit
  | limit <= toInteger (maxBound :: Word64) = toInteger <$!> byMasking (uniformWord64 g) (fromInteger limit)
  | otherwise = go
  where
    count = limit + 1
    size = integerLog2 count `quot` 64 + 1
    scale = bit (64 * size)
    go = replicateM size (uniformWord64 g) >>= \parts ->
      case (foldl' (\total part -> shiftL total 64 .|. toInteger part) 0 parts * count) `quotRem` scale of
        (x, rest) -> if rest < scale `rem` count then go else return x

-- | From zero to one, both included; the positive forms leave out zero.
uniformDouble01M, uniformDoublePositive01M :: StatefulGen g m => g -> m Double
uniformDouble01M g = fraction <$!> uniformWord64 g
  where
    -- Converting by halves rounds once too, and avoids a branch on the top bit that cannot be predicted.
    fraction :: Word64 -> Double
    fraction bits = half (unsafeShiftR bits 32) * 0x1p-32 + half (bits .&. 0xFFFFFFFF) * 0x1p-64
    half bits = fromIntegral (fromIntegral bits :: Int)
uniformDoublePositive01M g = (+ 0x1p-65) <$!> uniformDouble01M g

uniformFloat01M, uniformFloatPositive01M :: StatefulGen g m => g -> m Float
uniformFloat01M g = (\bits -> fromIntegral (fromIntegral bits :: Int) * 0x1p-32) <$!> uniformWord32 g
uniformFloatPositive01M g = (+ 0x1p-33) <$!> uniformFloat01M g

interpolate :: (Monad m, RealFloat a) => m a -> (a, a) -> m a
interpolate fraction (low, high)
  | low == high = return low
  | isInfinite low || isInfinite high = return $! low + high
  | otherwise = (\x -> x * low + (1 - x) * high) <$!> fraction
{-# INLINE interpolate #-}

instance UniformRange Double where
  uniformRM bounds g = interpolate (uniformDouble01M g) bounds

instance UniformRange Float where
  uniformRM bounds g = interpolate (uniformFloat01M g) bounds

uniformEnumM :: (Enum a, Bounded a, StatefulGen g m) => g -> m a
uniformEnumM = uniformEnumRM (minBound, maxBound)

uniformEnumRM :: (Enum a, StatefulGen g m) => (a, a) -> g -> m a
uniformEnumRM (x, y) g = toEnum <$> uniformRM (fromEnum x, fromEnum y) g

-- | A product draws each field; a sum draws one number among all its values.
class UniformFields f where
  uniformFields :: StatefulGen g m => g -> m (f p)

instance UniformFields U1 where uniformFields _ = return U1
instance Uniform a => UniformFields (K1 i a) where uniformFields = fmap K1 . uniformM
instance UniformFields f => UniformFields (M1 i c f) where uniformFields = fmap M1 . uniformFields
instance (Numbered f, Numbered h) => UniformFields (f :+: h) where uniformFields = drawFrom numbered

instance (UniformFields f, UniformFields h) => UniformFields (f :*: h) where
  uniformFields g = liftA2 (:*:) (uniformFields g) (uniformFields g)

uniformViaFiniteM :: (StatefulGen g m, Generic a, Numbered (Rep a)) => g -> m a
uniformViaFiniteM = drawFrom (to <$> numbered)

-- | How many values there are, and the value with each number.
data Numbering a = Numbering Integer (Integer -> a)
  deriving (Functor)

drawFrom :: StatefulGen g m => Numbering a -> g -> m a
drawFrom (Numbering count value) g = value <$> upTo g (count - 1)

-- | Types with finitely many values. Instances come from 'Generic'.
class Finite a where
  numbering :: Numbering a
  default numbering :: (Generic a, Numbered (Rep a)) => Numbering a
  numbering = to <$> numbered

class Numbered f where
  numbered :: Numbering (f p)

instance Numbered U1 where numbered = Numbering 1 (const U1)
instance Finite a => Numbered (K1 i a) where numbered = K1 <$> numbering
instance Numbered f => Numbered (M1 i c f) where numbered = M1 <$> numbered

instance (Numbered f, Numbered h) => Numbered (f :+: h) where
  numbered = case (numbered, numbered) of
    (Numbering m left, Numbering n right) -> Numbering (m + n) (\i -> if i < m then L1 (left i) else R1 (right (i - m)))

instance (Numbered f, Numbered h) => Numbered (f :*: h) where
  numbered = case (numbered, numbered) of
    (Numbering m left, Numbering n right) -> Numbering (m * n) (\i -> left (i `quot` n) :*: right (i `rem` n))

wrapping :: forall a. (FiniteBits a, Num a) => Numbering a
wrapping = Numbering (bit (finiteBitSize (0 :: a))) fromInteger

instance Finite Char where numbering = Numbering 0x110000 (chr . fromInteger)
instance Finite Int where numbering = wrapping
instance Finite Int8 where numbering = wrapping
instance Finite Int16 where numbering = wrapping
instance Finite Int32 where numbering = wrapping
instance Finite Int64 where numbering = wrapping
instance Finite Word where numbering = wrapping
instance Finite Word8 where numbering = wrapping
instance Finite Word16 where numbering = wrapping
instance Finite Word32 where numbering = wrapping
instance Finite Word64 where numbering = wrapping
instance Finite ()
instance Finite Bool
instance Finite Ordering
instance Finite a => Finite (Maybe a)
instance (Finite a, Finite b) => Finite (Either a b)
instance (Finite a, Finite b) => Finite (a, b)
instance (Finite a, Finite b, Finite c) => Finite (a, b, c)
instance (Finite a, Finite b, Finite c, Finite d) => Finite (a, b, c, d)
