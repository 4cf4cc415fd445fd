"""`python -m refrega` is the `refrega` command."""

import sys

from refrega.cli import main

if __name__ == "__main__":
    sys.exit(main())
