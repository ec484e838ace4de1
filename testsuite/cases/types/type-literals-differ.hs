-- error-line: 8
-- stderr: 5
{-# LANGUAGE DataKinds, TypeOperators #-}
import Data.Proxy
import GHC.TypeLits

five :: Proxy 5
five = Proxy :: Proxy (2 + 2)

main :: IO ()
main = return ()
