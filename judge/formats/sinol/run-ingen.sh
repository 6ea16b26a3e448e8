#!/bin/sh
# Runs a package's ingen.sh as SIO2 does, from in/. The working folder has a copy of prog/, and is left with the tests.
set -e
script=$PWD/$1
chmod +x "$script"
mkdir in
(cd in && "$script")
rm -rf prog .cache
mv in/* .
