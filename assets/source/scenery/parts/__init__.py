"""Pieces that props are assembled from.

Each is built at the model's current origin (see `Model.at`), upright and facing south. Pieces
that hang on a wall take the wall to be the plane y = 0.
"""
