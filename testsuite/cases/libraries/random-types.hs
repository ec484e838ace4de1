-- A seeded generator gives GHC's numbers at every type.
{-# LANGUAGE DeriveAnyClass, DeriveGeneric #-}
import Control.Monad
import qualified Data.ByteString as B
import Data.Int
import Data.Word
import GHC.Generics
import Numeric.Natural
import System.Random.Stateful

data Suit = Clubs | Hearts | Spades deriving (Show, Generic, Uniform)

-- | A generator of the old kind.
newtype Counter = Counter Int

instance RandomGen Counter where
  next (Counter n) = (n, Counter (n * 75 `mod` 65537))
  genRange _ = (1, 65536)
  split g = (g, g)

sample :: (Random a, Show a) => (a, a) -> IO ()
sample bounds = print (take 6 (randomRs bounds (mkStdGen 1)), take 3 (randoms (mkStdGen 2)) `asTypeOf` [fst bounds])

main :: IO ()
main = do
  sample (-100, 100 :: Int8) >> sample (-30000, 30000 :: Int16) >> sample (5, -5 :: Int32) >> sample (0, 9 :: Int64)
  sample (3, 200 :: Word8) >> sample (9, 0 :: Word16) >> sample (1, maxBound :: Word32) >> sample (0, 9 :: Word)
  sample ('a', 'z') >> sample (False, True) >> sample (-1, 1 :: Float) >> sample ((1, 'a'), (6 :: Int, 'f'))
  sample (-5, 5 :: Integer) >> sample (0, 2 ^ 64 :: Integer) >> sample (-10 ^ 50, 10 ^ 50 :: Integer)
  print (mkStdGen 3, fst (next (mkStdGen 3)), B.unpack (fst (genByteString 11 (mkStdGen 3))))
  print (take 5 (randomRs (1, 100 :: Int) (Counter 7)))
  print (runStateGen_ (mkStdGen 4) (uniformListM 8) :: [Suit])
  print (runSTGen_ (mkStdGen 5) (replicateM 3 . uniformRM (1, 1000 :: Natural)))
  newIOGenM (mkStdGen 6) >>= replicateM 2 . uniformDoublePositive01M >>= print
