system: ashen-stars
kind: check
setup: { type: travel, route: within-outzone, hops: 2, spend: 3 }
