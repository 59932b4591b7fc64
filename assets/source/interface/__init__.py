"""The art of the interface: frames, icons, cursors, the world map's marks and title pictures.

`catalogue` lists every file and where it goes. Small things are painted with the brushes of the
`icons` package, on a `Board` of any size. Frames and landscapes are computed as arrays of pixels.
"""
