-- error-line: 5
data Shape = Circle {radius :: Int} | Square {side :: Int}

main :: IO ()
main = print (side (Square 1) {radius = 1, side = 2})
