-- error-line: 4 5
-- stderr: representational
{-# LANGUAGE RoleAnnotations #-}
type role Box phantom
data Box a = Box a

main :: IO ()
main = return ()
