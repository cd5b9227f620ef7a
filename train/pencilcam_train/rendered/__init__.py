"""Training the five styles that are learnt from a renderer, on openly licensed photos alone."""
