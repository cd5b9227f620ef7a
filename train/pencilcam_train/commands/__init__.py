"""One module a command: its docstring is the help, and it has `add_flags` and `run`.

They import torch only inside `run`, so that --help works without the `train` extra.
"""
