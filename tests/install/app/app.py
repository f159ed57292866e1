"""A user's script: one puzzle of every family."""

import pzl

print("latin:", pzl.Latin(4).count())
print("pack:", pzl.Pack.from_catalog("soma").count(symmetry="full"))
print("snake:", pzl.Snake.from_catalog("schlangen").count(symmetry="full"))
print("cube:", pzl.CubeGraph().search(pzl.Cube.from_moves("R U F")).count())
