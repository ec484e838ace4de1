{-# LANGUAGE CPP, NoPolyKinds, TypeFamilies #-}

-- | How each type of element is stored unboxed.
module Data.Vector.Unboxed.Base (MVector (..), Vector (..), Unbox) where

import Control.DeepSeq (NFData (..))
import Data.Complex (Complex (..))
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.Int
import Data.Monoid (All (..), Any (..), Dual (..), Product (..), Sum (..))
import Data.Ord (Down (..))
import Data.Semigroup (Arg (..), First (..), Last (..), Max (..), Min (..))
import Data.Vector.Generic.Base qualified as G
import Data.Vector.Generic.Mutable.Base qualified as M
import Data.Vector.Primitive qualified as P
import Data.Word

data family MVector s a

data family Vector a

type instance G.Mutable Vector = MVector

class (G.Vector Vector a, M.MVector MVector a) => Unbox a

instance NFData (MVector s a) where
  rnf !_ = ()

newtype instance MVector s () = MV_Unit Int

newtype instance Vector () = V_Unit Int

instance Unbox ()

instance M.MVector MVector () where
  basicLength (MV_Unit count) = count
  basicUnsafeSlice _ count _ = MV_Unit count
  basicOverlaps _ _ = False
  basicUnsafeNew count = return (MV_Unit count)
  basicInitialize _ = return ()
  basicUnsafeRead _ _ = return ()
  basicUnsafeWrite _ _ () = return ()

instance G.Vector Vector () where
  basicUnsafeFreeze (MV_Unit count) = return (V_Unit count)
  basicUnsafeThaw (V_Unit count) = return (MV_Unit count)
  basicLength (V_Unit count) = count
  basicUnsafeSlice _ count _ = V_Unit count
  basicUnsafeIndexM _ _ = return ()
  elemseq _ = seq

-- A type that is stored as another: the two constructors, the vector types inside them, and the conversions.
#define STORED_AS(CONTEXT, TYPE, MV, V, INNER_MV, INNER_V, INNER, STORE, LOAD) \
newtype instance MVector s (TYPE) = MV (INNER_MV s (INNER)); \
newtype instance Vector (TYPE) = V (INNER_V (INNER)); \
instance CONTEXT => Unbox (TYPE); \
instance CONTEXT => M.MVector MVector (TYPE) where { \
  basicLength (MV v) = M.basicLength v; \
  basicUnsafeSlice start count (MV v) = MV (M.basicUnsafeSlice start count v); \
  basicOverlaps (MV one) (MV other) = M.basicOverlaps one other; \
  basicUnsafeNew count = MV <$> M.basicUnsafeNew count; \
  basicInitialize (MV v) = M.basicInitialize v; \
  basicUnsafeRead (MV v) i = M.basicUnsafeRead v i >>= \x -> return $! LOAD x; \
  basicUnsafeWrite (MV v) i x = M.basicUnsafeWrite v i (STORE x); \
  basicClear (MV v) = M.basicClear v; \
  basicSet (MV v) x = M.basicSet v (STORE x); \
  basicUnsafeCopy (MV target) (MV source) = M.basicUnsafeCopy target source; \
  basicUnsafeMove (MV target) (MV source) = M.basicUnsafeMove target source }; \
instance CONTEXT => G.Vector Vector (TYPE) where { \
  basicUnsafeFreeze (MV v) = V <$> G.basicUnsafeFreeze v; \
  basicUnsafeThaw (V v) = MV <$> G.basicUnsafeThaw v; \
  basicLength (V v) = G.basicLength v; \
  basicUnsafeSlice start count (V v) = V (G.basicUnsafeSlice start count v); \
  basicUnsafeIndexM (V v) i = G.basicUnsafeIndexM v i >>= \x -> return $! LOAD x; \
  basicUnsafeCopy (MV target) (V source) = G.basicUnsafeCopy target source; \
  elemseq _ x result = G.elemseq (undefined :: INNER_V (INNER)) (STORE x) result }

#define PRIMITIVE(TYPE) STORED_AS((), TYPE, MV_/**/TYPE, V_/**/TYPE, P.MVector, P.Vector, TYPE, id, id)
#define WRAPPER(NAME, FIELD) STORED_AS(Unbox a, NAME a, MV_/**/NAME, V_/**/NAME, MVector, Vector, a, FIELD, NAME)

PRIMITIVE(Int)
PRIMITIVE(Int8)
PRIMITIVE(Int16)
PRIMITIVE(Int32)
PRIMITIVE(Int64)
PRIMITIVE(Word)
PRIMITIVE(Word8)
PRIMITIVE(Word16)
PRIMITIVE(Word32)
PRIMITIVE(Word64)
PRIMITIVE(Float)
PRIMITIVE(Double)
PRIMITIVE(Char)
WRAPPER(Identity, runIdentity)
WRAPPER(Down, getDown)
WRAPPER(Dual, getDual)
WRAPPER(Sum, getSum)
WRAPPER(Product, getProduct)
WRAPPER(Min, getMin)
WRAPPER(Max, getMax)
WRAPPER(First, getFirst)
WRAPPER(Last, getLast)
STORED_AS(Unbox a, Const a b, MV_Const, V_Const, MVector, Vector, a, getConst, Const)
STORED_AS((), Bool, MV_Bool, V_Bool, P.MVector, P.Vector, Word8, (fromIntegral . fromEnum), (/= 0))
STORED_AS((), Any, MV_Any, V_Any, MVector, Vector, Bool, getAny, Any)
STORED_AS((), All, MV_All, V_All, MVector, Vector, Bool, getAll, All)
STORED_AS(Unbox a, Complex a, MV_Complex, V_Complex, MVector, Vector, (a, a), (\(re :+ im) -> (re, im)), uncurry (:+))
STORED_AS((Unbox a, Unbox b), Arg a b, MV_Arg, V_Arg, MVector, Vector, (a, b), (\(Arg k e) -> (k, e)), uncurry Arg)

-- A vector of tuples is its length and a vector for each component.

data instance MVector s (a, b) = MV_2 {-# UNPACK #-} !Int !(MVector s a) !(MVector s b)

data instance Vector (a, b) = V_2 {-# UNPACK #-} !Int !(Vector a) !(Vector b)

instance (Unbox a, Unbox b) => Unbox (a, b)

instance (Unbox a, Unbox b) => M.MVector MVector (a, b) where
  basicLength (MV_2 count _ _) = count
  basicUnsafeSlice start count (MV_2 _ as bs) =
    MV_2 count (M.basicUnsafeSlice start count as) (M.basicUnsafeSlice start count bs)
  basicOverlaps (MV_2 _ as bs) (MV_2 _ at bt) = M.basicOverlaps as at || M.basicOverlaps bs bt
  basicUnsafeNew count = MV_2 count <$> M.basicUnsafeNew count <*> M.basicUnsafeNew count
  basicInitialize (MV_2 _ as bs) = M.basicInitialize as >> M.basicInitialize bs
  basicUnsafeRead (MV_2 _ as bs) i = (,) <$> M.basicUnsafeRead as i <*> M.basicUnsafeRead bs i
  {-# INLINE basicUnsafeRead #-}
  basicUnsafeWrite (MV_2 _ as bs) i (a, b) = M.basicUnsafeWrite as i a >> M.basicUnsafeWrite bs i b
  {-# INLINE basicUnsafeWrite #-}
  basicUnsafeCopy (MV_2 _ at bt) (MV_2 _ as bs) = M.basicUnsafeCopy at as >> M.basicUnsafeCopy bt bs

instance (Unbox a, Unbox b) => G.Vector Vector (a, b) where
  basicUnsafeFreeze (MV_2 count as bs) = V_2 count <$> G.basicUnsafeFreeze as <*> G.basicUnsafeFreeze bs
  basicUnsafeThaw (V_2 count as bs) = MV_2 count <$> G.basicUnsafeThaw as <*> G.basicUnsafeThaw bs
  basicLength (V_2 count _ _) = count
  basicUnsafeSlice start count (V_2 _ as bs) =
    V_2 count (G.basicUnsafeSlice start count as) (G.basicUnsafeSlice start count bs)
  basicUnsafeIndexM (V_2 _ as bs) i = (,) <$> G.basicUnsafeIndexM as i <*> G.basicUnsafeIndexM bs i
  {-# INLINE basicUnsafeIndexM #-}
  basicUnsafeCopy (MV_2 _ at bt) (V_2 _ as bs) = G.basicUnsafeCopy at as >> G.basicUnsafeCopy bt bs
  elemseq _ (a, b) = stored a . stored b

data instance MVector s (a, b, c) = MV_3 {-# UNPACK #-} !Int !(MVector s a) !(MVector s b) !(MVector s c)

data instance Vector (a, b, c) = V_3 {-# UNPACK #-} !Int !(Vector a) !(Vector b) !(Vector c)

instance (Unbox a, Unbox b, Unbox c) => Unbox (a, b, c)

instance (Unbox a, Unbox b, Unbox c) => M.MVector MVector (a, b, c) where
  basicLength (MV_3 count _ _ _) = count
  basicUnsafeSlice start count (MV_3 _ as bs cs) =
    MV_3 count (M.basicUnsafeSlice start count as) (M.basicUnsafeSlice start count bs)
      (M.basicUnsafeSlice start count cs)
  basicOverlaps (MV_3 _ as bs cs) (MV_3 _ at bt ct) =
    M.basicOverlaps as at || M.basicOverlaps bs bt || M.basicOverlaps cs ct
  basicUnsafeNew count = MV_3 count <$> M.basicUnsafeNew count <*> M.basicUnsafeNew count <*> M.basicUnsafeNew count
  basicInitialize (MV_3 _ as bs cs) = M.basicInitialize as >> M.basicInitialize bs >> M.basicInitialize cs
  basicUnsafeRead (MV_3 _ as bs cs) i =
    (,,) <$> M.basicUnsafeRead as i <*> M.basicUnsafeRead bs i <*> M.basicUnsafeRead cs i
  {-# INLINE basicUnsafeRead #-}
  basicUnsafeWrite (MV_3 _ as bs cs) i (a, b, c) =
    M.basicUnsafeWrite as i a >> M.basicUnsafeWrite bs i b >> M.basicUnsafeWrite cs i c
  {-# INLINE basicUnsafeWrite #-}
  basicUnsafeCopy (MV_3 _ at bt ct) (MV_3 _ as bs cs) =
    M.basicUnsafeCopy at as >> M.basicUnsafeCopy bt bs >> M.basicUnsafeCopy ct cs

instance (Unbox a, Unbox b, Unbox c) => G.Vector Vector (a, b, c) where
  basicUnsafeFreeze (MV_3 count as bs cs) =
    V_3 count <$> G.basicUnsafeFreeze as <*> G.basicUnsafeFreeze bs <*> G.basicUnsafeFreeze cs
  basicUnsafeThaw (V_3 count as bs cs) =
    MV_3 count <$> G.basicUnsafeThaw as <*> G.basicUnsafeThaw bs <*> G.basicUnsafeThaw cs
  basicLength (V_3 count _ _ _) = count
  basicUnsafeSlice start count (V_3 _ as bs cs) =
    V_3 count (G.basicUnsafeSlice start count as) (G.basicUnsafeSlice start count bs)
      (G.basicUnsafeSlice start count cs)
  basicUnsafeIndexM (V_3 _ as bs cs) i =
    (,,) <$> G.basicUnsafeIndexM as i <*> G.basicUnsafeIndexM bs i <*> G.basicUnsafeIndexM cs i
  {-# INLINE basicUnsafeIndexM #-}
  basicUnsafeCopy (MV_3 _ at bt ct) (V_3 _ as bs cs) =
    G.basicUnsafeCopy at as >> G.basicUnsafeCopy bt bs >> G.basicUnsafeCopy ct cs
  elemseq _ (a, b, c) = stored a . stored b . stored c

data instance MVector s (a, b, c, d)
  = MV_4 {-# UNPACK #-} !Int !(MVector s a) !(MVector s b) !(MVector s c) !(MVector s d)

data instance Vector (a, b, c, d) = V_4 {-# UNPACK #-} !Int !(Vector a) !(Vector b) !(Vector c) !(Vector d)

instance (Unbox a, Unbox b, Unbox c, Unbox d) => Unbox (a, b, c, d)

instance (Unbox a, Unbox b, Unbox c, Unbox d) => M.MVector MVector (a, b, c, d) where
  basicLength (MV_4 count _ _ _ _) = count
  basicUnsafeSlice start count (MV_4 _ as bs cs ds) =
    MV_4 count (M.basicUnsafeSlice start count as) (M.basicUnsafeSlice start count bs)
      (M.basicUnsafeSlice start count cs) (M.basicUnsafeSlice start count ds)
  basicOverlaps (MV_4 _ as bs cs ds) (MV_4 _ at bt ct dt) =
    M.basicOverlaps as at || M.basicOverlaps bs bt || M.basicOverlaps cs ct || M.basicOverlaps ds dt
  basicUnsafeNew count =
    MV_4 count <$> M.basicUnsafeNew count <*> M.basicUnsafeNew count <*> M.basicUnsafeNew count
      <*> M.basicUnsafeNew count
  basicInitialize (MV_4 _ as bs cs ds) =
    M.basicInitialize as >> M.basicInitialize bs >> M.basicInitialize cs >> M.basicInitialize ds
  basicUnsafeRead (MV_4 _ as bs cs ds) i =
    (,,,) <$> M.basicUnsafeRead as i <*> M.basicUnsafeRead bs i <*> M.basicUnsafeRead cs i <*> M.basicUnsafeRead ds i
  {-# INLINE basicUnsafeRead #-}
  basicUnsafeWrite (MV_4 _ as bs cs ds) i (a, b, c, d) =
    M.basicUnsafeWrite as i a >> M.basicUnsafeWrite bs i b >> M.basicUnsafeWrite cs i c >> M.basicUnsafeWrite ds i d
  {-# INLINE basicUnsafeWrite #-}
  basicUnsafeCopy (MV_4 _ at bt ct dt) (MV_4 _ as bs cs ds) =
    M.basicUnsafeCopy at as >> M.basicUnsafeCopy bt bs >> M.basicUnsafeCopy ct cs >> M.basicUnsafeCopy dt ds

instance (Unbox a, Unbox b, Unbox c, Unbox d) => G.Vector Vector (a, b, c, d) where
  basicUnsafeFreeze (MV_4 count as bs cs ds) =
    V_4 count <$> G.basicUnsafeFreeze as <*> G.basicUnsafeFreeze bs <*> G.basicUnsafeFreeze cs
      <*> G.basicUnsafeFreeze ds
  basicUnsafeThaw (V_4 count as bs cs ds) =
    MV_4 count <$> G.basicUnsafeThaw as <*> G.basicUnsafeThaw bs <*> G.basicUnsafeThaw cs <*> G.basicUnsafeThaw ds
  basicLength (V_4 count _ _ _ _) = count
  basicUnsafeSlice start count (V_4 _ as bs cs ds) =
    V_4 count (G.basicUnsafeSlice start count as) (G.basicUnsafeSlice start count bs)
      (G.basicUnsafeSlice start count cs) (G.basicUnsafeSlice start count ds)
  basicUnsafeIndexM (V_4 _ as bs cs ds) i =
    (,,,) <$> G.basicUnsafeIndexM as i <*> G.basicUnsafeIndexM bs i <*> G.basicUnsafeIndexM cs i
      <*> G.basicUnsafeIndexM ds i
  {-# INLINE basicUnsafeIndexM #-}
  basicUnsafeCopy (MV_4 _ at bt ct dt) (V_4 _ as bs cs ds) =
    G.basicUnsafeCopy at as >> G.basicUnsafeCopy bt bs >> G.basicUnsafeCopy ct cs >> G.basicUnsafeCopy dt ds
  elemseq _ (a, b, c, d) = stored a . stored b . stored c . stored d

data instance MVector s (a, b, c, d, e)
  = MV_5 {-# UNPACK #-} !Int !(MVector s a) !(MVector s b) !(MVector s c) !(MVector s d) !(MVector s e)

data instance Vector (a, b, c, d, e)
  = V_5 {-# UNPACK #-} !Int !(Vector a) !(Vector b) !(Vector c) !(Vector d) !(Vector e)

instance (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e) => Unbox (a, b, c, d, e)

instance (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e) => M.MVector MVector (a, b, c, d, e) where
  basicLength (MV_5 count _ _ _ _ _) = count
  basicUnsafeSlice start count (MV_5 _ as bs cs ds es) =
    MV_5 count (M.basicUnsafeSlice start count as) (M.basicUnsafeSlice start count bs)
      (M.basicUnsafeSlice start count cs) (M.basicUnsafeSlice start count ds) (M.basicUnsafeSlice start count es)
  basicOverlaps (MV_5 _ as bs cs ds es) (MV_5 _ at bt ct dt et) =
    M.basicOverlaps as at || M.basicOverlaps bs bt || M.basicOverlaps cs ct || M.basicOverlaps ds dt
      || M.basicOverlaps es et
  basicUnsafeNew count =
    MV_5 count <$> M.basicUnsafeNew count <*> M.basicUnsafeNew count <*> M.basicUnsafeNew count
      <*> M.basicUnsafeNew count <*> M.basicUnsafeNew count
  basicInitialize (MV_5 _ as bs cs ds es) =
    M.basicInitialize as >> M.basicInitialize bs >> M.basicInitialize cs >> M.basicInitialize ds >> M.basicInitialize es
  basicUnsafeRead (MV_5 _ as bs cs ds es) i =
    (,,,,) <$> M.basicUnsafeRead as i <*> M.basicUnsafeRead bs i <*> M.basicUnsafeRead cs i <*> M.basicUnsafeRead ds i
      <*> M.basicUnsafeRead es i
  {-# INLINE basicUnsafeRead #-}
  basicUnsafeWrite (MV_5 _ as bs cs ds es) i (a, b, c, d, e) =
    M.basicUnsafeWrite as i a >> M.basicUnsafeWrite bs i b >> M.basicUnsafeWrite cs i c >> M.basicUnsafeWrite ds i d
      >> M.basicUnsafeWrite es i e
  {-# INLINE basicUnsafeWrite #-}
  basicUnsafeCopy (MV_5 _ at bt ct dt et) (MV_5 _ as bs cs ds es) =
    M.basicUnsafeCopy at as >> M.basicUnsafeCopy bt bs >> M.basicUnsafeCopy ct cs >> M.basicUnsafeCopy dt ds
      >> M.basicUnsafeCopy et es

instance (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e) => G.Vector Vector (a, b, c, d, e) where
  basicUnsafeFreeze (MV_5 count as bs cs ds es) =
    V_5 count <$> G.basicUnsafeFreeze as <*> G.basicUnsafeFreeze bs <*> G.basicUnsafeFreeze cs
      <*> G.basicUnsafeFreeze ds <*> G.basicUnsafeFreeze es
  basicUnsafeThaw (V_5 count as bs cs ds es) =
    MV_5 count <$> G.basicUnsafeThaw as <*> G.basicUnsafeThaw bs <*> G.basicUnsafeThaw cs <*> G.basicUnsafeThaw ds
      <*> G.basicUnsafeThaw es
  basicLength (V_5 count _ _ _ _ _) = count
  basicUnsafeSlice start count (V_5 _ as bs cs ds es) =
    V_5 count (G.basicUnsafeSlice start count as) (G.basicUnsafeSlice start count bs)
      (G.basicUnsafeSlice start count cs) (G.basicUnsafeSlice start count ds) (G.basicUnsafeSlice start count es)
  basicUnsafeIndexM (V_5 _ as bs cs ds es) i =
    (,,,,) <$> G.basicUnsafeIndexM as i <*> G.basicUnsafeIndexM bs i <*> G.basicUnsafeIndexM cs i
      <*> G.basicUnsafeIndexM ds i <*> G.basicUnsafeIndexM es i
  {-# INLINE basicUnsafeIndexM #-}
  basicUnsafeCopy (MV_5 _ at bt ct dt et) (V_5 _ as bs cs ds es) =
    G.basicUnsafeCopy at as >> G.basicUnsafeCopy bt bs >> G.basicUnsafeCopy ct cs >> G.basicUnsafeCopy dt ds
      >> G.basicUnsafeCopy et es
  elemseq _ (a, b, c, d, e) = stored a . stored b . stored c . stored d . stored e

data instance MVector s (a, b, c, d, e, f)
  = MV_6 {-# UNPACK #-} !Int !(MVector s a) !(MVector s b) !(MVector s c) !(MVector s d) !(MVector s e) !(MVector s f)

data instance Vector (a, b, c, d, e, f)
  = V_6 {-# UNPACK #-} !Int !(Vector a) !(Vector b) !(Vector c) !(Vector d) !(Vector e) !(Vector f)

instance (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f) => Unbox (a, b, c, d, e, f)

instance (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f) => M.MVector MVector (a, b, c, d, e, f) where
  basicLength (MV_6 count _ _ _ _ _ _) = count
  basicUnsafeSlice start count (MV_6 _ as bs cs ds es fs) =
    MV_6 count (M.basicUnsafeSlice start count as) (M.basicUnsafeSlice start count bs)
      (M.basicUnsafeSlice start count cs) (M.basicUnsafeSlice start count ds) (M.basicUnsafeSlice start count es)
      (M.basicUnsafeSlice start count fs)
  basicOverlaps (MV_6 _ as bs cs ds es fs) (MV_6 _ at bt ct dt et ft) =
    M.basicOverlaps as at || M.basicOverlaps bs bt || M.basicOverlaps cs ct || M.basicOverlaps ds dt
      || M.basicOverlaps es et || M.basicOverlaps fs ft
  basicUnsafeNew count =
    MV_6 count <$> M.basicUnsafeNew count <*> M.basicUnsafeNew count <*> M.basicUnsafeNew count
      <*> M.basicUnsafeNew count <*> M.basicUnsafeNew count <*> M.basicUnsafeNew count
  basicInitialize (MV_6 _ as bs cs ds es fs) =
    M.basicInitialize as >> M.basicInitialize bs >> M.basicInitialize cs >> M.basicInitialize ds >> M.basicInitialize es
      >> M.basicInitialize fs
  basicUnsafeRead (MV_6 _ as bs cs ds es fs) i =
    (,,,,,) <$> M.basicUnsafeRead as i <*> M.basicUnsafeRead bs i <*> M.basicUnsafeRead cs i <*> M.basicUnsafeRead ds i
      <*> M.basicUnsafeRead es i <*> M.basicUnsafeRead fs i
  {-# INLINE basicUnsafeRead #-}
  basicUnsafeWrite (MV_6 _ as bs cs ds es fs) i (a, b, c, d, e, f) =
    M.basicUnsafeWrite as i a >> M.basicUnsafeWrite bs i b >> M.basicUnsafeWrite cs i c >> M.basicUnsafeWrite ds i d
      >> M.basicUnsafeWrite es i e >> M.basicUnsafeWrite fs i f
  {-# INLINE basicUnsafeWrite #-}
  basicUnsafeCopy (MV_6 _ at bt ct dt et ft) (MV_6 _ as bs cs ds es fs) =
    M.basicUnsafeCopy at as >> M.basicUnsafeCopy bt bs >> M.basicUnsafeCopy ct cs >> M.basicUnsafeCopy dt ds
      >> M.basicUnsafeCopy et es >> M.basicUnsafeCopy ft fs

instance (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f) => G.Vector Vector (a, b, c, d, e, f) where
  basicUnsafeFreeze (MV_6 count as bs cs ds es fs) =
    V_6 count <$> G.basicUnsafeFreeze as <*> G.basicUnsafeFreeze bs <*> G.basicUnsafeFreeze cs
      <*> G.basicUnsafeFreeze ds <*> G.basicUnsafeFreeze es <*> G.basicUnsafeFreeze fs
  basicUnsafeThaw (V_6 count as bs cs ds es fs) =
    MV_6 count <$> G.basicUnsafeThaw as <*> G.basicUnsafeThaw bs <*> G.basicUnsafeThaw cs <*> G.basicUnsafeThaw ds
      <*> G.basicUnsafeThaw es <*> G.basicUnsafeThaw fs
  basicLength (V_6 count _ _ _ _ _ _) = count
  basicUnsafeSlice start count (V_6 _ as bs cs ds es fs) =
    V_6 count (G.basicUnsafeSlice start count as) (G.basicUnsafeSlice start count bs)
      (G.basicUnsafeSlice start count cs) (G.basicUnsafeSlice start count ds) (G.basicUnsafeSlice start count es)
      (G.basicUnsafeSlice start count fs)
  basicUnsafeIndexM (V_6 _ as bs cs ds es fs) i =
    (,,,,,) <$> G.basicUnsafeIndexM as i <*> G.basicUnsafeIndexM bs i <*> G.basicUnsafeIndexM cs i
      <*> G.basicUnsafeIndexM ds i <*> G.basicUnsafeIndexM es i <*> G.basicUnsafeIndexM fs i
  {-# INLINE basicUnsafeIndexM #-}
  basicUnsafeCopy (MV_6 _ at bt ct dt et ft) (V_6 _ as bs cs ds es fs) =
    G.basicUnsafeCopy at as >> G.basicUnsafeCopy bt bs >> G.basicUnsafeCopy ct cs >> G.basicUnsafeCopy dt ds
      >> G.basicUnsafeCopy et es >> G.basicUnsafeCopy ft fs
  elemseq _ (a, b, c, d, e, f) = stored a . stored b . stored c . stored d . stored e . stored f

stored :: forall a b. Unbox a => a -> b -> b
stored = G.elemseq (undefined :: Vector a)
