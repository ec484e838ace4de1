-- error-line: 4
-- stderr: ImpredicativeTypes
{-# LANGUAGE RankNTypes #-}
identities :: [forall a. a -> a]
identities = []

main :: IO ()
main = return ()
