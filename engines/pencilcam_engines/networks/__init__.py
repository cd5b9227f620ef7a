"""The PyTorch definitions that every back end is compiled from."""
