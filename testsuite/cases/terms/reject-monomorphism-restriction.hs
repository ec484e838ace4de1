-- error-line: 5
plus = (+)

main :: IO ()
main = print (plus 1 (2 :: Int), plus 1 (2 :: Double))
