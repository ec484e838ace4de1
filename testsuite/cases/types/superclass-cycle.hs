-- error-line: 3 4
-- stderr: UndecidableSuperClasses
class Second a => First a
class First a => Second a

main :: IO ()
main = return ()
