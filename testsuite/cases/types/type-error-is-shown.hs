-- error-line: 10
-- stderr: cannot show Int -> Bool
{-# LANGUAGE DataKinds, FlexibleContexts, TypeOperators, UndecidableInstances #-}
import GHC.TypeLits

instance TypeError ('Text "cannot show " ':<>: 'ShowType (a -> b)) => Show (a -> b) where
  show _ = ""

main :: IO ()
main = print (even :: Int -> Bool)
