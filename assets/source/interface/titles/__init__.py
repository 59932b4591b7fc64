"""Title pictures and window icons.

The game writes its title over the upper third and its menu over the lower centre, so those stay
dark and plain, and the interest is at the sides.
"""
