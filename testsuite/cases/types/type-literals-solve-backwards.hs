{-# LANGUAGE DataKinds, ScopedTypeVariables, TypeFamilies, TypeOperators, NoStarIsType #-}
import Data.Proxy
import GHC.TypeLits

before :: Proxy (n + 1) -> Proxy n
before _ = Proxy

half :: Proxy (2 * n) -> Proxy n
half _ = Proxy

rest :: Proxy (AppendSymbol "get" s) -> Proxy s
rest _ = Proxy

small :: (KnownNat n, n <= 9) => Proxy n -> Integer
small = natVal

main :: IO ()
main = print (small (half (before (Proxy :: Proxy 15))), symbolVal (rest (Proxy :: Proxy "getName")))
