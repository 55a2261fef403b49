"""Where both frozen programs start."""

from cardtable.cli import main

raise SystemExit(main())
