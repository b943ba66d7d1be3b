system: death-in-space
kind: check
setup: { count: 4, need: 2, load: 13, void_points: 3, stubborn: true, drug: other }
