{-# LANGUAGE GADTs, UndecidableInstances #-}

-- | Generic traversals, after Lämmel and Peyton Jones, /Scrap your boilerplate/.
module Data.Data
  ( module Data.Typeable, Data (..)
  , DataType, mkDataType, mkIntType, mkFloatType, mkCharType, mkNoRepType, dataTypeName, DataRep (..), dataTypeRep
  , repConstr, isAlgType, dataTypeConstrs, indexConstr, maxConstrIndex, isNorepType
  , Constr, ConIndex, Fixity (..), mkConstr, mkIntegralConstr, mkRealConstr, mkCharConstr
  , constrType, ConstrRep (..), constrRep, constrFields, constrFixity, constrIndex, showConstr, readConstr
  , tyconUQname, tyconModule, fromConstr, fromConstrB, fromConstrM
  ) where

import Control.Applicative (Const (..), ZipList (..))
import Control.Monad
import Data.Complex
import Data.Fixed (Fixed (..))
import Data.Functor.Compose
import Data.Functor.Identity
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.Int
import Data.List (dropWhileEnd, elemIndex, find)
import Data.Maybe (fromMaybe)
import Data.Monoid
import Data.Ord (Down (..))
import qualified Data.Semigroup as Semigroup
import Data.Typeable
import Data.Version
import Data.Void
import Data.Word
import GHC.Arr (Array, Ix, bounds, elems, listArray)
import GHC.Base (NonEmpty (..))
import GHC.Ptr (Ptr)
import GHC.Real (Ratio (..), (%))
import Numeric.Natural
import Text.Read (readMaybe)

class Typeable a => Data a where
  gfoldl :: (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> a -> c a
  gunfold :: (forall b r. Data b => c (b -> r) -> c r) -> (forall r. r -> c r) -> Constr -> c a
  toConstr :: a -> Constr
  dataTypeOf :: a -> DataType
  dataCast1 :: Typeable t => (forall d. Data d => c (t d)) -> Maybe (c a)
  dataCast2 :: Typeable t => (forall d e. (Data d, Data e) => c (t d e)) -> Maybe (c a)
  gmapT :: (forall b. Data b => b -> b) -> a -> a
  gmapQl :: (r -> r' -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQr :: forall r r'. (r' -> r -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQ :: (forall d. Data d => d -> u) -> a -> [u]
  gmapQi :: forall u. Int -> (forall d. Data d => d -> u) -> a -> u
  gmapM :: forall m. Monad m => (forall d. Data d => d -> m d) -> a -> m a
  gmapMp, gmapMo :: forall m. MonadPlus m => (forall d. Data d => d -> m d) -> a -> m a
  gfoldl _ start = start
  dataCast1 _ = Nothing
  dataCast2 _ = Nothing
  gmapT f x = runIdentity (gfoldl (\(Identity make) field -> Identity (make (f field))) Identity x)
  gmapQl combine start f x = foldl combine start (gmapQ f x)
  gmapQr combine end f x = foldr combine end (gmapQ f x)
  gmapQ f x = reverse (getConst (gfoldl (\(Const seen) field -> Const (f field : seen)) (\_ -> Const []) x))
  gmapQi position f x = gmapQ f x !! position
  gmapM f = gfoldl (\make field -> make `ap` f field) return
  gmapMp f = changeSome (const True) f
  gmapMo f = changeSome not f
  {-# MINIMAL gunfold, toConstr, dataTypeOf #-}

-- | A result, and whether any field has been changed.
newtype Changing m a = Changing (m (a, Bool))

-- | Tries to change each field for as long as the test, which is told whether one has changed, allows it.
-- Fails unless one has.
changeSome :: forall m a. (MonadPlus m, Data a) => (Bool -> Bool) -> (forall d. Data d => d -> m d) -> a -> m a
changeSome goesOn f x = case gfoldl step (\make -> Changing (return (make, False))) x of
  Changing result -> result >>= \(y, changed) -> if changed then return y else mzero
  where
    step :: Data d => Changing m (d -> b) -> d -> Changing m b
    step (Changing front) field = Changing $ front >>= \(make, changed) ->
      let unchanged = return (make field, changed)
       in if goesOn changed then fmap (\new -> (make new, True)) (f field) `mplus` unchanged else unchanged

fromConstr :: Data a => Constr -> a
fromConstr = fromConstrB (errorWithoutStackTrace "Data.Data.fromConstr")

fromConstrB :: Data a => (forall d. Data d => d) -> Constr -> a
fromConstrB field = runIdentity . fromConstrM (Identity field)

fromConstrM :: forall m a. (Monad m, Data a) => (forall d. Data d => m d) -> Constr -> m a
fromConstrM field = gunfold (\make -> make `ap` field) return

data DataType = DataType {tycon :: String, datarep :: DataRep}
  deriving (Show)

data DataRep = AlgRep [Constr] | IntRep | FloatRep | CharRep | NoRep
  deriving (Eq, Show)

data Constr = Constr ConstrRep String [String] Fixity DataType

instance Show Constr where
  show = showConstr

instance Eq Constr where
  x == y = constrRep x == constrRep y

data ConstrRep = AlgConstr ConIndex | IntConstr Integer | FloatConstr Rational | CharConstr Char
  deriving (Eq, Show)

-- | The position of a constructor in its declaration, from one.
type ConIndex = Int

data Fixity = Prefix | Infix
  deriving (Eq, Show)

misuse :: String -> String -> a
misuse function problem = errorWithoutStackTrace ("Data.Data." ++ function ++ ": " ++ problem)

dataTypeName :: DataType -> String
dataTypeName = tycon

dataTypeRep :: DataType -> DataRep
dataTypeRep = datarep

constrRep :: Constr -> ConstrRep
constrRep (Constr representation _ _ _ _) = representation

showConstr :: Constr -> String
showConstr (Constr _ name _ _ _) = name

constrFields :: Constr -> [String]
constrFields (Constr _ _ fields _ _) = fields

constrFixity :: Constr -> Fixity
constrFixity (Constr _ _ _ fixity _) = fixity

constrType :: Constr -> DataType
constrType (Constr _ _ _ _ owner) = owner

mkDataType :: String -> [Constr] -> DataType
mkDataType name = DataType name . AlgRep

mkIntType, mkFloatType, mkCharType, mkNoRepType :: String -> DataType
mkIntType name = DataType name IntRep
mkFloatType name = DataType name FloatRep
mkCharType name = DataType name CharRep
mkNoRepType name = DataType name NoRep

mkConstr :: DataType -> String -> [String] -> Fixity -> Constr
mkConstr owner name fields fixity = Constr (AlgConstr (position + 1)) name fields fixity owner
  where
    position = fromMaybe (misuse "mkConstr" (name ++ " is not a constructor of " ++ tycon owner)) $
      elemIndex name (map showConstr (dataTypeConstrs owner))

primitiveConstr :: String -> DataRep -> DataType -> String -> ConstrRep -> Constr
primitiveConstr function expected owner text representation
  | datarep owner == expected = Constr representation text [] Prefix owner
  | otherwise = misuse function ("not supported for " ++ tycon owner)

mkIntegralConstr :: (Integral a, Show a) => DataType -> a -> Constr
mkIntegralConstr owner n = primitiveConstr "mkIntegralConstr" IntRep owner (show n) (IntConstr (toInteger n))

mkRealConstr :: (Real a, Show a) => DataType -> a -> Constr
mkRealConstr owner x = primitiveConstr "mkRealConstr" FloatRep owner (show x) (FloatConstr (toRational x))

mkCharConstr :: DataType -> Char -> Constr
mkCharConstr owner c = primitiveConstr "mkCharConstr" CharRep owner (show c) (CharConstr c)

repConstr :: DataType -> ConstrRep -> Constr
repConstr owner representation = case representation of
  AlgConstr position -> indexConstr owner position
  IntConstr n -> mkIntegralConstr owner n
  FloatConstr x -> mkRealConstr owner x
  CharConstr c -> mkCharConstr owner c

readConstr :: DataType -> String -> Maybe Constr
readConstr owner text = case datarep owner of
  AlgRep constructors -> find ((== text) . showConstr) constructors
  IntRep -> mkIntegralConstr owner <$> (readMaybe text :: Maybe Integer)
  FloatRep -> mkRealConstr owner <$> (readMaybe text :: Maybe Double)
  CharRep -> mkCharConstr owner <$> readMaybe text
  NoRep -> Nothing

isAlgType, isNorepType :: DataType -> Bool
isAlgType owner = case datarep owner of { AlgRep _ -> True; _ -> False }
isNorepType owner = datarep owner == NoRep

dataTypeConstrs :: DataType -> [Constr]
dataTypeConstrs (DataType _ (AlgRep constructors)) = constructors
dataTypeConstrs owner = misuse "dataTypeConstrs" (tycon owner ++ " is not an algebraic data type")

indexConstr :: DataType -> ConIndex -> Constr
indexConstr owner position = constructorAt owner (position - 1)

constrIndex :: Constr -> ConIndex
constrIndex (Constr (AlgConstr position) _ _ _ _) = position
constrIndex other = misuse "constrIndex" (tycon (constrType other) ++ " is not an algebraic data type")

maxConstrIndex :: DataType -> ConIndex
maxConstrIndex = length . dataTypeConstrs

tyconUQname, tyconModule :: String -> String
tyconUQname = reverse . takeWhile (/= '.') . reverse
tyconModule = dropWhileEnd (== '.') . dropWhileEnd (/= '.')

-- | For derived instances: the constructor with a tag, and a type's description from the name, the fields and
-- the infix flag of each constructor.
constructorAt :: DataType -> Int -> Constr
constructorAt owner tag = dataTypeConstrs owner !! tag

describedType :: String -> [(String, [String], Bool)] -> a -> DataType
describedType name constructors = const owner
  where
    owner = mkDataType name (zipWith describe [1 ..] constructors)
    describe position (text, fields, isInfix) =
      Constr (AlgConstr position) text fields (if isInfix then Infix else Prefix) owner

numberIn :: Constr -> Rational
numberIn constructor = case constrRep constructor of
  IntConstr n -> fromInteger n
  FloatConstr x -> x
  _ -> misuse "gunfold" ("constructor " ++ show constructor ++ " is not a number")

instance Data Int where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Prelude.Int"
  gunfold _ start = start . truncate . numberIn

instance Data Integer where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Prelude.Integer"
  gunfold _ start = start . truncate . numberIn

instance Data Word where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Prelude.Word"
  gunfold _ start = start . truncate . numberIn

instance Data Float where
  toConstr x = mkRealConstr (dataTypeOf x) x
  dataTypeOf _ = mkFloatType "Prelude.Float"
  gunfold _ start = start . fromRational . numberIn

instance Data Double where
  toConstr x = mkRealConstr (dataTypeOf x) x
  dataTypeOf _ = mkFloatType "Prelude.Double"
  gunfold _ start = start . fromRational . numberIn

instance Data Natural where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Numeric.Natural.Natural"
  gunfold _ start = start . truncate . numberIn

instance Data Int8 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Int.Int8"
  gunfold _ start = start . truncate . numberIn

instance Data Int16 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Int.Int16"
  gunfold _ start = start . truncate . numberIn

instance Data Int32 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Int.Int32"
  gunfold _ start = start . truncate . numberIn

instance Data Int64 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Int.Int64"
  gunfold _ start = start . truncate . numberIn

instance Data Word8 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Word.Word8"
  gunfold _ start = start . truncate . numberIn

instance Data Word16 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Word.Word16"
  gunfold _ start = start . truncate . numberIn

instance Data Word32 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Word.Word32"
  gunfold _ start = start . truncate . numberIn

instance Data Word64 where
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Word.Word64"
  gunfold _ start = start . truncate . numberIn

instance Data Char where
  toConstr c = mkCharConstr (dataTypeOf c) c
  dataTypeOf _ = mkCharType "Prelude.Char"
  gunfold _ start constructor = case constrRep constructor of
    CharConstr c -> start c
    _ -> misuse "gunfold" ("constructor " ++ show constructor ++ " is not a character")

instance Data a => Data [a] where
  gfoldl _ start [] = start []
  gfoldl step start (x : xs) = start (:) `step` x `step` xs
  gunfold step start constructor = if constrIndex constructor == 1 then start [] else step (step (start (:)))
  toConstr xs = constructorAt (dataTypeOf xs) (if null xs then 0 else 1)
  dataTypeOf = describedType "Prelude.[]" [("[]", [], False), ("(:)", [], True)]
  dataCast1 f = gcast1 f

instance (Data a, Integral a) => Data (Ratio a) where
  gfoldl step start (n :% d) = start (%) `step` n `step` d
  gunfold step start _ = step (step (start (%)))
  toConstr x = constructorAt (dataTypeOf x) 0
  dataTypeOf = describedType "GHC.Real.Ratio" [(":%", [], True)]

instance (Data i, Data e, Ix i) => Data (Array i e) where
  gfoldl step start values = start (listArray (bounds values)) `step` elems values
  gunfold _ _ _ = misuse "gunfold" "an array has no constructor"
  toConstr _ = misuse "toConstr" "an array has no constructor"
  dataTypeOf _ = mkNoRepType "Data.Array.Array"
  dataCast2 f = gcast2 f

instance Data a => Data (Ptr a) where
  gunfold _ _ _ = misuse "gunfold" "a pointer has no constructor"
  toConstr _ = misuse "toConstr" "a pointer has no constructor"
  dataTypeOf _ = mkNoRepType "GHC.Ptr.Ptr"

deriving instance Data ()
deriving instance Data Bool
deriving instance Data Ordering
deriving instance Data All
deriving instance Data Any
deriving instance Data Void
deriving instance Data Version
deriving instance Data a => Data (Maybe a)
deriving instance Data a => Data (NonEmpty a)
deriving instance Data a => Data (Proxy a)
deriving instance Data a => Data (Identity a)
deriving instance Data a => Data (Down a)
deriving instance Data a => Data (Dual a)
deriving instance Data a => Data (Sum a)
deriving instance Data a => Data (Product a)
deriving instance Data a => Data (First a)
deriving instance Data a => Data (Last a)
deriving instance Data a => Data (Complex a)
deriving instance Data a => Data (ZipList a)
deriving instance Data a => Data (Semigroup.Min a)
deriving instance Data a => Data (Semigroup.Max a)
deriving instance Data a => Data (Semigroup.First a)
deriving instance Data a => Data (Semigroup.Last a)
deriving instance Data a => Data (Semigroup.WrappedMonoid a)
deriving instance Data a => Data (Semigroup.Option a)
deriving instance (Data a, Data b) => Data (Either a b)
deriving instance (Data a, Data b) => Data (Semigroup.Arg a b)
deriving instance (Data a, Typeable b) => Data (Const a b)
deriving instance Typeable a => Data (Fixed a)
deriving instance (Data (f a), Data a, Typeable f) => Data (Alt f a)
deriving instance (Data (f a), Data a, Typeable f) => Data (Ap f a)
deriving instance (Typeable a, Typeable f, Typeable g, Data (f (g a))) => Data (Compose f g a)
deriving instance (Typeable a, Typeable f, Typeable g, Data (f a), Data (g a)) => Data (Functor.Sum f g a)
deriving instance (Typeable a, Typeable f, Typeable g, Data (f a), Data (g a)) => Data (Functor.Product f g a)
deriving instance (Data a, Data b) => Data (a, b)
deriving instance (Data a, Data b, Data c) => Data (a, b, c)
deriving instance (Data a, Data b, Data c, Data d) => Data (a, b, c, d)
deriving instance (Data a, Data b, Data c, Data d, Data e) => Data (a, b, c, d, e)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f) => Data (a, b, c, d, e, f)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f, Data g) => Data (a, b, c, d, e, f, g)
