"""The soak of the booth, and the camera, printer and browser that it shares with the tests."""
