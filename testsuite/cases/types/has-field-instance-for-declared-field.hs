-- error-line: 8
-- stderr: field
{-# LANGUAGE DataKinds, MultiParamTypeClasses #-}
import GHC.Records

data Point = Point {x :: Int}

instance HasField "x" Point Int where getField _ = 0

main :: IO ()
main = return ()
