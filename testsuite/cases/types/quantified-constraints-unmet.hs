-- error-line: 8
-- stderr: Show
{-# LANGUAGE QuantifiedConstraints, RankNTypes #-}
render :: (forall a. Show (f a)) => f Int -> String
render = show

main :: IO ()
main = putStrLn (render [1])
