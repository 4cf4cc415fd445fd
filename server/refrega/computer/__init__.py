"""The computer player: a client of the referee, which holds no rule of its own."""
