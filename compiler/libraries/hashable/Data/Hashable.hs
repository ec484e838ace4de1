{-# LANGUAGE MagicHash #-}

-- | Values that can be turned into a hash. The hashes are fast, and no defence against chosen keys.
module Data.Hashable
  ( Hashable (..), hashUsing, hashPtr, hashPtrWithSalt, hashByteArray, hashByteArrayWithSalt
  , Hashed, hashed, unhashed, mapHashed, traverseHashed
  ) where

import Control.DeepSeq (NFData (..))
import Data.Hashable.Class
import Data.String (IsString (..))
import GHC.Base (ByteArray#, Int (I#))
import GHC.Ptr (Ptr)
import Tenon.Packed.Slice

-- | A 'hashWithSalt' that hashes what a function makes of the value.
hashUsing :: Hashable b => (a -> b) -> Int -> a -> Int
hashUsing convert salt = hashWithSalt salt . convert

-- | Takes a length in bytes.
hashPtr :: Ptr a -> Int -> IO Int
hashPtr bytes count = hashPtrWithSalt bytes count defaultSalt

hashPtrWithSalt :: Ptr a -> Int -> Int -> IO Int
hashPtrWithSalt bytes count salt = hashSlice salt <$> fromAddress Movable bytes count

-- | Takes an offset and a length in bytes.
hashByteArray :: ByteArray# -> Int -> Int -> Int
hashByteArray array offset count = hashByteArrayWithSalt array offset count defaultSalt

hashByteArrayWithSalt :: ByteArray# -> Int -> Int -> Int -> Int
hashByteArrayWithSalt array (I# offset) (I# count) salt = hashSlice salt (Slice array offset count)

-- | A value whose hash is worked out once.
data Hashed a = Hashed a !Int

hashed :: Hashable a => a -> Hashed a
hashed value = Hashed value (hash value)

unhashed :: Hashed a -> a
unhashed (Hashed value _) = value

hashedHash :: Hashed a -> Int
hashedHash (Hashed _ known) = known

mapHashed :: Hashable b => (a -> b) -> Hashed a -> Hashed b
mapHashed f = hashed . f . unhashed

traverseHashed :: (Hashable b, Functor f) => (a -> f b) -> Hashed a -> f (Hashed b)
traverseHashed f = fmap hashed . f . unhashed

instance Eq a => Eq (Hashed a) where
  Hashed a hashA == Hashed b hashB = hashA == hashB && a == b

instance Ord a => Ord (Hashed a) where
  compare a b = compare (unhashed a) (unhashed b)

instance Show a => Show (Hashed a) where
  showsPrec precedence (Hashed value _) = showParen (precedence > 10) (showString "hashed " . showsPrec 11 value)

instance Hashable (Hashed a) where
  hash = hashedHash
  hashWithSalt = defaultHashWithSalt

instance (IsString a, Hashable a) => IsString (Hashed a) where
  fromString = hashed . fromString

instance Foldable Hashed where
  foldMap f = f . unhashed

instance NFData a => NFData (Hashed a) where
  rnf = rnf . unhashed
