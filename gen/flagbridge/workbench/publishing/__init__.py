"""Putting the site on Cloudflare Workers. Start at `publishing.py`."""
