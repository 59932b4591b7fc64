"""The icons of the HUD, drawn with Cairo and exported as `assets/icons/FOLDER/NAME.png`.

An icon is drawn on a square from -50 to 50, with Y down and the light at the top left. Angles are
in degrees, clockwise. To add one, write a function that paints on a `Canvas`, and list it at the
foot of its module. The function names the icon: `shield_bash` draws `shield-bash.png`.
"""
