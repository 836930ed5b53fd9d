"""`python -m punchboard`."""

import sys

from punchboard.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
