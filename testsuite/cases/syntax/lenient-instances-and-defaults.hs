-- Module-wide overlap, extended defaulting, named wildcards and fields told apart by their constructor.
{-# LANGUAGE OverlappingInstances, IncoherentInstances, FlexibleInstances, ExtendedDefaultRules, Safe #-}
{-# LANGUAGE NamedWildCards, PartialTypeSignatures, DisambiguateRecordFields #-}
{-# OPTIONS_GHC -w #-}
import Data.Monoid (Sum (..))

class Describe a where
  describe :: a -> String

instance Describe a where
  describe _ = "something"

instance Describe Bool where
  describe _ = "a Bool"

vaguely :: a -> String
vaguely = describe

flipped :: _a -> _a
flipped = not

getSum :: Int
getSum = 0

main :: IO ()
main = do
  mapM_ putStrLn [describe True, describe 'x', vaguely True]
  print (reverse [], flipped False, Sum {getSum = 2})
