-- A sum that travels as a tag and fields has nothing in the fields of its other constructors, so they are not unboxed.
-- args: 3
import System.Environment (getArgs)

data Range = Range !Int !Int !Double

data Problem = Missing | Outside !Range

describe :: Problem -> String
describe Missing = "missing"
describe (Outside (Range from to weight)) = show from ++ ".." ++ show to ++ " at " ++ show weight
{-# NOINLINE describe #-}

ranges :: Int -> [Range]
ranges n = [Range i (i * n) (fromIntegral i) | i <- [1 .. n]]
{-# NOINLINE ranges #-}

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  putStrLn (describe Missing)
  mapM_ (\ !range -> putStrLn (describe (Outside range))) (ranges n)
