-- error-line: 6
-- stderr: kind
{-# LANGUAGE DataKinds, KindSignatures #-}
data Door (open :: Bool) = Door

closed :: Door Int
closed = Door

main :: IO ()
main = return ()
