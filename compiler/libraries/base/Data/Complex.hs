-- | Complex numbers. The branch cuts are those of the Haskell Report.
module Data.Complex (Complex (..), realPart, imagPart, mkPolar, cis, polar, magnitude, phase, conjugate) where

import Control.Monad.Fix
import Control.Monad.Zip
import GHC.Internal.Float (Floating (..))
import GHC.Internal.Monad

infix 6 :+

data Complex a = !a :+ !a
  deriving (Eq, Show, Read, Functor, Foldable, Traversable)

realPart, imagPart :: Complex a -> a
realPart (x :+ _) = x
imagPart (_ :+ y) = y

conjugate :: Num a => Complex a -> Complex a
conjugate (x :+ y) = x :+ negate y

mkPolar :: Floating a => a -> a -> Complex a
mkPolar radius angle = radius * cos angle :+ radius * sin angle

cis :: Floating a => a -> Complex a
cis angle = cos angle :+ sin angle

polar :: RealFloat a => Complex a -> (a, a)
polar z = (magnitude z, phase z)

-- | Scaling by a power of the radix changes no digit, so it is left out where nothing can overflow.
magnitude :: RealFloat a => Complex a -> a
magnitude z@(x :+ y)
  | moderate z = sqrt (x * x + y * y)
  | otherwise = case normalise z of (scale, a :+ b) -> scaleFloat scale (sqrt (a * a + b * b))

moderate :: RealFloat a => Complex a -> Bool
moderate (x :+ y) = let size = abs x + abs y in size < 1.0e6 && size > 1.0e-6

-- | The larger exponent of the two parts, and the number scaled down by it.
normalise :: RealFloat a => Complex a -> (Int, Complex a)
normalise z@(x :+ y) = let scale = max (exponent x) (exponent y) in (scale, scaleFloat (negate scale) <$> z)

phase :: RealFloat a => Complex a -> a
phase (x :+ y) = if x == 0 && y == 0 then 0 else atan2 y x

instance RealFloat a => Num (Complex a) where
  (a :+ b) + (c :+ d) = (a + c) :+ (b + d)
  (a :+ b) - (c :+ d) = (a - c) :+ (b - d)
  (a :+ b) * (c :+ d) = (a * c - b * d) :+ (a * d + b * c)
  negate = fmap negate
  abs z = magnitude z :+ 0
  signum z = if z == 0 then 0 else (/ magnitude z) <$> z
  fromInteger n = fromInteger n :+ 0

instance RealFloat a => Fractional (Complex a) where
  (a :+ b) / divisor@(c :+ d) = case if moderate divisor then divisor else snd (normalise divisor) of
    u :+ v -> let norm = c * u + d * v in (a * u + b * v) / norm :+ (b * u - a * v) / norm
  fromRational x = fromRational x :+ 0

instance RealFloat a => Floating (Complex a) where
  pi = pi :+ 0
  exp (x :+ y) = mkPolar (exp x) y
  log z = log (magnitude z) :+ phase z
  base ** power@(real :+ _)
    | power == 0 = 1
    | base == 0 = limit (compare real 0)
    | any isInfinite base = limit (compare 0 real)
    | otherwise = exp (log base * power)
    where
      limit GT = 0
      limit LT = 1 / 0 :+ 0
      limit EQ = 0 / 0 :+ 0 / 0
  sqrt z@(x :+ y)
    | z == 0 = 0
    | x < 0 = smaller :+ withSign larger
    | otherwise = larger :+ withSign smaller
    where
      larger = sqrt ((magnitude z + abs x) / 2)
      smaller = abs y / (larger * 2)
      withSign part = if y < 0 then negate part else part
  sin (x :+ y) = sin x * cosh y :+ cos x * sinh y
  cos (x :+ y) = cos x * cosh y :+ negate (sin x * sinh y)
  sinh (x :+ y) = cos y * sinh x :+ sin y * cosh x
  cosh (x :+ y) = cos y * cosh x :+ sin y * sinh x
  asin z@(x :+ y) = case log ((negate y :+ x) + sqrt (1 - z * z)) of a :+ b -> b :+ negate a
  acos z = case sqrt (1 - z * z) of u :+ v -> case log (z + (negate v :+ u)) of a :+ b -> b :+ negate a
  atan z@(x :+ y) = case log (((1 - y) :+ x) / sqrt (1 + z * z)) of a :+ b -> b :+ negate a
  asinh z = log (z + sqrt (z * z + 1))
  acosh z = log (z + sqrt (z + 1) * sqrt (z - 1))
  atanh z = 0.5 * log ((1 + z) / (1 - z))
  log1p z@(x :+ y)
    | abs x < 0.5 && abs y < 0.5 = let u = 2 * x + x * x + y * y in log1p (u / (1 + sqrt (u + 1))) :+ atan2 y (1 + x)
    | otherwise = log (1 + z)
  expm1 z@(x :+ y)
    | x * x + y * y < 1 = let { u = expm1 x; w = -2 * sin (y / 2) ^ (2 :: Int) } in (u * w + u + w) :+ (u + 1) * sin y
    | otherwise = exp z - 1

instance Applicative Complex where
  pure x = x :+ x
  liftA2 f (a :+ b) (c :+ d) = f a c :+ f b d

instance Monad Complex where
  (x :+ y) >>= f = realPart (f x) :+ imagPart (f y)

instance MonadZip Complex where
  mzipWith = liftA2

instance MonadFix Complex where
  mfix f = fix (realPart . f) :+ fix (imagPart . f)
