-- error-line: 4
-- stderr: kind
{-# LANGUAGE PolyKinds #-}
data Holder (a :: k) = Holder a

main :: IO ()
main = return ()
