-- error-line: 4 5
{-# LANGUAGE MonoLocalBinds #-}
tagged :: String -> ((String, Char), (String, Bool))
tagged label = (tag 'c', tag True)
  where tag x = (label, x)

main :: IO ()
main = print (tagged "t")
