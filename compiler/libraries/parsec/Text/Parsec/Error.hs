-- | Why a parser failed.
module Text.Parsec.Error
  ( Message (..), messageString, ParseError, errorPos, errorMessages, errorIsUnknown, showErrorMessages
  , newErrorMessage, newErrorUnknown, addErrorMessage, setErrorPos, setErrorMessage, mergeError
  ) where

import Control.Exception (Exception)
import Data.List (intercalate, nub, sort)
import Text.Parsec.Pos

-- | Messages are compared by their constructors only.
data Message = SysUnExpect !String | UnExpect !String | Expect !String | Message !String

instance Enum Message where
  fromEnum (SysUnExpect _) = 0
  fromEnum (UnExpect _) = 1
  fromEnum (Expect _) = 2
  fromEnum (Message _) = 3
  toEnum _ = error "toEnum is undefined for Message"

instance Eq Message where
  x == y = fromEnum x == fromEnum y

instance Ord Message where
  compare x y = compare (fromEnum x) (fromEnum y)

messageString :: Message -> String
messageString (SysUnExpect text) = text
messageString (UnExpect text) = text
messageString (Expect text) = text
messageString (Message text) = text

-- | The messages stay unevaluated: nearly all errors are dropped unread.
data ParseError = ParseError !SourcePos [Message]

instance Eq ParseError where
  x == y = errorPos x == errorPos y && texts x == texts y
    where
      texts = map messageString . errorMessages

instance Show ParseError where
  show problem = show (errorPos problem) ++ ":"
    ++ showErrorMessages "or" "unknown parse error" "expecting" "unexpected" "end of input" (errorMessages problem)

instance Exception ParseError

errorPos :: ParseError -> SourcePos
errorPos (ParseError place _) = place

errorMessages :: ParseError -> [Message]
errorMessages (ParseError _ messages) = sort messages

errorIsUnknown :: ParseError -> Bool
errorIsUnknown (ParseError _ messages) = null messages

newErrorUnknown :: SourcePos -> ParseError
newErrorUnknown place = ParseError place []

newErrorMessage :: Message -> SourcePos -> ParseError
newErrorMessage message place = ParseError place [message]

-- | Setting a message removes the others of its kind.
addErrorMessage, setErrorMessage :: Message -> ParseError -> ParseError
addErrorMessage message (ParseError place messages) = ParseError place (message : messages)
setErrorMessage message (ParseError place messages) = ParseError place (message : filter (/= message) messages)

setErrorPos :: SourcePos -> ParseError -> ParseError
setErrorPos place (ParseError _ messages) = ParseError place messages

-- | Prefers an error that says something, and then the one that got further.
mergeError :: ParseError -> ParseError -> ParseError
mergeError first@(ParseError here these) second@(ParseError there those)
  | null these /= null those = if null those then first else second
  | otherwise = case compare here there of
      EQ -> ParseError here (these ++ those)
      GT -> first
      LT -> second

-- | Takes the words for "or", "unknown parse error", "expecting", "unexpected" and "end of input".
showErrorMessages :: String -> String -> String -> String -> String -> [Message] -> String
showErrorMessages _ unknown _ _ _ [] = unknown
showErrorMessages orWord _ expecting unexpected endOfInput messages =
  concatMap ('\n' :) (distinct [found, listed unexpected refused, listed expecting expected, listed "" others])
  where
    texts kind = [messageString message | message <- messages, message == kind ""]
    (refused, expected, others) = (texts UnExpect, texts Expect, texts Message)
    distinct = nub . filter (not . null)
    found = case texts SysUnExpect of
      text : _ | null refused -> unexpected ++ " " ++ (if null text then endOfInput else text)
      _ -> ""
    listed heading items = case distinct items of
      [] -> ""
      shown -> unwords ([heading | not (null heading)] ++ alternatives shown)
    alternatives [item] = [item]
    alternatives items = [intercalate ", " (init items), orWord, last items]
