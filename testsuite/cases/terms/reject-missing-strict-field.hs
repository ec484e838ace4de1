-- error-line: 6
-- stderr: width
data Box = Box {width :: !Int, height :: Int}

main :: IO ()
main = print (height Box {height = 1})
