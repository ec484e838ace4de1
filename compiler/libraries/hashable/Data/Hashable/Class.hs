{-# LANGUAGE AllowAmbiguousTypes, DefaultSignatures, MagicHash, UnliftedFFITypes #-}

-- | The class 'Hashable' and its instances. The hashes are FNV-1 over words, with the values of hashable 1.3.5, so
-- that a hash map lists its keys as it does under GHC.
module Data.Hashable.Class
  ( Hashable (..), Hashable1 (..), Hashable2 (..), GHashable, genericHashWithSalt, defaultHashWithSalt, defaultSalt
  , hashSlice
  ) where

import Data.Bits (xor)
import Data.ByteString.Internal.Type (StrictByteString)
import Data.ByteString.Lazy.Internal (LazyByteString)
import Data.ByteString.Short.Internal (ShortByteString, asSlice)
import Data.Char (ord)
import Data.Complex (Complex (..))
import Data.Fixed (Fixed (..))
import Data.Foldable (foldl')
import Data.Functor.Compose (Compose (..))
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.Int
import Data.IntMap (IntMap)
import Data.IntMap qualified as IntMap
import Data.IntSet (IntSet)
import Data.IntSet qualified as IntSet
import Data.Kind (Type)
import Data.List.NonEmpty (NonEmpty (..))
import Data.Map (Map)
import Data.Map qualified as Map
import Data.Proxy (Proxy)
import Data.Ratio (Ratio, denominator, numerator)
import Data.Semigroup (Arg (..), First (..), Last (..), Max (..), Min (..))
import Data.Sequence (Seq)
import Data.Set (Set)
import Data.Text.Internal (StrictText)
import Data.Text.Internal.Lazy (LazyText)
import Data.Tree (Tree (..))
import Data.Typeable (TypeRep, typeRepFingerprint)
import Data.Unique (Unique, hashUnique)
import Data.Version (Version (..))
import Data.Void (Void, absurd)
import Data.Word
import GHC.Base (Int (I#), indexIntArray#, (*#))
import GHC.Conc.Sync (ThreadId)
import GHC.Fingerprint (Fingerprint (..))
import GHC.Float (castDoubleToWord64, castFloatToWord32)
import GHC.Generics
import GHC.Num.Integer (Integer (..))
import GHC.Ptr
import GHC.StableName (StableName, hashStableName)
import Numeric.Natural (Natural)
import Tenon.Packed.Element (byteSize, toSlice)
import Tenon.Packed.Lazy (foldlChunks)
import Tenon.Packed.Slice (Service, Slice (..), serve, size)

infixl 0 `hashWithSalt`

class Hashable a where
  -- | Mixes a value into a hash. Equal values must mix alike.
  hashWithSalt :: Int -> a -> Int
  default hashWithSalt :: (Generic a, GHashable (Rep a)) => Int -> a -> Int
  hashWithSalt = genericHashWithSalt

  hash :: a -> Int
  hash = hashWithSalt defaultSalt

class Hashable1 t where
  liftHashWithSalt :: (Int -> a -> Int) -> Int -> t a -> Int

class Hashable2 t where
  liftHashWithSalt2 :: (Int -> a -> Int) -> (Int -> b -> Int) -> Int -> t a b -> Int

defaultSalt :: Int
defaultSalt = -3750763034362895579

mix :: Int -> Int -> Int
mix salt value = (salt * 1099511628211) `xor` value

-- | For a type that defines 'hash'.
defaultHashWithSalt :: Hashable a => Int -> a -> Int
defaultHashWithSalt salt value = mix salt (hash value)

-- | Tells 'Just' from 'Nothing', and 'Right' from 'Left'.
secondCase :: Int
secondCase = 0x5555555555555555

-- * Generic instances

genericHashWithSalt :: (Generic a, GHashable (Rep a)) => Int -> a -> Int
genericHashWithSalt salt = hashFields salt . from

class GHashable (f :: Type -> Type) where
  hashFields :: Int -> f p -> Int

  -- | For an alternative of a sum, whose first constructor has the given number.
  hashAlternative :: Int -> Int -> f p -> Int
  hashAlternative number salt = hashFields (mix salt number)

  constructorCount :: Int
  constructorCount = 1

instance GHashable V1 where
  hashFields salt _ = mix salt 0

instance GHashable U1 where
  hashFields salt _ = mix salt 0

instance Hashable a => GHashable (K1 i a) where
  hashFields salt (K1 field) = hashWithSalt salt field

instance GHashable f => GHashable (M1 i c f) where
  hashFields salt (M1 inner) = hashFields salt inner

instance (GHashable f, GHashable g) => GHashable (f :*: g) where
  hashFields salt (first :*: second) = (hashFields $! hashFields salt first) second

instance (GHashable f, GHashable g) => GHashable (f :+: g) where
  hashFields = hashAlternative 0
  hashAlternative number salt (L1 left) = hashAlternative number salt left
  hashAlternative number salt (R1 right) = hashAlternative (number + constructorCount @f) salt right
  constructorCount = constructorCount @f + constructorCount @g

-- * Numbers and the like

instance Hashable Int where { hash = id; hashWithSalt = mix }
instance Hashable Int8 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Int16 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Int32 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Int64 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Word where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Word8 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Word16 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Word32 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Word64 where hashWithSalt salt = mix salt . fromIntegral
instance Hashable Char where { hash = ord; hashWithSalt = defaultHashWithSalt }
instance Hashable () where { hash = fromEnum; hashWithSalt = defaultHashWithSalt }
instance Hashable Bool where { hash = fromEnum; hashWithSalt = defaultHashWithSalt }
instance Hashable Ordering where { hash = fromEnum; hashWithSalt = defaultHashWithSalt }
instance Hashable Unique where { hash = hashUnique; hashWithSalt = defaultHashWithSalt }
instance Hashable (StableName a) where { hash = hashStableName; hashWithSalt = defaultHashWithSalt }
instance Hashable (Proxy a) where { hash _ = 0; hashWithSalt salt _ = salt }
instance Hashable Void where hashWithSalt _ = absurd
instance Hashable (Ptr a) where hashWithSalt salt pointer = mix salt (minusPtr pointer nullPtr)
instance Hashable (FunPtr a) where hashWithSalt salt = hashWithSalt salt . castFunPtrToPtr
instance Hashable ThreadId where hashWithSalt salt = hashWithSalt salt . show
instance Hashable Fingerprint where hashWithSalt salt (Fingerprint high _) = hashWithSalt salt high
instance Hashable TypeRep where hashWithSalt salt = hashWithSalt salt . typeRepFingerprint
instance Hashable Version where hashWithSalt salt (Version branch tags) = salt `hashWithSalt` branch `hashWithSalt` tags
instance Hashable (Fixed a) where hashWithSalt salt (MkFixed units) = hashWithSalt salt units

instance Hashable Integer where
  hash (IS small) = I# small
  hash large = hashWithSalt defaultSalt large
  hashWithSalt salt (IS small) = mix salt (I# small)
  hashWithSalt salt (IB limbs) = case abs (I# (indexIntArray# limbs 0#)) of
    count@(I# n) -> signum (I# (indexIntArray# limbs 0#)) * mix (hashSlice salt (Slice limbs 8# (8# *# n))) count

instance Hashable Natural where
  hash = hash . toInteger
  hashWithSalt salt = hashWithSalt salt . toInteger

-- The two zeros are equal, and so hash alike.
instance Hashable Float where
  hash number = if number == 0 then 0 else hash (castFloatToWord32 number)
  hashWithSalt = defaultHashWithSalt

instance Hashable Double where
  hash number = if number == 0 then 0 else hash (castDoubleToWord64 number)
  hashWithSalt = defaultHashWithSalt

instance Hashable a => Hashable (Ratio a) where
  hash ratio = hash (numerator ratio, denominator ratio)
  hashWithSalt salt ratio = hashWithSalt salt (numerator ratio, denominator ratio)

instance Hashable a => Hashable (Complex a) where
  hash (real :+ imaginary) = hash (real, imaginary)
  hashWithSalt salt (real :+ imaginary) = hashWithSalt salt (real, imaginary)

-- * Wrappers, sums and products

instance Hashable a => Hashable (Identity a) where hashWithSalt salt = hashWithSalt salt . runIdentity
instance Hashable a => Hashable (Const a b) where hashWithSalt salt = hashWithSalt salt . getConst
instance Hashable a => Hashable (Min a) where hashWithSalt salt = hashWithSalt salt . getMin
instance Hashable a => Hashable (Max a) where hashWithSalt salt = hashWithSalt salt . getMax
instance Hashable a => Hashable (First a) where hashWithSalt salt = hashWithSalt salt . getFirst
instance Hashable a => Hashable (Last a) where hashWithSalt salt = hashWithSalt salt . getLast
instance Hashable a => Hashable (Arg a b) where hashWithSalt salt (Arg key _) = hashWithSalt salt key

instance (Hashable1 f, Hashable1 g, Hashable a) => Hashable (Compose f g a) where
  hashWithSalt = liftHashWithSalt hashWithSalt

instance Hashable1 Identity where
  liftHashWithSalt each salt = each salt . runIdentity

instance Hashable a => Hashable1 (Const a) where
  liftHashWithSalt _ salt = hashWithSalt salt . getConst

instance (Hashable1 f, Hashable1 g) => Hashable1 (Compose f g) where
  liftHashWithSalt each salt = liftHashWithSalt (liftHashWithSalt each) salt . getCompose

instance Hashable a => Hashable (Maybe a) where
  hash = maybe 0 (hashWithSalt secondCase)
  hashWithSalt = liftHashWithSalt hashWithSalt

instance Hashable1 Maybe where
  liftHashWithSalt each salt = maybe (mix salt 0) (each (mix salt secondCase))

instance (Hashable a, Hashable b) => Hashable (Either a b) where
  hash = either (hashWithSalt 0) (hashWithSalt secondCase)
  hashWithSalt = liftHashWithSalt hashWithSalt

instance Hashable a => Hashable1 (Either a) where
  liftHashWithSalt = liftHashWithSalt2 hashWithSalt

instance Hashable2 Either where
  liftHashWithSalt2 left right salt = either (left (mix salt 0)) (right (mix salt secondCase))

instance Hashable a => Hashable1 ((,) a) where
  liftHashWithSalt = liftHashWithSalt2 hashWithSalt

instance Hashable2 (,) where
  liftHashWithSalt2 first second salt (a, b) = second (first salt a) b

instance (Hashable a, Hashable b) => Hashable (a, b) where
  hash (a, b) = (hashWithSalt $! hash a) b
  hashWithSalt salt (a, b) = (hashWithSalt $! hashWithSalt salt a) b

instance (Hashable a, Hashable b, Hashable c) => Hashable (a, b, c) where
  hash (a, b, c) = hash ((a, b), c)
  hashWithSalt salt (a, b, c) = hashWithSalt salt ((a, b), c)

instance (Hashable a, Hashable b, Hashable c, Hashable d) => Hashable (a, b, c, d) where
  hash (a, b, c, d) = hash ((a, b, c), d)
  hashWithSalt salt (a, b, c, d) = hashWithSalt salt ((a, b, c), d)

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e) => Hashable (a, b, c, d, e) where
  hash (a, b, c, d, e) = hash ((a, b, c, d), e)
  hashWithSalt salt (a, b, c, d, e) = hashWithSalt salt ((a, b, c, d), e)

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e, Hashable f) => Hashable (a, b, c, d, e, f) where
  hash (a, b, c, d, e, f) = hash ((a, b, c, d, e), f)
  hashWithSalt salt (a, b, c, d, e, f) = hashWithSalt salt ((a, b, c, d, e), f)

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e, Hashable f, Hashable g)
  => Hashable (a, b, c, d, e, f, g) where
  hash (a, b, c, d, e, f, g) = hash ((a, b, c, d, e, f), g)
  hashWithSalt salt (a, b, c, d, e, f, g) = hashWithSalt salt ((a, b, c, d, e, f), g)

-- * Collections, whose size goes into the hash so that nested ones differ by where they end

instance Hashable a => Hashable [a] where
  hashWithSalt = liftHashWithSalt hashWithSalt

instance Hashable1 [] where
  liftHashWithSalt each = go 0
    where
      go !count !salt [] = mix salt count
      go count salt (element : rest) = go (count + 1) (each salt element) rest
  {-# INLINE liftHashWithSalt #-}

instance Hashable a => Hashable (NonEmpty a) where
  hashWithSalt = liftHashWithSalt hashWithSalt

instance Hashable1 NonEmpty where
  liftHashWithSalt each salt (first :| rest) = liftHashWithSalt each (each salt first) rest

instance Hashable a => Hashable (Set a) where
  hashWithSalt salt set = foldl' hashWithSalt (mix salt (length set)) set

instance Hashable a => Hashable (Seq a) where
  hashWithSalt salt items = foldl' hashWithSalt (mix salt (length items)) items

instance Hashable IntSet where
  hashWithSalt salt set = IntSet.foldl' mix (mix salt (IntSet.size set)) set

instance (Hashable k, Hashable v) => Hashable (Map k v) where
  hashWithSalt salt entries = Map.foldlWithKey' (curry . hashWithSalt) (mix salt (length entries)) entries

instance Hashable v => Hashable (IntMap v) where
  hashWithSalt salt entries = IntMap.foldlWithKey' (curry . hashWithSalt) (mix salt (length entries)) entries

instance Hashable a => Hashable (Tree a) where
  hashWithSalt salt (Node label children) = salt `hashWithSalt` label `hashWithSalt` children

foreign import ccall unsafe "tenon_hash_bytes" hashBytes :: Service (Int -> Int)
foreign import ccall unsafe "tenon_hash_text" hashText :: Service (Int -> Int)
foreign import ccall unsafe "tenon_hash_text_chunk" hashTextChunk :: Service (Int -> Int)
foreign import ccall unsafe "tenon_utf16_length" utf16Length :: Service Int

hashSlice, hashSizedSlice :: Int -> Slice -> Int
hashSlice salt slice = serve hashBytes slice salt
hashSizedSlice salt slice = hashSlice (mix salt (size slice)) slice

instance Hashable StrictByteString where
  hashWithSalt salt = hashSizedSlice salt . toSlice

instance Hashable ShortByteString where
  hashWithSalt salt = hashSizedSlice salt . asSlice

instance Hashable LazyByteString where
  hashWithSalt salt string =
    mix (foldlChunks (\total -> hashSlice total . toSlice) salt string)
      (foldlChunks (\total -> (total +) . byteSize) 0 string)

instance Hashable StrictText where
  hashWithSalt salt text = serve hashText (toSlice text) salt

instance Hashable LazyText where
  hashWithSalt salt text = mix contents (foldlChunks (\total piece -> total + serve utf16Length (toSlice piece)) 0 text)
    where
      contents = foldlChunks (\total piece -> serve hashTextChunk (toSlice piece) total) salt text
