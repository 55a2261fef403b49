"""Starts both frozen programs."""

from cardtable.cli import main

raise SystemExit(main())
