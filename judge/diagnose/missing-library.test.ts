import { expect, test } from 'vitest';
import { missingLibrary } from './missing-library.ts';

test.each([
  ["ModuleNotFoundError: No module named 'sklearn'", 'python3 -m pip install scikit-learn'],
  ['✘ [ERROR] Could not resolve "lodash/fp"', 'npm install lodash'],
  ['✘ [ERROR] Could not resolve "./typo"', undefined],
  ['cannot load such file -- algorithms (LoadError)', 'gem install algorithms'],
  ["Can't locate A/B.pm in @INC (you may need to install the A::B module)", 'cpan A::B'],
  ['a.cpp:1:10: fatal error: boost/rational.hpp: No such file or directory', 'apt install libboost-dev'],
  ['A.java:3: error: package com.google.common.collect does not exist', 'apt install libguava-java'],
  ['a.go:3:8: cannot find package "github.com/a/b" in any of:', 'go get github.com/a/b'],
])('%j is put right by %s', (output, command) => expect(missingLibrary(output)?.command).toBe(command));
