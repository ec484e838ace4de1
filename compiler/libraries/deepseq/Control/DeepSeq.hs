{-# LANGUAGE DefaultSignatures, GADTs #-}

-- | Evaluating a value completely.
module Control.DeepSeq
  ( NFData (..), deepseq, force, ($!!), (<$!!>), rwhnf, NFData1 (..), rnf1, NFData2 (..), rnf2
  ) where

import Control.Applicative (Const (..), ZipList (..))
import Control.Concurrent (MVar, ThreadId)
import Control.Exception (MaskingState)
import Data.Complex
import Data.Fixed (Fixed)
import Data.Functor.Compose
import Data.Functor.Identity
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.IORef (IORef)
import Data.Int
import Data.Monoid
import Data.Ord (Down (..))
import Data.Ratio
import Data.STRef (STRef)
import qualified Data.Semigroup as Semigroup
import Data.Typeable
import Data.Unique (Unique)
import Data.Version
import Data.Void
import Data.Word
import Foreign.C.Types
import Foreign.Ptr (FunPtr, Ptr)
import GHC.Arr (Array, bounds, elems)
import GHC.Base (NonEmpty (..))
import GHC.Generics
import GHC.Stack (CallStack, SrcLoc (..), getCallStack)
import Numeric.Natural
import System.Exit (ExitCode)
import System.Mem.StableName (StableName)

infixr 0 $!!, `deepseq`
infixl 4 <$!!>

class NFData a where
  rnf :: a -> ()
  default rnf :: (Generic a, Fields (Rep a)) => a -> ()
  rnf x = rnfFields (from x)

class NFData1 f where
  liftRnf :: (a -> ()) -> f a -> ()
  default liftRnf :: (Generic1 f, NFData1 (Rep1 f)) => (a -> ()) -> f a -> ()
  liftRnf element x = liftRnf element (from1 x)

class NFData2 p where
  liftRnf2 :: (a -> ()) -> (b -> ()) -> p a b -> ()

rwhnf :: a -> ()
rwhnf x = x `seq` ()

deepseq :: NFData a => a -> b -> b
deepseq x y = rnf x `seq` y

force :: NFData a => a -> a
force x = x `deepseq` x

($!!) :: NFData a => (a -> b) -> a -> b
f $!! x = x `deepseq` f x

(<$!!>) :: (Monad m, NFData b) => (a -> b) -> m a -> m b
f <$!!> action = action >>= \x -> return $!! f x

rnf1 :: (NFData1 f, NFData a) => f a -> ()
rnf1 = liftRnf rnf

rnf2 :: (NFData2 p, NFData a, NFData b) => p a b -> ()
rnf2 = liftRnf2 rnf rnf

-- | The generic representations whose fields can all be evaluated.
class Fields f where
  rnfFields :: f p -> ()

instance Fields V1 where rnfFields = rwhnf
instance Fields U1 where rnfFields = rwhnf
instance Fields (URec a) where rnfFields = rwhnf
instance NFData a => Fields (K1 i a) where rnfFields (K1 x) = rnf x
instance Fields f => Fields (M1 i c f) where rnfFields (M1 x) = rnfFields x

instance (Fields f, Fields g) => Fields (f :*: g) where
  rnfFields (x :*: y) = rnfFields x `seq` rnfFields y
  {-# INLINE rnfFields #-}

instance (Fields f, Fields g) => Fields (f :+: g) where
  rnfFields (L1 x) = rnfFields x
  rnfFields (R1 y) = rnfFields y
  {-# INLINE rnfFields #-}

instance NFData1 V1 where liftRnf _ = rwhnf
instance NFData1 U1 where liftRnf _ = rwhnf
instance NFData1 Par1 where liftRnf element = element . unPar1
instance NFData a => NFData1 (K1 i a) where liftRnf _ = rnf . unK1
instance NFData1 f => NFData1 (Rec1 f) where liftRnf element = liftRnf element . unRec1
instance NFData1 f => NFData1 (M1 i c f) where liftRnf element = liftRnf element . unM1
instance (NFData1 f, NFData1 g) => NFData1 (f :.: g) where liftRnf element = liftRnf (liftRnf element) . unComp1

instance (NFData1 f, NFData1 g) => NFData1 (f :*: g) where
  liftRnf element (x :*: y) = liftRnf element x `seq` liftRnf element y

instance (NFData1 f, NFData1 g) => NFData1 (f :+: g) where
  liftRnf element (L1 x) = liftRnf element x
  liftRnf element (R1 y) = liftRnf element y

instance NFData Int where rnf = rwhnf
instance NFData Word where rnf = rwhnf
instance NFData Integer where rnf = rwhnf
instance NFData Natural where rnf = rwhnf
instance NFData Float where rnf = rwhnf
instance NFData Double where rnf = rwhnf
instance NFData Char where rnf = rwhnf
instance NFData Bool where rnf = rwhnf
instance NFData Ordering where rnf = rwhnf
instance NFData () where rnf = rwhnf
instance NFData Int8 where rnf = rwhnf
instance NFData Int16 where rnf = rwhnf
instance NFData Int32 where rnf = rwhnf
instance NFData Int64 where rnf = rwhnf
instance NFData Word8 where rnf = rwhnf
instance NFData Word16 where rnf = rwhnf
instance NFData Word32 where rnf = rwhnf
instance NFData Word64 where rnf = rwhnf
instance NFData All where rnf = rwhnf
instance NFData Any where rnf = rwhnf
instance NFData Void where rnf = rwhnf
instance NFData Unique where rnf = rwhnf
instance NFData ThreadId where rnf = rwhnf
instance NFData MaskingState where rnf = rwhnf
instance NFData CChar where rnf = rwhnf
instance NFData CSChar where rnf = rwhnf
instance NFData CUChar where rnf = rwhnf
instance NFData CShort where rnf = rwhnf
instance NFData CUShort where rnf = rwhnf
instance NFData CInt where rnf = rwhnf
instance NFData CUInt where rnf = rwhnf
instance NFData CLong where rnf = rwhnf
instance NFData CULong where rnf = rwhnf
instance NFData CLLong where rnf = rwhnf
instance NFData CULLong where rnf = rwhnf
instance NFData CSize where rnf = rwhnf
instance NFData CPtrdiff where rnf = rwhnf
instance NFData CIntPtr where rnf = rwhnf
instance NFData CUIntPtr where rnf = rwhnf
instance NFData CTime where rnf = rwhnf
instance NFData CFloat where rnf = rwhnf
instance NFData CDouble where rnf = rwhnf
instance NFData CBool where rnf = rwhnf
instance NFData (a -> b) where rnf = rwhnf
instance NFData (Fixed a) where rnf = rwhnf
instance NFData (Proxy a) where rnf = rwhnf
instance NFData (a :~: b) where rnf = rwhnf
instance NFData (a :~~: b) where rnf = rwhnf
instance NFData (IORef a) where rnf = rwhnf
instance NFData (STRef s a) where rnf = rwhnf
instance NFData (MVar a) where rnf = rwhnf
instance NFData (Ptr a) where rnf = rwhnf
instance NFData (FunPtr a) where rnf = rwhnf
instance NFData (StableName a) where rnf = rwhnf

instance NFData TypeRep where rnf = rnfTypeRep
instance NFData TyCon where rnf = rnfTyCon
instance NFData CallStack where rnf = rnf . getCallStack
instance NFData SrcLoc where rnf (SrcLoc a b c d e f g) = rnf (a, b, c, d, e, f, g)
instance NFData a => NFData (Ratio a) where rnf x = rnf (numerator x, denominator x)
instance NFData a => NFData (Const a b) where rnf = rnf . getConst
instance NFData ExitCode
instance NFData Version

rnfElements :: Foldable f => (a -> ()) -> f a -> ()
rnfElements element = foldr (seq . element) ()
{-# INLINE rnfElements #-}

instance NFData1 [] where liftRnf = rnfElements
instance NFData1 Maybe where liftRnf = rnfElements
instance NFData1 NonEmpty where liftRnf = rnfElements
instance NFData1 ZipList where liftRnf = rnfElements
instance NFData1 Complex where liftRnf = rnfElements
instance NFData1 Identity where liftRnf = rnfElements
instance NFData1 Down where liftRnf = rnfElements
instance NFData1 Dual where liftRnf = rnfElements
instance NFData1 Sum where liftRnf = rnfElements
instance NFData1 Product where liftRnf = rnfElements
instance NFData1 First where liftRnf = rnfElements
instance NFData1 Last where liftRnf = rnfElements
instance NFData1 Semigroup.Min where liftRnf = rnfElements
instance NFData1 Semigroup.Max where liftRnf = rnfElements
instance NFData1 Semigroup.First where liftRnf = rnfElements
instance NFData1 Semigroup.Last where liftRnf = rnfElements
instance NFData1 Semigroup.Option where liftRnf = rnfElements
instance NFData1 Semigroup.WrappedMonoid
instance NFData1 Proxy

instance NFData a => NFData [a] where rnf = rnf1
instance NFData a => NFData (Maybe a) where rnf = rnf1
instance NFData a => NFData (NonEmpty a) where rnf = rnf1
instance NFData a => NFData (ZipList a) where rnf = rnf1
instance NFData a => NFData (Complex a) where rnf = rnf1
instance NFData a => NFData (Identity a) where rnf = rnf1
instance NFData a => NFData (Down a) where rnf = rnf1
instance NFData a => NFData (Dual a) where rnf = rnf1
instance NFData a => NFData (Sum a) where rnf = rnf1
instance NFData a => NFData (Product a) where rnf = rnf1
instance NFData a => NFData (First a) where rnf = rnf1
instance NFData a => NFData (Last a) where rnf = rnf1
instance NFData a => NFData (Semigroup.Min a) where rnf = rnf1
instance NFData a => NFData (Semigroup.Max a) where rnf = rnf1
instance NFData a => NFData (Semigroup.First a) where rnf = rnf1
instance NFData a => NFData (Semigroup.Last a) where rnf = rnf1
instance NFData a => NFData (Semigroup.Option a) where rnf = rnf1
instance NFData a => NFData (Semigroup.WrappedMonoid a) where rnf = rnf1

instance NFData2 Either where liftRnf2 = either
instance NFData2 (,) where liftRnf2 first second (x, y) = first x `seq` second y
instance NFData2 Const where liftRnf2 first _ = first . getConst
instance NFData2 Semigroup.Arg where liftRnf2 first second (Semigroup.Arg x y) = first x `seq` second y

instance NFData2 Array where
  liftRnf2 index element values = liftRnf2 index index (bounds values) `seq` liftRnf element (elems values)

instance NFData a => NFData1 (Either a) where liftRnf = liftRnf2 rnf
instance NFData a => NFData1 ((,) a) where liftRnf = liftRnf2 rnf
instance NFData a => NFData1 (Const a) where liftRnf = liftRnf2 rnf
instance NFData a => NFData1 (Semigroup.Arg a) where liftRnf = liftRnf2 rnf
instance NFData a => NFData1 (Array a) where liftRnf = liftRnf2 rnf
instance (NFData a, NFData b) => NFData (Either a b) where rnf = rnf2
instance (NFData a, NFData b) => NFData (Semigroup.Arg a b) where rnf = rnf2
instance (NFData a, NFData b) => NFData (Array a b) where rnf = rnf2

instance (NFData1 f, NFData1 g) => NFData1 (Compose f g) where liftRnf element = liftRnf (liftRnf element) . getCompose
instance (NFData1 f, NFData1 g) => NFData1 (Functor.Sum f g)
instance (NFData1 f, NFData1 g) => NFData1 (Functor.Product f g)
instance (NFData1 f, NFData1 g, NFData a) => NFData (Compose f g a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Functor.Sum f g a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Functor.Product f g a) where rnf = rnf1

instance (NFData a, NFData b) => NFData (a, b) where
  rnf (a, b) = rnf a `seq` rnf b

instance (NFData a, NFData b, NFData c) => NFData (a, b, c) where
  rnf (a, b, c) = rnf a `seq` rnf b `seq` rnf c

instance (NFData a, NFData b, NFData c, NFData d) => NFData (a, b, c, d) where
  rnf (a, b, c, d) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d

instance (NFData a, NFData b, NFData c, NFData d, NFData e) => NFData (a, b, c, d, e) where
  rnf (a, b, c, d, e) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f) => NFData (a, b, c, d, e, f) where
  rnf (a, b, c, d, e, f) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` rnf f

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g) => NFData (a, b, c, d, e, f, g) where
  rnf (a, b, c, d, e, f, g) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` rnf f `seq` rnf g

instance
  (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h)
  => NFData (a, b, c, d, e, f, g, h) where
  rnf (a, b, c, d, e, f, g, h) =
    rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` rnf f `seq` rnf g `seq` rnf h

instance
  (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h, NFData i)
  => NFData (a, b, c, d, e, f, g, h, i) where
  rnf (a, b, c, d, e, f, g, h, i) =
    rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` rnf f `seq` rnf g `seq` rnf h `seq` rnf i
