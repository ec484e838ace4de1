-- | Command-line options in the style of GNU @getopt@.
module System.Console.GetOpt (getOpt, getOpt', usageInfo, ArgOrder (..), OptDescr (..), ArgDescr (..)) where

import Data.List (intercalate, isPrefixOf)

-- | What to do with options that follow an operand.
data ArgOrder a = RequireOrder | Permute | ReturnInOrder (String -> a)
  deriving (Functor)

-- | Short names, long names, the argument, and an explanation.
data OptDescr a = Option [Char] [String] (ArgDescr a) String
  deriving (Functor)

data ArgDescr a = NoArg a | ReqArg (String -> a) String | OptArg (Maybe String -> a) String
  deriving (Functor)

-- | A header followed by a table of the options.
usageInfo :: String -> [OptDescr a] -> String
usageInfo header options = unlines (header : zipWith3 row (aligned shorts) (aligned longs) explanations)
  where
    (shorts, longs, explanations) = unzip3 (concatMap rows options)
    row short long explanation = concatMap ("  " ++) [short, long, explanation]
    aligned cells = let width = maximum (map length cells) in map (take width . (++ repeat ' ')) cells

rows :: OptDescr a -> [(String, String, String)]
rows (Option letters names argument explanation) = (shorts, longs, concat first) : map (\line -> ("", "", line)) others
  where
    (first, others) = splitAt 1 (lines explanation)
    shorts = intercalate ", " ['-' : letter : placeholder " " "" | letter <- letters]
    longs = intercalate ", " ["--" ++ name ++ placeholder "=" "=" | name <- names]
    placeholder required optional = case argument of
      NoArg _ -> ""
      ReqArg _ text -> required ++ text
      OptArg _ text -> "[" ++ optional ++ text ++ "]"

-- | The options, the operands and the error messages.
getOpt :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String])
getOpt order options arguments = (values, operands, errors ++ map complain unknown)
  where
    (values, operands, unknown, errors) = getOpt' order options arguments
    complain option = "unrecognized option `" ++ option ++ "'\n"

-- | Gives unknown options separately, before the error messages.
getOpt' :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String], [String])
getOpt' order options arguments =
  ([x | Value x <- items], [x | Operand x <- items], [x | Unknown x <- items], [x | Problem x <- items])
  where
    items = scan arguments
    scan [] = []
    scan ("--" : rest) = map operand rest
    scan (('-' : '-' : text) : rest) = continue (longOption options text rest)
    scan (('-' : letter : text) : rest) = continue (shortOption options letter text rest)
    scan (argument : rest) = operand argument : case order of
      RequireOrder -> map operand rest
      _ -> scan rest
    continue (item, rest) = item : scan rest
    operand argument = case order of
      ReturnInOrder wrap -> Value (wrap argument)
      _ -> Operand argument

data Item a = Value a | Operand String | Unknown String | Problem String

-- | Each reads one option, and gives the arguments that remain.
longOption :: [OptDescr a] -> String -> [String] -> (Item a, [String])
longOption options text rest = case (if null exact then named (name `isPrefixOf`) else exact, attached, rest) of
  ([], _, _) -> (Unknown ("--" ++ text), rest)
  ([Option _ _ (NoArg x) _], [], _) -> (Value x, rest)
  ([Option _ _ (NoArg _) _], _, _) -> (Problem ("option `" ++ shown ++ "' doesn't allow an argument\n"), rest)
  ([Option _ _ (ReqArg make _) _], _ : value, _) -> (Value (make value), rest)
  ([Option _ _ (ReqArg make _) _], [], value : later) -> (Value (make value), later)
  ([Option _ _ (ReqArg _ wanted) _], [], []) -> (missing shown wanted, [])
  ([Option _ _ (OptArg make _) _], _, _) ->
    (Value (make (if null attached then Nothing else Just (tail attached))), rest)
  (candidates, _, _) -> (ambiguous shown candidates, rest)
  where
    (name, attached) = break (== '=') text
    shown = "--" ++ name
    named matches = [option | option@(Option _ names _ _) <- options, any matches names]
    exact = named (== name)

shortOption :: [OptDescr a] -> Char -> String -> [String] -> (Item a, [String])
shortOption options letter attached rest =
  case [option | option@(Option letters _ _ _) <- options, letter `elem` letters] of
  [] -> (Unknown shown, bundled)
  [Option _ _ (NoArg x) _] -> (Value x, bundled)
  [Option _ _ (ReqArg make wanted) _] -> case [attached | not (null attached)] ++ rest of
    value : later -> (Value (make value), later)
    [] -> (missing shown wanted, [])
  [Option _ _ (OptArg make _) _] -> (Value (make (if null attached then Nothing else Just attached)), rest)
  candidates -> (ambiguous shown candidates, rest)
  where
    shown = ['-', letter]
    bundled = ['-' : attached | not (null attached)] ++ rest

missing :: String -> String -> Item a
missing option wanted = Problem ("option `" ++ option ++ "' requires an argument " ++ wanted ++ "\n")

ambiguous :: String -> [OptDescr a] -> Item a
ambiguous option = Problem . usageInfo ("option `" ++ option ++ "' is ambiguous; could be one of:")
