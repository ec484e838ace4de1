import qualified Data.Vector.Unboxed as U

main :: IO ()
main = print . U.sum $ U.enumFromTo 1 (100000000 :: Int)
