"""The forecast: the computer plays one encounter many times, in worker processes."""
