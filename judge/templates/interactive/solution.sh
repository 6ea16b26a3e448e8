#!/usr/bin/env bash
# echo flushes by itself.
read -r n
echo "? $n"
read -r reply
echo "! $reply"
