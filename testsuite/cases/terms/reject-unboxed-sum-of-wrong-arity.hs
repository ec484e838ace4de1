-- error-line: 4
{-# LANGUAGE UnboxedSums #-}
choose :: Bool -> (# Char | Bool #)
choose b = (# | b | #)

main :: IO ()
main = return ()
