-- error-line: 6 7
{-# LANGUAGE InstanceSigs #-}
newtype Box a = Box a

instance Functor Box where
  fmap :: (a -> a) -> Box a -> Box a
  fmap f (Box a) = Box (f a)

main :: IO ()
main = return ()
