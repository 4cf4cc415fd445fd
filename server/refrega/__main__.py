"""`python -m refrega` is the `refrega` command."""

import sys

from refrega.cli import main

sys.exit(main())
