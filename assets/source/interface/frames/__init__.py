"""Nine-slice frames, at twice the size that they have at 720p.

The game stretches the edges and the middle, so ornament stays within the corners. Their sides are:
panel 40, sheet 24, button 20, slot 16 and portrait 20.
"""
