look:
  zones:
    table: { cells: $name, labels: [] }
    key: { over: table }
    box: { show: false }
    pool: { show: false }
  names: { red_chief: Red spymaster, blue_chief: Blue spymaster, red_agent: Red agent, blue_agent: Blue agent }
  colors: { table: "#4a2c1c" }
