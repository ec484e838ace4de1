-- flags: -Werror=incomplete-patterns -Werror=overlapping-patterns
module Main (main) where

data Colour = Red | Green | Blue

byCase, byClause, byAsPattern :: Colour -> Int
byCase colour = case colour of
  Red -> 0
  _ -> case colour of { Green -> 1; Blue -> 2 }
byClause Red = 0
byClause Green = 1
byClause other = case other of Blue -> 2
byAsPattern whole@Green = case whole of Green -> 1
byAsPattern _ = 0

main :: IO ()
main = print [[f c | c <- [Red, Green, Blue]] | f <- [byCase, byClause, byAsPattern]]
