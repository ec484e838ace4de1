{-# LANGUAGE LiberalTypeSynonyms, RankNTypes #-}
type Transformation f g = forall a. f a -> g a
type Same a = a

single :: Transformation Same []
single x = [x]

main :: IO ()
main = print (single 'a', single True)
