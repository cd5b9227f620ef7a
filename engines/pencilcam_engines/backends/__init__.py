"""The back ends that run the networks."""

BACKENDS = ("auto", "cpu", "cuda", "tensorrt")
