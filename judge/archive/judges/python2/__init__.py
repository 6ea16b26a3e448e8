"""Keeps Python 2's meaning under Python 3, as far as the scripts of Google's archive depend on it."""
