turn: 9
faction: Jade
builds_only: true
orders:
- {build: Locust, design: Waldburg}
