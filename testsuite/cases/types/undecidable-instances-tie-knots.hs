{-# LANGUAGE FlexibleContexts, StandaloneDeriving, UndecidableInstances #-}
newtype Fix f = In (f (Fix f))
deriving instance Show (f (Fix f)) => Show (Fix f)
deriving instance Eq (f (Fix f)) => Eq (Fix f)

data Cell a r = End | Cell a r deriving (Eq, Show)

render :: Show a => [a] -> String
render = show . foldr (\x -> In . Cell x) (In End)

main :: IO ()
main = do
  print (In (Just (In Nothing)), In [In []] == In [In []])
  putStrLn (render "ab")
