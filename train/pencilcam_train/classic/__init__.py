"""Training the BFCN paper's networks as published."""
