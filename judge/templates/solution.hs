import Control.Monad (forM_)

solve :: IO ()
solve = do
  [a, b] <- map read . words <$> getLine
  print (a + b :: Integer)

main :: IO ()
main = do
  cases <- readLn
  forM_ [1 .. cases :: Int] $ \number -> do
    putStr ("Case #" ++ show number ++ ": ")
    solve
