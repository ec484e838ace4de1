-- error-line: 7
-- stderr: kind signature
{-# LANGUAGE StandaloneKindSignatures #-}
import Data.Kind

type Pair :: Type -> Type
data Pair a b = Pair a b

main :: IO ()
main = return ()
