-- error-line: 5
-- stderr: applied to 2 arguments, but it takes only 1
-- ghc: skip, GHC words it differently
main :: IO ()
main = print (not True False)
