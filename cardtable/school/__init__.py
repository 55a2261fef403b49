"""What stays on a school's laptop: settings and saved games. No Qt."""
