"""Flying: rising, coming down and falling. A move at one altitude is judged like any other."""
