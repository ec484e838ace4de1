-- error-line: 7
-- stderr: context
{-# LANGUAGE DataKinds, ExistentialQuantification #-}
import Data.Proxy

data Shown = forall a. Show a => Shown a
type Wrong = Proxy ('Shown Int)

main :: IO ()
main = return ()
