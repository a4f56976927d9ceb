"""The replay's frozen results, and the views cut from them."""
