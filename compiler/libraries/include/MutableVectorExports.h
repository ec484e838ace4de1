  -- What every module of mutable vectors exports.
  , length, null, slice, unsafeSlice, init, tail, unsafeInit, unsafeTail, take, drop, unsafeTake, unsafeDrop, splitAt
  , overlaps, new, unsafeNew, replicate, replicateM, generate, generateM, clone, grow, unsafeGrow, clear, read
  , unsafeRead, write, unsafeWrite, modify, unsafeModify, modifyM, unsafeModifyM, swap, unsafeSwap, exchange
  , unsafeExchange, set, copy, unsafeCopy, move, unsafeMove, mapM_, imapM_, forM_, iforM_, ifoldM, ifoldM', ifoldrM
  , ifoldrM', foldM, foldM', foldrM, foldrM', ifoldl, ifoldl', ifoldr, ifoldr', foldl, foldl', foldr, foldr'
  , nextPermutation
