-- error-line: 8
-- stderr: ?width
{-# LANGUAGE ImplicitParams #-}
pad :: (?width :: Int) => String -> String
pad = take ?width

main :: IO ()
main = putStrLn (pad "text")
