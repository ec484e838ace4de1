-- error-line: 3
{-# LANGUAGE NoTraditionalRecordSyntax #-}
data Point = Point {x :: Int}
main = return ()
