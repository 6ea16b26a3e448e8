import System.IO

ask :: Integer -> IO Integer
ask question = putStrLn ("? " ++ show question) >> readLn

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering
  answer <- readLn >>= ask
  putStrLn ("! " ++ show answer)
