"""Work out a salvo's exact odds, over every face of the dice."""
