{-# LANGUAGE GADTs #-}
import Data.Functor.Identity

data Rose f a = Rose a (f (Rose f a)) deriving (Functor, Foldable, Traversable)
data Mixed b a = None | Mixed b (a, Int, [Maybe a]) a | Counted Int deriving (Show, Functor, Foldable, Traversable)
newtype Continuation r a = Continuation ((a -> r) -> r) deriving Functor
newtype Polymorphic a = Polymorphic (forall b. b -> (b, a)) deriving Functor
data Snoc a = Start | Snoc (Snoc a) a deriving Foldable
data Void1 a deriving (Functor, Foldable, Traversable)

data Hidden a where
  Hidden :: Show b => b -> a -> Hidden a
  Fixed :: Int -> Hidden Int
deriving instance Foldable Hidden

main :: IO ()
main = do
  let rose = Rose 1 [Rose 2 [Rose 3 []], Rose 4 []]
      mixed = Mixed 'b' (1, 0, [Just 2, Nothing]) 3
      Continuation run = fmap show (Continuation ($ True))
      endless = Snoc endless 'x'
  print (sum (fmap (* 2) rose), foldMap show rose, length rose)
  print (fmap negate mixed, foldr (:) [] mixed, map null [mixed, None, Counted 1])
  traverse (\x -> print x >> pure (x + 1)) mixed >>= print
  print (runIdentity (traverse Identity (Counted 1 :: Mixed () ())), run length, null endless)
  case fmap succ (Polymorphic (\b -> (b, 'a'))) of Polymorphic pair -> print (pair (), pair True)
  print (sum (Hidden "b" 5), sum (Fixed 7), length (undefined :: Void1 ()))
