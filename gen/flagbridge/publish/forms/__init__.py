"""What a player fills in: the order form, record sheets and a battle's result."""
