"""Our own vector art. `geometry` is plain arithmetic; the other modules paint with Qt."""
