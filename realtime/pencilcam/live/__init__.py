"""The live loop, its threads and adaptive quality."""
