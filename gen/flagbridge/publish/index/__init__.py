"""What has a page, and the ways to find it."""
