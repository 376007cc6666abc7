players: 1
zones:
  quay: { layout: row }
  tickets: { per: player, see: owner }
cards:
  cargo:
    in: quay
    every: { weight: 1..20, port: [Auk, Brine, Cove, Dune] }
  ticket: { in: tickets, list: [From Auk to the far Kelp, From Cove to the far Oar, From Dune to the far Pike] }
turn:
  - choose: keep
    from: tickets
    count: 1..3
  - win: me
