"""Rolls 2d6, 12d6 and 2d6 with the d20 library, as many times as asked, and does nothing with them."""

import sys

import d20

for _ in range(int(sys.argv[1])):
    d20.roll("2d6")
    d20.roll("12d6")
    d20.roll("2d6")
