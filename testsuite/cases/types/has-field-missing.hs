-- error-line: 8
-- stderr: no such field
{-# LANGUAGE DataKinds, TypeApplications #-}
import GHC.Records

data Point = Point {x :: Int}

depth = getField @"z" (Point 1)

main :: IO ()
main = return ()
