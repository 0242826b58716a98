"""Scripts for the developers: they write pages of the manual, and build the program."""
