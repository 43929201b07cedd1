"""`python -m tdgen` is the `tdgen` command."""

import sys

from tdgen.commands.generator.main import main

if __name__ == "__main__":
    sys.exit(main())
