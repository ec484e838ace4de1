-- Running programs: arguments pass untouched, full pipes do not deadlock, and waiting blocks no other thread.
import Control.Concurrent
import Control.Exception
import System.Directory (createDirectory)
import System.IO
import System.Process
import System.Timeout

report :: Show a => IO a -> IO ()
report action = (action >>= print) `catch` \e -> print (e :: IOException)

main :: IO ()
main = do
  report (readProcess "printf" ["[%s]", "a b", "$HOME", "*", "", "é;"] "")
  let big = take 1000000 (cycle "line\n")
  report ((== big) <$> readProcess "cat" [] big)
  report ((\(code, out, err) -> (code, out == big, err == big)) <$> readCreateProcessWithExitCode (shell "tee copy; cat copy >&2; exit 3") big)
  report (readProcess "true" [] big)
  createDirectory "inner"
  report (readCreateProcess (shell "echo $ONLY ${PWD##*/}") {env = Just [("ONLY", "this")], cwd = Just "inner"} "")
  report (readProcess "no-such-program" [] "") >> report (readProcess "false" ["a b"] "") >> report (callCommand "exit 3")
  report (system "kill -9 $$") >> report (system "") >> report (rawSystem "true" [])
  file <- openFile "redirected" WriteMode
  (_, _, _, writer) <- createProcess (proc "echo" ["to a file"]) {std_out = UseHandle file, close_fds = True}
  (,,) <$> waitForProcess writer <*> hIsClosed file <*> readFile "redirected" >>= print
  (Just input, Just output, _, echoing) <- createProcess (proc "cat" []) {std_in = CreatePipe, std_out = CreatePipe}
  _ <- forkIO (hPutStrLn input "from another thread" >> hFlush input)
  hGetLine output >>= putStrLn
  (,) <$> getProcessExitCode echoing <*> timeout 20000 (hGetLine output) >>= print
  terminateProcess echoing >> waitForProcess echoing >>= print
  getPid echoing >>= print >> hClose input
  putStrLn (showCommandForUser "a b" ["", "c'd", "e.f"])
