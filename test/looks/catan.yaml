look:
  zones:
    map: { style: hexagons, color: sea }
    box: { show: false }
  names: { shown: points, road_holder: Longest road, army_holder: Largest army }
  colors: { lime: meadow }
  values:
    road_holder: { as: badge }
    army_holder: { as: badge }
