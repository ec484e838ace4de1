-- | 'Eq', 'Ord', 'Read' and 'Show' for type constructors of one and two arguments.
module Data.Functor.Classes
  ( Eq1 (..), eq1, Ord1 (..), compare1, Show1 (..), showsPrec1
  , Read1 (..), readsPrec1, readPrec1, liftReadListDefault, liftReadListPrecDefault
  , Eq2 (..), eq2, Ord2 (..), compare2, Show2 (..), showsPrec2
  , Read2 (..), readsPrec2, readPrec2, liftReadList2Default, liftReadListPrec2Default
  , readsData, readData, readsUnaryWith, readUnaryWith, readsBinaryWith, readBinaryWith
  , showsUnaryWith, showsBinaryWith, readsUnary, readsUnary1, readsBinary1, showsUnary, showsUnary1, showsBinary1
  ) where

import Data.Functor.Const
import Data.Functor.Identity
import Data.Ord (Down (..))
import Data.Proxy
import GHC.Base (NonEmpty (..), liftA2)
import GHC.Read (expectP, list, paren)
import Text.Read
import Text.Show (showListWith)

class Eq1 f where
  liftEq :: (a -> b -> Bool) -> f a -> f b -> Bool

class Eq1 f => Ord1 f where
  liftCompare :: (a -> b -> Ordering) -> f a -> f b -> Ordering

class Show1 f where
  liftShowsPrec :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> f a -> ShowS
  liftShowList :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> [f a] -> ShowS
  liftShowList one several = showListWith (liftShowsPrec one several 0)
  {-# MINIMAL liftShowsPrec #-}

class Read1 f where
  liftReadsPrec :: (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (f a)
  liftReadList :: (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
  liftReadPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec (f a)
  liftReadListPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
  liftReadsPrec one several = readPrec_to_S (fromReadS liftReadPrec one several)
  liftReadList one several = atTop (list (fromReadS liftReadPrec one several))
  liftReadPrec one several = readS_to_Prec (toReadS liftReadsPrec one several)
  liftReadListPrec one several = readS_to_Prec (const (toReadS liftReadList one several))
  {-# MINIMAL liftReadsPrec | liftReadPrec #-}

class Eq2 f where
  liftEq2 :: (a -> b -> Bool) -> (c -> d -> Bool) -> f a c -> f b d -> Bool

class Eq2 f => Ord2 f where
  liftCompare2 :: (a -> b -> Ordering) -> (c -> d -> Ordering) -> f a c -> f b d -> Ordering

class Show2 f where
  liftShowsPrec2 ::
    (Int -> a -> ShowS) -> ([a] -> ShowS) -> (Int -> b -> ShowS) -> ([b] -> ShowS) -> Int -> f a b -> ShowS
  liftShowList2 :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> (Int -> b -> ShowS) -> ([b] -> ShowS) -> [f a b] -> ShowS
  liftShowList2 a as b bs = showListWith (liftShowsPrec2 a as b bs 0)
  {-# MINIMAL liftShowsPrec2 #-}

class Read2 f where
  liftReadsPrec2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> Int -> ReadS (f a b)
  liftReadList2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
  liftReadPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec (f a b)
  liftReadListPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
  liftReadsPrec2 a as b bs = readPrec_to_S (fromReadS (fromReadS liftReadPrec2 a as) b bs)
  liftReadList2 a as b bs = atTop (list (fromReadS (fromReadS liftReadPrec2 a as) b bs))
  liftReadPrec2 a as b bs = readS_to_Prec (toReadS (toReadS liftReadsPrec2 a as) b bs)
  liftReadListPrec2 a as b bs = readS_to_Prec (const (toReadS (toReadS liftReadList2 a as) b bs))
  {-# MINIMAL liftReadsPrec2 | liftReadPrec2 #-}

atTop :: ReadPrec a -> ReadS a
atTop parser = readPrec_to_S parser minPrec

-- | Passes the parsers of an element and of a list to a function that wants them in the other form.
fromReadS :: (ReadPrec a -> ReadPrec [a] -> r) -> (Int -> ReadS a) -> ReadS [a] -> r
fromReadS f one several = f (readS_to_Prec one) (readS_to_Prec (const several))

toReadS :: ((Int -> ReadS a) -> ReadS [a] -> r) -> ReadPrec a -> ReadPrec [a] -> r
toReadS f one several = f (readPrec_to_S one) (atTop several)

eq1 :: (Eq1 f, Eq a) => f a -> f a -> Bool
eq1 = liftEq (==)

compare1 :: (Ord1 f, Ord a) => f a -> f a -> Ordering
compare1 = liftCompare compare

showsPrec1 :: (Show1 f, Show a) => Int -> f a -> ShowS
showsPrec1 = liftShowsPrec showsPrec showList

readsPrec1 :: (Read1 f, Read a) => Int -> ReadS (f a)
readsPrec1 = liftReadsPrec readsPrec readList

readPrec1 :: (Read1 f, Read a) => ReadPrec (f a)
readPrec1 = liftReadPrec readPrec readListPrec

liftReadListDefault :: Read1 f => (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
liftReadListDefault one several = atTop (fromReadS liftReadListPrec one several)

liftReadListPrecDefault :: Read1 f => ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
liftReadListPrecDefault one several = list (liftReadPrec one several)

eq2 :: (Eq2 f, Eq a, Eq b) => f a b -> f a b -> Bool
eq2 = liftEq2 (==) (==)

compare2 :: (Ord2 f, Ord a, Ord b) => f a b -> f a b -> Ordering
compare2 = liftCompare2 compare compare

showsPrec2 :: (Show2 f, Show a, Show b) => Int -> f a b -> ShowS
showsPrec2 = liftShowsPrec2 showsPrec showList showsPrec showList

readsPrec2 :: (Read2 f, Read a, Read b) => Int -> ReadS (f a b)
readsPrec2 = liftReadsPrec2 readsPrec readList readsPrec readList

readPrec2 :: (Read2 f, Read a, Read b) => ReadPrec (f a b)
readPrec2 = liftReadPrec2 readPrec readListPrec readPrec readListPrec

liftReadList2Default :: Read2 f => (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
liftReadList2Default a as b bs = atTop (fromReadS (fromReadS liftReadListPrec2 a as) b bs)

liftReadListPrec2Default :: Read2 f => ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
liftReadListPrec2Default a as b bs = list (liftReadPrec2 a as b bs)

-- | Reads a constructor's name, and lets the function read its arguments.
readsData :: (String -> ReadS a) -> Int -> ReadS a
readsData arguments precedence = readParen (precedence > 10) (concatMap (uncurry arguments) . lex)

readData :: ReadPrec a -> ReadPrec a
readData = parens . prec 10

readsUnaryWith :: (Int -> ReadS a) -> String -> (a -> t) -> String -> ReadS t
readsUnaryWith one name make found input = [(make x, rest) | found == name, (x, rest) <- one 11 input]

readUnaryWith :: ReadPrec a -> String -> (a -> t) -> ReadPrec t
readUnaryWith one name make = expectP (Ident name) >> make <$> step one

readsBinaryWith :: (Int -> ReadS a) -> (Int -> ReadS b) -> String -> (a -> b -> t) -> String -> ReadS t
readsBinaryWith a b name make found input =
  [(f y, rest) | (f, middle) <- readsUnaryWith a name make found input, (y, rest) <- b 11 middle]

readBinaryWith :: ReadPrec a -> ReadPrec b -> String -> (a -> b -> t) -> ReadPrec t
readBinaryWith a b name make = readUnaryWith a name make <*> step b

showsUnaryWith :: (Int -> a -> ShowS) -> String -> Int -> a -> ShowS
showsUnaryWith one name precedence x = showParen (precedence > 10) (showString name . showChar ' ' . one 11 x)

showsBinaryWith :: (Int -> a -> ShowS) -> (Int -> b -> ShowS) -> String -> Int -> a -> b -> ShowS
showsBinaryWith a b name precedence x y =
  showParen (precedence > 10) (showsUnaryWith a name 0 x . showChar ' ' . b 11 y)

readsUnary :: Read a => String -> (a -> t) -> String -> ReadS t
readsUnary = readsUnaryWith readsPrec

readsUnary1 :: (Read1 f, Read a) => String -> (f a -> t) -> String -> ReadS t
readsUnary1 = readsUnaryWith readsPrec1

readsBinary1 :: (Read1 f, Read1 g, Read a) => String -> (f a -> g a -> t) -> String -> ReadS t
readsBinary1 = readsBinaryWith readsPrec1 readsPrec1

showsUnary :: Show a => String -> Int -> a -> ShowS
showsUnary = showsUnaryWith showsPrec

showsUnary1 :: (Show1 f, Show a) => String -> Int -> f a -> ShowS
showsUnary1 = showsUnaryWith showsPrec1

showsBinary1 :: (Show1 f, Show1 g, Show a) => String -> Int -> f a -> g a -> ShowS
showsBinary1 = showsBinaryWith showsPrec1 showsPrec1

instance Eq1 Maybe where
  liftEq equal (Just x) (Just y) = equal x y
  liftEq _ x y = null x && null y

instance Ord1 Maybe where
  liftCompare order (Just x) (Just y) = order x y
  liftCompare _ x y = compare (length x) (length y)

instance Show1 Maybe where
  liftShowsPrec one _ precedence = maybe (showString "Nothing") (showsUnaryWith one "Just" precedence)

instance Read1 Maybe where
  liftReadPrec one _ = parens (Nothing <$ expectP (Ident "Nothing")) +++ readData (readUnaryWith one "Just" Just)

instance Eq1 [] where
  liftEq equal (x : xs) (y : ys) = equal x y && liftEq equal xs ys
  liftEq _ xs ys = null xs && null ys

instance Ord1 [] where
  liftCompare order (x : xs) (y : ys) = order x y <> liftCompare order xs ys
  liftCompare _ xs ys = compare (null ys) (null xs)

instance Show1 [] where
  liftShowsPrec _ several _ = several

instance Read1 [] where
  liftReadPrec _ several = several

instance Eq1 NonEmpty where
  liftEq equal (x :| xs) (y :| ys) = liftEq equal (x : xs) (y : ys)

instance Ord1 NonEmpty where
  liftCompare order (x :| xs) (y :| ys) = liftCompare order (x : xs) (y : ys)

instance Show1 NonEmpty where
  liftShowsPrec one several precedence (x :| xs) = showParen (precedence > 5) (one 6 x . showString " :| " . several xs)

instance Read1 NonEmpty where
  liftReadPrec one several = parens (prec 5 (liftA2 (:|) (step one <* expectP (Symbol ":|")) (step several)))

instance Eq1 Identity where
  liftEq equal (Identity x) (Identity y) = equal x y

instance Ord1 Identity where
  liftCompare order (Identity x) (Identity y) = order x y

instance Show1 Identity where
  liftShowsPrec one _ precedence = showsUnaryWith one "Identity" precedence . runIdentity

instance Read1 Identity where
  liftReadPrec one _ = readData (readUnaryWith one "Identity" Identity)

instance Eq1 Down where
  liftEq equal (Down x) (Down y) = equal x y

instance Ord1 Down where
  liftCompare order (Down x) (Down y) = order x y

instance Show1 Down where
  liftShowsPrec one _ precedence = showsUnaryWith one "Down" precedence . getDown

instance Read1 Down where
  liftReadPrec one _ = readData (readUnaryWith one "Down" Down)

instance Eq1 Proxy where
  liftEq _ _ _ = True

instance Ord1 Proxy where
  liftCompare _ _ _ = EQ

instance Show1 Proxy where
  liftShowsPrec _ _ = showsPrec

instance Read1 Proxy where
  liftReadPrec _ _ = readPrec

instance Eq2 (,) where
  liftEq2 equalFirst equalSecond (a, c) (b, d) = equalFirst a b && equalSecond c d

instance Ord2 (,) where
  liftCompare2 orderFirst orderSecond (a, c) (b, d) = orderFirst a b <> orderSecond c d

instance Show2 (,) where
  liftShowsPrec2 a _ b _ _ (x, y) = showParen True (a 0 x . showChar ',' . b 0 y)

instance Read2 (,) where
  liftReadPrec2 a _ b _ = parens (paren (liftA2 (,) (a <* expectP (Punc ",")) b))

instance Eq2 Either where
  liftEq2 equal _ (Left x) (Left y) = equal x y
  liftEq2 _ equal (Right x) (Right y) = equal x y
  liftEq2 _ _ _ _ = False

instance Ord2 Either where
  liftCompare2 order _ (Left x) (Left y) = order x y
  liftCompare2 _ order (Right x) (Right y) = order x y
  liftCompare2 _ _ x y = compare (length x) (length y)

instance Show2 Either where
  liftShowsPrec2 a _ b _ precedence = either (showsUnaryWith a "Left" precedence) (showsUnaryWith b "Right" precedence)

instance Read2 Either where
  liftReadPrec2 a _ b _ = readData (readUnaryWith a "Left" Left +++ readUnaryWith b "Right" Right)

instance Eq2 Const where
  liftEq2 equal _ (Const x) (Const y) = equal x y

instance Ord2 Const where
  liftCompare2 order _ (Const x) (Const y) = order x y

instance Show2 Const where
  liftShowsPrec2 a _ _ _ precedence = showsUnaryWith a "Const" precedence . getConst

instance Read2 Const where
  liftReadPrec2 a _ _ _ = readData (readUnaryWith a "Const" Const)

instance Eq a => Eq1 ((,) a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 ((,) a) where liftCompare = liftCompare2 compare
instance Show a => Show1 ((,) a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 ((,) a) where liftReadPrec = liftReadPrec2 readPrec readListPrec

instance Eq a => Eq1 (Either a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 (Either a) where liftCompare = liftCompare2 compare
instance Show a => Show1 (Either a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 (Either a) where liftReadPrec = liftReadPrec2 readPrec readListPrec

instance Eq a => Eq1 (Const a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 (Const a) where liftCompare = liftCompare2 compare
instance Show a => Show1 (Const a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 (Const a) where liftReadPrec = liftReadPrec2 readPrec readListPrec
