turn: 13
faction: Combine
orders:
- {repair: Assessor, at: Tarn, pay: 16}
