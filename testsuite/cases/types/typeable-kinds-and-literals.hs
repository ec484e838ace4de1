{-# LANGUAGE DataKinds, GADTs, PolyKinds, ScopedTypeVariables, TypeApplications #-}
import Data.Kind
import Data.Proxy
import GHC.TypeLits
import Type.Reflection

newtype Fix f = Fix (f (Fix f))

main :: IO ()
main = do
  print (typeRepKind (typeRep @Int), typeRepKind (typeRep @(Either Int)), typeRepKind (typeRep @Fix))
  print (typeRepKind (typeRep @'True), typeRepKind (typeRep @Eq), typeRepKind (typeRep @"text"))
  case someNatVal 4 of
    Just (SomeNat (_ :: Proxy n)) -> print (typeRep @n, SomeTypeRep (typeRep @n) == SomeTypeRep (typeRep @4))
    Nothing -> return ()
