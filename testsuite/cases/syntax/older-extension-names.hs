-- Older spellings switch on the extensions that replaced them.
{-# LANGUAGE Haskell2010, Rank2Types, PolymorphicComponents, RecordPuns, PatternSignatures, DoRec #-}
{-# LANGUAGE GeneralisedNewtypeDeriving, TypeInType, CUSKs, StarIsType, AutoDeriveTypeable, MonadFailDesugaring #-}
data Tagged (a :: k) = Tagged {size :: Int}

newtype Both = Both (forall a. a -> a)

newtype Metres = Metres Int deriving (Eq, Show, Num)

twice :: (forall a. a -> a) -> (Int, Char)
twice f = (f 1, f 'x')

measure :: Tagged (a :: *) -> Int
measure Tagged {size} = size

main :: IO ()
main = do
  rec let ones = 1 : ones
  print (take 2 ones, case Both id of Both f -> twice f)
  print ((\(n :: Int) -> Metres n + 1) (measure (Tagged 4)))
