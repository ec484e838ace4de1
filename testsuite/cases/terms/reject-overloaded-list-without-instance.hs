-- error-line: 5
-- stderr: IsList
{-# LANGUAGE OverloadedLists #-}
main :: IO ()
main = print (not [()])
