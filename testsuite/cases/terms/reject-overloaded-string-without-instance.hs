-- error-line: 5
-- stderr: IsString
{-# LANGUAGE OverloadedStrings #-}
main :: IO ()
main = print (not "yes")
