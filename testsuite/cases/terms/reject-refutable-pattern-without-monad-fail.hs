-- error-line: 4 5
-- stderr: MonadFail
first :: Monad m => m [a] -> m a
first action = do
  x : _ <- action
  return x

main :: IO ()
main = first getLine >>= print
