"""What stays on a school's laptop: settings, saved games, pupils, lessons and results. No Qt."""
