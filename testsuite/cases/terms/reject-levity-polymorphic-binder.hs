-- error-line: 7
-- stderr: polymorphic
{-# LANGUAGE KindSignatures, PolyKinds, RankNTypes #-}
import GHC.Exts

same :: forall r (a :: TYPE r). a -> a
same x = x

main :: IO ()
main = print (same ())
