"""From a site's plan to its files on disk."""
