-- error-line: 3
-- stderr: foreign
foreign import ccall "strlen" size :: String -> Int

main :: IO ()
main = pure ()
