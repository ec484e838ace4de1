{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | The parser type and its primitives, after Leijen and Meijer, /Parsec: direct style monadic parser combinators
-- for the real world/. A choice is committed as soon as an alternative has consumed input.
module Text.Parsec.Prim
  ( ParsecT, Parsec, Stream (..), State (..), Consumed (..), Reply (..), runParsecT, mkPT
  , unknownError, sysUnExpectError, mergeErrorReply, unexpected
  , parsecMap, parserReturn, parserBind, parserFail, parserZero, parserPlus, (<?>), (<|>), label, labels
  , lookAhead, try, tokens, token, tokenPrim, tokenPrimEx, many, skipMany, manyAccum
  , runPT, runP, runParserT, runParser, parse, parseTest
  , getPosition, getInput, setPosition, setInput, getParserState, setParserState, updateParserState
  , getState, putState, modifyState, setState, updateState
  ) where

import Control.Applicative (Alternative, liftA2)
import qualified Control.Applicative
import Control.Monad
import Control.Monad.Cont.Class
import Control.Monad.Error.Class (MonadError (..))
import Control.Monad.Reader.Class
import Control.Monad.State.Class (MonadState (get, put))
import Control.Monad.Trans
import qualified Data.ByteString.Char8 as Bytes
import qualified Data.ByteString.Lazy.Char8 as LazyBytes
import Data.Functor.Identity
import qualified Data.List as List
import qualified Data.Text as Text
import qualified Data.Text.Lazy as LazyText
import Text.Parsec.Error
import Text.Parsec.Pos

infix 0 <?>
infixr 1 <|>

class Monad m => Stream s m t | s -> t where
  uncons :: s -> m (Maybe (t, s))

instance Monad m => Stream [t] m t where uncons = return . List.uncons
instance Monad m => Stream Bytes.ByteString m Char where uncons = return . Bytes.uncons
instance Monad m => Stream LazyBytes.ByteString m Char where uncons = return . LazyBytes.uncons
instance Monad m => Stream Text.Text m Char where uncons = return . Text.uncons
instance Monad m => Stream LazyText.Text m Char where uncons = return . LazyText.uncons

data State s u = State {stateInput :: s, statePos :: !SourcePos, stateUser :: !u}

data Consumed a = Consumed a | Empty !a
  deriving (Functor)

data Reply s u a = Ok a !(State s u) ParseError | Error ParseError
  deriving (Functor)

-- | A success also says what else could have come at its place.
type Success s u a r = a -> State s u -> ParseError -> r

type Failure r = ParseError -> r

-- | Takes what follows a success and a failure that consumed input, and then those that did not.
newtype ParsecT s u m a = ParsecT
  { run :: forall r. State s u -> Success s u a (m r) -> Failure (m r) -> Success s u a (m r) -> Failure (m r) -> m r
  }

type Parsec s u = ParsecT s u Identity

runParsecT :: Monad m => ParsecT s u m a -> State s u -> m (Consumed (m (Reply s u a)))
runParsecT parser state =
  run parser state (succeed Consumed) (reply Consumed . Error) (succeed Empty) (reply Empty . Error)
  where
    reply wrap = return . wrap . return
    succeed wrap x later hint = reply wrap (Ok x later hint)

mkPT :: Monad m => (State s u -> m (Consumed (m (Reply s u a)))) -> ParsecT s u m a
mkPT parser = ParsecT $ \state ok failed okInPlace failedInPlace -> parser state >>= \outcome -> case outcome of
  Consumed reply -> reply >>= dispatch ok failed
  Empty reply -> reply >>= dispatch okInPlace failedInPlace
  where
    dispatch success _ (Ok x later hint) = success x later hint
    dispatch _ failure (Error problem) = failure problem

unknownError :: State s u -> ParseError
unknownError = newErrorUnknown . statePos

sysUnExpectError :: String -> SourcePos -> Reply s u a
sysUnExpectError text = Error . newErrorMessage (SysUnExpect text)

mergeErrorReply :: ParseError -> Reply s u a -> Reply s u a
mergeErrorReply earlier (Ok x state hint) = Ok x state (mergeError earlier hint)
mergeErrorReply earlier (Error problem) = Error (mergeError earlier problem)

parsecMap :: (a -> b) -> ParsecT s u m a -> ParsecT s u m b
parsecMap f parser = ParsecT $ \state ok failed okInPlace failedInPlace ->
  run parser state (\x later hint -> ok (f x) later hint) failed
    (\x later hint -> okInPlace (f x) later hint) failedInPlace
{-# INLINE parsecMap #-}

parserReturn :: a -> ParsecT s u m a
parserReturn x = ParsecT (\state _ _ okInPlace _ -> okInPlace x state (unknownError state))
{-# INLINE parserReturn #-}

parserBind :: ParsecT s u m a -> (a -> ParsecT s u m b) -> ParsecT s u m b
parserBind parser next = ParsecT $ \state ok failed okInPlace failedInPlace ->
  let continue success failure x later hint = runAfter hint (next x) later ok failed success failure
   in run parser state (continue ok failed) failed (continue okInPlace failedInPlace) failedInPlace
{-# INLINE parserBind #-}

-- | Runs a parser, and adds an earlier error to its own unless it consumes input.
runAfter ::
  ParseError -> ParsecT s u m a -> State s u
  -> Success s u a (m r) -> Failure (m r) -> Success s u a (m r) -> Failure (m r) -> m r
runAfter earlier parser state ok failed okInPlace failedInPlace =
  case if errorIsUnknown earlier then (okInPlace, failedInPlace) else merging of
    (success, failure) -> run parser state ok failed success failure
  where
    merging = (\x later hint -> okInPlace x later (mergeError earlier hint), failedInPlace . mergeError earlier)
{-# INLINE runAfter #-}

failWith :: (SourcePos -> ParseError) -> ParsecT s u m a
failWith problem = ParsecT (\state _ _ _ failedInPlace -> failedInPlace (problem (statePos state)))

parserZero :: ParsecT s u m a
parserZero = failWith newErrorUnknown

parserFail :: String -> ParsecT s u m a
parserFail = failWith . newErrorMessage . Message

unexpected :: Stream s m t => String -> ParsecT s u m a
unexpected = failWith . newErrorMessage . UnExpect

parserPlus, (<|>) :: ParsecT s u m a -> ParsecT s u m a -> ParsecT s u m a
parserPlus first second = ParsecT $ \state ok failed okInPlace failedInPlace ->
  run first state ok failed okInPlace $ \earlier ->
    run second state ok failed (\x later hint -> okInPlace x later (mergeError earlier hint))
      (failedInPlace . mergeError earlier)
first <|> second = parserPlus first second
{-# INLINE parserPlus #-}

(<?>), label :: ParsecT s u m a -> String -> ParsecT s u m a
parser <?> name = labels parser [name]
label = (<?>)

labels :: ParsecT s u m a -> [String] -> ParsecT s u m a
labels parser names = ParsecT $ \state ok failed okInPlace failedInPlace ->
  let success x later hint = okInPlace x later (if errorIsUnknown hint then hint else expecting names hint)
   in run parser state ok failed success (failedInPlace . expecting names)
{-# INLINE labels #-}

expecting :: [String] -> ParseError -> ParseError
expecting [] problem = setErrorMessage (Expect "") problem
expecting (name : others) problem = foldr (addErrorMessage . Expect) (setErrorMessage (Expect name) problem) others

-- | Lets a failure count as if it had consumed nothing.
try :: ParsecT s u m a -> ParsecT s u m a
try parser = ParsecT (\state ok _ okInPlace failedInPlace -> run parser state ok failedInPlace okInPlace failedInPlace)

lookAhead :: Stream s m t => ParsecT s u m a -> ParsecT s u m a
lookAhead parser = ParsecT $ \state _ failed okInPlace failedInPlace ->
  let rewind x _ _ = okInPlace x state (unknownError state) in run parser state rewind failed rewind failedInPlace

-- | Takes how to show tokens and how they move the position.
tokens :: (Stream s m t, Eq t) => ([t] -> String) -> (SourcePos -> [t] -> SourcePos) -> [t] -> ParsecT s u m [t]
tokens _ _ [] = parserReturn []
tokens describe advance wanted = ParsecT $ \(State input place user) ok failed _ failedInPlace ->
  let mismatch found = addErrorMessage (Expect (describe wanted)) (newErrorMessage (SysUnExpect found) place)
      match _ [] rest = let !later = State rest (advance place wanted) user in ok wanted later (unknownError later)
      match failure (t : others) rest = uncons rest >>= \next -> case next of
        Just (found, after) -> if t == found then match failed others after else failure (mismatch (describe [found]))
        Nothing -> failure (mismatch "")
   in match failedInPlace wanted input
{-# INLINE tokens #-}

-- | For tokens that know their position.
token :: Stream s Identity t => (t -> String) -> (t -> SourcePos) -> (t -> Maybe a) -> Parsec s u a
token describe placeOf = tokenPrim describe (\_ t rest -> placeOf (maybe t fst (runIdentity (uncons rest))))

tokenPrim :: Stream s m t => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> (t -> Maybe a) -> ParsecT s u m a
tokenPrim describe advance accept = tokenPrimEx describe advance Nothing accept
{-# INLINE tokenPrim #-}

tokenPrimEx ::
  Stream s m t => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> Maybe (SourcePos -> t -> s -> u -> u)
  -> (t -> Maybe a) -> ParsecT s u m a
tokenPrimEx describe advance change accept = ParsecT $ \(State input place user) ok _ _ failedInPlace ->
  uncons input >>= \next -> case next of
    Just (t, rest) | Just x <- accept t ->
      let !later = State rest (advance place t rest) (maybe user (\f -> f place t rest user) change)
       in ok x later $! unknownError later
    _ -> failedInPlace $! newErrorMessage (SysUnExpect (maybe "" (describe . fst) next)) place
{-# INLINE tokenPrimEx #-}

many :: ParsecT s u m a -> ParsecT s u m [a]
many parser = parsecMap reverse (manyAccum (:) parser)
{-# INLINE many #-}

skipMany :: ParsecT s u m a -> ParsecT s u m ()
skipMany parser = void (manyAccum (\_ _ -> []) parser)
{-# INLINE skipMany #-}

manyAccum :: (a -> [a] -> [a]) -> ParsecT s u m a -> ParsecT s u m [a]
manyAccum add parser = ParsecT $ \start ok failed okInPlace _ ->
  let go stop !seen state =
        run parser state (\x later _ -> go ok (add x seen) later) failed noProgress (stop seen state)
   in go okInPlace [] start
{-# INLINE manyAccum #-}

noProgress :: a
noProgress = error
  "Text.ParserCombinators.Parsec.Prim.many: combinator 'many' is applied to a parser that accepts an empty string."

runPT, runParserT :: Stream s m t => ParsecT s u m a -> u -> SourceName -> s -> m (Either ParseError a)
runPT parser user name input = run parser (State input (initialPos name) user) success failure success failure
  where
    success x _ _ = return (Right x)
    failure = return . Left
runParserT = runPT

runP, runParser :: Stream s Identity t => Parsec s u a -> u -> SourceName -> s -> Either ParseError a
runP parser user name = runIdentity . runPT parser user name
runParser = runP

parse :: Stream s Identity t => Parsec s () a -> SourceName -> s -> Either ParseError a
parse parser = runP parser ()

parseTest :: (Stream s Identity t, Show a) => Parsec s () a -> s -> IO ()
parseTest parser = either (\problem -> putStr "parse error at " >> print problem) print . parse parser ""

updateParserState :: (State s u -> State s u) -> ParsecT s u m (State s u)
updateParserState f =
  ParsecT (\state _ _ okInPlace _ -> let later = f state in okInPlace later later (unknownError later))

getParserState :: Monad m => ParsecT s u m (State s u)
getParserState = updateParserState id

setParserState :: Monad m => State s u -> ParsecT s u m (State s u)
setParserState = updateParserState . const

getPosition :: Monad m => ParsecT s u m SourcePos
getPosition = statePos <$> getParserState

setPosition :: Monad m => SourcePos -> ParsecT s u m ()
setPosition place = void (updateParserState (\state -> state {statePos = place}))

getInput :: Monad m => ParsecT s u m s
getInput = stateInput <$> getParserState

setInput :: Monad m => s -> ParsecT s u m ()
setInput input = void (updateParserState (\state -> state {stateInput = input}))

getState :: Monad m => ParsecT s u m u
getState = stateUser <$> getParserState

putState, setState :: Monad m => u -> ParsecT s u m ()
putState = modifyState . const
setState = putState

modifyState, updateState :: Monad m => (u -> u) -> ParsecT s u m ()
modifyState f = void (updateParserState (\state -> state {stateUser = f (stateUser state)}))
updateState = modifyState

instance Functor (ParsecT s u m) where
  fmap = parsecMap

instance Applicative (ParsecT s u m) where
  pure = parserReturn
  first <*> second = parserBind first (`parsecMap` second)
  first *> second = parserBind first (const second)
  first <* second = parserBind first (<$ second)

instance Monad (ParsecT s u m) where
  (>>=) = parserBind

instance MonadFail (ParsecT s u m) where
  fail = parserFail

instance Alternative (ParsecT s u m) where
  empty = parserZero
  (<|>) = parserPlus

instance MonadPlus (ParsecT s u m)

instance Semigroup a => Semigroup (ParsecT s u m a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (ParsecT s u m a) where
  mempty = pure mempty

instance MonadTrans (ParsecT s u) where
  lift action = ParsecT (\state _ _ okInPlace _ -> action >>= \x -> okInPlace x state (unknownError state))

instance MonadIO m => MonadIO (ParsecT s u m) where
  liftIO = lift . liftIO

instance MonadReader r m => MonadReader r (ParsecT s u m) where
  ask = lift ask
  local f parser = mkPT (local f . runParsecT parser)

instance MonadState outer m => MonadState outer (ParsecT s u m) where
  get = lift get
  put = lift . put

instance MonadCont m => MonadCont (ParsecT s u m) where
  callCC f = mkPT $ \state -> callCC $ \jump ->
    runParsecT (f (\x -> mkPT (\now -> jump (Empty (return (Ok x now (unknownError now))))))) state

instance MonadError e m => MonadError e (ParsecT s u m) where
  throwError = lift . throwError
  catchError parser handler = mkPT (\state -> runParsecT parser state `catchError` \e -> runParsecT (handler e) state)
