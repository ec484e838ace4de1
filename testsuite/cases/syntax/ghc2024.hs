-- GHC2024 brings GADTs, DataKinds, LambdaCase and DerivingStrategies.
-- ghc: skip, GHC 9.0 has no GHC2024
{-# LANGUAGE GHC2024 #-}
data Door (open :: Bool) where
  Open :: Door True
  Shut :: Door False

deriving stock instance Show (Door open)

main :: IO ()
main = print ((\case Open -> Shut) Open :: Door False)
