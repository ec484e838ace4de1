-- error-line: 3 4
-- stderr: recursive
type Forest = [Tree]
type Tree = (Int, Forest)

main :: IO ()
main = return ()
