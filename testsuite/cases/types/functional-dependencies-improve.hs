{-# LANGUAGE FlexibleContexts, FlexibleInstances, FunctionalDependencies, UndecidableInstances #-}
data Zero = Zero
newtype Next n = Next n

class Add a b c | a b -> c where add :: a -> b -> c
instance Add Zero b b where add _ b = b
instance Add a b c => Add (Next a) b (Next c) where add (Next a) b = Next (add a b)

class Count n where count :: n -> Int
instance Count Zero where count _ = 0
instance Count n => Count (Next n) where count (Next n) = 1 + count n

class Container f e | f -> e where
  empty :: f
  insert :: e -> f -> f
instance Container [a] a where
  empty = []
  insert = (:)

class Container f e => Sized f e where size :: f -> Int
instance Sized [a] a where size = length

-- Both elements get one type, and the superclass determines it.
insertTwo x y = insert x . insert y

main :: IO ()
main = do
  let double n = add n n
  print (count (double (double (Next (Next (Next Zero))))))
  print (insertTwo 1 2 [3.5], size (insert 'a' "bc"))
